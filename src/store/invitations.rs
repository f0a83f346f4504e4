//! One-time links that create an account, give a role or set a new password.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::convert::parse;
use super::schema::invitations;
use super::{Db, Error, Result};
use crate::domain::id::{AccountId, EventId};
use crate::domain::role::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Good only while the site has no account.
    FirstAccount,
    Administrator,
    Staff(EventId, Role),
    Recovery(AccountId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub purpose: Purpose,
    /// `None` if it came from the command line.
    pub inviter: Option<AccountId>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = invitations, treat_none_as_default_value = false)]
struct Row {
    secret_hash: String,
    purpose: String,
    event_id: Option<i32>,
    account_id: Option<i32>,
    inviter_id: Option<i32>,
    expires: NaiveDateTime,
}

pub fn create(
    db: &mut Db,
    secret_hash: String,
    invitation: Invitation,
    now: NaiveDateTime,
    expires: NaiveDateTime,
) -> Result<()> {
    diesel::delete(invitations::table.filter(invitations::expires.le(now))).execute(db)?;
    let (purpose, event_id, account_id) = match invitation.purpose {
        Purpose::FirstAccount => ("first", None, None),
        Purpose::Administrator => ("administrator", None, None),
        Purpose::Staff(event, role) => (role.into(), Some(event.0), None),
        Purpose::Recovery(account) => ("recovery", None, Some(account.0)),
    };
    let inviter_id = invitation.inviter.map(|id| id.0);
    let row = Row {
        secret_hash,
        purpose: purpose.to_owned(),
        event_id,
        account_id,
        inviter_id,
        expires,
    };
    diesel::insert_into(invitations::table)
        .values(row)
        .execute(db)?;
    Ok(())
}

pub fn find(db: &mut Db, secret_hash: &str, now: NaiveDateTime) -> Result<Option<Invitation>> {
    let valid = invitations::table
        .find(secret_hash)
        .filter(invitations::expires.gt(now));
    let Some(row) = valid.first::<Row>(db).optional()? else {
        return Ok(None);
    };
    let purpose = match (row.purpose.as_str(), row.event_id, row.account_id) {
        ("first", ..) => Purpose::FirstAccount,
        ("administrator", ..) => Purpose::Administrator,
        ("recovery", _, Some(account)) => Purpose::Recovery(AccountId(account)),
        (role, Some(event), _) => Purpose::Staff(EventId(event), parse(role)?),
        _ => return Err(Error::Corrupt(row.purpose)),
    };
    Ok(Some(Invitation {
        purpose,
        inviter: row.inviter_id.map(AccountId),
    }))
}

pub fn use_up(db: &mut Db, secret_hash: &str) -> Result<()> {
    diesel::delete(invitations::table.find(secret_hash)).execute(db)?;
    Ok(())
}
