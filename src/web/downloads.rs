//! An event's and a festival's files.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Routes;
use super::page::Page;
use super::publish::{self, Root};
use super::reply::Reply;
use crate::app::{Result, records};
use crate::formats::export;

const TEXT: &str = "text/plain; charset=utf-8";

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/export/results", |page| {
        page.file("results", &export::results(&*page.event()?))
    });
    routes.get("/events/{slug}/export/trf", |page| {
        text(page, "trf", TEXT, export::trf(&*page.event()?)?)
    });
    routes.get("/events/{slug}/export/swiss-manager", |page| {
        text(
            page,
            "xml",
            "application/xml",
            export::swiss_manager(&*page.event()?),
        )
    });
    routes.get("/events/{slug}/export/records", |page| {
        text(
            page,
            "pgn",
            TEXT,
            records::as_pgn(&page.caller, &*page.event()?)?,
        )
    });
    routes.get("/events/{slug}/export/site", |page| {
        page.event_as(crate::domain::role::Role::Organiser)?;
        site(page, &Root::Event(page.slug().to_owned()))
    });
    routes.get("/festivals/{slug}/export/site", |page| {
        page.caller.actor.require_organiser()?;
        site(page, &Root::Festival(page.slug().to_owned()))
    });
}

fn text(page: &Page, extension: &str, content_type: &str, body: String) -> Result<Reply> {
    Ok(Reply::download(
        &format!("{}.{extension}", page.slug()),
        content_type,
        body,
    ))
}

fn site(page: &Page, root: &Root) -> Result<Reply> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in publish::pages(&page.caller, root, page.language)? {
        archive
            .start_file(
                format!("{}/{name}", page.slug()),
                SimpleFileOptions::default(),
            )
            .map_err(std::io::Error::from)?;
        archive.write_all(&bytes)?;
    }
    let bytes = archive.finish().map_err(std::io::Error::from)?.into_inner();
    Ok(Reply::download(
        &format!("{}.zip", page.slug()),
        "application/zip",
        bytes,
    ))
}
