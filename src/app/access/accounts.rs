//! Looking after accounts.

use super::device::Device;
use super::sign_in::{self, Pass};
use super::{links, secret};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Change, Topic};
use crate::domain::id::AccountId;
use crate::message;
use crate::store::accounts;
pub use crate::store::accounts::Account;
use crate::store::sign_ins::Proof;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Administrator,
    /// Has only the roles given in each event.
    Member,
    Disabled,
}

impl Standing {
    pub fn of(account: &Account) -> Self {
        match (account.disabled, account.administrator) {
            (true, _) => Self::Disabled,
            (false, true) => Self::Administrator,
            (false, false) => Self::Member,
        }
    }
}

pub fn list(caller: &Caller) -> Result<Vec<Account>> {
    caller.actor.require_administrator()?;
    caller.read(|db| Ok(accounts::all(db)?))
}

/// Signs out every browser, and this one in again. An account with no password yet needs no `current`.
pub fn change_password(caller: &Caller, current: &str, new: &str, device: Device) -> Result<Pass> {
    let account = caller.actor.require_account()?;
    device.admit_password()?;
    if account.has_password {
        sign_in::check_password(caller, &account.name, current, device)?;
    }
    let hash = secret::hash_password(new)?;
    caller.write(Reach::Narrow, |write| {
        replace_password(write, account.id, &hash)?;
        sign_in::begin(write.db, account.id, Proof::Password)
    })
}

pub fn set_standing(caller: &Caller, id: AccountId, standing: Standing) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Narrow, |write| {
        let before = accounts::find(write.db, id)?.ok_or(Error::NotFound)?;
        let after = Account {
            administrator: standing == Standing::Administrator,
            disabled: standing == Standing::Disabled,
            ..before.clone()
        };
        accounts::update(write.db, &after)?;
        let has_administrator = accounts::all(write.db)?
            .iter()
            .any(|account| Standing::of(account) == Standing::Administrator);
        if !has_administrator {
            return Err(message!("account-last-administrator").into());
        }
        if after.disabled {
            sign_in::end_all(write.db, id)?;
        }
        if before != after {
            log(write, &standing.to_string(), &after.name);
        }
        links::delete_dead(write.db)
    })
}

pub(in crate::app) fn replace_password(
    write: &mut Write<'_>,
    id: AccountId,
    hash: &str,
) -> Result<()> {
    let account = accounts::find(write.db, id)?.ok_or(Error::NotFound)?;
    accounts::set_password(write.db, id, hash)?;
    log(write, "password", &account.name);
    sign_in::end_all(write.db, id)
}

/// Notes in the site's history what happened to the account or token of this name.
pub(in crate::app) fn log(write: &mut Write<'_>, what: &str, name: &str) {
    let change = Change::new(Topic::Account).of(what, String::new(), name.to_owned());
    write.log(None, change);
}
