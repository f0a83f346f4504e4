//! Visitors' pages, kept by revision. A page is served from here only after the database has said it is current.

use std::sync::Arc;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{
    self, ETag, EntityTag, HeaderName, HeaderValue, IfNoneMatch, TryIntoHeaderPair,
};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::{Bytes, Data};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, error};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use super::delivery;
use super::headers::{self, SIGN_IN_COOKIE};
use super::language;
use super::state::State;
use crate::web::view::i18n::Language;

const BYTES_KEPT: u64 = 16 << 20;

pub struct Pages(Cache<Key, Arc<Stored>, BySize>);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    address: String,
    language: Language,
    /// As the browser wrote them, since the stored body is compressed to match.
    codings: Option<Vec<u8>>,
    revision: i64,
    /// Some pages depend on the date, such as who counts as inactive.
    hour: i64,
}

struct Stored {
    headers: Vec<(HeaderName, HeaderValue)>,
    etag: EntityTag,
    body: Bytes,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Arc<Stored>> for BySize {
    fn weight(&self, key: &Key, stored: &Arc<Stored>) -> u64 {
        (500 + key.address.len() + key.codings.as_ref().map_or(0, Vec::len) + stored.body.len())
            as u64
    }
}

impl Default for Pages {
    fn default() -> Self {
        // Expecting few items gives a single shard, in which the largest page still fits.
        Self(Cache::with_weighter(32, BYTES_KEPT, BySize))
    }
}

/// The event that an address is about. Its pages outlive changes to other events.
pub fn event_of(path: &str) -> Option<&str> {
    path.strip_prefix("/api/v1")
        .unwrap_or(path)
        .strip_prefix("/events/")?
        .split('/')
        .next()
}

pub async fn serve_from_cache(
    state: Data<State>,
    pages: Data<Pages>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let Some(key) = key(&request, &state).await else {
        return uncached(request, next).await;
    };
    // While one request renders a page, the others that want it wait here.
    let (request, stored) = match pages.0.get_value_or_guard_async(&key).await {
        Ok(stored) => (request.into_parts().0, stored),
        Err(slot) => {
            let response = next.call(request).await?;
            if response.status() != StatusCode::OK
                || headers::text(response.headers(), "cache-control")
                    .is_none_or(|rule| rule == "no-store")
            {
                return Ok(response.map_into_boxed_body());
            }
            let (request, response) = response.into_parts();
            let stored = Arc::new(Stored::new(response.map_into_boxed_body()).await?);
            // It fails only if the entry was evicted meanwhile.
            let _ = slot.insert(Arc::clone(&stored));
            (request, stored)
        }
    };
    Ok(stored.answer(request))
}

/// What a token reads is never kept, but has its ETag all the same.
async fn uncached(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let is_api_read = is_read(&request) && request.path().starts_with("/api/");
    let response = next.call(request).await?.map_into_boxed_body();
    if !is_api_read || response.status() != StatusCode::OK {
        return Ok(response);
    }
    let (request, response) = response.into_parts();
    Ok(Stored::new(response).await?.answer(request))
}

fn is_read(request: &ServiceRequest) -> bool {
    matches!(*request.method(), Method::GET | Method::HEAD)
}

async fn key(request: &ServiceRequest, state: &State) -> Option<Key> {
    // The path as the router reads it: `%61` is `a`.
    let path = request.match_info().as_str();
    let headers = request.headers();
    let is_asset = path.starts_with("/static/");
    let is_personal = headers.contains_key(header::AUTHORIZATION)
        || headers::cookie(headers, SIGN_IN_COOKIE).is_some();
    if !is_read(request)
        || path.ends_with("/live")
        || !is_asset && (is_personal || !state.watcher.catch_up().await)
    {
        return None;
    }
    Some(Key {
        address: request.uri().path_and_query()?.as_str().to_owned(),
        language: language::of(request.request()),
        codings: headers
            .get(header::ACCEPT_ENCODING)
            .map(|codings| codings.as_bytes().to_vec()),
        revision: if is_asset {
            0
        } else {
            state.watcher.revision(event_of(path))
        },
        hour: chrono::Utc::now().timestamp() / 3600,
    })
}

impl Stored {
    async fn new(response: HttpResponse) -> actix_web::Result<Self> {
        let mut headers: Vec<_> = response
            .headers()
            .iter()
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect();
        let body = delivery::whole(response.into_body()).await?;
        let etag = EntityTag::new_strong(hex::encode(&Sha256::digest(&body)[..12]));
        headers.push(
            ETag(etag.clone())
                .try_into_pair()
                .map_err(error::ErrorInternalServerError)?,
        );
        Ok(Self {
            headers,
            etag,
            body,
        })
    }

    fn answer(&self, request: HttpRequest) -> ServiceResponse<BoxBody> {
        let unchanged = match request.get_header() {
            Some(IfNoneMatch::Any) => true,
            Some(IfNoneMatch::Items(tags)) => tags.iter().any(|tag| tag.weak_eq(&self.etag)),
            None => false,
        };
        let mut response = if unchanged {
            HttpResponse::new(StatusCode::NOT_MODIFIED)
        } else {
            HttpResponse::with_body(StatusCode::OK, BoxBody::new(self.body.clone()))
        };
        let headers = response.headers_mut();
        for (name, value) in &self.headers {
            headers.append(name.clone(), value.clone());
        }
        ServiceResponse::new(request, response)
    }
}
