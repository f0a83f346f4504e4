//! Reading a request's headers.

use actix_web::cookie::Cookie;
use actix_web::http::header::{self, HeaderMap};

pub const SIGN_IN_COOKIE: &str = "arbiter";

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
