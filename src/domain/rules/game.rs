//! A game in progress.

use std::sync::Arc;

use super::board::Board;
use super::engine::{Repetition, Rules};
use super::games::bao;
use super::history::{History, Point};
use super::moves::{Move, Refusal};
use super::position::{EndReason, Place, Position, store};
use super::ruleset::Ruleset;
use super::setup::Setup;
use super::shape::Shape;
use super::table::{Notes, Table, Trace};
use crate::domain::message::Message;
use crate::domain::outcome::{Outcome, Side};
use crate::message;

/// No position has more, except before Congkak's simultaneous opening.
const MOST_LISTED_MOVES: usize = 1_000;

/// ```
/// # use mancala_arbiter::domain::rules::{Game, Move, Refusal, Ruleset};
/// let mut game = Game::new(&Ruleset::named("Kalah"), None).unwrap();
/// game.play(&Move::Pit(3)).unwrap();
/// assert_eq!(game.position().stores(), [1, 0]);
/// assert_eq!(game.play(&Move::Pit(3)), Err(Refusal::EmptyPit));
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Arc<dyn Rules>,
    repetition: Repetition,
    table: Table,
    history: History,
    last_mover: Option<Side>,
}

/// What a move did that a scoresheet might mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub mover: Side,
    /// Where the last seed fell.
    pub landing: Place,
    pub captured: bool,
    pub tuzdyk: bool,
    /// Seeds added to the mover's store, before any sweep.
    pub gain: u16,
    /// The mover's store, before any sweep.
    pub total: u16,
    /// What the end of the game then added to the mover's store.
    pub swept: u16,
}

/// The ways in which people count a finished game. Each is South's seeds, then North's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FairScores {
    /// As the rules leave the stores.
    pub stores: [u16; 2],
    pub before_sweep: [u16; 2],
    /// With what is still in each player's row.
    pub with_own_rows: [u16; 2],
}

/// A moment of a game, to go back to.
#[derive(Clone, Debug)]
pub struct Bookmark {
    position: Position,
    history: Point,
    last_mover: Option<Side>,
}

impl Game {
    /// A game at its usual start, or at `setup`.
    ///
    /// # Errors
    /// If the game has results only, or the set-up is not a position of it.
    pub fn new(ruleset: &Ruleset, setup: Option<&Setup>) -> Result<Self, Message> {
        let rules = ruleset
            .rules()
            .ok_or_else(|| message!("rules-results-only"))?;
        let mut table = Table::new(rules.start());
        if let Some(setup) = setup {
            table.position = setup.to_position(&*rules)?;
            rules.judge(&mut table, setup.to_move.other());
        }
        let mut game = Self {
            repetition: rules.repetition(),
            rules,
            table,
            history: History::default(),
            last_mover: None,
        };
        game.apply_repetition_rule();
        Ok(game)
    }

    pub const fn position(&self) -> &Position {
        &self.table.position
    }

    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    pub fn board(&self) -> Board {
        Board::new(self.position(), self.shape())
    }

    /// The stores; in a solitaire the one store; in a four-row game the seeds on each side.
    pub fn score(&self) -> Vec<u16> {
        let position = self.position();
        match self.shape() {
            Shape::TwoRows | Shape::TwoRowsClockwise | Shape::ThreeRows => position.stores().into(),
            Shape::FourRows | Shape::FourRowsWithHands => {
                Side::BOTH.map(|side| position.seeds_in_row(side)).into()
            }
            Shape::OneRow => vec![position[store(Side::First)]],
            Shape::Loop => Vec::new(),
        }
    }

    pub fn fair_scores(&self) -> FairScores {
        let position = self.position();
        let swept = self.table.notes.swept;
        FairScores {
            stores: position.stores(),
            before_sweep: Side::BOTH
                .map(|side| position[store(side)].saturating_sub(swept[side.index()])),
            with_own_rows: Side::BOTH
                .map(|side| position[store(side)] + position.seeds_in_row(side)),
        }
    }

    /// Whether each player could now pick up their own row: the game is over, or they could agree on a cycle.
    pub fn may_sweep_own_rows(&self) -> bool {
        self.table.end.is_some() || self.rules.allows_agreed_cycle(&self.table)
    }

    pub const fn last_mover(&self) -> Option<Side> {
        self.last_mover
    }

    /// # Errors
    /// If the move is illegal. The game is then as it was.
    #[inline]
    pub fn play(&mut self, chosen: &Move) -> Result<Effect, Refusal> {
        let table = &mut self.table;
        if table.end.is_some() {
            return Err(Refusal::GameOver);
        }
        let mover = table.to_move;
        let before = table[store(mover)];
        table.notes = Notes::default();
        self.rules.advance(table, chosen)?;
        self.last_mover = Some(mover);
        self.apply_repetition_rule();

        let Notes {
            landing,
            captured,
            tuzdyk,
            swept,
        } = self.table.notes;
        let landing = self.table.place(landing);
        let swept = swept[mover.index()];
        let total = self.table[store(mover)] - swept;
        Ok(Effect {
            mover,
            landing,
            captured,
            tuzdyk,
            gain: total.saturating_sub(before),
            total,
            swept,
        })
    }

    /// Plays a move and tells where every seed went.
    ///
    /// # Errors
    /// As for [`Self::play`].
    pub fn play_traced(&mut self, chosen: &Move) -> Result<(Effect, Trace), Refusal> {
        self.table.trace = Some(Box::default());
        let effect = self.play(chosen);
        let trace = self.table.trace.take().unwrap_or_default();
        Ok((effect?, *trace))
    }

    /// Takes `&mut self` only to count the [work](Self::work).
    pub fn legal_moves(&mut self) -> Vec<Move> {
        if self.table.end.is_some() {
            Vec::new()
        } else {
            self.rules.legal_moves(&mut self.table, MOST_LISTED_MOVES)
        }
    }

    /// Ends the game as players do who agree that it goes round for ever. False where the rules have no such ending.
    pub fn agree_cycle(&mut self) -> bool {
        let allowed = self.table.end.is_none() && self.rules.allows_agreed_cycle(&self.table);
        if allowed {
            self.table.finish_sweeping_own_rows(EndReason::AgreedCycle);
        }
        allowed
    }

    /// Whether this outcome is the board's, or is still within reach of the stores.
    pub fn could_end_in(&self, outcome: Outcome) -> bool {
        match self.table.end {
            Some(end) => end.outcome == outcome,
            None => self.rules.could_end_in(&self.table, outcome),
        }
    }

    /// Whether a move from this pit of Bao's front row would capture as a seed from the hand is added.
    pub fn enters_capturing(&self, pit: u8) -> bool {
        self.shape() == Shape::FourRowsWithHands && bao::enters_capturing(&self.table, pit)
    }

    /// Whether Bao's takasia blocks a pit of the side to move.
    pub fn is_blocked(&self) -> bool {
        self.shape() == Shape::FourRowsWithHands && self.table.marked.is_some()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            position: self.position().clone(),
            history: self.history.point(),
            last_mover: self.last_mover,
        }
    }

    /// Goes back to an earlier moment of this game. Playing on from there spoils any later bookmark.
    pub fn rewind(&mut self, bookmark: &Bookmark) {
        self.last_mover = bookmark.last_mover;
        self.table.position.clone_from(&bookmark.position);
        self.history.rewind(bookmark.history);
    }

    /// Effort spent so far, in seeds dropped, each about two nanoseconds. A rewind does not refund it.
    pub const fn work(&self) -> u64 {
        self.table.work
    }

    #[inline]
    fn apply_repetition_rule(&mut self) {
        if self.repetition != Repetition::Never
            && self.table.end.is_none()
            && self.is_repeated_enough()
        {
            self.rules.finish_repeated(&mut self.table);
        }
    }

    fn is_repeated_enough(&mut self) -> bool {
        self.table.work += self.history.comparable() as u64 / 8;
        let times_before = self.history.add(&self.table);
        match self.repetition {
            Repetition::Never => false,
            Repetition::SecondTime => times_before >= 1,
            Repetition::SecondTimeWithSeedsInBothRows => {
                times_before >= 1 && self.table.empty_side().is_none()
            }
            Repetition::ThirdTime => times_before >= 2,
        }
    }
}
