//! What every request passes through first: the cross-site check, and the headers that every answer carries.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::headers::text;
use super::language::{LANGUAGE_COOKIE, chosen_language};
use super::request::{Presenter, Request};
use super::state::State;
use crate::message;

/// Nothing inline, and nothing from another host.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn protect<P: Presenter>(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let chosen = chosen_language(request.request());
    let mut response = if request.method().is_safe() || is_same_site(request.headers()) {
        next.call(request).await?.map_into_boxed_body()
    } else {
        let refusal = P::from(Request::new(request.request(), &state))
            .refusal(StatusCode::FORBIDDEN, message!("error-cross-site"));
        request.into_response(refusal.into_response(true))
    };
    // Only `Compress` answers so, and in plain text.
    if response.status() == StatusCode::NOT_ACCEPTABLE {
        let refusal = P::from(Request::new(response.request(), &state))
            .refusal(StatusCode::NOT_ACCEPTABLE, message!("error-encoding"));
        response = response.into_response(refusal.into_response(true));
    }
    if let Some(language) = chosen {
        let cookie = Cookie::build(LANGUAGE_COOKIE, language.to_string())
            .path("/")
            .same_site(SameSite::Lax)
            .max_age(Duration::days(365));
        response.response_mut().add_cookie(&cookie.finish())?;
    }
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_SECURITY_POLICY,
        HeaderValue::from_static(POLICY),
    );
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    // Not `no-referrer`, which would blank the `Origin` that the check above relies on.
    headers.insert(
        header::REFERRER_POLICY,
        HeaderValue::from_static("same-origin"),
    );
    Ok(response)
}

/// Browsers send `Sec-Fetch-Site` only to secure origins, so on a hall's plain HTTP it is `Origin` that decides.
/// A request with neither is not from a browser, and carries nobody's cookie by accident.
fn is_same_site(headers: &HeaderMap) -> bool {
    match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(site), _) => site == "same-origin" || site == "none",
        (None, Some(origin)) => origin
            .split_once("://")
            .zip(text(headers, "host"))
            .is_some_and(|((_, from), host)| from.eq_ignore_ascii_case(host)),
        (None, None) => true,
    }
}
