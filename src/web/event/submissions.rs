//! A player's phone page for sending a result, and the arbiter's queue of what has been sent.

use askama::Template;

use super::desk::report::{self, in_words};
use super::desk::shown::ShownGame;
use crate::app::event::records::Reading;
use crate::app::event::submissions::{self, Case, Seat, Submission};
use crate::app::{Error, Result};
use crate::domain::event::{Board, Event, Game, GameAddress, GameResult, Report};
use crate::domain::message::Message;
use crate::domain::outcome::Ending;
use crate::domain::record::Verdict;
use crate::domain::role::Role;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;
use crate::web::view::verdict::tone;
use strum::VariantArray;

pub fn routes(routes: &mut Routes) {
    routes.get("/s/{code}", slip).costly_if(needs_repair);
    routes.post("/s/{code}", submit).costly_if(needs_repair);
    routes.get("/events/{slug}/submissions", queue);
    routes.post("/events/{slug}/submissions", decide);
}

#[derive(Template)]
#[template(path = "desk/slip.html")]
struct Slip<'a> {
    page: &'a Page,
    event: &'a Event,
    board: &'a Board,
    address: GameAddress,
    game: &'a Game,
    seats: [&'a Person<'a>; 2],
    sender: &'a Person<'a>,
    sent: Option<&'a Submission>,
    verdict: Option<Verdict>,
    /// Each in words, with the text it would give.
    corrections: Vec<(Message, String)>,
    values: Fields,
    takes_moves: bool,
}

/// Whether this seat has sent a faulty record, for which its page would look for corrections.
fn needs_repair(page: &Page) -> Result<bool> {
    let Seat { event, sent, .. } = submissions::seat(&page.caller, page.raw_parameter("code"))?;
    let mut readings = sent.iter().filter_map(|sent| sent.reading(&event)?.ok());
    Ok(readings.any(|reading| !reading.record.verify().kind.is_replayed_whole()))
}

fn slip(page: &Page) -> Result<Reply> {
    let Seat {
        event,
        round,
        board,
        seat,
        sent,
    } = &submissions::seat(&page.caller, page.raw_parameter("code"))?;
    let board = event
        .round(*round)
        .and_then(|round| round.board(*board))
        .ok_or(Error::NotFound)?;
    let next = (1..)
        .zip(&board.games)
        .find(|(_, game)| game.result.is_none())
        .map_or(1, |(number, _)| number);
    let address = GameAddress {
        round: *round,
        board: board.number,
        game: page.fields().optional("game")?.unwrap_or(next),
    };
    let game = board.game(address.game).ok_or(Error::NotFound)?;
    let roster = Roster::new(event);
    let seats = roster.pair(board.seats_in(game)).ok_or(Error::NotFound)?;
    let sent = sent.iter().find(|sent| sent.address == address);
    let reading = sent.and_then(|sent| sent.reading(event)?.ok());
    let values = if page.is_answer() {
        page.form.clone()
    } else {
        sent.map(fields).unwrap_or_default()
    };
    let slip = Slip {
        page,
        event,
        board,
        address,
        game,
        seats,
        sender: seats[game.side_of(*seat).index()],
        sent,
        verdict: reading.as_ref().map(|reading| reading.record.verify()),
        corrections: reading
            .as_ref()
            .map(Reading::corrections)
            .unwrap_or_default(),
        values,
        takes_moves: crate::app::event::records::rules_at(event, address).is_ok(),
    };
    Ok(page.html(&slip)?.private())
}

fn fields(sent: &Submission) -> Fields {
    let mut form = report::to_fields(&sent.report);
    form.push_some("moves", sent.sheet.as_ref().map(|sheet| &sheet.moves));
    form
}

fn submit(page: &Page) -> Result<Reply> {
    let code = page.raw_parameter("code");
    let form = &page.form;
    let game: u16 = form.optional("game")?.unwrap_or(1);
    let corrects = form.flag("corrected");
    let moves = form.raw(if corrects { "corrected" } else { "moves" });
    let sent = report::from_fields(form)
        .and_then(|report| submissions::submit(&page.caller, code, game, report, moves, corrects));
    page.answer(
        sent,
        Reply::redirect(urls::slip(code).with("game", game)),
        slip,
    )
}

#[derive(Template)]
#[template(path = "desk/queue.html")]
struct Queue<'a> {
    page: &'a Page,
    event: &'a Event,
    roster: &'a Roster<'a>,
    /// Disputes first.
    cases: Vec<Case>,
}

impl<'a> Queue<'a> {
    fn agreed(&self) -> usize {
        self.cases.iter().filter(|case| case.is_agreed()).count()
    }

    fn latest(&self) -> i64 {
        self.cases.iter().map(Case::latest).max().unwrap_or(0)
    }

    fn about(&self, case: &Case) -> Option<([&'a Person<'a>; 2], ShownGame)> {
        let (_, board, game) = self.event.game(case.address)?;
        Some((
            self.roster.pair(board.seats_in(game))?,
            ShownGame::of(board, game),
        ))
    }
}

fn queue(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let mut cases = submissions::queue(&page.caller, event)?;
    cases.sort_by_key(|case| (!case.is_disputed(), case.is_agreed()));
    page.html(&Queue {
        page,
        event,
        roster: &Roster::new(event),
        cases,
    })
}

fn decide(page: &Page) -> Result<Reply> {
    let caller = &page.caller;
    let slug = page.slug();
    let form = &page.form;
    let decide = || {
        let latest = form.required("latest")?;
        let Some(round) = form.optional("round")? else {
            return submissions::accept_agreed(caller, slug, latest);
        };
        let address = GameAddress {
            round,
            board: form.required("board")?,
            game: form.required("game")?,
        };
        match form.optional("side")? {
            Some(side) => submissions::accept(
                caller,
                slug,
                address,
                side,
                latest,
                form.required::<ShownGame>("seen")?.seen(),
            ),
            None => submissions::dismiss(caller, slug, address, latest),
        }
    };
    page.answer(
        decide(),
        page.back_or(Reply::redirect(page.event_urls().submissions())),
        queue,
    )
}
