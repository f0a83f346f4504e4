//! Files that wait between a preview and its confirmation.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::uploads;
use super::{Db, Result};
use crate::domain::id::AccountId;

/// Each account has one at a time for each file name. Those past their time are deleted here too.
pub fn keep(
    db: &mut Db,
    secret_hash: &str,
    account: AccountId,
    (name, bytes): (&str, &[u8]),
    [now, expires]: [NaiveDateTime; 2],
) -> Result<()> {
    let replaced = uploads::account_id
        .eq(account.0)
        .and(uploads::name.eq(name));
    diesel::delete(uploads::table.filter(uploads::expires.lt(now).or(replaced))).execute(db)?;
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

/// Its name and contents.
pub fn find(
    db: &mut Db,
    secret_hash: &str,
    account: AccountId,
) -> Result<Option<(String, Vec<u8>)>> {
    let own = uploads::table
        .find(secret_hash)
        .filter(uploads::account_id.eq(account.0));
    Ok(own
        .select((uploads::name, uploads::bytes))
        .first(db)
        .optional()?)
}

/// One, or with `None` all of them.
pub fn delete(db: &mut Db, secret_hash: Option<&str>) -> Result<()> {
    match secret_hash {
        Some(hash) => diesel::delete(uploads::table.find(hash)).execute(db)?,
        None => diesel::delete(uploads::table).execute(db)?,
    };
    Ok(())
}
