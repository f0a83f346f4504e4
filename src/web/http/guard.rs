//! What every request passes through first: the cross-site check, and the headers that every answer carries.

use std::cmp::Reverse;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, AcceptLanguage, HeaderMap, HeaderValue, LanguageTag, Preference, Quality,
};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpMessage, HttpRequest};
use strum::VariantArray;

use super::server::State;
use crate::message;
use crate::web::view::i18n::Language;
use crate::web::view::page::Page;

pub const SIGN_IN_COOKIE: &str = "arbiter";
const LANGUAGE_COOKIE: &str = "language";

/// Nothing inline, and nothing from another host.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub async fn protect(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let chosen = chosen_language(request.request());
    let mut response = if request.method().is_safe() || is_same_site(request.headers()) {
        next.call(request).await?.map_into_boxed_body()
    } else {
        let refusal = Page::new(request.request(), &state)
            .refusal(StatusCode::FORBIDDEN, message!("error-cross-site"));
        request.into_response(refusal.into_response(true))
    };
    // Only `Compress` answers so, and in plain text.
    if response.status() == StatusCode::NOT_ACCEPTABLE {
        let refusal = Page::new(response.request(), &state)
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
    chosen_language(request)
        .or_else(|| cookie(request.headers(), LANGUAGE_COOKIE)?.parse().ok())
        .or_else(|| preferred_language(request.get_header()?))
        .unwrap_or_default()
}

fn preferred_language(AcceptLanguage(mut wishes): AcceptLanguage) -> Option<Language> {
    // Refusing one region's English does not refuse English.
    wishes.retain(|wish| {
        let is_regional = wish.item.item().is_some_and(|tag| tag.region().is_some());
        wish.quality > Quality::ZERO || !is_regional
    });
    wishes.sort_by_key(|wish| Reverse(wish.quality));
    let ours = |tag: &LanguageTag| tag.primary_language().parse::<Language>().ok();
    let named: Vec<Language> = wishes
        .iter()
        .filter_map(|wish| ours(wish.item.item()?))
        .collect();
    let any_other = Language::VARIANTS
        .iter()
        .copied()
        .find(|language| !named.contains(language));
    wishes
        .iter()
        .filter(|wish| wish.quality > Quality::ZERO)
        .find_map(|wish| match &wish.item {
            Preference::Specific(tag) => ours(tag),
            Preference::Any => any_other,
        })
        .or(any_other)
}

fn chosen_language(request: &HttpRequest) -> Option<Language> {
    request
        .query_string()
        .split('&')
        .find_map(|pair| pair.strip_prefix("lang=")?.parse().ok())
}
