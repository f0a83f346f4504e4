//! Keeping a file between its preview and its confirmation. It can hold contact details, so it is not kept longer.

use std::ops::RangeInclusive;

use chrono::{NaiveDateTime, TimeDelta};

use super::write::Reach;
use crate::app::access::secret;
use crate::app::{Caller, Result, now};
use crate::message;
use crate::store::lifetime::Lifetime;
use crate::store::uploads;

const KEPT_FOR: Lifetime = Lifetime(TimeDelta::hours(2));

pub struct Upload {
    /// What the preview's form sends in place of the file.
    pub ticket: String,
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn keep(caller: &Caller, name: String, bytes: Vec<u8>) -> Result<Upload> {
    let account = caller.actor.require_account()?.id;
    let ticket = secret::generate()?;
    caller.write(Reach::Narrow, |write| {
        let hash = secret::hash(&ticket);
        Ok(uploads::keep(
            write.db,
            &hash,
            account,
            (&name, &bytes),
            KEPT_FOR.expiry(now()),
        )?)
    })?;
    Ok(Upload {
        ticket,
        name,
        bytes,
    })
}

pub fn fetch(caller: &Caller, ticket: &str) -> Result<Upload> {
    let account = caller.actor.require_account()?.id;
    let found = caller.read(|db| {
        Ok(uploads::find(
            db,
            &secret::hash(ticket),
            account,
            &current(),
        )?)
    })?;
    let (name, bytes) = found.ok_or(message!("upload-gone"))?;
    Ok(Upload {
        ticket: ticket.to_owned(),
        name,
        bytes,
    })
}

pub fn discard(caller: &Caller, upload: &Upload) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        Ok(uploads::delete(write.db, &secret::hash(&upload.ticket))?)
    })
}

/// Deletes the files whose previews nobody came back to.
pub(in crate::app) fn purge(caller: &Caller) -> Result<()> {
    let abandoned = caller.read(|db| Ok(uploads::abandoned(db, &current())?))?;
    if abandoned.is_empty() {
        return Ok(());
    }
    caller.write(Reach::Narrow, |write| {
        for hash in &abandoned {
            uploads::delete(write.db, hash)?;
        }
        Ok(())
    })
}

/// When the uploads that are still wanted expire.
fn current() -> RangeInclusive<NaiveDateTime> {
    now()..=KEPT_FOR.horizon(now())
}
