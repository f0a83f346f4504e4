//! One-time links as pages show them: one made just now, and those that are outstanding.

use crate::app::Result;
use crate::app::access::links::{self, Offer, Outstanding, Purpose};
use crate::domain::message::{Argument, Message};
use crate::message;
use crate::web::view::page::Page;
use crate::web::view::qr::Qr;
use crate::web::view::urls;

/// A link made just now, which cannot be shown again.
pub struct NewLink {
    pub title: Message,
    pub advice: Message,
    pub address: String,
    /// `None` if no other device can reach this server.
    pub code: Option<Qr>,
}

impl NewLink {
    pub fn new(page: &Page, secret: &str) -> Result<Self> {
        let offer = links::offer(&page.caller, secret)?;
        let address = format!("{}{}", page.best_address()?, urls::invitation(secret));
        let code = match page.hall_address()? {
            Some(_) => Qr::new(address.clone()),
            None => None,
        };
        let advice = match offer.purpose {
            Purpose::SignIn(_) => message!("link-advice-sign-in"),
            Purpose::Recovery(_) => message!("link-advice-recovery"),
            _ => message!("link-advice-invitation"),
        };
        Ok(Self {
            title: title(&offer),
            advice,
            address,
            code,
        })
    }
}

impl Page {
    pub(super) fn link_title(&self, link: &Outstanding) -> String {
        self.say(title(&link.offer))
    }
}

fn title(offer: &Offer) -> Message {
    let subject = &offer.subject;
    match offer.purpose {
        Purpose::FirstAccount | Purpose::Administrator => message!("link-administrator"),
        Purpose::Staff(_, role) => message!(
            "link-staff",
            event = subject,
            role = Argument::Key(format!("role-{role}"))
        ),
        Purpose::Recovery(_) => message!("link-recovery", name = subject),
        Purpose::SignIn(_) => message!("link-sign-in", name = subject),
    }
}
