//! API tokens.

use super::accounts::log;
use super::secret;
use crate::app::storage::write::Reach;
use crate::app::{Actor, Caller, Error, Result, now};
use crate::domain::id::TokenId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
pub use crate::store::tokens::Token;
use crate::store::{events, tokens};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub id: TokenId,
    pub token: Token,
    /// The name of the one event it is for.
    pub event: Option<String>,
}

/// Returns the token's secret, which cannot be shown again.
pub fn create(caller: &Caller, name: &str, role: Role, slug: Option<&str>) -> Result<String> {
    caller.actor.require_administrator()?;
    let name = name::tidy(name);
    let secret = secret::generate()?;
    if !(1..=name::LONGEST).contains(&name.chars().count()) {
        return Err(message!("refused-name", limit = name::LONGEST).into());
    }
    caller.write(Reach::Narrow, |write| {
        let event = slug
            .map(|slug| write.event(slug, Role::Organiser))
            .transpose()?
            .map(|loaded| loaded.event.id());
        log(write, "token", &name);
        Ok(tokens::create(
            write.db,
            secret::hash(&secret),
            Token {
                name,
                role,
                event,
                created: now(),
            },
        )?)
    })?;
    Ok(secret)
}

pub fn list(caller: &Caller) -> Result<Vec<Listed>> {
    caller.actor.require_administrator()?;
    caller.read(|db| {
        let all = tokens::all(db)?;
        let names = events::names(db, all.iter().filter_map(|(_, token)| token.event))?;
        Ok(all
            .into_iter()
            .map(|(id, token)| Listed {
                id,
                event: token.event.and_then(|id| names.get(&id).cloned()),
                token,
            })
            .collect())
    })
}

/// Says whether there was such a token.
pub fn revoke(caller: &Caller, id: TokenId) -> Result<bool> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Narrow, |write| {
        let Some(name) = tokens::revoke(write.db, id)? else {
            return Ok(false);
        };
        log(write, "token-revoked", &name);
        Ok(true)
    })
}

pub fn identify(caller: &Caller, secret: &str) -> Result<Actor> {
    caller.read(|db| {
        tokens::find(db, &secret::hash(secret))?
            .map(Actor::Token)
            .ok_or(Error::SignInNeeded)
    })
}
