//! Which browsers are signed in.

use std::net::IpAddr;

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;

use super::convert::parse;
use super::lifetime::Lifetime;
use super::schema::sign_ins;
use super::{Db, Result};
use crate::domain::id::AccountId;

const BY_PASSWORD: Lifetime = Lifetime(TimeDelta::days(14));
const BY_LINK: Lifetime = Lifetime(TimeDelta::days(1));

/// How a browser proved whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Password,
    /// A one-time link, opened from this address.
    Link(IpAddr),
}

impl Proof {
    pub fn lifetime(self) -> Lifetime {
        match self {
            Self::Password => BY_PASSWORD,
            Self::Link(_) => BY_LINK,
        }
    }
}

pub fn create(
    db: &mut Db,
    secret_hash: &str,
    account: AccountId,
    proof: Proof,
    now: NaiveDateTime,
) -> Result<()> {
    delete_lapsed(db, now)?;
    let address = match proof {
        Proof::Password => None,
        Proof::Link(address) => Some(address.to_string()),
    };
    let values = (
        sign_ins::secret_hash.eq(secret_hash),
        sign_ins::account_id.eq(account.0),
        sign_ins::expires.eq(proof.lifetime().expiry(now)),
        sign_ins::address.eq(address),
    );
    diesel::insert_into(sign_ins::table)
        .values(values)
        .execute(db)?;
    Ok(())
}

pub fn find(
    db: &mut Db,
    secret_hash: &str,
    now: NaiveDateTime,
) -> Result<Option<(AccountId, Proof)>> {
    let found: Option<(i32, Option<String>, NaiveDateTime)> = sign_ins::table
        .find(secret_hash)
        .select((sign_ins::account_id, sign_ins::address, sign_ins::expires))
        .first(db)
        .optional()?;
    let Some((account, address, expires)) = found else {
        return Ok(None);
    };
    let proof = match address {
        Some(address) => Proof::Link(parse(&address)?),
        None => Proof::Password,
    };
    if !proof.lifetime().is_running(expires, now) {
        return Ok(None);
    }
    Ok(Some((AccountId(account), proof)))
}

pub fn revoke(db: &mut Db, secret_hash: &str) -> Result<()> {
    diesel::delete(sign_ins::table.find(secret_hash)).execute(db)?;
    Ok(())
}

pub fn revoke_all(db: &mut Db, account: AccountId) -> Result<()> {
    diesel::delete(sign_ins::table.filter(sign_ins::account_id.eq(account.0))).execute(db)?;
    Ok(())
}

fn delete_lapsed(db: &mut Db, now: NaiveDateTime) -> Result<()> {
    let past = sign_ins::expires.le(now);
    let too_far_for_any = sign_ins::expires.gt(BY_PASSWORD.horizon(now));
    let too_far_for_a_link = sign_ins::address
        .is_not_null()
        .and(sign_ins::expires.gt(BY_LINK.horizon(now)));
    let lapsed = past.or(too_far_for_any).or(too_far_for_a_link);
    diesel::delete(sign_ins::table.filter(lapsed)).execute(db)?;
    Ok(())
}
