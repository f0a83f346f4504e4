//! Counts for rate limits, kept here so that every instance shares them.

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;

use super::connection::on_backend;
use super::lifetime::Lifetime;
use super::schema::attempts;
use super::{Db, Result};

const WINDOW: Lifetime = Lifetime(TimeDelta::minutes(15));

pub fn count(db: &mut Db, subject: &str, now: NaiveDateTime) -> Result<i32> {
    let found = attempts::table
        .find(subject)
        .select((attempts::tries, attempts::expires))
        .first(db)
        .optional()?;
    Ok(match found {
        Some((tries, expires)) if WINDOW.is_running(expires, now) => tries,
        _ => 0,
    })
}

/// Counts one more attempt. The first one sets when the count runs out.
pub fn add(db: &mut Db, subject: &str, now: NaiveDateTime) -> Result<()> {
    let lapsed = attempts::expires
        .le(now)
        .or(attempts::expires.gt(WINDOW.horizon(now)));
    diesel::delete(attempts::table.filter(lapsed)).execute(db)?;
    on_backend!(db, |connection| diesel::insert_into(attempts::table)
        .values((
            attempts::subject.eq(subject),
            attempts::tries.eq(1),
            attempts::expires.eq(WINDOW.expiry(now))
        ))
        .on_conflict(attempts::subject)
        .do_update()
        .set(attempts::tries.eq(attempts::tries + 1))
        .execute(connection))?;
    Ok(())
}

/// Takes back an attempt that turned out to be genuine.
pub fn forgive(db: &mut Db, subject: &str) -> Result<()> {
    diesel::update(attempts::table.find(subject))
        .set(attempts::tries.eq(attempts::tries - 1))
        .execute(db)?;
    Ok(())
}

pub fn reset(db: &mut Db, subject: &str) -> Result<()> {
    diesel::delete(attempts::table.find(subject)).execute(db)?;
    Ok(())
}
