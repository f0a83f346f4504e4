//! Which language a request is answered in.

use std::cmp::Reverse;

use actix_web::http::header::{AcceptLanguage, LanguageTag, Preference, Quality};
use actix_web::{HttpMessage, HttpRequest};
use strum::VariantArray;

use super::headers::cookie;
use crate::web::view::i18n::Language;

pub const LANGUAGE_COOKIE: &str = "language";

/// `?lang=`, else the last one chosen that way, else the browser's preference.
pub fn of(request: &HttpRequest) -> Language {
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

pub fn chosen_language(request: &HttpRequest) -> Option<Language> {
    request
        .query_string()
        .split('&')
        .find_map(|pair| pair.strip_prefix("lang=")?.parse().ok())
}
