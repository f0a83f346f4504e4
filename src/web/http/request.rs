//! One request: who asks, for what, and in which language.

use std::ops::Deref;
use std::str::FromStr;

use actix_web::HttpRequest;
use actix_web::dev::{Path, ResourceDef};
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::web::Bytes;

use super::cache;
use super::device;
use super::fields::Fields;
use super::headers::{self, SIGN_IN_COOKIE};
use super::language;
use super::origin::Origin;
use super::reply::Reply;
use super::state::State;
use crate::app::access::device::Device;
use crate::app::{Actor, Caller, Consent, Error, Result};
use crate::domain::message::Message;
use crate::web::view::i18n::Language;

/// The field by which a form says which consequences were confirmed.
pub const CONFIRMED: &str = "confirmed";

/// What handlers are given in place of a bare request. It words failures, so that the server need know no screen.
pub trait Presenter: From<Request> + Deref<Target = Request> + 'static {
    fn error_reply(&self, error: Error) -> Reply;

    /// For a request that is turned away before it reaches any use case.
    fn refusal(&self, status: StatusCode, reason: Message) -> Reply;
}

#[derive(Clone)]
pub struct Request {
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
    is_post: bool,
    parameters: Vec<(String, String)>,
    headers: HeaderMap,
    /// `None` if the page is being written to a file.
    pub origin: Option<Origin>,
}

#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Bytes,
}

impl Request {
    pub fn new(request: &HttpRequest, state: &State) -> Self {
        Self {
            caller: state.app.caller(Actor::Visitor),
            language: language::of(request),
            path: request.path().to_owned(),
            query: Fields::parse(request.query_string().as_bytes()).unwrap_or_default(),
            form: Fields::default(),
            upload: None,
            body: Bytes::new(),
            device: device::of(request, state.options),
            revision: state
                .watcher
                .revision(cache::event_of(request.match_info().as_str())),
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

    /// The request for an address, with its handler, for rendering its page to a file.
    pub fn for_publishing<H: Copy>(
        caller: &Caller,
        language: Language,
        address: &str,
        routes: &[(ResourceDef, H)],
    ) -> Option<(H, Self)> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut matched = Path::new(path);
        let (_, handler) = routes
            .iter()
            .find(|(pattern, _)| pattern.capture_match_info(&mut matched))?;
        let request = Self {
            caller: caller.clone(),
            language,
            path: path.to_owned(),
            query: Fields::parse(query.as_bytes())?,
            form: Fields::default(),
            upload: None,
            body: Bytes::new(),
            device: Device::LOCAL,
            revision: 0,
            is_post: false,
            parameters: matched
                .iter()
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
            headers: HeaderMap::new(),
            origin: None,
        };
        Some((*handler, request))
    }

    /// Whether a form was sent, so that the answer cannot be fetched again at its address.
    pub fn is_answer(&self) -> bool {
        self.is_post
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

    pub fn has_credentials(&self) -> bool {
        self.header("authorization").is_some() || self.sign_in_cookie().is_some()
    }

    pub fn sign_in_cookie(&self) -> Option<String> {
        headers::cookie(&self.headers, SIGN_IN_COOKIE)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        headers::text(&self.headers, name)
    }

    pub fn is_api(&self) -> bool {
        self.path.starts_with("/api/")
    }

    /// Whether one of our scripts sent the form, and wants only the part of the page that changed.
    pub fn is_scripted(&self) -> bool {
        self.header("x-requested-with").is_some()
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

    pub fn raw_parameter(&self, name: &str) -> &str {
        self.parameters
            .iter()
            .find(|(known, _)| known == name)
            .map_or("", |(_, value)| value)
    }

    /// Whether `?format=` asks for the page's table rather than the page.
    pub fn wants_file(&self) -> bool {
        matches!(self.query.raw("format"), "csv" | "xlsx")
    }

    /// Any form can be the answer to a confirmation, so no handler has to provide for that.
    pub fn take_consent_from_form(&mut self) {
        if let Some(token) = self.form.text(CONFIRMED) {
            self.caller.consent = Consent::Shown(token);
            self.caller.reason = self.form.raw("reason").to_owned();
        }
    }
}
