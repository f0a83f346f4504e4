//! One-time links that create an account, give a role, set a new password or sign a device in.

use chrono::{NaiveDateTime, TimeDelta};
use diesel::prelude::*;

use super::convert::parse;
use super::lifetime::Lifetime;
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
    SignIn(AccountId),
}

impl Purpose {
    pub fn lifetime(self) -> Lifetime {
        match self {
            Self::SignIn(_) => Lifetime(TimeDelta::minutes(15)),
            _ => Lifetime(TimeDelta::days(7)),
        }
    }

    /// The account that the link opens. `None` if it invites a newcomer.
    pub fn account(self) -> Option<AccountId> {
        match self {
            Self::Recovery(account) | Self::SignIn(account) => Some(account),
            Self::FirstAccount | Self::Administrator | Self::Staff(..) => None,
        }
    }

    pub fn event(self) -> Option<EventId> {
        match self {
            Self::Staff(event, _) => Some(event),
            _ => None,
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::FirstAccount => "first",
            Self::Administrator => "administrator",
            Self::Staff(_, role) => role.into(),
            Self::Recovery(_) => "recovery",
            Self::SignIn(_) => "sign-in",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub secret_hash: String,
    pub purpose: Purpose,
    /// `None` if it came from the command line.
    pub inviter: Option<AccountId>,
    pub expires: NaiveDateTime,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = invitations, treat_none_as_default_value = false)]
struct InvitationRow {
    secret_hash: String,
    purpose: String,
    event_id: Option<i32>,
    account_id: Option<i32>,
    inviter_id: Option<i32>,
    expires: NaiveDateTime,
}

pub fn create(db: &mut Db, invitation: Invitation) -> Result<()> {
    let purpose = invitation.purpose;
    let row = InvitationRow {
        secret_hash: invitation.secret_hash,
        purpose: purpose.code().to_owned(),
        event_id: purpose.event().map(|event| event.0),
        account_id: purpose.account().map(|account| account.0),
        inviter_id: invitation.inviter.map(|inviter| inviter.0),
        expires: invitation.expires,
    };
    diesel::insert_into(invitations::table)
        .values(row)
        .execute(db)?;
    Ok(())
}

pub fn find(db: &mut Db, secret_hash: &str) -> Result<Option<Invitation>> {
    let row: Option<InvitationRow> = invitations::table.find(secret_hash).first(db).optional()?;
    row.map(InvitationRow::into_invitation).transpose()
}

/// The soonest to expire first.
pub fn all(db: &mut Db) -> Result<Vec<Invitation>> {
    let rows: Vec<InvitationRow> = invitations::table
        .order((invitations::expires, invitations::secret_hash))
        .load(db)?;
    rows.into_iter()
        .map(InvitationRow::into_invitation)
        .collect()
}

pub fn delete(db: &mut Db, secret_hash: &str) -> Result<()> {
    diesel::delete(invitations::table.find(secret_hash)).execute(db)?;
    Ok(())
}

/// Deletes the links that open an account for this same purpose. Invitations to newcomers do not replace each other.
pub fn delete_replaced_by(db: &mut Db, purpose: Purpose) -> Result<()> {
    if let Some(account) = purpose.account() {
        let replaced = invitations::table
            .filter(invitations::account_id.eq(account.0))
            .filter(invitations::purpose.eq(purpose.code()));
        diesel::delete(replaced).execute(db)?;
    }
    Ok(())
}

/// Deletes every link that opens the account.
pub fn delete_into(db: &mut Db, account: AccountId) -> Result<()> {
    diesel::delete(invitations::table.filter(invitations::account_id.eq(account.0))).execute(db)?;
    Ok(())
}

impl InvitationRow {
    fn into_invitation(self) -> Result<Invitation> {
        let purpose = match (self.purpose.as_str(), self.event_id, self.account_id) {
            ("first", ..) => Purpose::FirstAccount,
            ("administrator", ..) => Purpose::Administrator,
            ("recovery", _, Some(account)) => Purpose::Recovery(AccountId(account)),
            ("sign-in", _, Some(account)) => Purpose::SignIn(AccountId(account)),
            (role, Some(event), _) => Purpose::Staff(EventId(event), parse(role)?),
            _ => return Err(Error::Corrupt(self.purpose)),
        };
        Ok(Invitation {
            secret_hash: self.secret_hash,
            purpose,
            inviter: self.inviter_id.map(AccountId),
            expires: self.expires,
        })
    }
}
