//! The page that shows what a change would undo, and sends its form again once that is confirmed.

use actix_web::http::{StatusCode, Uri};
use askama::Template;

use super::page::Page;
use crate::app::{Proposal, Result};
use crate::web::http::reply::Reply;
use crate::web::http::request::CONFIRMED;
use crate::web::view::urls;

#[derive(Template)]
#[template(path = "confirm.html")]
struct Confirmation<'a> {
    page: &'a Page,
    proposal: &'a Proposal,
    action: String,
    carried: Vec<(&'a str, &'a str)>,
    /// Other consequences were confirmed, and the event has changed since.
    is_renewed: bool,
    back: String,
}

impl Page {
    pub(super) fn confirmation(&self, proposal: &Proposal) -> Result<Reply> {
        let is_asked_here =
            |name: &str| name == CONFIRMED || name == "reason" && proposal.needs_reason;

        let page = self.html(&Confirmation {
            page: self,
            proposal,
            action: self.link("done", ""),
            carried: self
                .form
                .pairs()
                .filter(|(name, _)| !is_asked_here(name))
                .collect(),
            is_renewed: self
                .form
                .text(CONFIRMED)
                .is_some_and(|token| token != proposal.token),
            back: self.way_back(),
        })?;
        Ok(page.with_status(StatusCode::CONFLICT).private())
    }

    /// The event's page that the form was sent from, or else its front page.
    fn way_back(&self) -> String {
        let overview = self.event_urls().overview();
        let came_from_confirmation = self.form.flag(CONFIRMED);
        if !came_from_confirmation
            && let Some(referer) = self.header("referer")
            && let Ok(referer) = referer.parse::<Uri>()
            && referer.path().starts_with(overview.path())
            && let Some(address) = referer.path_and_query()
        {
            return address.to_string();
        }
        overview.to_string()
    }
}
