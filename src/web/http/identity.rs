//! Finding out who is asking.

use super::lanes::blocking;
use super::request::Request;
use crate::app::access::{sign_in, tokens};
use crate::app::{Actor, Error, Result};

pub async fn identify(request: &mut Request) -> Result<()> {
    if request.has_credentials() {
        let copy = request.clone();
        request.caller.actor = blocking(move || actor(&copy)).await??;
    }
    Ok(())
}

/// The API goes by tokens alone and pages by cookies alone, so a token opens no page and a cookie drives no API.
fn actor(request: &Request) -> Result<Actor> {
    if request.is_api() {
        bearer_of_token(request)
    } else {
        holder_of_cookie(request)
    }
}

fn bearer_of_token(request: &Request) -> Result<Actor> {
    let Some(credentials) = request.header("authorization") else {
        return Ok(Actor::Visitor);
    };
    match credentials.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            tokens::identify(&request.caller, token.trim())
        }
        _ => Err(Error::SignInNeeded),
    }
}

fn holder_of_cookie(request: &Request) -> Result<Actor> {
    match request.sign_in_cookie() {
        Some(cookie) => sign_in::identify(&request.caller, &cookie, request.device),
        None => Ok(Actor::Visitor),
    }
}
