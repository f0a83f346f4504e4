//! The page that shows what a change would undo, and sends its form again once that is confirmed.

use actix_web::http::StatusCode;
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
        let came_from = self
            .header("referer")
            .and_then(|address| address.parse::<actix_web::http::Uri>().ok());
        let home = self.event_urls().overview().to_string();
        let came_from = came_from
            .filter(|address| address.path().starts_with(&home) && !self.form.flag(CONFIRMED));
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
            back: came_from
                .and_then(|address| Some(address.path_and_query()?.to_string()))
                .unwrap_or(home),
        })?;
        Ok(page.with_status(StatusCode::CONFLICT).private())
    }
}
