//! Game records: read as people write them, replayed to a verdict, and mended when they fail.
//!
//! ```
//! # use mancala_arbiter::domain::record::{Record, VerdictKind};
//! # use mancala_arbiter::domain::rules::Ruleset;
//! let togyz = Ruleset::named("togyzkumalak");
//! let record = Record::read(&togyz, None, "1. 21 98 2. 67 22x").unwrap();
//! assert_eq!((record.verify().kind, record.verify().score), (VerdictKind::Legal, vec![20, 3]));
//!
//! let slipped = Record::read(&togyz, None, "1. 21 98 2. 68 22x").unwrap();
//! assert_eq!(slipped.verify().kind, VerdictKind::Illegal);
//! assert_eq!(slipped.repair().corrections[0].record.tokens(), record.tokens());
//! ```

mod claim;
pub mod fen;
mod habit;
mod movetext;
mod notation;
mod random;
mod repair;
mod replay;
mod verdict;
mod written;

use itertools::Itertools;

pub use claim::{Claim, ends_with_result};
pub use notation::{Notation, guess_game};
pub use repair::{Correction, Repair};
pub use replay::{Moment, Ply};
pub use verdict::{Fault, Verdict, VerdictKind};
pub use written::MOST_PLIES;

use super::event::{self, GameResult};
use super::message::Message;
use super::outcome::{Ending, Outcome, Side};
use super::rules::{Game, Move, Ruleset, Setup};
use crate::message;
use written::{Style, Written};

/// A game as it was written down. Its moves have been read, but may be wrong.
#[derive(Clone, Debug)]
pub struct Record {
    ruleset: Ruleset,
    setup: Option<Setup>,
    start: Game,
    notation: Notation,
    moves: Vec<Written>,
    /// Every statement of the result: a file may make two, and the arbiter a third.
    claims: Vec<Claim>,
    pub ending: Option<Ending>,
}

impl Record {
    /// A record with no moves yet, in the game's usual notation.
    ///
    /// # Errors
    /// If the game has results only, or the start position is wrong or missing.
    pub fn new(ruleset: &Ruleset, setup: Option<Setup>) -> Result<Self, Message> {
        if setup.is_none() && ruleset.needs_setup() {
            return Err(message!("record-needs-setup", game = ruleset.title()));
        }
        let start = Game::new(ruleset, setup.as_ref())?;
        let notation = Notation::usual(ruleset);
        Ok(Self {
            ruleset: ruleset.clone(),
            setup,
            start,
            notation,
            moves: Vec::new(),
            claims: Vec::new(),
            ending: None,
        })
    }

    /// Reads moves in any of the game's notations, and the result after them. A word that is no move is kept, and
    /// becomes the verdict's fault.
    ///
    /// # Errors
    /// As for [`Self::new`], and past [`MOST_PLIES`].
    pub fn read(ruleset: &Ruleset, setup: Option<Setup>, text: &str) -> Result<Self, Message> {
        let mut record = Self::new(ruleset, setup)?;
        let (text, claim) = claim::split_off(text);
        record.claims.extend(claim);
        (record.notation, record.moves) = notation::read(ruleset, record.width(), text)
            .ok_or_else(|| message!("record-too-long", plies = MOST_PLIES))?;
        Ok(record)
    }

    pub const fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    pub const fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    pub const fn len(&self) -> usize {
        self.moves.len()
    }

    pub const fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The moves, a ply each, in the record's own notation.
    pub fn tokens(&self) -> Vec<String> {
        self.moves
            .iter()
            .map(|written| self.token(written))
            .collect()
    }

    /// The moves with their numbers, as in `1. 21 98 2. 67 22x`.
    pub fn numbered(&self) -> String {
        let turns = self.plies().into_iter().chunk_by(|ply| ply.number);
        turns
            .into_iter()
            .map(|(number, plies)| format!("{number}. {}", plies.map(|ply| ply.token).join(" ")))
            .join(" ")
    }

    /// The result as stated, the latest statement first.
    pub fn stated(&self) -> Option<Claim> {
        self.claims.last().copied()
    }

    /// Adds a statement of the result, to be checked with the others.
    pub fn state(&mut self, claim: Claim) {
        if !self.claims.contains(&claim) {
            self.claims.push(claim);
        }
    }

    /// Adds what the arbiter entered for this game. A forfeit says nothing about the moves.
    pub fn state_entered(&mut self, game: &event::Game) {
        if game.provisional {
            return;
        }
        let Some(GameResult::Played(outcome)) = game.result else {
            return;
        };
        let claim = Claim {
            outcome,
            seeds: game.seeds,
        };
        // The arbiter names the opener first, who sits North after a swap.
        self.state(if self.seats_swapped() {
            claim.flipped()
        } else {
            claim
        });
        self.ending = game.ending.or(self.ending);
    }

    /// Whether the players changed seats under the pie rule.
    pub fn seats_swapped(&self) -> bool {
        self.moves
            .iter()
            .any(|written| written.chosen() == Some(&Move::Swap))
    }

    /// The first `plies` moves, with no result stated.
    #[must_use]
    pub fn truncated(&self, plies: usize) -> Self {
        let moves = self.moves.iter().take(plies).cloned().collect();
        Self {
            moves,
            claims: Vec::new(),
            ending: None,
            ..self.clone()
        }
    }

    /// The same game in another notation, with every mark that it usually has. `None` if the record has a faulty move,
    /// or the game is not written that way.
    pub fn rewritten(&self, notation: Notation) -> Option<Self> {
        let suits_the_game = Notation::all_for(&self.ruleset, self.width()).contains(&notation);
        if !suits_the_game || !self.verify().kind.is_replayed_whole() {
            return None;
        }
        let mut game = self.start.clone();
        let mut moves = Vec::with_capacity(self.len());
        for written in &self.moves {
            let chosen = self.notation.resolve(&game, written.chosen()?);
            moves.push(
                notation
                    .play_and_write(&mut game, Style::FULL, &chosen)
                    .ok()?,
            );
        }
        Some(Self {
            notation,
            moves,
            ..self.clone()
        })
    }

    /// The board's result or, if the record stops early, the stated one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.verify()
            .end
            .map(|end| end.outcome)
            .or_else(|| Some(self.stated()?.outcome))
    }

    /// A pit as this record's notation calls it.
    pub fn pit_label(&self, side: Side, pit: u8) -> String {
        self.notation.label(side, pit, self.width())
    }

    fn token(&self, written: &Written) -> String {
        self.notation.write(written, self.width())
    }

    const fn width(&self) -> u8 {
        self.start.position().pits_a_side()
    }
}
