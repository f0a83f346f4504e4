//! The JSON shapes that more than one call uses.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::Result;
use crate::app::event::records::Reading;
use crate::app::site::events::Summary;
use crate::domain::event::{self, Game, GameResult};
use crate::domain::id::EntrantId;
use crate::domain::points::Points;
use crate::domain::rating::Status;
use crate::domain::setting::Text;
use crate::message;
use crate::web::view::page::Page;

pub fn number(points: Points) -> f64 {
    f64::from(points.hundredths()) / 100.0
}

#[derive(Serialize, ToSchema)]
pub struct EventSummary {
    slug: String,
    name: String,
    date: Option<NaiveDate>,
    /// Played in turn. Each is an id with any options, such as `kalah seeds=6`.
    games: Vec<String>,
    format: &'static str,
    entrants: usize,
    current_round: u16,
    planned_rounds: u16,
    finished: bool,
}

impl From<Summary> for EventSummary {
    fn from(event: Summary) -> Self {
        let Summary {
            slug,
            name,
            date,
            entrants,
            current_round,
            planned_rounds,
            finished,
            ..
        } = event;
        let (games, format) = (
            event.games.iter().map(ToString::to_string).collect(),
            event.format.into(),
        );
        Self {
            slug,
            name,
            date,
            games,
            format,
            entrants,
            current_round,
            planned_rounds,
            finished,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct GameState {
    /// The entrant who moves first.
    first: i32,
    second: i32,
    /// `1-0`, `1/2-1/2`, `0-1`, a forfeit (`+-`, `-+`, `--`) or a penalty (`0-0`, `1/2-0`, `0-1/2`).
    result: Option<&'static str>,
    first_seeds: Option<u16>,
    second_seeds: Option<u16>,
    ending: Option<&'static str>,
    provisional: bool,
}

impl GameState {
    pub fn new([first, second]: [EntrantId; 2], game: &Game) -> Self {
        let ([first_seeds, second_seeds], ending) = (game.seeds, game.ending.map(Into::into));
        let (result, provisional) = (game.result.map(GameResult::code), game.provisional);
        Self {
            first: first.0,
            second: second.0,
            result,
            first_seeds,
            second_seeds,
            ending,
            provisional,
        }
    }
}

/// What an arbiter has decided about an entrant. A field that is left out is no ruling.
#[derive(Default, Deserialize, Serialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rulings {
    /// Points added to the total. It may be negative.
    adjustment: Option<f64>,
    /// `gold`, `silver`, `bronze` or `no-medal`, whatever the rank.
    medal: Option<String>,
    /// Keeps a place, while every medal passes down.
    guest: bool,
    /// Is not paired again, and has no place.
    expelled: bool,
}

impl Rulings {
    pub fn checked(self) -> Result<event::Rulings> {
        let adjustment = self.adjustment.map(|points| points.to_string());
        Ok(event::Rulings {
            adjustment: read_field("adjustment", adjustment, Points::from_text)?,
            medal: read_field("medal", self.medal, |text| text.parse().ok())?,
            guest: self.guest,
            expelled: self.expelled,
        })
    }
}

impl From<&event::Rulings> for Rulings {
    fn from(rulings: &event::Rulings) -> Self {
        Self {
            adjustment: rulings.adjustment.map(number),
            medal: rulings.medal.map(|medal| medal.to_string()),
            guest: rulings.guest,
            expelled: rulings.expelled,
        }
    }
}

/// Refuses, by its name, a field that is given but unreadable.
pub fn read_field<T>(
    field: &str,
    text: Option<String>,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>> {
    let Some(text) = text else {
        return Ok(None);
    };
    let Some(value) = read(&text) else {
        let excerpt: String = text.chars().take(40).collect();
        return Err(message!("error-field-invalid", field = field, value = excerpt).into());
    };
    Ok(Some(value))
}

#[derive(Serialize, ToSchema)]
pub struct CheckedRecord {
    moves: Vec<String>,
    /// `proved`, `legal`, `contradicted`, `illegal`, `unreadable` or `empty`.
    verdict: &'static str,
    explanation: String,
    /// How many moves hold.
    plies: usize,
    score: Vec<u16>,
    /// The board's, if it ends the game.
    result: Option<&'static str>,
    suggestions: Vec<Suggestion>,
}

#[derive(Serialize, ToSchema)]
pub struct Suggestion {
    change: String,
    /// The whole corrected record. Send it back to accept it.
    text: String,
}

impl CheckedRecord {
    pub fn new(page: &Page, reading: &Reading) -> Self {
        let verdict = reading.record.verify();
        Self {
            moves: reading.record.tokens(),
            verdict: verdict.kind.into(),
            explanation: page.say(verdict.explanation()),
            plies: verdict.plies,
            result: verdict.end.map(|end| end.outcome.into()),
            score: verdict.score,
            suggestions: reading
                .corrections()
                .into_iter()
                .map(|(change, text)| Suggestion {
                    change: page.say(change),
                    text,
                })
                .collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Rating {
    rating: f64,
    deviation: Option<f64>,
    games: u32,
    last_played: Option<NaiveDate>,
    provisional: bool,
    inactive: bool,
}

impl From<Status> for Rating {
    fn from(
        Status {
            rating,
            deviation,
            games,
            last_played,
            provisional,
            inactive,
        }: Status,
    ) -> Self {
        Self {
            rating: rating.round(),
            deviation: deviation.map(f64::round),
            games,
            last_played,
            provisional,
            inactive,
        }
    }
}
