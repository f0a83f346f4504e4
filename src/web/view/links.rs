//! Addresses made from this page's own, and the server's.

use std::fmt::Display;

use super::page::Page;
use crate::app::Result;
use crate::app::site::address;
use crate::web::http::assets;
use crate::web::http::fields::Fields;
use crate::web::http::origin::Origin;
use crate::web::http::reply::Reply;
use crate::web::view::urls::{self, EventUrls, Url};

impl Page {
    /// The address to print for phones. Never localhost: `None` if no other device can reach this server.
    pub fn hall_address(&self) -> Result<Option<String>> {
        Ok(address::public_address(&self.caller)?.or_else(|| self.origin?.for_phones()))
    }

    /// The address for a browser on the server's own computer.
    pub fn local_address(&self) -> String {
        self.origin.map(Origin::local).unwrap_or_default()
    }

    /// The hall's address, or failing that one that works on this machine.
    pub fn best_address(&self) -> Result<String> {
        Ok(self.hall_address()?.unwrap_or_else(|| self.local_address()))
    }

    pub fn asset(&self, name: &str) -> String {
        assets::address(name)
    }

    /// This page with one query field set, or cleared if the value is empty. Any other change goes back to page 1.
    pub fn link(&self, name: &str, value: impl Display) -> String {
        let mut query = self.query.clone();
        for passing in [name, "done", "lang"] {
            query.remove(passing);
        }
        if name != "lang" {
            query.remove("page");
        }
        let value = value.to_string();
        if !value.is_empty() {
            query.push(name, value);
        }
        with_query(&self.path, &query)
    }

    /// The query fields that a search form must carry along.
    pub fn kept_query(&self) -> Vec<(&str, &str)> {
        self.query
            .pairs()
            .filter(|(name, _)| !["q", "page", "done", "lang"].contains(name))
            .collect()
    }

    pub fn is_at(&self, path: &str) -> bool {
        self.path == path
    }

    pub fn shows_pairings(&self) -> bool {
        self.path
            .ends_with(&format!("/rounds/{}", self.raw_parameter("round")))
    }

    pub fn is_under(&self, section: &str) -> bool {
        self.path.split('/').nth(1) == Some(section)
    }

    /// The addresses of the event in this request's path.
    pub fn event_urls(&self) -> EventUrls {
        urls::event(self.slug())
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

    pub fn sign_in_link(&self) -> Url {
        let is_entrance = self.is_at(urls::home().path()) || self.is_at(urls::sign_in().path());
        if self.is_answer() || is_entrance {
            return urls::sign_in();
        }
        urls::sign_in().with("back", self.link("done", ""))
    }
}

fn with_query(path: &str, query: &Fields) -> String {
    // Two slashes would start the name of another host.
    let path = format!("/{}", path.trim_start_matches(['/', '\\']));
    let query = query.encode();
    if query.is_empty() {
        path
    } else {
        format!("{path}?{query}")
    }
}
