//! What each game's file has to say.

use std::collections::VecDeque;
use std::fmt::Debug;

use super::moves::{Move, Refusal};
use super::position::{Cell, EndReason, Position};
use super::shape::Shape;
use super::table::Table;
use crate::domain::outcome::{Outcome, Side};

/// Listing the moves of one position stops here. Only chains of choices within a move can come near it.
const LISTING_WORK: u64 = 8_000_000;

/// When a position that has stood before ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    Never,
    SecondTime,
    SecondTimeWithSeedsInBothRows,
    ThirdTime,
}

pub(super) trait Rules: Debug + Send + Sync {
    fn start(&self) -> Position;

    /// Sows a non-empty pit of the mover's, captures, and hands over the turn. A refusal leaves the position as it was.
    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal>;

    /// Ends the game if it is over, after a move by `mover`.
    fn judge(&self, table: &mut Table, mover: Side);

    fn shape(&self) -> Shape {
        Shape::TwoRows
    }

    /// Like [`Self::play`], for a move that is more than a pit.
    fn play_special(&self, _: &mut Table, _: &Move) -> Result<(), Refusal> {
        Err(Refusal::NotInThisGame)
    }

    /// The moves worth trying. Every legal move is one of these, or continues one.
    fn candidates(&self, position: &Position) -> Vec<Move> {
        each_pit(position).collect()
    }

    fn repetition(&self) -> Repetition {
        Repetition::ThirdTime
    }

    fn finish_repeated(&self, table: &mut Table) {
        table.finish_sweeping_own_rows(EndReason::Repetition);
    }

    /// Whether the players may stop by agreeing that play goes round for ever.
    fn allows_agreed_cycle(&self, _: &Position) -> bool {
        false
    }

    /// Whether the players set out their own seeds.
    fn needs_setup(&self) -> bool {
        false
    }

    /// Whether both players make the first move at once.
    fn opens_together(&self) -> bool {
        false
    }

    fn allows_tuzdyks(&self) -> bool {
        false
    }

    fn allows_burnt_pits(&self) -> bool {
        false
    }

    /// Whether the stores leave room for this outcome.
    fn could_end_in(&self, position: &Position, outcome: Outcome) -> bool {
        if !self.shape().has_stores() {
            return true;
        }
        let stores = position.stores();
        let left = position.seeds_on_board();
        match outcome.winner() {
            Some(winner) => stores[winner.index()] + left > stores[winner.other().index()],
            None => stores[0].abs_diff(stores[1]) <= left,
        }
    }

    #[inline]
    fn play_move(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        match *chosen {
            Move::Pit(number) => self.play(table, table.origin(table.to_move, number)?),
            _ => self.play_special(table, chosen),
        }
    }

    /// A whole ply, in one call so that each game's steps are compiled together.
    fn advance(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        let mover = table.to_move;
        self.play_move(table, chosen)?;
        if table.end.is_none() {
            self.judge(table, mover);
        }
        Ok(())
    }

    /// At most `most` legal moves, those with the fewest choices first.
    fn legal_moves(&self, table: &mut Table, most: usize) -> Vec<Move> {
        let mut untried = VecDeque::from(self.candidates(table));
        let mut legal = Vec::new();
        let enough_work = table.work + LISTING_WORK;
        while legal.len() < most
            && table.work < enough_work
            && let Some(candidate) = untried.pop_front()
        {
            match table.trial(|copy| self.play_move(copy, &candidate)) {
                Ok(()) => legal.push(candidate),
                Err(Refusal::ChoiceMissing(side)) => {
                    untried.extend(candidate.continuations(side, table.pits_a_side()))
                }
                Err(_) => {}
            }
        }
        legal
    }

    fn has_move(&self, table: &mut Table) -> bool {
        !self.legal_moves(table, 1).is_empty()
    }
}

/// A move for each of the mover's pits that holds seeds.
pub fn each_pit(position: &Position) -> impl Iterator<Item = Move> {
    position
        .row(position.to_move)
        .iter()
        .zip(1..)
        .filter(|&(&seeds, _)| seeds > 0)
        .map(|(_, number)| Move::Pit(number))
}
