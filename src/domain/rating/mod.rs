//! Ratings from dated games, by one of three systems. A period is a calendar month.
//!
//! Everything is computed from all the games at once, in an order of our own, so neither the order in which results
//! were typed nor a later correction leaves a trace.

mod elo;
mod evaluate;
mod glicko;
mod history;
mod list_id;
mod periodic;
pub use list_id::ListId;
mod timeline;
mod whole_history;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

pub use evaluate::{Contender, Evaluation, evaluate};
pub use history::{
    Entry, EventChange, History, INACTIVE_AFTER_MONTHS, Listed, PROVISIONAL_GAMES, Status, list,
};

pub use super::standings::performance_rating;

use self::history::Recorder;
use self::timeline::Timeline;
use super::id::{EventId, PlayerId};
use super::message::Message;
use super::outcome::Outcome;
use crate::message;

/// Where a newcomer starts.
pub const FIRST_RATING: f64 = 1500.0;

/// The deviation of a rating about which nothing is known.
const LARGEST_DEVIATION: f64 = 350.0;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum System {
    /// With FIDE's schedule for K.
    Elo,
    #[default]
    Glicko2,
    WholeHistory,
}

impl System {
    pub fn label(self) -> Message {
        match self {
            Self::Elo => message!("rating-system-elo"),
            Self::Glicko2 => message!("rating-system-glicko2"),
            Self::WholeHistory => message!("rating-system-whole-history"),
        }
    }

    pub fn description(self) -> Message {
        match self {
            Self::Elo => message!("rating-system-elo-description"),
            Self::Glicko2 => message!("rating-system-glicko2-description"),
            Self::WholeHistory => message!("rating-system-whole-history-description"),
        }
    }
}

/// One game that was played. Byes and forfeits are not games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub date: NaiveDate,
    pub event: Option<EventId>,
    /// The first mover and the second, or in any order if the sides are not known.
    pub players: [PlayerId; 2],
    pub outcome: Outcome,
    pub sides_known: bool,
}

/// A rating brought from elsewhere, which a player holds until their first game here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub rating: u16,
    pub deviation: Option<u16>,
}

impl Start {
    /// About what a dozen recent games leave.
    const USUAL_DEVIATION: f64 = 100.0;

    fn deviation(self) -> f64 {
        self.deviation
            .map_or(Self::USUAL_DEVIATION, f64::from)
            .clamp(1.0, LARGEST_DEVIATION)
    }
}

/// The history of everybody who has a game or a starting rating. `progress` is told the share done, from 0 to 1.
pub fn rate(
    system: System,
    games: &[Game],
    starts: &BTreeMap<PlayerId, Start>,
    progress: &mut dyn FnMut(f64),
) -> BTreeMap<PlayerId, History> {
    let timeline = Timeline::in_fixed_order(games, starts);
    let mut recorder = Recorder::new(&timeline);
    match system {
        System::Elo => periodic::rate::<elo::Elo>(&timeline, &mut recorder, progress),
        System::Glicko2 => periodic::rate::<glicko::Glicko>(&timeline, &mut recorder, progress),
        System::WholeHistory => whole_history::rate(&timeline, &mut recorder, progress),
    }
    progress(1.0);
    timeline
        .players
        .iter()
        .copied()
        .zip(recorder.finish())
        .collect()
}

/// What a system believes of a player at one moment, in rating points.
#[derive(Clone, Copy, Debug)]
struct Estimate {
    rating: f64,
    deviation: Option<f64>,
    /// The deviation that one idle month adds.
    drift: f64,
}
