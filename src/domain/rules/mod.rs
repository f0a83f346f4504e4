//! The rules of each mancala game.
//!
//! A [`Ruleset`] names a game and its options, and a [`Game`] plays it. Each game's own rules are a file in `games`,
//! written in the few actions of a `Table`, which holds the one sowing loop.

mod board;
mod catalogue;
mod choices;
mod engine;
mod game;
mod games;
mod history;
mod moves;
mod option;
mod position;
mod ruleset;
mod setup;
mod shape;
mod solver;
mod table;
mod track;
#[cfg(test)]
mod worked;

pub use board::{Board, Pit, PitMark};
pub use catalogue::{Kind, Variant, catalogue, title_of, variant, variants};
pub use game::{Bookmark, Effect, FairScores, Game};
pub(super) use games::bao::forced_way as forced_bao_way;
pub use moves::{MOST_LAPS, Move, Refusal, Way};
pub use option::{OptionValue, RuleOption};
pub use position::{End, EndReason, Place, Position};
pub use ruleset::Ruleset;
pub use setup::Setup;
pub use shape::Shape;
pub use solver::{Solution, solve};
pub use table::Trace;
