//! Counts for rate limits, kept here so that every instance shares them.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::connection::on_backend;
use super::schema::attempts;
use super::{Db, Result};

pub fn count(db: &mut Db, subject: &str, now: NaiveDateTime) -> Result<i32> {
    let current = attempts::table
        .find(subject)
        .filter(attempts::expires.gt(now));
    Ok(current
        .select(attempts::tries)
        .first(db)
        .optional()?
        .unwrap_or(0))
}

/// Counts one more attempt. The first one sets when the count runs out.
pub fn add(db: &mut Db, subject: &str, now: NaiveDateTime, expires: NaiveDateTime) -> Result<()> {
    diesel::delete(attempts::table.filter(attempts::expires.le(now))).execute(db)?;
    on_backend!(db, |connection| diesel::insert_into(attempts::table)
        .values((
            attempts::subject.eq(subject),
            attempts::tries.eq(1),
            attempts::expires.eq(expires)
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
