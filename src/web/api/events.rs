//! Reading events.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::document::{Failures, Unchanged};
use super::shapes::{CheckedRecord, EventSummary, GameState, Rulings, number};
use super::{Listing, PAGE_SIZE, Paging, listing};
use crate::app::event::records::{self, Reading};
use crate::app::site::events::{self, Filter};
use crate::app::{Error, Result};
use crate::domain::country::Country;
use crate::domain::event::Board;
use crate::formats::rulings::Status;
use crate::web::event::standings::table::{StandingsRow, StandingsTable};
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};

/// List events, the latest first
#[utoipa::path(get, path = "/api/v1/events", params(Paging, ("q" = Option<String>, Query, description = "Part of the name")),
    responses((status = OK, body = Listing<EventSummary>, description = "A page of events"), Unchanged, Failures))]
pub fn list(page: &Page) -> Result<Reply> {
    let filter = Filter {
        search: page.query.raw("q").to_owned(),
        ..Filter::default()
    };
    listing(
        page.paged(PAGE_SIZE, |window| {
            events::list(&page.caller, filter, window)
        })?,
        EventSummary::from,
    )
}

#[derive(Serialize, ToSchema)]
struct EventDetails {
    #[serde(flatten)]
    summary: EventSummary,
    /// For a win, a draw, a loss and a bye.
    points: BTreeMap<&'static str, f64>,
    tiebreaks: Vec<String>,
    rated: bool,
}

/// Read an event
#[utoipa::path(get, path = "/api/v1/events/{slug}", params(("slug" = String, Path)),
    responses((status = OK, body = EventDetails, description = "The event"), Unchanged, Failures))]
pub fn event(page: &Page) -> Result<Reply> {
    let event = page.event()?;
    let scoring = event.settings().scoring();
    let points = [
        ("win", scoring.win),
        ("draw", scoring.draw),
        ("loss", scoring.loss),
        ("bye", scoring.bye),
    ];
    Reply::json(&EventDetails {
        summary: events::summary(&page.caller, &event)?.into(),
        points: points
            .into_iter()
            .map(|(name, points)| (name, number(points)))
            .collect(),
        tiebreaks: event
            .settings()
            .tiebreaks()
            .iter()
            .map(ToString::to_string)
            .collect(),
        rated: event.settings().rated,
    })
}

#[derive(Serialize, ToSchema)]
struct Entrant {
    /// Within this event.
    id: i32,
    player: i32,
    start_number: usize,
    name: String,
    country: Option<String>,
    club: Option<String>,
    rating: Option<u16>,
    categories: Vec<String>,
    withdrawn: bool,
    rulings: Rulings,
}

/// List an event's entrants
#[utoipa::path(get, path = "/api/v1/events/{slug}/entrants", params(("slug" = String, Path), Paging),
    responses((status = OK, body = Listing<Entrant>, description = "A page of entrants, by start number"), Unchanged, Failures))]
pub fn entrants(page: &Page) -> Result<Reply> {
    let event = page.event()?;
    listing(
        page.page_of(PAGE_SIZE, Roster::new(&event).people)?,
        |Person {
             entrant,
             number,
             rating,
             ..
         }| Entrant {
            id: entrant.id.0,
            player: entrant.player.0,
            start_number: number,
            name: entrant.name.clone(),
            country: entrant
                .country
                .as_ref()
                .map(Country::code)
                .map(str::to_owned),
            club: entrant.club.clone(),
            rating,
            categories: entrant.categories.iter().map(ToString::to_string).collect(),
            withdrawn: entrant.withdrawn,
            rulings: Rulings::from(&entrant.rulings),
        },
    )
}

#[derive(Serialize, ToSchema)]
struct Round {
    number: u16,
    game: Option<String>,
    boards: Vec<Table>,
    /// The kind of bye, by entrant.
    byes: BTreeMap<String, &'static str>,
}

#[derive(Serialize, ToSchema)]
struct Table {
    number: u32,
    sides_known: bool,
    games: Vec<GameState>,
}

/// Read a published round
///
/// Round 0 holds imported games whose round is not known.
#[utoipa::path(get, path = "/api/v1/events/{slug}/rounds/{round}", params(("slug" = String, Path), ("round" = u16, Path)),
    responses((status = OK, body = Round, description = "The round’s boards and byes"), Unchanged, Failures))]
pub fn round(page: &Page) -> Result<Reply> {
    let event = page.event()?;
    let round = page.round(&event)?;
    let table = |board: &Board| Table {
        number: board.number,
        sides_known: board.sides_known,
        games: board
            .games
            .iter()
            .map(|game| GameState::new(board.seats_in(game), game))
            .collect(),
    };
    let byes = event.entrants().iter().filter_map(|entrant| {
        Some((
            entrant.id.to_string(),
            entrant.byes.get(&round.number)?.into(),
        ))
    });
    let game = round.ruleset.as_ref().map(ToString::to_string);
    Reply::json(&Round {
        number: round.number,
        game,
        boards: round.boards.iter().map(table).collect(),
        byes: byes.collect(),
    })
}

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Null for someone who has no place. They come last, and `status` says why.
    rank: Option<u32>,
    entrant: i32,
    name: String,
    points: f64,
    /// By code. One that cannot be worked out is left out.
    tiebreaks: BTreeMap<String, f64>,
    medal: Option<&'static str>,
    /// Any of `guest`, `withdrawn`, `expelled`, `annulled`, `never-played` and `unplaced`.
    status: Vec<&'static str>,
    /// The part of `points` that an arbiter added or took away.
    adjustment: f64,
    /// `play-off` or `lot`, if one parted them from those who were level.
    settled_by: Option<String>,
}

/// Read an event's standings
#[utoipa::path(get, path = "/api/v1/events/{slug}/standings",
    params(("slug" = String, Path), Paging, ("after" = Option<u16>, Query, description = "A round"), ("category" = Option<String>, Query)),
    responses((status = OK, body = Listing<Standing>, description = "A page of the standings"), Unchanged, Failures))]
pub fn standings(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let (asked, roster) = (StandingsTable::new(page, event)?, Roster::new(event));
    listing(
        page.page_of(PAGE_SIZE, asked.rows(event, &roster))?,
        |StandingsRow {
             line,
             person,
             medal,
             is_placed,
             settled_by,
             ..
         }| {
            let statuses = if is_placed {
                Status::of(person.entrant)
            } else {
                Status::of_unplaced(
                    person.entrant,
                    asked.ranking.annulled.contains(&line.player),
                )
            };
            let values = asked.ranking.tiebreaks.iter().zip(&line.values);
            Standing {
                rank: is_placed.then_some(line.rank),
                entrant: person.entrant.id.0,
                name: person.entrant.name.clone(),
                points: number(line.points),
                tiebreaks: values
                    .filter_map(|(code, value)| {
                        Some((code.to_string(), (*value)?.to_string().parse().ok()?))
                    })
                    .collect(),
                medal: medal.map(Into::into),
                status: statuses.into_iter().map(Into::into).collect(),
                adjustment: number(asked.ranking.sheet.rows[line.player].adjustment),
                settled_by: settled_by.map(|by| by.to_string()),
            }
        },
    )
}

/// Read a game's record and its verdict
#[utoipa::path(get, path = "/api/v1/events/{slug}/rounds/{round}/boards/{board}/games/{game}/record",
    params(("slug" = String, Path), ("round" = u16, Path), ("board" = u32, Path), ("game" = u16, Path)),
    responses((status = OK, body = CheckedRecord, description = "The record, checked"), Unchanged, Failures))]
pub fn record(page: &Page) -> Result<Reply> {
    let (event, address) = (page.event()?, page.game_address()?);
    let sheet = records::of_game(&page.caller, &event, address)?.ok_or(Error::NotFound)?;
    Reply::json(&CheckedRecord::new(
        page,
        &Reading::at(&event, address, &sheet.moves)?,
    ))
}
