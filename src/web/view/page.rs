//! A request as handlers and templates see it. Its words, links and failures are in the files beside this one.

use std::ops::Deref;
use std::sync::Arc;

use actix_web::http::StatusCode;
use askama::Template;

use crate::app::site::events;
use crate::app::{Error, Result};
use crate::domain::event::{Event, GameAddress};
use crate::domain::role::Role;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::http::request::Request;
use crate::web::http::routes;

pub type Routes = routes::Routes<Page>;
pub type Handler = routes::Handler<Page>;

#[derive(Clone)]
pub struct Page {
    request: Request,
    pub(super) status: StatusCode,
    /// Why the form on this page was refused.
    pub problems: Vec<String>,
}

impl From<Request> for Page {
    fn from(request: Request) -> Self {
        Self {
            request,
            status: StatusCode::OK,
            problems: Vec::new(),
        }
    }
}

impl Deref for Page {
    type Target = Request;

    fn deref(&self) -> &Request {
        &self.request
    }
}

impl Page {
    pub fn is_staff(&self, event: &Event) -> bool {
        self.caller.actor.role_in(event.id()).is_some()
    }

    pub fn is_organiser(&self, event: &Event) -> bool {
        self.caller.actor.role_in(event.id()) == Some(Role::Organiser)
    }

    /// The event in the path, as the caller may see it.
    pub fn event(&self) -> Result<Arc<Event>> {
        Ok(events::view(&self.caller, self.slug())?.event)
    }

    /// The event in the path, for a page that needs a role in it.
    pub fn event_as(&self, role: Role) -> Result<Arc<Event>> {
        Ok(events::view_as(&self.caller, self.slug(), role)?.event)
    }

    pub fn game_address(&self) -> Result<GameAddress> {
        Ok(GameAddress {
            round: self.parameter("round")?,
            board: self.parameter("board")?,
            game: self.parameter("game")?,
        })
    }

    pub fn html(&self, template: &impl Template) -> Result<Reply> {
        let text = template
            .render()
            .map_err(|error| Error::Fault(error.to_string()))?;
        Ok(Reply::new("text/html; charset=utf-8", text).with_status(self.status))
    }

    pub(super) fn with_problems(&self, status: StatusCode, problems: Vec<String>) -> Self {
        Self {
            request: self.request.clone(),
            status,
            problems,
        }
    }

    pub fn with_form(mut self, form: Fields) -> Self {
        self.request.form = form;
        self
    }

    /// For showing a page after its form has been dealt with.
    pub fn without_form(&self) -> Self {
        self.clone().with_form(Fields::default())
    }
}
