//! FIDE's tournament report files: TRF-16, TRF-2026 and the extensions of older pairing engines.
//!
//! Players are known by their index in [`Trf::players`], which is also their row in the sheet. Rounds count from 1.

mod columns;
mod header;
mod player_line;
mod position;
mod read;
mod rounds;
mod write;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use chrono::NaiveDate;

use crate::domain::message::Message;
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::points::Points;
use crate::domain::sheet::Sheet;

pub use position::{Board, Differences, boards};
pub use read::{looks_like, read};
pub use write::write;

/// Enough for a double round robin of a hundred players.
pub const MOST_ROUNDS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trf {
    pub name: Option<String>,
    pub date: Option<NaiveDate>,
    pub planned_rounds: Option<usize>,
    /// The side of the top player in round 1, if the file states it.
    pub initial_side: Option<Side>,
    /// Codes as the file has them, such as `BH/C1`, without `PTS`.
    pub tiebreaks: Vec<String>,
    pub round_robin: bool,
    /// In pairing order.
    pub players: Vec<Player>,
    /// Up to the last round in which anybody was paired.
    pub sheet: Sheet,
    /// Byes in rounds after those of the sheet, in order of player and round.
    pub booked_byes: Vec<BookedBye>,
    /// `(player, round)`, for both players of each game that was played but is not to be rated.
    pub unrated: BTreeSet<(usize, usize)>,
    /// By player, then by round from the first. What is missing is zero.
    pub virtual_points: Vec<Vec<Points>>,
    pub prohibited: Vec<Prohibition>,
    /// What the reader inferred or left out.
    pub notes: Vec<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// As in the file, where numbers may have gaps.
    pub number: u16,
    pub name: String,
    pub federation: Option<String>,
    pub rating: Option<u16>,
    pub sex: Option<Sex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sex {
    Male,
    Female,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookedBye {
    pub player: usize,
    pub round: usize,
    pub kind: ByeKind,
}

/// No two of these players may meet in these rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prohibition {
    pub rounds: RangeInclusive<usize>,
    pub players: Vec<usize>,
}
