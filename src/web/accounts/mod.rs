//! Signing in, one's own account, and the links that create accounts.

mod admin;
mod staff;

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use askama::Template;

use super::Routes;
use super::guard::SIGN_IN_COOKIE;
use super::page::Page;
use super::reply::Reply;
use crate::app::accounts::{self, Account};
use crate::app::invitations::{self, Offer, Purpose};
use crate::app::{Result, sign_in};
use crate::domain::message::{Argument, Message};
use crate::message;

pub fn routes(routes: &mut Routes) {
    routes.get("/sign-in", sign_in_form);
    routes.post("/sign-in", sign_in);
    routes.post("/sign-out", sign_out);
    routes.get("/account", account);
    routes.post("/account/password", change_password);
    routes.get("/join/{link}", invitation);
    routes.post("/join/{link}", join);
    admin::routes(routes);
    staff::routes(routes);
}

impl Page {
    /// Sets the sign-in cookie, or with `None` clears it.
    fn signed_in(&self, reply: Reply, secret: Option<String>) -> Reply {
        let lasts = secret.as_ref().map_or(0, |_| sign_in::LASTS.num_seconds());
        // A hall's network is plain HTTP, where a browser would drop a `Secure` cookie.
        let is_https = self
            .header("origin")
            .is_some_and(|origin| origin.starts_with("https://"));
        let cookie = Cookie::build(SIGN_IN_COOKIE, secret.unwrap_or_default())
            .path("/")
            .http_only(true)
            .secure(is_https);
        reply.with_cookie(
            &cookie
                .same_site(SameSite::Lax)
                .max_age(Duration::seconds(lasts))
                .finish(),
        )
    }

    fn invitation_link(&self, secret: &str) -> Result<String> {
        Ok(format!("{}/join/{secret}", self.best_address()?))
    }
}

#[derive(Template)]
#[template(path = "account/sign-in.html")]
struct SignIn<'a> {
    page: &'a Page,
    back: &'a str,
}

fn sign_in_form(page: &Page) -> Result<Reply> {
    page.html(&SignIn {
        page,
        back: page.fields().raw("back"),
    })
}

fn sign_in(page: &Page) -> Result<Reply> {
    match sign_in::sign_in(
        &page.caller,
        page.form.raw("login"),
        page.form.raw("password"),
        &page.client,
    ) {
        Ok(secret) => Ok(page.signed_in(page.back_or(Reply::redirect("/")), Some(secret))),
        Err(error) => sign_in_form(&page.refused(error)?),
    }
}

fn sign_out(page: &Page) -> Result<Reply> {
    if page.form.flag("everywhere") {
        sign_in::sign_out_everywhere(&page.caller)?;
    } else {
        sign_in::sign_out(&page.caller, &page.sign_in_cookie().unwrap_or_default())?;
    }
    Ok(page.signed_in(Reply::redirect("/"), None))
}

#[derive(Template)]
#[template(path = "account/own.html")]
struct Own<'a> {
    page: &'a Page,
    account: &'a Account,
}

fn account(page: &Page) -> Result<Reply> {
    page.html(&Own {
        page,
        account: page.caller.actor.require_account()?,
    })
}

fn change_password(page: &Page) -> Result<Reply> {
    match accounts::change_password(
        &page.caller,
        page.form.raw("password"),
        page.form.raw("new-password"),
        &page.client,
    ) {
        Ok(secret) => Ok(page.signed_in(Reply::redirect("/account?done=password"), Some(secret))),
        Err(error) => account(&page.refused(error)?),
    }
}

#[derive(Template)]
#[template(path = "account/join.html")]
struct Join<'a> {
    page: &'a Page,
    offer: Message,
    is_recovery: bool,
}

fn invitation(page: &Page) -> Result<Reply> {
    let Offer { purpose, subject } = invitations::offer(&page.caller, page.raw_parameter("link"))?;
    let offer = match purpose {
        Purpose::FirstAccount => message!("join-first"),
        Purpose::Administrator => message!("join-administrator"),
        Purpose::Staff(_, role) => {
            message!(
                "join-staff",
                event = subject,
                role = Argument::Key(format!("role-{role}"))
            )
        }
        Purpose::Recovery(_) => message!("join-recovery", name = subject),
    };
    Ok(page
        .html(&Join {
            page,
            offer,
            is_recovery: matches!(purpose, Purpose::Recovery(_)),
        })?
        .private())
}

fn join(page: &Page) -> Result<Reply> {
    let (link, welcome) = (
        page.raw_parameter("link"),
        Reply::redirect("/?done=welcome"),
    );
    if page.form.flag("as-myself") {
        return page.answer(
            invitations::accept_signed_in(&page.caller, link),
            welcome,
            invitation,
        );
    }
    match invitations::accept(
        &page.caller,
        link,
        page.form.raw("login"),
        page.form.raw("new-password"),
    ) {
        Ok(secret) => Ok(page.signed_in(welcome, Some(secret))),
        Err(error) => invitation(&page.refused(error)?),
    }
}
