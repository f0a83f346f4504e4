//! Whether a game of Tchuka Ruma can still be won.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::game::Game;
use super::moves::Move;
use super::shape::Shape;
use crate::domain::outcome::{Outcome, Side};

const MOST_WORK: u64 = 100_000_000;
const MOST_POSITIONS: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The pits to choose, in order. The first is the hint.
    Winnable(Vec<u8>),
    Lost,
    /// The search reached its limit, or the game is not Tchuka Ruma.
    Unknown,
}

/// Searches depth first. No position recurs within a line, as every choice adds to the Ruma.
pub fn solve(game: &Game) -> Solution {
    if game.shape() != Shape::OneRow {
        return Solution::Unknown;
    }
    let mut game = game.clone();
    let enough_work = game.work() + MOST_WORK;
    let mut seen = HashSet::new();
    // Each position on the current line, with the pit being tried from it.
    let mut line = vec![(game.bookmark(), 0)];
    if let Some(end) = game.position().end() {
        return if end.outcome == Outcome::FirstWins {
            Solution::Winnable(Vec::new())
        } else {
            Solution::Lost
        };
    }
    while let Some((bookmark, pit)) = line.last_mut() {
        if game.work() > enough_work || seen.len() > MOST_POSITIONS {
            return Solution::Unknown;
        }
        if *pit == game.position().pits_a_side() {
            line.pop();
            continue;
        }
        *pit += 1;
        game.rewind(bookmark);
        if game.play(&Move::Pit(*pit)).is_err() {
            continue;
        }
        match game.position().end().map(|end| end.outcome) {
            Some(Outcome::FirstWins) => {
                return Solution::Winnable(line.into_iter().map(|(_, pit)| pit).collect());
            }
            None if seen.insert(fingerprint(&game)) => line.push((game.bookmark(), 0)),
            _ => {}
        }
    }
    Solution::Lost
}

/// Stands for a position in an eighth of the memory. Two share one in fewer than one full search in 400 million.
fn fingerprint(game: &Game) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(game.position().row(Side::First))
}
