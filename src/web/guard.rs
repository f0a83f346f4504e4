//! What every request passes through first: the cross-site check, and the headers that every answer carries.

use actix_web::body::{BoxBody, MessageBody};
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpRequest, HttpResponse};

use super::i18n::Language;
use crate::message;

pub const SIGN_IN_COOKIE: &str = "arbiter";
const LANGUAGE_COOKIE: &str = "language";

/// Nothing inline, and nothing from another host.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn protect(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let chosen = chosen_language(request.request());
    let mut response = if request.method().is_safe() || is_same_site(request.headers()) {
        next.call(request).await?.map_into_boxed_body()
    } else {
        let refusal = language(request.request()).say(&message!("error-cross-site"));
        request.into_response(
            HttpResponse::Forbidden()
                .content_type("text/plain; charset=utf-8")
                .body(refusal),
        )
    };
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

/// A header that is not text reads as empty, which is not the same as absent.
pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers
        .get(name)
        .map(|value| value.to_str().unwrap_or_default())
}

/// Skips cookies that do not parse: other programs on the same host set them too.
pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers
        .get_all(header::COOKIE)
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.into_iter().find_map(|line| {
        let mut cookies = line.split(';').filter_map(|pair| Cookie::parse(pair).ok());
        cookies
            .find(|cookie| cookie.name() == name)
            .map(|cookie| cookie.value().to_owned())
    })
}

/// `?lang=`, else the last one chosen that way, else the browser's preference.
pub fn language(request: &HttpRequest) -> Language {
    let preferred = || {
        text(request.headers(), "accept-language")?
            .split(',')
            .find_map(|tag| tag.trim().get(..2)?.parse().ok())
    };
    chosen_language(request)
        .or_else(|| cookie(request.headers(), LANGUAGE_COOKIE)?.parse().ok())
        .or_else(preferred)
        .unwrap_or_default()
}

fn chosen_language(request: &HttpRequest) -> Option<Language> {
    request
        .query_string()
        .split('&')
        .find_map(|pair| pair.strip_prefix("lang=")?.parse().ok())
}
