//! Looking after accounts.

use super::write::Reach;
use super::{Caller, Error, Result, secret, sign_in};
use crate::domain::event::{Change, Topic};
use crate::domain::id::AccountId;
use crate::message;
pub use crate::store::accounts::Account;
use crate::store::{accounts, sign_ins};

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

/// Signs out every browser, and returns a new cookie for this one.
pub fn change_password(caller: &Caller, current: &str, new: &str, client: &str) -> Result<String> {
    let account = sign_in::check_password(
        caller,
        &caller.actor.require_account()?.name,
        current,
        client,
    )?;
    let hash = secret::hash_password(new)?;
    caller.write(Reach::Narrow, |write| {
        accounts::set_password(write.db, account.id, &hash)?;
        sign_ins::revoke_all(write.db, account.id)?;
        write.log(
            None,
            Change::new(Topic::Account).of("password", String::new(), account.name),
        );
        sign_in::begin(write.db, account.id)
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
        if !accounts::all(write.db)?
            .iter()
            .any(|account| Standing::of(account) == Standing::Administrator)
        {
            return Err(message!("account-last-administrator").into());
        }
        if after.disabled {
            sign_ins::revoke_all(write.db, id)?;
        }
        if before != after {
            write.log(
                None,
                Change::new(Topic::Account).of(&standing.to_string(), String::new(), after.name),
            );
        }
        Ok(())
    })
}
