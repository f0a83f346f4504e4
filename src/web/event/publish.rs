//! An event's or a festival's public pages as files, for a host that runs no program.
//!
//! The pages are the site's own, rendered for a visitor. Links between them become file names; other links are dropped.

use std::collections::{HashMap, VecDeque};

use crate::app::site::{events, festivals};
use crate::app::{Caller, Error, Result};
use crate::domain::name;
use crate::message;
use crate::web::http::assets;
use crate::web::http::request::Request;
use crate::web::view::i18n::Language;
use crate::web::view::page::Page;
use crate::web::view::urls;

const ASSETS: [&str; 2] = ["site.css", "logo.svg"];
/// These need the running server.
const LEFT_OUT: [&str; 4] = ["/find", "/projector", "/export/", "/boards/"];

pub enum Root {
    Event(String),
    Festival(String),
}

/// Each file's name and contents, `index.html` first.
pub fn pages(caller: &Caller, root: &Root, language: Language) -> Result<Vec<(String, Vec<u8>)>> {
    let visitor = caller.as_visitor();
    let roots = match root {
        Root::Event(slug) if !events::view(caller, slug)?.event.settings().public => {
            return Err(message!("export-not-public").into());
        }
        Root::Event(slug) => vec![urls::event(slug).overview().to_string()],
        Root::Festival(slug) => {
            let members =
                festivals::schedule(&visitor, festivals::find(&visitor, slug)?.id)?.into_iter();
            [urls::festival(slug).schedule().to_string()]
                .into_iter()
                .chain(members.map(|(event, _)| urls::event(&event.slug).overview().to_string()))
                .collect()
        }
    };
    let mut site = Site {
        names: HashMap::from([(roots[0].clone(), "index.html".to_owned())]),
        waiting: [roots[0].clone()].into(),
        roots,
    };
    let routes = crate::web::routes().readable();
    let mut files = Vec::new();
    while let Some(address) = site.waiting.pop_front() {
        let (handler, request) = Request::for_publishing(&visitor, language, &address, &routes)
            .ok_or(Error::NotFound)?;
        let html =
            String::from_utf8_lossy(&handler(&Page::from(request))?.into_body()).into_owned();
        files.push((
            site.names[&address].clone(),
            site.relink(&site_assets(html)).into_bytes(),
        ));
    }
    files.extend(
        ASSETS
            .into_iter()
            .filter_map(|name| Some((name.to_owned(), assets::find(name)?.1))),
    );
    Ok(files)
}

fn site_assets(html: String) -> String {
    html.replace(&format!("=\"{}", assets::address("")), "=\"")
}

struct Site {
    roots: Vec<String>,
    names: HashMap<String, String>,
    waiting: VecDeque<String>,
}

impl Site {
    /// Typed text has its quotation marks escaped, so only a template can have written `href="/`.
    fn relink(&mut self, html: &str) -> String {
        let mut parts = html.split(" href=\"/");
        let mut page = parts.next().unwrap_or_default().to_owned();
        for (address, rest) in parts.filter_map(|part| part.split_once('"')) {
            page.extend(
                self.file_for(&format!("/{address}"))
                    .map(|name| format!(" href=\"{name}\"")),
            );
            page.push_str(rest);
        }
        page
    }

    fn file_for(&mut self, address: &str) -> Option<&String> {
        let address = address.split('#').next()?;
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let rest = self
            .roots
            .iter()
            .filter_map(|root| path.strip_prefix(root))
            .find(|rest| rest.is_empty() || rest.starts_with('/'))?;
        let is_view = query.is_empty()
            || !query.contains('&')
                && ["by=", "category="]
                    .iter()
                    .any(|name| query.starts_with(name));
        if !is_view || LEFT_OUT.iter().any(|part| rest.contains(part)) {
            return None;
        }
        let count = self.names.len();
        Some(self.names.entry(address.to_owned()).or_insert_with(|| {
            self.waiting.push_back(address.to_owned());
            let stem = if self.roots.len() > 1 {
                path.trim_start_matches('/')
            } else {
                rest.trim_start_matches('/')
            };
            let view = if query.is_empty() {
                String::new()
            } else {
                format!("-{}-{count}", name::slug(query))
            };
            format!("{}{view}.html", stem.replace('/', "_"))
        }))
    }
}
