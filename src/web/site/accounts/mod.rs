//! Signing in, and one's own account.

mod admin;
mod cookie;
mod join;
mod links;
mod staff;

use askama::Template;

use crate::app::Result;
use crate::app::access::accounts::{self, Account};
use crate::app::access::{invitations, sign_in};
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;
use links::NewLink;

pub fn routes(routes: &mut Routes) {
    routes.get("/sign-in", sign_in_form);
    routes.post("/sign-in", sign_in);
    routes.post("/sign-out", sign_out);
    routes.get("/account", |page| show(page, None));
    routes.post("/account/password", change_password);
    routes.post("/account/devices", invite_device);
    join::routes(routes);
    admin::routes(routes);
    staff::routes(routes);
}

#[derive(Template)]
#[template(path = "account/sign-in.html")]
struct SignIn<'a> {
    page: &'a Page,
    back: &'a str,
}

fn sign_in_form(page: &Page) -> Result<Reply> {
    let back = page.fields().raw("back");
    // Only some devices are offered the form, so no cache may keep the page.
    Ok(page.html(&SignIn { page, back })?.private())
}

fn sign_in(page: &Page) -> Result<Reply> {
    let name = page.form.raw("login");
    let password = page.form.raw("password");
    match sign_in::sign_in(&page.caller, name, password, page.device) {
        Ok(pass) => Ok(page.signed_in(page.back_or(Reply::redirect(urls::home())), &pass)),
        Err(error) => sign_in_form(&page.refused(error)?),
    }
}

fn sign_out(page: &Page) -> Result<Reply> {
    if page.form.flag("everywhere") {
        sign_in::sign_out_everywhere(&page.caller)?;
    } else {
        sign_in::sign_out(&page.caller, &page.sign_in_cookie().unwrap_or_default())?;
    }
    Ok(page.signed_out(Reply::redirect(urls::home())))
}

#[derive(Template)]
#[template(path = "account/own.html")]
struct OwnAccount<'a> {
    page: &'a Page,
    account: &'a Account,
    link: Option<NewLink>,
}

fn show(page: &Page, link: Option<NewLink>) -> Result<Reply> {
    page.html(&OwnAccount {
        page,
        account: page.caller.actor.require_account()?,
        link,
    })
}

fn change_password(page: &Page) -> Result<Reply> {
    let current = page.form.raw("password");
    let new = page.form.raw("new-password");
    match accounts::change_password(&page.caller, current, new, page.device) {
        Ok(pass) => Ok(page.signed_in(Reply::redirect(urls::account().done("password")), &pass)),
        Err(error) => show(&page.refused(error)?, None),
    }
}

fn invite_device(page: &Page) -> Result<Reply> {
    let account = page.caller.actor.require_account()?;
    let secret = invitations::invite_device(&page.caller, account.id)?;
    show(page, Some(NewLink::new(page, &secret)?))
}
