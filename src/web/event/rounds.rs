//! A round's pairings and results, by table and by name.

use std::collections::{HashMap, HashSet};

use askama::Template;
use chrono::{NaiveDateTime, TimeDelta};

use crate::app::event::records;
use crate::app::{Error, Result};
use crate::domain::event::{Board, Event, Round, RoundState};
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::points::Points;
use crate::formats::export;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/rounds/{round}", show);
}

/// A round as lists show it.
pub struct Lineup<'a> {
    pub round: &'a Round,
    pub tables: Vec<Table<'a>>,
    pub byes: Vec<(&'a Person<'a>, ByeKind)>,
    /// The tables with a game to replay.
    pub recorded: HashSet<u32>,
}

pub struct Table<'a> {
    pub board: &'a Board,
    pub seats: [&'a Person<'a>; 2],
    /// Each seat's points before the round.
    pub points: [Points; 2],
}

/// Where one person is in a round.
pub enum Place<'a> {
    Seat {
        board: &'a Board,
        side: Side,
        opponent: &'a Person<'a>,
    },
    Bye(ByeKind),
    Unpaired,
}

impl<'a> Lineup<'a> {
    pub fn new(event: &'a Event, round: &'a Round, roster: &'a Roster<'a>) -> Self {
        let before = event.points_before(round.number);
        let points = |person: &Person<'_>| before[person.index()];
        let table = |board: &'a Board| {
            roster.pair(board.seats).map(|seats| Table {
                board,
                seats,
                points: seats.map(points),
            })
        };
        let byes = event
            .byes_in(round)
            .into_iter()
            .filter_map(|(entrant, kind)| Some((roster.get(entrant.id)?, kind)));
        Self {
            round,
            tables: round.boards.iter().filter_map(table).collect(),
            byes: byes.collect(),
            recorded: HashSet::new(),
        }
    }

    /// Everyone's place, in alphabetical order.
    pub fn by_name(&self, roster: &'a Roster<'a>) -> Vec<(&'a Person<'a>, Place<'a>)> {
        let seats = self.tables.iter().flat_map(|&Table { board, seats, .. }| {
            Side::BOTH.map(|side| {
                (
                    seats[side.index()].number,
                    Place::Seat {
                        board,
                        side,
                        opponent: seats[side.other().index()],
                    },
                )
            })
        });
        let byes = self
            .byes
            .iter()
            .map(|(person, kind)| (person.number, Place::Bye(*kind)));
        let mut places: HashMap<usize, Place<'a>> = seats.chain(byes).collect();
        roster
            .by_name()
            .into_iter()
            .map(|person| {
                (
                    person,
                    places.remove(&person.number).unwrap_or(Place::Unpaired),
                )
            })
            .collect()
    }
}

impl Table<'_> {
    pub fn is_won_by(&self, seat: usize) -> bool {
        self.board
            .result()
            .and_then(|result| result.winner())
            .is_some_and(|winner| winner.index() == seat)
    }
}

/// When a round that is being played began, and when its time is up.
pub struct Clock {
    pub started: NaiveDateTime,
    pub ends: Option<NaiveDateTime>,
}

impl Clock {
    pub fn of(event: &Event, round: &Round) -> Option<Self> {
        let is_over = round.open_boards().next().is_none();
        if is_over {
            return None;
        }
        let started = round.started?;
        let length = event
            .settings()
            .round_minutes
            .map(|minutes| TimeDelta::minutes(minutes.into()));
        Some(Self {
            started,
            ends: length.and_then(|length| started.checked_add_signed(length)),
        })
    }
}

impl Page {
    /// The published round in the path.
    pub fn round<'a>(&self, event: &'a Event) -> Result<&'a Round> {
        event
            .round(self.parameter("round")?)
            .filter(|round| round.state == RoundState::Published)
            .ok_or(Error::NotFound)
    }
}

#[derive(Template)]
#[template(path = "event/round.html")]
struct RoundPage<'a> {
    page: &'a Page,
    event: &'a Event,
    lineup: Lineup<'a>,
    places: Option<Vec<(&'a Person<'a>, Place<'a>)>>,
    clock: Option<Clock>,
}

fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    if event.draft().is_some_and(|draft| {
        page.parameter("round")
            .is_ok_and(|number: u16| number == draft.number)
    }) {
        return Ok(Reply::redirect(page.event_urls().pairing()));
    }
    let round = page.round(event)?;
    let roster = Roster::new(event);
    let wanted = page.wanted();
    if page.wants_file() {
        return page.file(
            &format!("round-{}", round.number),
            &export::results_of(event, [round]),
        );
    }
    let mut lineup = Lineup::new(event, round, &roster);
    lineup.recorded = records::boards_with_records(&page.caller, event, round.number)?;
    let places = (page.query.raw("by") == "name").then(|| {
        lineup
            .by_name(&roster)
            .into_iter()
            .filter(|(person, _)| wanted(person))
            .collect()
    });
    lineup
        .tables
        .retain(|table| table.seats.into_iter().any(&wanted));
    lineup.byes.retain(|(person, _)| wanted(person));
    page.html(&RoundPage {
        page,
        event,
        lineup,
        places,
        clock: Clock::of(event, round),
    })
}
