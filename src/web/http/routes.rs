//! The route table, and the one path from an HTTP request to a handler.
//!
//! A handler is a plain function of a [`Page`]. It runs on a blocking thread, so it may query and render freely.
//! A route that is [costly](Entry::costly) says so here, and waits for its turn in a [lane](super::lanes).

use std::future::ready;
use std::time::Instant;

use actix_multipart::Multipart;
use actix_web::dev::ResourceDef;
use actix_web::http::header::{self, Allow};
use actix_web::http::{Method, StatusCode};
use actix_web::web::{self, Data, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, Route, guard};
use futures_util::TryStreamExt;
use itertools::Itertools;

use super::fields::Fields;
use super::lanes::Cost;
use super::reply::Reply;
use super::server::State;
use crate::app::{Actor, Error, Result};
use crate::formats::text::{LARGEST_FILE, LARGEST_FILE_MB};
use crate::message;
use crate::web::view::page::{Page, Upload};

/// What someone who has not signed in may send: far more than any game record.
const VISITOR_MB: usize = 1;

pub(in crate::web) type Handler = fn(&Page) -> Result<Reply>;

#[derive(Default)]
pub struct Routes(Vec<Entry>);

pub(in crate::web) struct Entry {
    method: Method,
    path: &'static str,
    target: Target,
    cost: Cost,
}

enum Target {
    Handler(Handler),
    Native(Route),
}

impl Routes {
    pub fn list(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.0
            .iter()
            .map(|entry| (entry.method.as_str(), entry.path))
    }

    /// The pages that can be rendered without a server.
    pub(in crate::web) fn readable(self) -> Vec<(ResourceDef, Handler)> {
        let readable = |entry: Entry| match (entry.method, entry.target) {
            (Method::GET, Target::Handler(handler)) => {
                Some((ResourceDef::new(entry.path), handler))
            }
            _ => None,
        };
        self.0.into_iter().filter_map(readable).collect()
    }

    pub(in crate::web) fn get(&mut self, path: &'static str, handler: Handler) -> &mut Entry {
        self.add(Method::GET, path, handler)
    }

    pub(in crate::web) fn post(&mut self, path: &'static str, handler: Handler) -> &mut Entry {
        self.add(Method::POST, path, handler)
    }

    pub(in crate::web) fn add(
        &mut self,
        method: Method,
        path: &'static str,
        handler: Handler,
    ) -> &mut Entry {
        self.push(method, path, Target::Handler(handler))
    }

    /// For the few handlers that are asynchronous.
    pub(in crate::web) fn native(&mut self, method: Method, path: &'static str, route: Route) {
        self.push(method, path, Target::Native(route));
    }

    fn push(&mut self, method: Method, path: &'static str, target: Target) -> &mut Entry {
        self.0.push_mut(Entry {
            method,
            path,
            target,
            cost: Cost::Light,
        })
    }

    pub(in crate::web) fn install(self, config: &mut ServiceConfig) {
        let paths = self.0.iter().map(|entry| entry.path).unique().collect_vec();
        let mut by_path = self.0.into_iter().into_group_map_by(|entry| entry.path);
        for path in paths {
            let entries = by_path.remove(path).unwrap_or_default();
            let allowed = Allow(entries.iter().flat_map(Entry::methods).collect());
            let mut resource = web::resource(path).default_service(refuse_method(allowed));
            for entry in entries {
                resource = resource.route(entry.into_route());
            }
            config.service(resource);
        }
        config.default_service(route_to(|_| Err(Error::NotFound), Cost::Light));
    }
}

impl Entry {
    /// For a route that searches, writes a file, or may wait for the archive.
    pub(in crate::web) fn costly(&mut self) {
        self.cost = Cost::Costly;
    }

    /// For a route that a hall needs even while the costly lane is full, and that is seldom costly.
    pub(in crate::web) fn costly_if(&mut self, is_costly: fn(&Page) -> Result<bool>) {
        self.cost = Cost::CostlyIf(is_costly);
    }

    fn methods(&self) -> Vec<Method> {
        match &self.method {
            &Method::GET => vec![Method::GET, Method::HEAD],
            other => vec![other.clone()],
        }
    }

    fn into_route(self) -> Route {
        let methods = self.methods();
        let route = match self.target {
            Target::Handler(handler) => route_to(handler, self.cost),
            Target::Native(route) => route,
        };
        route.guard(guard::fn_guard(move |request| {
            methods.contains(&request.head().method)
        }))
    }
}

fn refuse_method(allowed: Allow) -> Route {
    web::to(move |request: HttpRequest, state: Data<State>| {
        let reply = Page::new(&request, &state)
            .refusal(StatusCode::METHOD_NOT_ALLOWED, message!("error-method"))
            .with_header(header::ALLOW, &allowed);
        ready(reply.into_response(true))
    })
}

fn route_to(handler: Handler, cost: Cost) -> Route {
    web::to(
        move |request: HttpRequest, payload: Payload, state: Data<State>| {
            respond(request, payload, state, handler, cost)
        },
    )
}

async fn respond(
    request: HttpRequest,
    payload: Payload,
    state: Data<State>,
    handler: Handler,
    cost: Cost,
) -> HttpResponse {
    let started = Instant::now();
    let mut page = Page::new(&request, &state);
    let work = async {
        let bytes_sent = prepare(&mut page, &request, payload).await?;
        page.take_consent_from_form();
        state.lanes.run(&page, bytes_sent, cost, handler).await
    };
    let outcome = state.watcher.unless_silent(work).await;
    let (reply, turn) = outcome.unwrap_or_else(|error| (page.error_reply(error), None));
    if !request.method().is_safe() {
        // The pattern and not the path, which can hold a secret.
        let (route, milliseconds) = (request.match_pattern(), started.elapsed().as_millis());
        tracing::info!(method = %request.method(), route, status = reply.status().as_u16(), milliseconds, "request");
    }
    let mut response = reply.into_response(page.has_credentials());
    if let (Actor::Visitor, Some(turn)) = (&page.caller.actor, turn) {
        // For `delivery::finish_in_turn`.
        response.extensions_mut().insert(turn);
    }
    response
}

/// Finds out who is asking before reading what they send, as that decides how much they may. Returns its size.
async fn prepare(page: &mut Page, request: &HttpRequest, payload: Payload) -> Result<usize> {
    page.identify().await?;
    if request.method().is_safe() {
        return Ok(0);
    }
    let megabytes = if matches!(page.caller.actor, Actor::Visitor) {
        VISITOR_MB
    } else {
        LARGEST_FILE_MB
    };
    let too_large = || Error::TooLarge { megabytes };
    // A little over, for the other fields that come with a file.
    let limit = (megabytes << 20) + (64 << 10);
    if page
        .header("content-length")
        .and_then(|length| length.parse::<usize>().ok())
        .is_some_and(|length| length > limit)
    {
        return Err(too_large());
    }
    let unreadable = || Error::from(message!("error-unreadable-request"));
    if page.is_api()
        || !page
            .header("content-type")
            .is_some_and(|kind| kind.starts_with("multipart/form-data"))
    {
        page.body = payload
            .to_bytes_limited(limit)
            .await
            .map_err(|_| too_large())?
            .map_err(|_| unreadable())?;
        if !page.is_api() {
            page.form = Fields::parse(&page.body).ok_or_else(too_large)?;
        }
        return Ok(page.body.len());
    }
    let (mut parts, mut left) = (Multipart::new(request.headers(), payload), limit);
    while let Some(mut part) = parts.try_next().await.map_err(|_| unreadable())? {
        let bytes = part
            .bytes(left.min(LARGEST_FILE))
            .await
            .map_err(|_| too_large())?
            .map_err(|_| unreadable())?;
        // Each part is charged for its headers too, so that there cannot be endlessly many empty ones.
        left = left.checked_sub(bytes.len() + 256).ok_or_else(too_large)?;
        match part
            .content_disposition()
            .and_then(|disposition| disposition.get_filename())
        {
            // A file field left blank is still sent.
            Some("") => {}
            Some(name) => {
                page.upload = Some(Upload {
                    name: crate::domain::name::tidy(name),
                    bytes,
                })
            }
            None => page.form.push(
                part.name().unwrap_or_default(),
                String::from_utf8_lossy(&bytes),
            ),
        }
    }
    Ok(limit - left)
}
