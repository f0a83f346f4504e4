//! The route table, and the one path from an HTTP request to a handler.
//!
//! A handler is a plain function of a [`Presenter`]. It runs on a blocking thread, so it may query and render freely.
//! A route that is [costly](Entry::costly) says so here, and waits for its turn in a [lane](super::lanes).

use std::future::ready;
use std::time::Instant;

use actix_web::dev::ResourceDef;
use actix_web::http::header::{self, Allow};
use actix_web::http::{Method, StatusCode};
use actix_web::web::{self, Data, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, Route, guard};
use itertools::Itertools;

use super::body;
use super::identity;
use super::lanes::{Cost, Lanes};
use super::reply::Reply;
use super::request::{Presenter, Request};
use super::state::State;
use crate::app::{Actor, Error, Result};
use crate::message;

pub type Handler<P> = fn(&P) -> Result<Reply>;

pub struct Routes<P>(Vec<Entry<P>>);

pub(in crate::web) struct Entry<P> {
    method: Method,
    path: &'static str,
    target: Target<P>,
    cost: Cost<P>,
}

enum Target<P> {
    Handler(Handler<P>),
    Native(Route),
}

impl<P> Default for Routes<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P> Routes<P> {
    pub fn list(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.0
            .iter()
            .map(|entry| (entry.method.as_str(), entry.path))
    }

    /// The pages that can be rendered without a server.
    pub(in crate::web) fn readable(self) -> Vec<(ResourceDef, Handler<P>)> {
        let readable = |entry: Entry<P>| match (entry.method, entry.target) {
            (Method::GET, Target::Handler(handler)) => {
                Some((ResourceDef::new(entry.path), handler))
            }
            _ => None,
        };
        self.0.into_iter().filter_map(readable).collect()
    }

    pub(in crate::web) fn get(&mut self, path: &'static str, handler: Handler<P>) -> &mut Entry<P> {
        self.add(Method::GET, path, handler)
    }

    pub(in crate::web) fn post(
        &mut self,
        path: &'static str,
        handler: Handler<P>,
    ) -> &mut Entry<P> {
        self.add(Method::POST, path, handler)
    }

    pub(in crate::web) fn add(
        &mut self,
        method: Method,
        path: &'static str,
        handler: Handler<P>,
    ) -> &mut Entry<P> {
        self.push(method, path, Target::Handler(handler))
    }

    /// For the few handlers that are asynchronous.
    pub(in crate::web) fn native(&mut self, method: Method, path: &'static str, route: Route) {
        self.push(method, path, Target::Native(route));
    }

    fn push(&mut self, method: Method, path: &'static str, target: Target<P>) -> &mut Entry<P> {
        self.0.push_mut(Entry {
            method,
            path,
            target,
            cost: Cost::Light,
        })
    }
}

impl<P: Presenter> Routes<P> {
    pub(super) fn install(self, config: &mut ServiceConfig) {
        let paths = self.0.iter().map(|entry| entry.path).unique().collect_vec();
        let mut by_path = self.0.into_iter().into_group_map_by(|entry| entry.path);
        for path in paths {
            let entries = by_path.remove(path).unwrap_or_default();
            let allowed = Allow(entries.iter().flat_map(Entry::methods).collect());
            let mut resource = web::resource(path).default_service(refuse_method::<P>(allowed));
            for entry in entries {
                resource = resource.route(entry.into_route());
            }
            config.service(resource);
        }
        config.default_service(route_to::<P>(|_| Err(Error::NotFound), Cost::Light));
    }
}

impl<P> Entry<P> {
    /// For a route that searches, writes a file, or may wait for the archive.
    pub(in crate::web) fn costly(&mut self) {
        self.cost = Cost::Costly;
    }

    /// For a route that a hall needs even while the costly lane is full, and that is seldom costly.
    pub(in crate::web) fn costly_if(&mut self, is_costly: fn(&P) -> Result<bool>) {
        self.cost = Cost::CostlyIf(is_costly);
    }

    fn methods(&self) -> Vec<Method> {
        match &self.method {
            &Method::GET => vec![Method::GET, Method::HEAD],
            other => vec![other.clone()],
        }
    }
}

impl<P: Presenter> Entry<P> {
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

fn refuse_method<P: Presenter>(allowed: Allow) -> Route {
    web::to(move |request: HttpRequest, state: Data<State>| {
        let reply = P::from(Request::new(&request, &state))
            .refusal(StatusCode::METHOD_NOT_ALLOWED, message!("error-method"))
            .with_header(header::ALLOW, &allowed);
        ready(reply.into_response(true))
    })
}

fn route_to<P: Presenter>(handler: Handler<P>, cost: Cost<P>) -> Route {
    web::to(
        move |request: HttpRequest, payload: Payload, state: Data<State>, lanes: Data<Lanes>| {
            respond(request, payload, state, lanes, handler, cost)
        },
    )
}

async fn respond<P: Presenter>(
    http: HttpRequest,
    payload: Payload,
    state: Data<State>,
    lanes: Data<Lanes>,
    handler: Handler<P>,
    cost: Cost<P>,
) -> HttpResponse {
    let started = Instant::now();
    let mut request = Request::new(&http, &state);
    let work = async {
        // Who is asking decides how much they may send.
        identity::identify(&mut request).await?;
        let bytes_sent = body::read(&mut request, &http, payload).await?;
        request.take_consent_from_form();
        lanes.run(&request, bytes_sent, cost, handler).await
    };
    let (reply, turn) = match state.watcher.unless_silent(work).await {
        Ok(answered) => answered,
        Err(error) => (P::from(request.clone()).error_reply(error), None),
    };
    if !http.method().is_safe() {
        // The pattern and not the path, which can hold a secret.
        let route = http.match_pattern();
        let milliseconds = started.elapsed().as_millis();
        let status = reply.status().as_u16();
        tracing::info!(method = %http.method(), route, status, milliseconds, "request");
    }
    let mut response = reply.into_response(request.has_credentials());
    if let (Actor::Visitor, Some(turn)) = (&request.caller.actor, turn) {
        // For `delivery::finish_in_turn`.
        response.extensions_mut().insert(turn);
    }
    response
}
