//! The administrator's page: accounts, links, API tokens and the site's address.

use askama::Template;
use strum::VariantArray;

use super::links::NewLink;
use crate::app::access::accounts::{self, Account, Standing};
use crate::app::access::invitations;
use crate::app::access::links::{self, Outstanding};
use crate::app::access::tokens::{self, Listed};
use crate::app::site::address;
use crate::app::site::events::{self, Filter};
use crate::app::storage::backup;
use crate::app::{Result, Window, today};
use crate::domain::id::{AccountId, TokenId};
use crate::domain::role::Role;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/admin", show);
    routes.get("/admin/backup", |page| {
        require_protected_administrator(page)?;
        let name = format!("mancala-arbiter-{}.db", today());
        Ok(Reply::download(
            &name,
            "application/vnd.sqlite3",
            backup::bytes(&page.caller)?,
        ))
    });
    routes.post("/admin/address", set_address);
    routes.post("/admin/accounts", set_standing);
    routes.post("/admin/invitations", invite);
    routes.post("/admin/devices", invite_device);
    routes.post("/admin/links/cancel", cancel_link);
    routes.post("/admin/tokens", create_token);
    routes.post("/admin/tokens/revoke", revoke_token);
}

#[derive(Template)]
#[template(path = "account/admin.html")]
struct Admin<'a> {
    page: &'a Page,
    values: Fields,
    hall_address: Option<String>,
    accounts: Vec<Account>,
    tokens: Vec<Listed>,
    events: Vec<(String, String)>,
    outstanding: Vec<Outstanding>,
    secret: Option<Secret>,
}

/// Made just now, and shown only this once.
enum Secret {
    Link(NewLink),
    Token(String),
}

/// A backup, a token, a password link and an administrator's invitation would each give a listener lasting power.
fn require_protected_administrator(page: &Page) -> Result<()> {
    page.caller.actor.require_administrator()?;
    page.device.require_protected()
}

fn show(page: &Page) -> Result<Reply> {
    show_with(page, None)
}

fn show_with(page: &Page, secret: Option<Secret>) -> Result<Reply> {
    let accounts = accounts::list(&page.caller)?;
    let mut values = page.form.clone();
    values.push_some("public-address", address::public_address(&page.caller)?);
    let events = events::list(&page.caller, Filter::default(), Window::first(50))?;
    let events = events
        .into_iter()
        .map(|event| (event.slug, event.name))
        .collect();
    page.html(&Admin {
        page,
        values,
        hall_address: page.hall_address()?,
        accounts,
        tokens: tokens::list(&page.caller)?,
        events,
        outstanding: links::of_site(&page.caller)?,
        secret,
    })
}

fn saved() -> Reply {
    Reply::redirect(urls::admin().page().done("saved"))
}

fn set_address(page: &Page) -> Result<Reply> {
    page.answer(
        address::set_public_address(&page.caller, page.form.raw("public-address")),
        saved(),
        show,
    )
}

fn set_standing(page: &Page) -> Result<Reply> {
    let set = || {
        accounts::set_standing(
            &page.caller,
            AccountId(page.form.required("account")?),
            page.form.required("standing")?,
        )
    };
    page.answer(set(), saved(), show)
}

/// For a new administrator or, with a name, for someone who has forgotten their password.
fn invite(page: &Page) -> Result<Reply> {
    require_protected_administrator(page)?;
    let secret = match page.form.text("login") {
        Some(name) => invitations::recover(&page.caller, &name),
        None => invitations::invite_administrator(&page.caller),
    };
    show_link(page, secret)
}

fn invite_device(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let account = AccountId(page.form.required("account")?);
    show_link(page, invitations::invite_device(&page.caller, account))
}

fn show_link(page: &Page, secret: Result<String>) -> Result<Reply> {
    match secret {
        Ok(secret) => show_with(page, Some(Secret::Link(NewLink::new(page, &secret)?))),
        Err(error) => show(&page.refused(error)?),
    }
}

fn cancel_link(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let cancelled = links::cancel(&page.caller, page.form.raw("link"));
    let done = Reply::redirect(urls::admin().page().done("link-cancelled"));
    page.answer(cancelled, done, show)
}

fn create_token(page: &Page) -> Result<Reply> {
    require_protected_administrator(page)?;
    let create = || {
        let role = page.form.optional("role")?.unwrap_or(Role::Helper);
        tokens::create(
            &page.caller,
            page.form.raw("token-name"),
            role,
            page.form.text("event").as_deref(),
        )
    };
    match create() {
        Ok(secret) => show_with(&page.without_form(), Some(Secret::Token(secret))),
        Err(error) => show(&page.refused(error)?),
    }
}

fn revoke_token(page: &Page) -> Result<Reply> {
    let revoke = || tokens::revoke(&page.caller, TokenId(page.form.required("token")?)).map(drop);
    page.answer(revoke(), saved(), show)
}
