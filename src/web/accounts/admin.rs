//! The administrator's page: accounts, API tokens and the site's address.

use askama::Template;
use strum::VariantArray;

use crate::app::accounts::{self, Account, Standing};
use crate::app::events::{self, Filter};
use crate::app::tokens::{self, Listed};
use crate::app::{Result, Window, backup, invitations, site, today};
use crate::domain::id::{AccountId, TokenId};
use crate::domain::role::Role;
use crate::web::Routes;
use crate::web::fields::Fields;
use crate::web::page::Page;
use crate::web::reply::Reply;

pub fn routes(routes: &mut Routes) {
    routes.get("/admin", show);
    routes.get("/admin/backup", |page| {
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
    /// A link or a token made just now, under the key of the text that introduces it.
    secret: Option<(&'static str, String)>,
}

fn show(page: &Page) -> Result<Reply> {
    show_with(page, None)
}

fn show_with(page: &Page, secret: Option<(&'static str, String)>) -> Result<Reply> {
    let accounts = accounts::list(&page.caller)?;
    let mut values = page.form.clone();
    values.push_some("public-address", site::public_address(&page.caller)?);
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
        secret,
    })
}

fn saved() -> Reply {
    Reply::redirect("/admin?done=saved")
}

fn set_address(page: &Page) -> Result<Reply> {
    page.answer(
        site::set_public_address(&page.caller, page.form.raw("public-address")),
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
    let secret = match page.form.text("login") {
        Some(name) => invitations::recover(&page.caller, &name)?,
        None => invitations::invite_administrator(&page.caller)?,
    };
    show_with(
        page,
        Some(("invitation-made", page.invitation_link(&secret)?)),
    )
}

fn create_token(page: &Page) -> Result<Reply> {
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
        Ok(secret) => show_with(&page.without_form(), Some(("token-made", secret))),
        Err(error) => show(&page.refused(error)?),
    }
}

fn revoke_token(page: &Page) -> Result<Reply> {
    let revoke = || tokens::revoke(&page.caller, TokenId(page.form.required("token")?)).map(drop);
    page.answer(revoke(), saved(), show)
}
