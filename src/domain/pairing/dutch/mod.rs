//! The FIDE Dutch system (C.04.3), in the edition of 2026. `docs/pairing.md` explains the method.
//!
//! The first mover stands in for White. Players are known by their row in the sheet.
//!
//! ```
//! # use mancala_arbiter::domain::{pairing::dutch::{Request, pair}, sheet::{Row, Sheet}};
//! let sheet = Sheet { rows: vec![Row::default(); 5], ..Sheet::default() };
//! let first_round = pair(&Request::new(&sheet, 3)).unwrap();
//! assert_eq!(first_round.boards, [[0, 2], [3, 1]]);
//! assert_eq!(first_round.bye, Some(4));
//! ```

mod baku;
mod blocked;
mod bracket;
mod explain;
mod field;
mod order;
mod player;
mod round;
mod sides;

use super::matching::Shortcuts;
use crate::domain::outcome::Side;
use crate::domain::points::Points;
use crate::domain::sheet::Sheet;

pub use baku::{baku, baku_group};
pub use blocked::{NoPairing, Remedy};
pub use explain::{BoardExplanation, Breach, ByeExplanation, Explanation, Seat, explain};
pub use player::{ByeBar, Float, was_paired};
pub use sides::{Preference, Strength, initial_side_of};

#[derive(Clone, Debug)]
pub struct Request<'a> {
    /// The rounds so far. A pending game counts as a draw.
    pub sheet: &'a Sheet,
    /// How many rounds the event has. The last has rules of its own.
    pub total_rounds: usize,
    /// The side of the top player in round 1, drawn by lot.
    pub initial_side: Side,
    /// By player: whether they are to be paired in this round.
    pub in_field: Vec<bool>,
    /// By player, then by round from the first. What is missing is zero.
    pub virtual_points: Vec<Vec<Points>>,
    /// No two players of one group may meet.
    pub apart: Vec<Vec<usize>>,
    pub relax: Relax,
}

impl<'a> Request<'a> {
    /// Everybody plays, under the plain rules, and the top player moves first in round 1.
    pub fn new(sheet: &'a Sheet, total_rounds: usize) -> Self {
        Self {
            sheet,
            total_rounds,
            initial_side: Side::First,
            in_field: vec![true; sheet.rows.len()],
            virtual_points: Vec::new(),
            apart: Vec::new(),
            relax: Relax::default(),
        }
    }
}

/// The absolute rules that may be broken, as seldom as the round allows. If the rules can be kept, they are.
/// A rematch is avoided first, then a meeting of players who are kept apart, then a second bye, and last a clash over
/// the first move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Relax {
    /// C3
    pub first_move: bool,
    /// C1
    pub rematch: bool,
    /// C2
    pub second_bye: bool,
    /// [`Request::apart`]
    pub kept_apart: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pairing {
    /// In board order, with the first mover first.
    pub boards: Vec<[usize; 2]>,
    pub bye: Option<usize>,
}

/// Pairs the round after the last one in the sheet.
///
/// # Errors
/// If no pairing of the whole field keeps the absolute rules.
pub fn pair(request: &Request<'_>) -> Result<Pairing, NoPairing> {
    round::pair(request, Shortcuts::Taken)
}

/// The same answer as [`pair`], with every step weighed over the whole field. It is there to check `pair` against.
///
/// # Errors
/// As for [`pair`].
pub fn pair_without_shortcuts(request: &Request<'_>) -> Result<Pairing, NoPairing> {
    round::pair(request, Shortcuts::Avoided)
}
