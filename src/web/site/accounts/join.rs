//! Opening a one-time link. Only the form uses it up, so a messenger's preview does not.

use askama::Template;

use crate::app::Result;
use crate::app::access::invitations;
use crate::app::access::links::{self, Offer, Purpose};
use crate::domain::message::{Argument, Message};
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/join/{link}", show);
    routes.post("/join/{link}", accept);
}

#[derive(Template)]
#[template(path = "account/join.html")]
struct Join<'a> {
    page: &'a Page,
    offer: Message,
    creates_account: bool,
    sets_password: bool,
}

fn show(page: &Page) -> Result<Reply> {
    let Offer { purpose, subject } = links::offer(&page.caller, page.raw_parameter("link"))?;
    let sets_password = invitations::sets_password(purpose, page.device);
    let offer = match purpose {
        Purpose::FirstAccount => message!("join-first"),
        Purpose::Administrator => message!("join-administrator"),
        Purpose::Staff(_, role) => message!(
            "join-staff",
            event = subject,
            role = Argument::Key(format!("role-{role}"))
        ),
        Purpose::Recovery(_) if sets_password => message!("join-recovery", name = subject),
        Purpose::Recovery(_) => message!("join-recovery-elsewhere", name = subject),
        Purpose::SignIn(_) => message!("join-sign-in", name = subject),
    };
    let join = Join {
        page,
        offer,
        creates_account: purpose.account().is_none(),
        sets_password,
    };
    Ok(page.html(&join)?.private())
}

fn accept(page: &Page) -> Result<Reply> {
    let link = page.raw_parameter("link");
    let welcome = Reply::redirect(urls::home().done("welcome"));
    if page.form.flag("as-myself") {
        let accepted = invitations::accept_signed_in(&page.caller, link);
        return page.answer(accepted, welcome, show);
    }
    let name = page.form.raw("login");
    let password = page.form.raw("new-password");
    match invitations::accept(&page.caller, link, name, password, page.device) {
        Ok(pass) => Ok(page.signed_in(welcome, &pass)),
        Err(error) => show(&page.refused(error)?),
    }
}
