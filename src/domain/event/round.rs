//! A round as it was issued, with its results.

use chrono::{NaiveDate, NaiveDateTime};
use strum::{Display, EnumString, IntoStaticStr};

use crate::domain::id::EntrantId;
use crate::domain::outcome::{Ending, Outcome, Side};
use crate::domain::rules::Ruleset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub number: u16,
    /// `None` if an imported file did not say which game was played.
    pub ruleset: Option<Ruleset>,
    pub state: RoundState,
    /// When the clock was started, in UTC.
    pub started: Option<NaiveDateTime>,
    /// In order of their numbers. Byes are kept with their entrants.
    pub boards: Vec<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RoundState {
    Draft,
    Published,
}

/// Two entrants playing one or more games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The table, from 1.
    pub number: u32,
    /// Who moves first and second in the first game.
    pub seats: [EntrantId; 2],
    /// False if an imported file did not say who moved first.
    pub sides_known: bool,
    /// Set only where an imported game has a date of its own.
    pub date: Option<NaiveDate>,
    /// Never empty.
    pub games: Vec<Game>,
}

/// `result` and `seeds` name this game's first mover first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// The board's second seat moves first.
    pub reversed: bool,
    pub result: Option<GameResult>,
    pub seeds: [Option<u16>; 2],
    pub ending: Option<Ending>,
    /// Stands in for an unfinished game, so that the next round can be paired.
    pub provisional: bool,
    /// A late correction that counts for ratings only.
    pub rated_as: Option<Outcome>,
    /// Played, but marked in an imported file as not for rating.
    pub unrated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    Played(Outcome),
    /// Won by this side, or by neither.
    Forfeit(Option<Side>),
}

impl Board {
    /// Who moves first and second in one of this board's games.
    pub fn seats_in(&self, game: &Game) -> [EntrantId; 2] {
        let [first, second] = self.seats;
        if game.reversed { [second, first] } else { [first, second] }
    }
}

impl GameResult {
    pub const ALL: [Self; 6] = [
        Self::Played(Outcome::FirstWins),
        Self::Played(Outcome::Draw),
        Self::Played(Outcome::SecondWins),
        Self::Forfeit(Some(Side::First)),
        Self::Forfeit(Some(Side::Second)),
        Self::Forfeit(None),
    ];

    /// As written in forms, the API and the database.
    pub fn code(self) -> &'static str {
        match self {
            Self::Played(outcome) => outcome.into(),
            Self::Forfeit(Some(Side::First)) => "+-",
            Self::Forfeit(Some(Side::Second)) => "-+",
            Self::Forfeit(None) => "--",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|result| result.code() == code)
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner(),
            Self::Forfeit(winner) => winner,
        }
    }
}
