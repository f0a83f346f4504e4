//! Who works on an event.

use askama::Template;
use strum::VariantArray;

use super::links::NewLink;
use crate::app::Result;
use crate::app::access::invitations;
use crate::app::access::links::{self, Outstanding};
use crate::app::access::staff::{self, Member};
use crate::domain::event::Event;
use crate::domain::id::AccountId;
use crate::domain::role::Role;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/staff", show);
    routes.post("/events/{slug}/staff", set_role);
    routes.post("/events/{slug}/staff/invitations", invite);
    routes.post("/events/{slug}/staff/devices", invite_device);
    routes.post("/events/{slug}/staff/links/cancel", cancel_link);
}

#[derive(Template)]
#[template(path = "account/staff.html")]
struct Staff<'a> {
    page: &'a Page,
    event: &'a Event,
    staff: Vec<Member>,
    roles: Vec<(String, String)>,
    outstanding: Vec<Outstanding>,
    link: Option<NewLink>,
}

fn show(page: &Page) -> Result<Reply> {
    show_with(page, None)
}

fn show_with(page: &Page, link: Option<NewLink>) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    page.html(&Staff {
        page,
        event,
        staff: staff::list(&page.caller, page.slug())?,
        roles: page.choices("role", Role::VARIANTS),
        outstanding: links::of_event(&page.caller, page.slug())?,
        link,
    })
}

fn show_link(page: &Page, secret: Result<String>) -> Result<Reply> {
    match secret {
        Ok(secret) => show_with(page, Some(NewLink::new(page, &secret)?)),
        Err(error) => show(&page.refused(error)?),
    }
}

fn invite(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let role = page.form.required("role")?;
    let secret = invitations::invite_staff(&page.caller, page.slug(), role);
    show_link(page, secret)
}

fn invite_device(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let account = AccountId(page.form.required("account")?);
    show_link(page, invitations::invite_device(&page.caller, account))
}

fn cancel_link(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let cancelled = links::cancel(&page.caller, page.form.raw("link"));
    page.answer(
        cancelled,
        Reply::redirect(page.event_urls().staff().page().done("link-cancelled")),
        show,
    )
}

fn set_role(page: &Page) -> Result<Reply> {
    let set = || {
        staff::set_role(
            &page.caller,
            page.slug(),
            AccountId(page.form.required("account")?),
            page.form.optional("role")?,
        )
    };
    page.answer(
        set(),
        Reply::redirect(page.event_urls().staff().page().done("saved")),
        show,
    )
}
