//! Which browsers are signed in.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::sign_ins;
use super::{Db, Result};
use crate::domain::id::AccountId;

pub fn create(
    db: &mut Db,
    secret_hash: &str,
    account: AccountId,
    now: NaiveDateTime,
    expires: NaiveDateTime,
) -> Result<()> {
    diesel::delete(sign_ins::table.filter(sign_ins::expires.le(now))).execute(db)?;
    let values = (
        sign_ins::secret_hash.eq(secret_hash),
        sign_ins::account_id.eq(account.0),
        sign_ins::expires.eq(expires),
    );
    diesel::insert_into(sign_ins::table)
        .values(values)
        .execute(db)?;
    Ok(())
}

pub fn account(db: &mut Db, secret_hash: &str, now: NaiveDateTime) -> Result<Option<AccountId>> {
    let valid = sign_ins::table
        .find(secret_hash)
        .filter(sign_ins::expires.gt(now));
    Ok(valid
        .select(sign_ins::account_id)
        .first::<i32>(db)
        .optional()?
        .map(AccountId))
}

pub fn revoke(db: &mut Db, secret_hash: &str) -> Result<()> {
    diesel::delete(sign_ins::table.find(secret_hash)).execute(db)?;
    Ok(())
}

pub fn revoke_all(db: &mut Db, account: AccountId) -> Result<()> {
    diesel::delete(sign_ins::table.filter(sign_ins::account_id.eq(account.0))).execute(db)?;
    Ok(())
}
