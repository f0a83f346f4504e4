//! The route table, and the one path from an HTTP request to a handler.
//!
//! A handler is a plain function of a [`Page`]. It runs on a blocking thread, so it may query and render freely.

use std::time::Instant;

use actix_multipart::Multipart;
use actix_web::dev::ResourceDef;
use actix_web::http::Method;
use actix_web::web::{self, Data, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, Route, guard};
use futures_util::TryStreamExt;
use itertools::Itertools;

use super::fields::Fields;
use super::page::{Page, Upload};
use super::reply::Reply;
use super::server::State;
use crate::app::{Actor, Error, Result};
use crate::formats::text::{LARGEST_FILE, LARGEST_FILE_MB};
use crate::message;

/// What someone who has not signed in may send: far more than any game record.
const VISITOR_MB: usize = 1;

pub(super) type Handler = fn(&Page) -> Result<Reply>;

#[derive(Default)]
pub struct Routes(
    Vec<(Method, &'static str, Route)>,
    Vec<(&'static str, Handler)>,
);

impl Routes {
    pub fn list(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.0
            .iter()
            .map(|(method, path, _)| (method.as_str(), *path))
    }

    pub(super) fn get(&mut self, path: &'static str, handler: Handler) {
        self.1.push((path, handler));
        self.add(Method::GET, path, handler);
    }

    /// The pages that can be rendered without a server.
    pub(super) fn readable(self) -> Vec<(ResourceDef, Handler)> {
        self.1
            .into_iter()
            .map(|(path, handler)| (ResourceDef::new(path), handler))
            .collect()
    }

    pub(super) fn post(&mut self, path: &'static str, handler: Handler) {
        self.add(Method::POST, path, handler);
    }

    pub(super) fn add(&mut self, method: Method, path: &'static str, handler: Handler) {
        self.native(method, path, route_to(handler));
    }

    /// For the few handlers that are asynchronous.
    pub(super) fn native(&mut self, method: Method, path: &'static str, route: Route) {
        self.0.push((method, path, route));
    }

    pub(super) fn install(self, config: &mut ServiceConfig) {
        let paths: Vec<&str> = self.0.iter().map(|(_, path, _)| *path).unique().collect();
        let mut by_path = self.0.into_iter().into_group_map_by(|(_, path, _)| *path);
        for path in paths {
            let routes = by_path
                .remove(path)
                .into_iter()
                .flatten()
                .map(|(method, _, route)| match method {
                    Method::GET => route.guard(guard::Any(guard::Get()).or(guard::Head())),
                    other => route.method(other),
                });
            config.service(routes.fold(web::resource(path), actix_web::Resource::route));
        }
        config.default_service(route_to(|_| Err(Error::NotFound)));
    }
}

fn route_to(handler: Handler) -> Route {
    web::to(
        move |request: HttpRequest, payload: Payload, state: Data<State>| {
            respond(request, payload, state, handler)
        },
    )
}

async fn respond(
    request: HttpRequest,
    payload: Payload,
    state: Data<State>,
    handler: Handler,
) -> HttpResponse {
    let started = Instant::now();
    let mut page = Page::new(&request, &state);
    let reply = match prepare(&mut page, &request, payload).await {
        Ok(()) => page.run(handler).await,
        Err(error) => Err(error),
    };
    let reply = reply.unwrap_or_else(|error| page.error_reply(error));
    if !request.method().is_safe() {
        // The pattern and not the path, which can hold a secret.
        let (route, milliseconds) = (request.match_pattern(), started.elapsed().as_millis());
        tracing::info!(method = %request.method(), route, status = reply.status().as_u16(), milliseconds, "request");
    }
    reply.into_response(page.has_credentials())
}

/// Finds out who is asking before reading what they send, as that decides how much they may.
async fn prepare(page: &mut Page, request: &HttpRequest, payload: Payload) -> Result<()> {
    page.identify().await?;
    if request.method().is_safe() {
        return Ok(());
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
        return Ok(());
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
    Ok(())
}
