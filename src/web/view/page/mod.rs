//! One request, as handlers and templates see it: who asks, for what, and in which language.

mod confirmation;
mod download;
mod failure;
mod links;
mod words;

use std::str::FromStr;
use std::sync::Arc;

use super::i18n::Language;
use crate::app::access::device::Device;
use crate::app::access::{sign_in, tokens};
use crate::app::site::{address, events};
use crate::app::{Actor, Caller, Error, Result};
use crate::domain::event::{Event, GameAddress};
use crate::domain::role::Role;
use crate::web::Origin;
use crate::web::http::fields::Fields;
use crate::web::http::guard::{self, SIGN_IN_COOKIE};
use crate::web::http::reply::Reply;
use crate::web::http::routes::Handler;
use crate::web::http::server::State;
use crate::web::http::{assets, cache, device};
use actix_web::HttpRequest;
use actix_web::dev::{Path, ResourceDef};
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::web::{self, Bytes};
use askama::Template;
pub use failure::Problem;
pub use words::round_title;

#[derive(Clone)]
pub struct Page {
    pub caller: Caller,
    pub language: Language,
    pub path: String,
    pub query: Fields,
    pub form: Fields,
    pub upload: Option<Upload>,
    /// As sent, for the API.
    pub body: Bytes,
    pub device: Device,
    /// What the page's live stream compares with. It is read before the page's data, so it is never too new.
    pub revision: i64,
    /// Why the form on this page was refused.
    pub problems: Vec<String>,
    status: StatusCode,
    is_post: bool,
    parameters: Vec<(String, String)>,
    headers: HeaderMap,
    /// `None` if the page is being written to a file.
    origin: Option<Origin>,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Bytes,
}

impl Page {
    pub(in crate::web) fn new(request: &HttpRequest, state: &State) -> Self {
        Self {
            caller: state.app.caller(Actor::Visitor),
            language: guard::language(request),
            path: request.path().to_owned(),
            query: Fields::parse(request.query_string().as_bytes()).unwrap_or_default(),
            form: Fields::default(),
            upload: None,
            body: Bytes::new(),
            device: device::of(request, state.options),
            revision: state
                .watcher
                .revision(cache::event_of(request.match_info().as_str())),
            problems: Vec::new(),
            status: StatusCode::OK,
            is_post: !request.method().is_safe(),
            parameters: request
                .match_info()
                .iter()
                .map(|(name, value)| (name.to_owned(), value.replace('\0', "\u{fffd}")))
                .collect(),
            headers: request.headers().clone(),
            origin: Some(state.origin),
        }
    }

    /// The page at an address, with its handler, for rendering it to a file.
    pub(in crate::web) fn for_publishing(
        caller: &Caller,
        language: Language,
        address: &str,
        routes: &[(ResourceDef, Handler)],
    ) -> Option<(Handler, Self)> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut matched = Path::new(path);
        let (_, handler) = routes
            .iter()
            .find(|(pattern, _)| pattern.capture_match_info(&mut matched))?;
        let page = Self {
            caller: caller.clone(),
            language,
            path: path.to_owned(),
            query: Fields::parse(query.as_bytes())?,
            form: Fields::default(),
            upload: None,
            body: Bytes::new(),
            device: Device::LOCAL,
            revision: 0,
            problems: Vec::new(),
            status: StatusCode::OK,
            is_post: false,
            parameters: matched
                .iter()
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            headers: HeaderMap::new(),
            origin: None,
        };
        Some((*handler, page))
    }

    pub fn is_published(&self) -> bool {
        self.origin.is_none()
    }

    /// The form if one was posted, and otherwise the query.
    pub fn fields(&self) -> &Fields {
        if self.is_post {
            &self.form
        } else {
            &self.query
        }
    }

    /// The API goes by tokens alone and pages by cookies alone, so a token opens no page and a cookie drives no API.
    pub(in crate::web) async fn identify(&mut self) -> Result<()> {
        if self.has_credentials() {
            self.caller.actor = self.run(Self::actor).await?;
        }
        Ok(())
    }

    fn actor(&self) -> Result<Actor> {
        match (
            self.is_api(),
            self.header("authorization"),
            self.sign_in_cookie(),
        ) {
            (true, Some(credentials), _) => {
                let bearer = credentials
                    .split_once(' ')
                    .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
                tokens::identify(&self.caller, bearer.ok_or(Error::SignInNeeded)?.1.trim())
            }
            (false, _, Some(cookie)) => sign_in::identify(&self.caller, &cookie, self.device),
            _ => Ok(Actor::Visitor),
        }
    }

    pub(in crate::web) async fn run<T: Send + 'static>(
        &self,
        work: fn(&Self) -> Result<T>,
    ) -> Result<T> {
        let page = self.clone();
        web::block(move || work(&page))
            .await
            .map_err(|error| Error::Fault(error.to_string()))?
    }

    pub(in crate::web) fn has_credentials(&self) -> bool {
        self.header("authorization").is_some() || self.sign_in_cookie().is_some()
    }

    pub fn sign_in_cookie(&self) -> Option<String> {
        guard::cookie(&self.headers, SIGN_IN_COOKIE)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        guard::text(&self.headers, name)
    }

    pub fn is_api(&self) -> bool {
        self.path.starts_with("/api/")
    }

    /// Whether one of our scripts sent the form, and wants only the part of the page that changed.
    pub fn is_scripted(&self) -> bool {
        self.header("x-requested-with").is_some()
    }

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

    pub fn slug(&self) -> &str {
        self.raw_parameter("slug")
    }

    /// A part of the path. One that does not parse names nothing.
    pub fn parameter<T: FromStr>(&self, name: &str) -> Result<T> {
        self.raw_parameter(name)
            .parse()
            .map_err(|_| Error::NotFound)
    }

    pub fn game_address(&self) -> Result<GameAddress> {
        Ok(GameAddress {
            round: self.parameter("round")?,
            board: self.parameter("board")?,
            game: self.parameter("game")?,
        })
    }

    pub fn raw_parameter(&self, name: &str) -> &str {
        self.parameters
            .iter()
            .find(|(known, _)| known == name)
            .map_or("", |(_, value)| value)
    }

    /// The address to print for phones. Never localhost: `None` if no other device can reach this server.
    pub fn hall_address(&self) -> Result<Option<String>> {
        Ok(address::public_address(&self.caller)?.or_else(|| self.origin?.for_phones()))
    }

    /// The address for a browser on the server's own computer.
    pub fn local_address(&self) -> String {
        self.origin.map(Origin::local).unwrap_or_default()
    }

    /// The hall's address, or failing that one that works on this machine.
    pub fn best_address(&self) -> Result<String> {
        Ok(self.hall_address()?.unwrap_or_else(|| self.local_address()))
    }

    /// For showing a page after its form has been dealt with.
    pub fn without_form(&self) -> Self {
        Self {
            form: Fields::default(),
            ..self.clone()
        }
    }

    pub fn asset(&self, name: &str) -> String {
        assets::address(name)
    }

    pub fn html(&self, template: &impl Template) -> Result<Reply> {
        let text = template
            .render()
            .map_err(|error| Error::Fault(error.to_string()))?;
        Ok(Reply::new("text/html; charset=utf-8", text).with_status(self.status))
    }
}
