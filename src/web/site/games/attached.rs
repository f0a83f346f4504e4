//! One game of an event: its page, and entering its record.

use askama::Template;

use super::bench::Bench;
use super::viewer::{Mode, Viewer};
use crate::app::event::records::{self, Reading};
use crate::app::{Error, Result};
use crate::domain::event::{Board, Event, Game, GameAddress, Report};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::role::Role;
use crate::formats::records::{ogn, pgn};
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls::{self, GameUrls, Url};

pub fn routes(routes: &mut Routes) {
    routes
        .get(
            "/events/{slug}/rounds/{round}/boards/{board}/games/{game}",
            show,
        )
        .costly_if(needs_search);
    routes.get(
        "/events/{slug}/rounds/{round}/boards/{board}/games/{game}/record",
        edit,
    );
    routes.post(
        "/events/{slug}/rounds/{round}/boards/{board}/games/{game}/record",
        act,
    );
}

/// A game with its players, for the head of its pages.
struct Subject<'a> {
    address: GameAddress,
    board: &'a Board,
    game: &'a Game,
    seats: [&'a Person<'a>; 2],
    urls: GameUrls,
}

impl<'a> Subject<'a> {
    fn games_of_match(&self, event: &Event) -> Vec<Url> {
        let urls = urls::event(event.slug());
        (1..=u16::MAX)
            .take(self.board.games.len())
            .map(|game| {
                urls.game(&GameAddress {
                    game,
                    ..self.address
                })
                .viewer()
            })
            .collect()
    }

    fn new(page: &Page, event: &'a Event, roster: &'a Roster<'a>) -> Result<Self> {
        let address = page.game_address()?;
        let seats = event.seats_at(address).and_then(|seats| roster.pair(seats));
        let ((_, board, game), seats) = event.game(address).zip(seats).ok_or(Error::NotFound)?;
        Ok(Self {
            address,
            board,
            game,
            seats,
            urls: urls::event(event.slug()).game(&address),
        })
    }

    fn viewer<'p>(&self, page: &'p Page, reading: &Reading, mode: Mode) -> Viewer<'p> {
        Viewer::new(page, reading, Some(self.seats.map(Person::label)), mode)
    }
}

#[derive(Template)]
#[template(path = "games/game.html")]
struct GamePage<'a> {
    page: &'a Page,
    event: &'a Event,
    subject: Subject<'a>,
    viewer: Option<Result<Viewer<'a>, Message>>,
    is_corrected: bool,
    has_ogn: bool,
}

/// Whether the game's page would run the solver, or look for corrections.
fn needs_search(page: &Page) -> Result<bool> {
    if page.query.flag("hint") {
        return Ok(true);
    }
    let event = &*page.event()?;
    let address = page.game_address()?;
    let Some(sheet) = records::of_game(&page.caller, event, address)? else {
        return Ok(false);
    };
    let verdict = records::verdict(event, address, &sheet.moves);
    Ok(!verdict.kind.is_replayed_whole())
}

fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let roster = Roster::new(event);
    let subject = Subject::new(page, event, &roster)?;
    let sheet = records::of_game(&page.caller, event, subject.address)?;
    let reading = sheet
        .as_ref()
        .map(|sheet| Reading::at(event, subject.address, &sheet.moves));
    let record = reading
        .iter()
        .flatten()
        .map(|reading| &reading.record)
        .next();
    let heading = records::heading(event, subject.address);
    let as_ogn = record.and_then(|record| ogn(record, &heading));
    if let format @ ("pgn" | "ogn") = page.query.raw("format") {
        let text = if format == "ogn" {
            as_ogn
        } else {
            record.map(|record| pgn(record, &heading))
        };
        let GameAddress { round, board, game } = subject.address;
        let name = format!("{}-{round}-{board}-{game}.{format}", event.slug());
        return Ok(Reply::download(
            &name,
            "text/plain; charset=utf-8",
            text.ok_or(Error::NotFound)?,
        ));
    }
    let viewer =
        reading.map(|reading| reading.map(|reading| subject.viewer(page, &reading, Mode::Watch)));
    let is_corrected = sheet.is_some_and(|sheet| sheet.original.is_some());
    page.html(&GamePage {
        page,
        event,
        subject,
        viewer,
        is_corrected,
        has_ogn: as_ogn.is_some(),
    })
}

#[derive(Template)]
#[template(path = "games/record.html")]
struct RecordPage<'a> {
    page: &'a Page,
    event: &'a Event,
    subject: Subject<'a>,
    text: String,
    viewer: Result<Viewer<'a>, Message>,
    saved: Option<records::Scoresheet>,
}

fn edit(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let roster = Roster::new(event);
    let subject = Subject::new(page, event, &roster)?;
    let saved = records::of_game(&page.caller, event, subject.address)?;
    let typed = if page.is_answer() {
        page.form.raw("moves")
    } else {
        saved.as_ref().map_or("", |sheet| &sheet.moves)
    };
    let (text, viewer) = match records::rules_at(event, subject.address) {
        Ok((ruleset, entered)) => {
            let Bench { text, reading } = Bench::new(&page.form, typed, ruleset, entered);
            (
                text,
                reading.map(|reading| subject.viewer(page, &reading, Mode::Edit)),
            )
        }
        Err(problem) => (typed.to_owned(), Err(problem)),
    };
    page.html(&RecordPage {
        page,
        event,
        subject,
        text,
        viewer,
        saved,
    })
}

fn act(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let address = page.game_address()?;
    let form = &page.form;
    let seen = form
        .list("seat")?
        .into_iter()
        .map(EntrantId)
        .collect::<Vec<_>>()
        .try_into()
        .ok();
    let attach =
        |text: &str| records::attach(&page.caller, page.slug(), address, seen, text).map(drop);
    let outcome = match records::rules_at(event, address) {
        _ if form.flag("delete") => records::detach(&page.caller, page.slug(), address),
        _ if form.flag("save") => attach(form.raw("moves")),
        // What was typed is saved first, so that it stays as the original.
        Ok((ruleset, entered)) if form.flag("fix") => attach(form.raw("moves"))
            .and_then(|()| attach(&Bench::new(form, form.raw("moves"), ruleset, entered).text)),
        _ => return edit(page),
    };
    page.answer(
        outcome,
        Reply::redirect(
            urls::event(event.slug())
                .game(&address)
                .record()
                .done("saved"),
        ),
        edit,
    )
}
