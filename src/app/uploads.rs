//! Keeping a file between its preview and its confirmation.

use chrono::TimeDelta;

use super::write::Reach;
use super::{Caller, Result, now, secret};
use crate::message;
use crate::store::uploads;

const KEPT_FOR: TimeDelta = TimeDelta::hours(2);

pub struct Upload {
    /// What the preview's form sends in place of the file.
    pub ticket: String,
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn keep(caller: &Caller, name: String, bytes: Vec<u8>) -> Result<Upload> {
    let (account, ticket) = (caller.actor.require_account()?.id, secret::generate()?);
    caller.write(Reach::Narrow, |write| {
        Ok(uploads::keep(
            write.db,
            &secret::hash(&ticket),
            account,
            (&name, &bytes),
            [now(), now() + KEPT_FOR],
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
    let found = caller.read(|db| Ok(uploads::find(db, &secret::hash(ticket), account)?))?;
    let (name, bytes) = found.ok_or(message!("upload-gone"))?;
    Ok(Upload {
        ticket: ticket.to_owned(),
        name,
        bytes,
    })
}

/// A file can hold contact details, so it goes as soon as it has been used.
pub fn discard(caller: &Caller, upload: &Upload) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        Ok(uploads::delete(
            write.db,
            Some(&secret::hash(&upload.ticket)),
        )?)
    })
}
