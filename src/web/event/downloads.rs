//! An event's and a festival's files.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::publish::{self, Root};
use crate::app::Result;
use crate::app::event::records;
use crate::domain::role::Role;
use crate::formats::export;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Handler, Page, Routes};

const TEXT: &str = "text/plain; charset=utf-8";

pub fn routes(routes: &mut Routes) {
    let files: [(&str, Handler); 6] = [
        ("/events/{slug}/export/results", results),
        ("/events/{slug}/export/trf", trf),
        ("/events/{slug}/export/swiss-manager", swiss_manager),
        ("/events/{slug}/export/records", pgn),
        ("/events/{slug}/export/site", event_site),
        ("/festivals/{slug}/export/site", festival_site),
    ];
    for (path, handler) in files {
        routes.get(path, handler).costly();
    }
}

fn results(page: &Page) -> Result<Reply> {
    page.file("results", &export::results(&*page.event()?))
}

fn trf(page: &Page) -> Result<Reply> {
    text(page, "trf", TEXT, export::trf(&*page.event()?)?)
}

fn swiss_manager(page: &Page) -> Result<Reply> {
    let xml = export::swiss_manager(&*page.event()?);
    text(page, "xml", "application/xml", xml)
}

fn pgn(page: &Page) -> Result<Reply> {
    let games = records::as_pgn(&page.caller, &*page.event()?)?;
    text(page, "pgn", TEXT, games)
}

fn event_site(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    site(page, &Root::Event(page.slug().to_owned()))
}

fn festival_site(page: &Page) -> Result<Reply> {
    page.caller.actor.require_organiser()?;
    site(page, &Root::Festival(page.slug().to_owned()))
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
