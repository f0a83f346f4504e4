//! Places, by points and then by the announced tie-breaks. Article numbers are those of FIDE's C.07 (March 2026).
//!
//! Name, start number and row order never decide a place unless a tie-break asks for them: players who are level
//! after every step share the best of their places.

mod encounter;
mod measure;
mod performance;
mod ranking;
mod team;
mod tiebreak;
mod value;
mod working;

pub use performance::performance_rating;
pub use team::{Team, teams};
pub use tiebreak::{Cut, Preset, TieBreak, UnknownTieBreak};
pub use value::Value;
pub use working::{Term, Working, working, workings};

use super::points::Points;
use super::sheet::Sheet;

/// Decides how unplayed rounds count [15, 16].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum System {
    Swiss,
    RoundRobin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// In order of rank. Those who share one are in order of their tie-breaks, then of start number.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The player's row in the sheet.
    pub player: usize,
    pub rank: u32,
    pub points: Points,
    /// One for each tie-break. `None` if it is unknown, a mean over no games, or an encounter that did not apply.
    pub values: Vec<Option<Value>>,
    /// The last tie-break that parted this player from somebody level on points. `None` if the rank is shared.
    pub decided_by: Option<usize>,
    /// The tie-breaks passed over in this player's tie, because a seed count, rating, side or round is unknown.
    pub skipped: Vec<usize>,
}

impl Line {
    /// For a player who is shown without a place.
    pub fn unranked(player: usize, points: Points, tiebreaks: usize) -> Self {
        Self {
            player,
            rank: 0,
            points,
            values: vec![None; tiebreaks],
            decided_by: None,
            skipped: Vec::new(),
        }
    }
}

/// How far down the medals reach.
pub struct Podium {
    /// Whether two golds leave no silver.
    pub shared_cancels_next: bool,
    /// The players who can win none.
    pub passed_over: Vec<usize>,
}

impl Default for Podium {
    fn default() -> Self {
        Self {
            shared_cancels_next: true,
            passed_over: Vec::new(),
        }
    }
}

pub fn compute(sheet: &Sheet, tiebreaks: &[TieBreak], system: System) -> Standings {
    compute_among(
        sheet,
        tiebreaks,
        system,
        &Vec::from_iter(0..sheet.rows.len()),
    )
}

/// Ranks only `members`, such as the juniors, with values from the whole event.
pub fn compute_among(
    sheet: &Sheet,
    tiebreaks: &[TieBreak],
    system: System,
    members: &[usize],
) -> Standings {
    compute_for_medals(sheet, tiebreaks, system, members, &Podium::default())
}

/// As [`compute_among`], for an event whose medals may reach further down. So then do
/// tie-breaks that [settle only medals](TieBreak::settle_only_medals).
pub fn compute_for_medals(
    sheet: &Sheet,
    tiebreaks: &[TieBreak],
    system: System,
    members: &[usize],
    podium: &Podium,
) -> Standings {
    ranking::rank(
        &measure::Measures::new(sheet, system),
        tiebreaks,
        members,
        podium,
    )
}

/// The rank of each item in a list that is already in order: level items share the best of their places.
pub fn shared_ranks<T>(ordered: &[T], level: impl FnMut(&T, &T) -> bool) -> Vec<u32> {
    let mut ranks = Vec::with_capacity(ordered.len());
    for tie in ordered.chunk_by(level) {
        ranks.extend(std::iter::repeat_n(place_after(ranks.len()), tie.len()));
    }
    ranks
}

fn place_after(ahead: usize) -> u32 {
    u32::try_from(ahead + 1).unwrap_or(u32::MAX)
}
