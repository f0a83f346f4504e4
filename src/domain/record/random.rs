//! Invented games, for the demonstration, tests and benchmarks.

use super::Record;
use super::written::Style;
use crate::domain::message::Message;
use crate::domain::outcome::{Ending, Side};
use crate::domain::rules::{Game, Ruleset, Setup};

/// Some games can go round for ever.
const LONGEST: usize = 600;

impl Record {
    /// A record with no moves. Where the players set out their own seeds, it has a common set-up.
    ///
    /// # Errors
    /// If the game has results only.
    pub fn usual_start(ruleset: &Ruleset) -> Result<Self, Message> {
        let usual = Game::new(ruleset, None)?;
        let [south, north] = Side::BOTH.map(|side| usual.position().row(side).to_vec());
        Self::new(
            ruleset,
            ruleset.needs_setup().then(|| Setup::new(south, north)),
        )
    }

    /// A whole game of random legal moves, in the game's usual notation, with its result stated. The same seed gives
    /// the same game. `None` if the game has results only.
    pub fn random(ruleset: &Ruleset, seed: u64) -> Option<Self> {
        let mut record = Self::usual_start(ruleset).ok()?;
        let mut game = record.start.clone();
        let mut random = fastrand::Rng::with_seed(seed);
        while record.len() < LONGEST
            && let Some(chosen) = random.choice(game.legal_moves())
        {
            record.moves.push(
                record
                    .notation
                    .play_and_write(&mut game, Style::FULL, &chosen)
                    .ok()?,
            );
        }
        if game.agree_cycle() {
            record.ending = Some(Ending::Cycle);
        }
        record.claims.extend(
            game.position()
                .end()
                .map(|end| super::Claim::from(end.outcome)),
        );
        Some(record)
    }
}
