//! Invented games, for the demonstration, tests and benchmarks.

use super::Record;
use super::written::{Style, Written};
use crate::domain::outcome::{Ending, Side};
use crate::domain::rules::{Game, Ruleset, Setup};

/// Some games can go round for ever.
const LONGEST: usize = 600;

impl Record {
    /// A whole game of random legal moves, in the game's usual notation, with its result stated. The same seed gives
    /// the same game. `None` if the game has results only.
    pub fn random(ruleset: &Ruleset, seed: u64) -> Option<Self> {
        let usual = Game::new(ruleset, None).ok()?;
        let [south, north] = Side::BOTH.map(|side| usual.position().row(side).to_vec());
        let mut record = Self::new(ruleset, ruleset.needs_setup().then(|| Setup::new(south, north))).ok()?;
        let (mut game, mut random) = (record.start.clone(), fastrand::Rng::with_seed(seed));
        while record.len() < LONGEST
            && let Some(chosen) = random.choice(game.legal_moves())
        {
            record.moves.push(Written::played(&mut game, record.notation, Style::FULL, &chosen).ok()?);
        }
        record.ending = game.agree_cycle().then_some(Ending::Cycle);
        record.claims.extend(game.position().end().map(|end| super::Claim::from(end.outcome)));
        Some(record)
    }
}
