//! Addresses made from this page's own.

use std::fmt::Display;

use super::Page;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;

impl Page {
    /// This page with one query field set, or cleared if the value is empty. Any other change goes back to page 1.
    pub fn link(&self, name: &str, value: impl Display) -> String {
        let mut query = self.query.clone();
        for passing in [name, "done", "lang"]
            .into_iter()
            .chain((name != "lang").then_some("page"))
        {
            query.remove(passing);
        }
        query.push_some(
            name,
            Some(value.to_string()).filter(|value| !value.is_empty()),
        );
        with_query(&self.path, &query)
    }

    /// The query fields that a search form must carry along.
    pub fn kept_query(&self) -> Vec<(&str, &str)> {
        self.query
            .pairs()
            .filter(|(name, _)| !["q", "page", "done", "lang"].contains(name))
            .collect()
    }

    pub fn is_at(&self, path: impl AsRef<str>) -> bool {
        self.path == path.as_ref()
    }

    pub fn shows_pairings(&self) -> bool {
        self.path
            .ends_with(&format!("/rounds/{}", self.raw_parameter("round")))
    }

    pub fn is_under(&self, section: &str) -> bool {
        self.path.split('/').nth(1) == Some(section)
    }

    /// Whether this page answers a form, and so cannot be fetched again at its address.
    pub fn is_answer(&self) -> bool {
        self.is_post
    }

    /// To a page of the event in this request's path.
    pub fn to_event(&self, rest: impl Display) -> Reply {
        Reply::redirect(format!("/events/{}{rest}", self.slug()))
    }

    /// To the path in the form's `back` field, if it is one of ours.
    pub fn back_or(&self, otherwise: Reply) -> Reply {
        let back = self.form.raw("back");
        let is_local = back.starts_with('/')
            && !back.starts_with("//")
            && back
                .bytes()
                .all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        if is_local {
            Reply::redirect(back)
        } else {
            otherwise
        }
    }

    pub fn sign_in_link(&self) -> String {
        let mut query = Fields::default();
        query.push_some(
            "back",
            (!self.is_answer() && self.path != "/" && self.path != "/sign-in")
                .then(|| self.link("done", "")),
        );
        with_query("/sign-in", &query)
    }
}

fn with_query(path: &str, query: &Fields) -> String {
    // Two slashes would start the name of another host.
    let path = format!("/{}", path.trim_start_matches(['/', '\\']));
    Some(query.encode())
        .filter(|query| !query.is_empty())
        .map_or_else(|| path.clone(), |query| format!("{path}?{query}"))
}
