//! Who works on an event.

use askama::Template;
use strum::VariantArray;

use crate::app::accounts::Account;
use crate::app::{Result, invitations, staff};
use crate::domain::event::Event;
use crate::domain::id::AccountId;
use crate::domain::role::Role;
use crate::web::Routes;
use crate::web::page::Page;
use crate::web::reply::Reply;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/staff", |page| show(page, None));
    routes.post("/events/{slug}/staff", set_role);
    routes.post("/events/{slug}/staff/invitations", invite);
}

#[derive(Template)]
#[template(path = "account/staff.html")]
struct Staff<'a> {
    page: &'a Page,
    event: &'a Event,
    staff: Vec<(Account, Role)>,
    roles: Vec<(String, String)>,
    link: Option<String>,
}

fn show(page: &Page, link: Option<String>) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let staff = staff::list(&page.caller, page.slug())?;
    page.html(&Staff {
        page,
        event,
        staff,
        roles: page.choices("role", Role::VARIANTS),
        link,
    })
}

fn invite(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let secret = invitations::invite_staff(&page.caller, page.slug(), page.form.required("role")?)?;
    show(page, Some(page.invitation_link(&secret)?))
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
    page.answer(set(), page.to_event("/staff?done=saved"), |page| {
        show(page, None)
    })
}
