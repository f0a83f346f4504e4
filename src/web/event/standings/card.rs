//! A player's own card for an event: where to sit, the games so far, and the working of each tie-break.

use askama::Template;

use super::cell::{mark, tone};
use super::table::{StandingsRow, StandingsTable};
use crate::app::site::minors;
use crate::app::{Error, Result};
use crate::domain::event::{Board, Event, Round};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;
use crate::domain::sheet::{Cell, CellKind};
use crate::domain::standings::Working;
use crate::web::event::rounds::{Clock, Lineup, Place};
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

#[derive(Template)]
#[template(path = "event/card.html")]
struct Card<'a> {
    page: &'a Page,
    event: &'a Event,
    roster: &'a Roster<'a>,
    person: &'a Person<'a>,
    is_minor: bool,
    /// In the round being played.
    place: Option<Place<'a>>,
    clock: Option<Clock>,
    row: Option<StandingsRow<'a>>,
    rounds: Vec<CardLine<'a>>,
    workings: Vec<Working>,
}

impl Card<'_> {
    fn person(&self, index: Option<usize>) -> Option<&Person<'_>> {
        self.roster.people.get(index?)
    }
}

struct CardLine<'a> {
    round: &'a Round,
    board: Option<&'a Board>,
    cell: &'a Cell,
}

impl CardLine<'_> {
    fn bye(&self) -> Option<ByeKind> {
        if let CellKind::Bye(kind) = self.cell.kind {
            Some(kind)
        } else {
            None
        }
    }

    fn seeds(&self) -> Option<[u32; 2]> {
        if let CellKind::Played { seeds, .. } = self.cell.kind {
            seeds
        } else {
            None
        }
    }
}

pub fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let roster = &Roster::new(event);
    let standings = StandingsTable::new(page, event)?;
    let person = roster
        .get(EntrantId(page.parameter("entrant")?))
        .ok_or(Error::NotFound)?;
    let id = person.entrant.id;
    let sheet = &standings.ranking.sheet;
    let own = &sheet.rows[person.index()];
    let mut rounds: Vec<CardLine<'_>> = event
        .rounds()
        .iter()
        .zip(&own.rounds)
        .map(|(round, cell)| CardLine {
            round,
            board: round.board_of(id),
            cell,
        })
        .collect();
    if let Some(round) = event.unnumbered() {
        let mut boards = round
            .boards
            .iter()
            .filter(|board| board.seats.contains(&id));
        rounds.extend(own.unnumbered.iter().map(|cell| CardLine {
            round,
            board: cell.opponent().and_then(|_| boards.next()),
            cell,
        }));
    }
    let playing = if event.is_finished() {
        None
    } else {
        event.published_rounds().last()
    };
    let places = playing
        .into_iter()
        .flat_map(|round| Lineup::new(event, round, roster).by_name(roster));
    let is_minor = minors::includes(&page.caller, person.entrant.player)?;
    let card = page.html(&Card {
        page,
        event,
        roster,
        person,
        is_minor,
        place: places
            .filter(|(other, _)| other.number == person.number)
            .map(|(_, place)| place)
            .next(),
        clock: playing.and_then(|round| Clock::of(event, round)),
        row: standings
            .rows(event, roster)
            .into_iter()
            .find(|row| row.person.number == person.number),
        rounds,
        workings: event.workings(standings.after, id),
    })?;
    Ok(card.unindexed_if(is_minor))
}
