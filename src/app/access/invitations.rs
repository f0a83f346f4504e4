//! Making and accepting one-time links: the only way to get an account or a role in an event, to replace a
//! forgotten password, or to sign in without one.

use itertools::Itertools;

use super::accounts::{log, replace_password};
use super::device::Device;
use super::links::{self, Purpose};
use super::sign_in::{self, Pass};
use super::{secret, staff};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::id::AccountId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
use crate::store::Db;
use crate::store::accounts::{self, Account};
use crate::store::sign_ins::Proof;

const LONGEST_NAME: usize = 60;

/// The secret of a link that creates the first account, while there is none.
pub fn first_account(caller: &Caller) -> Result<Option<String>> {
    if !caller.read(|db| Ok(accounts::all(db)?))?.is_empty() {
        return Ok(None);
    }
    links::make(caller, Purpose::FirstAccount).map(Some)
}

pub fn invite_administrator(caller: &Caller) -> Result<String> {
    links::make(caller, Purpose::Administrator)
}

pub fn invite_staff(caller: &Caller, slug: &str, role: Role) -> Result<String> {
    let event = crate::app::site::events::view_as(caller, slug, Role::Organiser)?.event;
    links::make(caller, Purpose::Staff(event.id(), role))
}

/// The secret of a link that signs one device in to the account.
pub fn invite_device(caller: &Caller, account: AccountId) -> Result<String> {
    links::make(caller, Purpose::SignIn(account))
}

/// The secret of a link that sets a new password.
pub fn recover(caller: &Caller, name: &str) -> Result<String> {
    caller.actor.require_administrator()?;
    let account = caller.read(|db| {
        if let Some((account, _)) = accounts::named(db, &name::tidy(name))? {
            return Ok(account);
        }
        let all = accounts::all(db)?;
        let known = all.iter().map(|account| &account.name).join(", ");
        Err(message!("account-unknown", name = name, known = known).into())
    })?;
    links::make(caller, Purpose::Recovery(account.id))
}

/// Whether accepting a link on this device sets a password. If not, it signs the device in for a day.
pub fn sets_password(purpose: Purpose, device: Device) -> bool {
    device.is_protected() && !matches!(purpose, Purpose::SignIn(_))
}

/// Uses the link up and signs the device in. `name` is for a link that creates an account.
pub fn accept(
    caller: &Caller,
    link: &str,
    name: &str,
    password: &str,
    device: Device,
) -> Result<Pass> {
    if !password.is_empty() {
        device.admit_password()?;
    }
    // Checked before the hashing, so that a stranger cannot keep the server at it.
    let purpose = links::offer(caller, link)?.purpose;
    let (hash, proof) = if sets_password(purpose, device) {
        (Some(secret::hash_password(password)?), Proof::Password)
    } else {
        (None, Proof::Link(device.address))
    };
    caller.write(Reach::Narrow, |write| {
        links::use_up(write.db, link)?;
        let id = match (purpose.account(), hash.as_deref()) {
            (Some(id), None) => id,
            (Some(id), Some(hash)) => {
                replace_password(write, id, hash)?;
                sign_in::device_limit(device).reset(write.db)?;
                id
            }
            (None, hash) => {
                let id = create_account(write.db, name, hash)?;
                grant(write, id, purpose)?;
                id
            }
        };
        sign_in::begin(write.db, id, proof)
    })
}

/// Gives the role to the account that is signed in.
pub fn accept_signed_in(caller: &Caller, link: &str) -> Result<()> {
    let account = caller.actor.require_account()?;
    caller.write(Reach::Narrow, |write| {
        let purpose = links::use_up(write.db, link)?;
        grant(write, account.id, purpose)
    })
}

fn create_account(db: &mut Db, name: &str, password_hash: Option<&str>) -> Result<AccountId> {
    let name = name::tidy(name);
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        return Err(message!("refused-name", limit = LONGEST_NAME).into());
    }
    if accounts::named(db, &name)?.is_some() {
        return Err(message!("account-name-taken", name = name).into());
    }
    Ok(accounts::create(db, &name, password_hash)?)
}

fn grant(write: &mut Write<'_>, id: AccountId, purpose: Purpose) -> Result<()> {
    let account = accounts::find(write.db, id)?.ok_or(Error::NotFound)?;
    match purpose {
        Purpose::FirstAccount | Purpose::Administrator => {
            log(write, "administrator", &account.name);
            let promoted = Account {
                administrator: true,
                ..account
            };
            Ok(accounts::update(write.db, &promoted)?)
        }
        Purpose::Staff(event, role) => {
            let held = accounts::roles(write.db, id)?.get(&event).copied();
            staff::give(write, &account, event, held.max(Some(role)))
        }
        Purpose::Recovery(_) | Purpose::SignIn(_) => Err(Error::Forbidden),
    }
}
