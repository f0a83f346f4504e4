//! The JSON API.

mod document;
mod events;
mod rulings;
mod shapes;
mod site;
mod writes;

use actix_web::http::Method;
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::{IntoParams, ToSchema};

use super::Routes;
use super::http::reply::Reply;
use super::view::page::Page;
use super::view::paging::Paged;
use crate::app::{Caller, Consent, Result};
use crate::message;

const PAGE_SIZE: u16 = 200;

pub fn routes(routes: &mut Routes) {
    routes.add(
        Method::PUT,
        "/api/v1/events/{slug}/rounds/{round}/boards/{board}/result",
        writes::result,
    );
    routes.get("/api/v1/events", events::list);
    routes.get("/api/v1/events/{slug}", events::event);
    routes.get("/api/v1/events/{slug}/entrants", events::entrants);
    routes.post("/api/v1/events/{slug}/entrants", writes::add_entrants);
    routes.get("/api/v1/events/{slug}/rounds/{round}", events::round);
    routes.get("/api/v1/events/{slug}/standings", events::standings);
    routes
        .get(
            "/api/v1/events/{slug}/rounds/{round}/boards/{board}/games/{game}/record",
            events::record,
        )
        .costly();
    routes.add(
        Method::PUT,
        "/api/v1/events/{slug}/rounds/{round}/boards/{board}/games/{game}/record",
        writes::attach_record,
    );
    routes.add(
        Method::PUT,
        "/api/v1/events/{slug}/rounds/{round}/boards/{board}/games/{game}/sides",
        rulings::set_sides,
    );
    routes.add(
        Method::PUT,
        "/api/v1/events/{slug}/entrants/{entrant}/rulings",
        rulings::rule_on,
    );
    routes.post("/api/v1/events/{slug}/ties", rulings::settle_tie);
    routes.get("/api/v1/players", site::players);
    routes
        .get("/api/v1/players/{player}", site::player)
        .costly();
    routes.get("/api/v1/ratings", site::ratings).costly();
    routes.get("/api/v1/medals", site::medals).costly();
    routes.get("/api/v1/festivals", site::festivals);
    routes
        .get("/api/v1/festivals/{slug}", site::festival)
        .costly();
    routes.post("/api/v1/imports", writes::import);
    routes.get("/api/v1/openapi.json", document::serve);
}

/// One page of a list.
#[derive(Serialize, ToSchema)]
struct Listing<T> {
    items: Vec<T>,
    /// The address of the next page.
    next: Option<String>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
struct Paging {
    /// From 1. A page has up to 200 items.
    #[param(rename = "page")]
    _page: Option<u32>,
}

fn listing<T, U: Serialize>(
    Paged { items, next, .. }: Paged<T>,
    shape: impl FnMut(T) -> U,
) -> Result<Reply> {
    Reply::json(&Listing {
        items: items.into_iter().map(shape).collect(),
        next,
    })
}

fn body<T: DeserializeOwned>(page: &Page) -> Result<T> {
    Ok(serde_json::from_slice(&page.body)
        .map_err(|cause| message!("api-bad-body", cause = cause.to_string()))?)
}

/// A script expects places to move. Any other consequence it must confirm, in the body or in the address.
fn confirming(page: &Page, confirmed_in_body: bool) -> Caller {
    let mut caller = page.caller.clone();
    caller.consent = if confirmed_in_body || page.query.flag("confirm") {
        Consent::ToAnything
    } else {
        Consent::ToMovePlaces
    };
    caller
}
