//! The arbiter's desk, where results are entered. `static/desk.js` adds the keys.

mod correction;
pub mod report;
pub mod shown;

use askama::Template;

use super::rounds::Clock;
use crate::app::event::results::{self, Entry};
use crate::app::event::submissions::{self, Case};
use crate::app::{Error, Result};
use crate::domain::event::{Board, Event, Game, GameAddress, GameResult, Report, Round};
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;
use report::in_words;
use shown::ShownGame;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/rounds/{round}/desk", desk);
    routes.get(
        "/events/{slug}/rounds/{round}/boards/{board}/games/{game}/result",
        correction::show,
    );
    routes.post(
        "/events/{slug}/rounds/{round}/boards/{board}/games/{game}/result",
        save,
    );
    routes.post(
        "/events/{slug}/rounds/{round}/boards/{board}/games/{game}/rated-as",
        correction::for_ratings,
    );
    routes.post(
        "/events/{slug}/rounds/{round}/boards/{board}/games/{game}/sides",
        correction::swap_sides,
    );
}

#[derive(Template)]
#[template(path = "desk/desk.html")]
struct Desk<'a> {
    page: &'a Page,
    event: &'a Event,
    round: &'a Round,
    rows: BoardRows<'a>,
    /// What players have sent from their phones.
    cases: Vec<Case>,
}

impl Desk<'_> {
    fn agreed(&self) -> Vec<i64> {
        self.cases
            .iter()
            .filter(|case| case.is_agreed())
            .map(Case::latest)
            .collect()
    }

    fn total_seeds(&self) -> Option<u16> {
        self.round.ruleset.as_ref().and_then(Ruleset::total_seeds)
    }
}

/// Some of a round's boards, with a form for each game.
#[derive(Template)]
#[template(path = "desk/rows.html")]
struct BoardRows<'a> {
    page: &'a Page,
    event: &'a Event,
    round: &'a Round,
    roster: &'a Roster<'a>,
    boards: Vec<&'a Board>,
    /// The game that the request was about.
    touched: Option<GameAddress>,
    /// What that game held before, if it was saved.
    undo: Option<ShownGame>,
}

struct GameRow<'a> {
    address: GameAddress,
    game: &'a Game,
    seats: [&'a Person<'a>; 2],
    shown: ShownGame,
}

impl<'a> BoardRows<'a> {
    fn of(&self, board: &'a Board) -> Vec<GameRow<'a>> {
        let row = |(number, game): (u16, &'a Game)| {
            let address = GameAddress {
                round: self.round.number,
                board: board.number,
                game: number,
            };
            Some(GameRow {
                address,
                game,
                seats: self.roster.pair(board.seats_in(game))?,
                shown: ShownGame::of(board, game),
            })
        };
        (1..=u16::MAX).zip(&board.games).filter_map(row).collect()
    }

    fn is_touched(&self, row: &GameRow<'_>) -> bool {
        self.touched == Some(row.address)
    }
}

impl GameRow<'_> {
    /// What jumping to a board looks in: the names as typed, and in plain Latin letters.
    fn search_text(&self) -> String {
        let names = format!(
            "{} {}",
            self.seats[0].entrant.name, self.seats[1].entrant.name
        )
        .to_lowercase();
        if names.is_ascii() {
            names
        } else {
            format!("{names} {}", name::search_key(&names))
        }
    }

    fn verdict(&self) -> Option<Message> {
        self.game.result.map(|result| in_words(result, self.seats))
    }
}

fn desk(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let round = page.round(event)?;
    let roster = &Roster::new(event);
    let wanted = page.wanted();
    let is_wanted = |board: &&Board| {
        page.query.holds("q", board.number)
            || roster
                .pair(board.seats)
                .is_some_and(|seats| seats.into_iter().any(&wanted))
    };
    let saved = page
        .query
        .optional("board")?
        .zip(page.query.optional("game")?);
    let touched = saved.map(|(board, game)| GameAddress {
        round: round.number,
        board,
        game,
    });
    let boards = round.boards.iter().filter(is_wanted).collect();
    let rows = BoardRows {
        page,
        event,
        round,
        roster,
        boards,
        touched,
        undo: page.query.optional("was")?,
    };
    page.html(&Desk {
        page,
        event,
        round,
        rows,
        cases: submissions::queue(&page.caller, event)?,
    })
}

fn save(page: &Page) -> Result<Reply> {
    let address = page.game_address()?;
    let saved = entry(page, address)
        .and_then(|entry| results::enter(&page.caller, page.slug(), &entry))
        .map(drop);
    let was = page.form.optional::<ShownGame>("seen").ok().flatten();
    match saved {
        Ok(()) if page.is_scripted() => one_board(page, address, was),
        // A row has no room for the consequences.
        Err(Error::Unconfirmed(_)) if page.is_scripted() => one_board(
            &page.refused(Error::conflict(message!("desk-unconfirmed")))?,
            address,
            None,
        ),
        Err(error) if page.is_scripted() => one_board(&page.refused(error)?, address, None),
        Ok(()) => {
            let mut query = Fields::default();
            query.push("board", address.board);
            query.push("game", address.game);
            query.push_some("was", was);
            if page.form.flag("only-open") {
                query.push("show", "open");
            }
            let desk = page.event_urls().desk(address.round);
            Ok(page.back_or(Reply::redirect(
                desk.with_all(&query).at_board(address.board),
            )))
        }
        Err(error) => correction::show(&page.refused(error)?),
    }
}

fn one_board(page: &Page, address: GameAddress, undo: Option<ShownGame>) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let round = page.round(event)?;
    let boards = vec![round.board(address.board).ok_or(Error::NotFound)?];
    page.html(&BoardRows {
        page,
        event,
        round,
        roster: &Roster::new(event),
        boards,
        touched: Some(address),
        undo,
    })
}

fn entry(page: &Page, address: GameAddress) -> Result<Entry> {
    let form = &page.form;
    let mut shown: ShownGame = form.required("seen")?;
    let report = match form.optional::<ShownGame>("undo")? {
        Some(earlier) => {
            // The earlier result means something only while the same two sit on the same sides.
            shown.seats = earlier.seats;
            earlier.report
        }
        None if form.raw("result") == "clear" => Report::default(),
        None => report::from_fields(form)?,
    };
    Ok(Entry {
        address,
        report,
        seen: shown.seen(),
        reason: form.raw("reason").to_owned(),
    })
}
