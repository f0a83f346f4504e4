//! Signing in and out, and telling who a cookie belongs to.

use chrono::TimeDelta;

use super::device::Device;
use super::limits::Limit;
use super::{links, secret};
use crate::app::storage::write::Reach;
use crate::app::{Actor, Caller, Result, now};
use crate::domain::id::AccountId;
use crate::domain::name;
use crate::message;
use crate::store::accounts::{self, Account};
use crate::store::sign_ins::{self, Proof};
use crate::store::{Db, invitations};

/// What a browser keeps to stay signed in.
pub struct Pass {
    pub secret: String,
    pub lasts: TimeDelta,
}

pub fn sign_in(caller: &Caller, name: &str, password: &str, device: Device) -> Result<Pass> {
    let account = check_password(caller, &name::tidy(name), password, device)?;
    caller.write(Reach::Narrow, |write| {
        begin(write.db, account.id, Proof::Password)
    })
}

pub fn sign_out(caller: &Caller, cookie: &str) -> Result<()> {
    caller.actor.require_account()?;
    caller.write(Reach::Narrow, |write| {
        Ok(sign_ins::revoke(write.db, &secret::hash(cookie))?)
    })
}

pub fn sign_out_everywhere(caller: &Caller) -> Result<()> {
    let account = caller.actor.require_account()?;
    caller.write(Reach::Narrow, |write| end_all(write.db, account.id))
}

/// A visitor, if the cookie is unknown, expired or revoked, or is not for this device.
pub fn identify(caller: &Caller, cookie: &str, device: Device) -> Result<Actor> {
    caller.read(|db| {
        let Some((account, proof)) = sign_ins::find(db, &secret::hash(cookie), now())? else {
            return Ok(Actor::Visitor);
        };
        let holds_here = match proof {
            Proof::Password => device.is_protected(),
            Proof::Link(address) => address == device.address,
        };
        if !holds_here {
            return Ok(Actor::Visitor);
        }
        Actor::of_account(db, account)
    })
}

pub(in crate::app) fn begin(db: &mut Db, account: AccountId, proof: Proof) -> Result<Pass> {
    // Putting a fast clock right ends the newest sign-ins, so this is when the links made under it are found.
    links::delete_dead(db)?;
    let secret = secret::generate()?;
    sign_ins::create(db, &secret::hash(&secret), account, proof, now())?;
    Ok(Pass {
        secret,
        lasts: proof.lifetime().0,
    })
}

/// Ends the account's sign-ins, and the links that could start another.
pub(in crate::app) fn end_all(db: &mut Db, account: AccountId) -> Result<()> {
    sign_ins::revoke_all(db, account)?;
    Ok(invitations::delete_into(db, account)?)
}

pub(in crate::app) fn check_password(
    caller: &Caller,
    name: &str,
    password: &str,
    device: Device,
) -> Result<Account> {
    device.admit_password()?;
    let found = caller.read(|db| Ok(accounts::named(db, name)?))?;
    let (account, hash) = match found {
        Some((account, hash)) => (Some(account), hash),
        None => (None, None),
    };
    let limits = guess_limits(name, hash.as_deref(), device);
    caller.spend(&limits)?;
    let matches = secret::password_matches(password, hash.as_deref());
    let account = match account {
        Some(account) if matches && !account.disabled => account,
        _ => return Err(message!("account-wrong-password").into()),
    };
    caller.write(Reach::Narrow, |write| {
        limits.iter().try_for_each(|limit| limit.forgive(write.db))
    })?;
    Ok(account)
}

/// Guesses count against the password that they were aimed at, so a new password starts with none.
fn guess_limits(name: &str, password_hash: Option<&str>, device: Device) -> [Limit; 3] {
    let login = name.to_lowercase();
    let password_hash = password_hash.unwrap_or_default();
    let address = device.address.to_string();
    [
        Limit::new(&["sign-in", &login, password_hash, &address], 10),
        device_limit(device),
        // High, so that one prankster cannot lock the arbiter out.
        Limit::new(&["login", &login, password_hash], 300),
    ]
}

/// On wrong passwords from one address, whatever the name.
pub(in crate::app) fn device_limit(device: Device) -> Limit {
    Limit::new(&["client", &device.address.to_string()], 30)
}
