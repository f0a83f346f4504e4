//! What the organiser announces before an event.

use chrono::NaiveDate;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Category;
use crate::domain::id::FestivalId;
use crate::domain::points::{Points, Scoring};
use crate::domain::rules::Ruleset;
use crate::domain::standings::{Preset, TieBreak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub name: String,
    /// An event with no date cannot be rated.
    pub date: Option<NaiveDate>,
    pub festival: Option<FestivalId>,
    /// The title shared by every edition of a recurring event.
    pub series: Option<String>,
    /// Played in turn, a game a round. Empty if only placings are known.
    pub games: Vec<Ruleset>,
    pub format: Format,
    /// How many rounds a Swiss has. The other formats take theirs from the size of the field.
    pub rounds: u16,
    /// For one game, or for one match if matches are what is scored.
    pub scoring: Scoring,
    /// What each round before a late entry is worth.
    pub missed_round: Points,
    pub matches: MatchFormat,
    pub tiebreaks: Vec<TieBreak>,
    pub seeding: Seeding,
    /// Drawn once. Everything decided by lot follows from it, so that pairing twice gives one answer.
    pub lot: u32,
    /// Baku acceleration.
    pub accelerated: bool,
    pub keep_apart: KeepApart,
    pub drawn_match: DrawnMatch,
    pub third_place: ThirdPlace,
    /// Whether two golds leave no silver.
    pub shared_medal_cancels_next: bool,
    /// The categories that have medals of their own.
    pub podiums: Vec<Category>,
    /// How many of a club's or country's best scores make its team score.
    pub team_size: u8,
    pub round_minutes: Option<u16>,
    pub rated: bool,
    pub public: bool,
}

impl Settings {
    /// A five-round Swiss of single games, with no game or tie-break chosen yet.
    pub fn new(name: String) -> Self {
        Self {
            name,
            date: None,
            festival: None,
            series: None,
            games: Vec::new(),
            format: Format::Swiss,
            rounds: 5,
            scoring: Scoring::default(),
            missed_round: Points::ZERO,
            matches: MatchFormat {
                games: 1,
                best_of: false,
                scored: MatchScoring::ByGame,
            },
            tiebreaks: Vec::new(),
            seeding: Seeding::EnteredRating,
            lot: 0,
            accelerated: false,
            keep_apart: KeepApart::default(),
            drawn_match: DrawnMatch::PlayOff,
            third_place: ThirdPlace::TwoBronzes,
            shared_medal_cancels_next: true,
            podiums: Vec::new(),
            team_size: 3,
            round_minutes: None,
            rated: true,
            public: true,
        }
    }

    /// The Olympiad's order, which for Oware has no spread step.
    pub fn usual_tiebreaks(games: &[Ruleset]) -> Preset {
        if games.iter().all(|game| game.game_id() == "oware") {
            Preset::OlympiadWithoutSpread
        } else {
            Preset::Olympiad
        }
    }

    pub fn game_in_round(&self, round: u16) -> Option<&Ruleset> {
        self.games
            .iter()
            .cycle()
            .nth(usize::from(round.saturating_sub(1)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    KnockOut,
}

/// The games on one board. The first move alternates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchFormat {
    pub games: u8,
    /// Stop as soon as one player cannot be caught.
    pub best_of: bool,
    pub scored: MatchScoring,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MatchScoring {
    ByGame,
    ByMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Seeding {
    EnteredRating,
    SiteRating,
    Lot,
    Hand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeepApart {
    pub club: bool,
    pub country: bool,
    pub family: bool,
}

/// Who goes through a level knock-out match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawnMatch {
    /// One more game at a time, until one is won.
    PlayOff,
    /// More seeds over the match; a play-off if those are level or were not counted.
    MoreSeeds,
    HigherSeed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThirdPlace {
    TwoBronzes,
    Match,
}
