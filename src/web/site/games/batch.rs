//! An event's records together: their verdicts, and uploading a file of them.

use askama::Template;

use crate::app::Result;
use crate::app::event::records::{self, Matched};
use crate::app::storage::uploads;
use crate::domain::event::{Event, GameAddress};
use crate::domain::record::Verdict;
use crate::domain::role::Role;
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::roster::Roster;
use crate::web::view::urls;
use crate::web::view::verdict::tone;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/records", list);
    routes.post("/events/{slug}/records", upload);
}

#[derive(Template)]
#[template(path = "games/records.html")]
struct Records<'a> {
    page: &'a Page,
    event: &'a Event,
    roster: Roster<'a>,
    verdicts: Paged<(GameAddress, Verdict)>,
    /// A file's ticket and its games, waiting for confirmation.
    preview: Option<(String, Vec<Matched>)>,
}

fn list(page: &Page) -> Result<Reply> {
    show(page, None)
}

fn show(page: &Page, preview: Option<(String, Vec<Matched>)>) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let Paged {
        items,
        previous,
        next,
    } = page.page_of(
        200,
        records::all(&page.caller, event, None)?
            .into_iter()
            .rev()
            .collect(),
    )?;
    let mut items: Vec<_> = items
        .into_iter()
        .map(|(address, sheet)| (address, records::verdict(event, address, &sheet.moves)))
        .collect();
    items.sort_by_key(|(address, verdict)| {
        (
            !verdict.kind.is_failure(),
            std::cmp::Reverse(address.round),
            *address,
        )
    });
    page.html(&Records {
        page,
        event,
        roster: Roster::new(event),
        verdicts: Paged {
            items,
            previous,
            next,
        },
        preview,
    })
}

fn upload(page: &Page) -> Result<Reply> {
    page.event_as(Role::Helper)?;
    if let Some(ticket) = page.form.text("ticket") {
        let attach = || {
            let file = uploads::fetch(&page.caller, &ticket)?;
            records::attach_file(&page.caller, page.slug(), &file.bytes)?;
            uploads::discard(&page.caller, &file)
        };
        return page.answer(
            attach(),
            Reply::redirect(page.event_urls().records().done("saved")),
            list,
        );
    }
    let preview = || -> Result<_> {
        let file = page
            .upload
            .as_ref()
            .ok_or(message!("import-nothing-sent"))?;
        let games = records::match_file(&page.caller, page.slug(), &file.bytes)?;
        Ok((
            uploads::keep(&page.caller, file.name.clone(), file.bytes.to_vec())?.ticket,
            games,
        ))
    };
    match preview() {
        Ok(preview) => show(page, Some(preview)),
        Err(error) => list(&page.refused(error)?),
    }
}
