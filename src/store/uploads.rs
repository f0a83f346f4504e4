//! Files that wait between a preview and its confirmation.

use std::ops::RangeInclusive;

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::uploads;
use super::{Db, Result};
use crate::domain::id::AccountId;

/// Each account has one at a time for each file name.
pub fn keep(
    db: &mut Db,
    secret_hash: &str,
    account: AccountId,
    (name, bytes): (&str, &[u8]),
    expires: NaiveDateTime,
) -> Result<()> {
    let replaced = uploads::account_id
        .eq(account.0)
        .and(uploads::name.eq(name));
    diesel::delete(uploads::table.filter(replaced)).execute(db)?;
    let row = (
        uploads::secret_hash.eq(secret_hash),
        uploads::account_id.eq(account.0),
        uploads::name.eq(name),
        uploads::bytes.eq(bytes),
        uploads::expires.eq(expires),
    );
    diesel::insert_into(uploads::table)
        .values(row)
        .execute(db)?;
    Ok(())
}

/// Its name and contents, if it expires within `current`.
pub fn find(
    db: &mut Db,
    secret_hash: &str,
    account: AccountId,
    current: &RangeInclusive<NaiveDateTime>,
) -> Result<Option<(String, Vec<u8>)>> {
    Ok(uploads::table
        .find(secret_hash)
        .filter(uploads::account_id.eq(account.0))
        .filter(uploads::expires.between(current.start(), current.end()))
        .select((uploads::name, uploads::bytes))
        .first(db)
        .optional()?)
}

/// The hashes of those that do not expire within `current`.
pub fn abandoned(db: &mut Db, current: &RangeInclusive<NaiveDateTime>) -> Result<Vec<String>> {
    Ok(uploads::table
        .filter(uploads::expires.not_between(current.start(), current.end()))
        .select(uploads::secret_hash)
        .load(db)?)
}

pub fn delete(db: &mut Db, secret_hash: &str) -> Result<()> {
    diesel::delete(uploads::table.find(secret_hash)).execute(db)?;
    Ok(())
}

pub fn delete_all(db: &mut Db) -> Result<()> {
    diesel::delete(uploads::table).execute(db)?;
    Ok(())
}
