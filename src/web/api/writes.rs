//! The calls that change something. Each needs a token.

use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::document::Failures;
use super::shapes::{CheckedRecord, GameState, read_field};
use super::{body, confirming};
use crate::app::event::entries::{self, Entered, Newcomer, Who};
use crate::app::event::records::{self, Reading};
use crate::app::event::results::{self, Entry};
use crate::app::{self, Error, Result};
use crate::domain::country::Country;
use crate::domain::event::{GameAddress, Particulars, Report, Seen};
use crate::domain::id::PlayerId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;

#[derive(Deserialize, ToSchema)]
struct NewResult {
    /// `1-0`, `1/2-1/2`, `0-1`, a forfeit (`+-`, `-+`, `--`) or a penalty (`0-0`, `1/2-0`, `0-1/2`). Null clears the result.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    result: Option<String>,
    /// The result that the caller last saw.
    previous: Option<String>,
    /// Which game of a match, from 1.
    game: Option<u16>,
    first_seeds: Option<u16>,
    second_seeds: Option<u16>,
    /// `resignation`, `time`, `agreement`, `cycle` or `ruling`.
    ending: Option<String>,
    /// For the event's history.
    reason: Option<String>,
    /// Save it even if later games or tables must go. Without this, such a result gets a 409 that lists them.
    #[serde(default)]
    confirm: bool,
}

fn parse<T: FromStr>(field: &str, text: Option<String>) -> Result<Option<T>> {
    read_field(field, text, |text| text.parse().ok())
}

/// Enter a result
///
/// If the game holds neither `previous` nor `result`, the answer is 409 and nothing changes. A 200 means it is on disk.
#[utoipa::path(put, path = "/api/v1/events/{slug}/rounds/{round}/boards/{board}/result", security(("token" = [])),
    params(("slug" = String, Path), ("round" = u16, Path), ("board" = u32, Path)), request_body = NewResult,
    responses((status = OK, body = GameState, description = "The game as it is now saved"), Failures))]
pub fn result(page: &Page) -> Result<Reply> {
    page.event_as(Role::Helper)?;
    let sent: NewResult = body(page)?;
    let address = GameAddress {
        round: page.parameter("round")?,
        board: page.parameter("board")?,
        game: sent.game.unwrap_or(1),
    };
    let (result, ending) = (parse("result", sent.result)?, parse("ending", sent.ending)?);
    let report = Report {
        result,
        seeds: [sent.first_seeds, sent.second_seeds],
        ending,
        provisional: false,
    };
    // A script cannot be asked why it corrects an earlier round, so the history says only how.
    let reason = sent
        .reason
        .filter(|reason| !reason.trim().is_empty())
        .unwrap_or_else(|| "API".to_owned());
    let (seats, game) = results::enter(
        &confirming(page, sent.confirm),
        page.slug(),
        &Entry {
            address,
            report,
            seen: Seen::Result(parse("previous", sent.previous)?),
            reason,
        },
    )?;
    Reply::json(&GameState::new(seats, &game))
}

#[derive(Deserialize, ToSchema)]
struct NewEntrant {
    name: String,
    country: Option<String>,
    club: Option<String>,
    rating: Option<u16>,
    #[serde(default)]
    categories: Vec<String>,
    /// Which known player this is.
    player: Option<i32>,
    /// This is a new person, even if the name is known.
    #[serde(default)]
    new: bool,
}

#[derive(Serialize, ToSchema)]
struct Added {
    added: usize,
    already_entered: Vec<String>,
}

/// Add entrants
///
/// Needs an organiser's token. If a name could be several people, the answer is 409 and nobody is added.
#[utoipa::path(post, path = "/api/v1/events/{slug}/entrants", security(("token" = [])),
    params(("slug" = String, Path), ("confirm" = Option<bool>, Query, description = "Add them even if a draft must go")),
    request_body = Vec<NewEntrant>,
    responses((status = OK, body = Added, description = "Who was added"), Failures))]
pub fn add_entrants(page: &Page) -> Result<Reply> {
    let seen = page.event_as(Role::Organiser)?.last_entrant_id();
    let tidy = |text: &str| Some(name::tidy(text)).filter(|text| !text.is_empty());
    let newcomer = |sent: NewEntrant| Newcomer {
        who: match sent.player {
            Some(id) => Who::Known(PlayerId(id)),
            None if sent.new => Who::New { seen },
            None => Who::Unsaid,
        },
        particulars: Particulars {
            name: name::tidy(&sent.name),
            country: sent.country.as_deref().and_then(Country::parse),
            club: sent.club.as_deref().and_then(tidy),
            rating: sent.rating.filter(|rating| *rating > 0),
            categories: sent
                .categories
                .iter()
                .filter_map(|category| tidy(category)?.parse().ok())
                .collect(),
            ..Particulars::default()
        },
    };
    let newcomers = body::<Vec<NewEntrant>>(page)?
        .into_iter()
        .map(newcomer)
        .collect_vec();
    match entries::enter(&confirming(page, false), page.slug(), newcomers.clone())? {
        Entered::Done { added, already_in } => Reply::json(&Added {
            added,
            already_entered: already_in,
        }),
        Entered::Questions(questions) => {
            let names = questions.iter().filter_map(|(index, candidates)| {
                Some(format!(
                    "{} ({})",
                    newcomers.get(*index)?.particulars.name,
                    candidates.iter().map(|player| player.id).join(", ")
                ))
            });
            Err(Error::conflict(message!(
                "api-ambiguous",
                names = names.take(50).join("; ")
            )))
        }
    }
}

#[derive(Deserialize, ToSchema)]
struct NewRecord {
    /// In any notation of the game, or as PGN or OGN.
    moves: String,
}

/// Attach a game's record
///
/// A faulty record is kept too. No verdict changes a result.
#[utoipa::path(put, path = "/api/v1/events/{slug}/rounds/{round}/boards/{board}/games/{game}/record", security(("token" = [])),
    params(("slug" = String, Path), ("round" = u16, Path), ("board" = u32, Path), ("game" = u16, Path)), request_body = NewRecord,
    responses((status = OK, body = CheckedRecord, description = "The record, checked"), Failures))]
pub fn attach_record(page: &Page) -> Result<Reply> {
    let (event, address) = (page.event_as(Role::Helper)?, page.game_address()?);
    let moves = body::<NewRecord>(page)?.moves.replace('\0', "");
    records::attach(&page.caller, page.slug(), address, None, &moves)?;
    Reply::json(&CheckedRecord::new(
        page,
        &Reading::at(&event, address, &moves)?,
    ))
}

#[derive(Serialize, ToSchema)]
struct Imported {
    events: Vec<ImportedEvent>,
    new_players: usize,
    known_players: usize,
    notes: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct ImportedEvent {
    /// Empty for a new event in a dry run.
    slug: String,
    name: String,
    /// `new`, `changed` or `unchanged`.
    status: String,
    changes: Vec<String>,
}

/// Import a file
///
/// Needs an organiser's token. The body is the file. A 422 names each problem and each question; answer a question
/// with the parameter that it gives.
#[utoipa::path(post, path = "/api/v1/imports", security(("token" = [])), request_body(content = String, content_type = "application/octet-stream"),
    params(("event-name" = Option<String>, Query), ("into" = Option<String>, Query, description = "An event's slug"),
        ("game" = Option<String>, Query), ("date" = Option<String>, Query), ("finish" = Option<bool>, Query),
        ("list-kind" = Option<String>, Query, description = "`entrants`, `placings` or `ratings`"), ("dry-run" = Option<bool>, Query)),
    responses((status = OK, body = Imported, description = "What the import did, or would do"), Failures))]
pub fn import(page: &Page) -> Result<Reply> {
    let options = crate::web::site::import::options(&page.query)?;
    let report = if page.query.flag("dry-run") {
        app::import::preview(&page.caller, &page.body, &options)?
    } else {
        app::import::apply(&page.caller, "API", &page.body, &options)?
    };
    if !report.findings.is_clear() {
        return Err(report
            .findings
            .obstacles(
                |id, code| format!(" answer-{id}={code}"),
                |label| page.say(label),
            )
            .into());
    }
    let event = |event: app::import::EventReport| ImportedEvent {
        changes: event
            .changes
            .iter()
            .map(|named| page.language.change(named))
            .collect(),
        status: event.status.to_string(),
        slug: event.slug,
        name: event.name,
    };
    let notes = report
        .findings
        .remarks()
        .iter()
        .map(|note| page.say(note))
        .collect();
    let (new_players, known_players) = (report.people.new, report.people.known);
    Reply::json(&Imported {
        events: report.events.into_iter().map(event).collect(),
        new_players,
        known_players,
        notes,
    })
}
