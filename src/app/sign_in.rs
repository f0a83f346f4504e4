//! Signing in and out, and telling who a cookie belongs to.

use chrono::TimeDelta;

use super::limits::Limit;
use super::write::Reach;
use super::{Actor, Caller, Result, now, secret};
use crate::domain::id::AccountId;
use crate::domain::name;
use crate::message;
use crate::store::accounts::{self, Account};
use crate::store::{Db, sign_ins};

pub const LASTS: TimeDelta = TimeDelta::days(14);

/// Returns the secret for the browser's cookie. `client` is the address that the request came from.
pub fn sign_in(caller: &Caller, name: &str, password: &str, client: &str) -> Result<String> {
    let account = check_password(caller, &name::tidy(name), password, client)?;
    caller.write(Reach::Narrow, |write| begin(write.db, account.id))
}

pub fn sign_out(caller: &Caller, cookie: &str) -> Result<()> {
    caller.actor.require_account()?;
    caller.write(Reach::Narrow, |write| {
        Ok(sign_ins::revoke(write.db, &secret::hash(cookie))?)
    })
}

pub fn sign_out_everywhere(caller: &Caller) -> Result<()> {
    let account = caller.actor.require_account()?;
    caller.write(Reach::Narrow, |write| {
        Ok(sign_ins::revoke_all(write.db, account.id)?)
    })
}

/// A visitor, if the cookie is unknown, expired or revoked.
pub fn identify(caller: &Caller, cookie: &str) -> Result<Actor> {
    caller.read(|db| {
        sign_ins::account(db, &secret::hash(cookie), now())?
            .map_or(Ok(Actor::Visitor), |id| Actor::of_account(db, id))
    })
}

pub(super) fn begin(db: &mut Db, account: AccountId) -> Result<String> {
    let cookie = secret::generate()?;
    sign_ins::create(db, &secret::hash(&cookie), account, now(), now() + LASTS)?;
    Ok(cookie)
}

pub(super) fn check_password(
    caller: &Caller,
    name: &str,
    password: &str,
    client: &str,
) -> Result<Account> {
    // The limit on a name alone is high, so that one prankster in the hall cannot lock the arbiter out.
    let login = name.to_lowercase();
    let limits = [
        Limit::new(&["sign-in", &login, client], 10),
        Limit::new(&["client", client], 30),
        Limit::new(&["login", &login], 300),
    ];
    caller.spend(&limits)?;
    let (account, hash) = caller.read(|db| Ok(accounts::named(db, name)?))?.unzip();
    let matches = secret::password_matches(password, hash.as_deref());
    let account = account
        .filter(|account| matches && !account.disabled)
        .ok_or(message!("account-wrong-password"))?;
    caller.write(Reach::Narrow, |write| {
        limits.iter().try_for_each(|limit| limit.forgive(write.db))
    })?;
    Ok(account)
}
