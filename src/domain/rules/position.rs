//! Where the seeds lie, and whose turn it is.

use std::ops::{Index, IndexMut, Range};

use strum::{IntoStaticStr, VariantArray};

use super::moves::Refusal;
use crate::domain::message::Message;
use crate::domain::outcome::{Outcome, Side};
use crate::message;

/// A pit or store: South's pits in sowing order, then North's, and the two stores at the very end.
pub(super) type Cell = usize;

/// Owela with 24 columns has the most.
const MOST_PITS: usize = 96;
pub(super) const CELLS: usize = MOST_PITS + 2;

pub(super) const fn store(side: Side) -> Cell {
    MOST_PITS + side.index()
}

/// A pit, numbered from 1 in its owner's sowing order, or a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Pit(Side, u8),
    Store(Side),
}

/// How the board ended a game. A solitaire that is won counts as a win for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct End {
    pub outcome: Outcome,
    pub reason: EndReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum EndReason {
    RowEmpty,
    BoardEmpty,
    NoMove,
    Majority,
    FewSeeds,
    Repetition,
    AgreedCycle,
    GrandSlam,
    TwoHeads,
    FrontRowEmpty,
    EmptyPit,
}

impl EndReason {
    pub fn message(self) -> Message {
        match self {
            Self::RowEmpty => message!("rules-end-row-empty"),
            Self::BoardEmpty => message!("rules-end-board-empty"),
            Self::NoMove => message!("rules-end-no-move"),
            Self::Majority => message!("rules-end-majority"),
            Self::FewSeeds => message!("rules-end-few-seeds"),
            Self::Repetition => message!("rules-end-repetition"),
            Self::AgreedCycle => message!("rules-end-agreed-cycle"),
            Self::GrandSlam => message!("rules-end-grand-slam"),
            Self::TwoHeads => message!("rules-end-two-heads"),
            Self::FrontRowEmpty => message!("rules-end-front-row-empty"),
            Self::EmptyPit => message!("rules-end-empty-pit"),
        }
    }
}

/// A state that the rules allow. Only [`Game`](super::Game) makes and changes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    cells: [u16; CELLS],
    /// Pits a side.
    pub(super) width: usize,
    pub(super) to_move: Side,
    pub(super) end: Option<End>,
    /// Turns left in which a game's opening rule applies.
    pub(super) opening: u8,
    /// Togyzkumalak: the pit that each side owns in the other's row.
    pub(super) tuzdyks: [Option<Cell>; 2],
    /// A bit for each pit that is out of play for the round.
    pub(super) burnt: u128,
    /// Bao: who still owns their house.
    pub(super) houses: [bool; 2],
    /// The pit that Bao's takasia blocks, or that El Arnab lifts next.
    pub(super) marked: Option<Cell>,
    /// Hoyito: who takes what is left.
    pub(super) last_captor: Option<Side>,
    /// Kalah: the players have changed seats under the pie rule.
    pub(super) swapped: bool,
}

impl Position {
    /// `width` pits a side with `seeds` in each, South to move.
    pub(super) fn filled(width: usize, seeds: u16) -> Self {
        let width = width.min(MOST_PITS / 2);
        Self {
            cells: std::array::from_fn(|cell| if cell < 2 * width { seeds } else { 0 }),
            width,
            to_move: Side::First,
            end: None,
            opening: 0,
            tuzdyks: [None; 2],
            burnt: 0,
            houses: [false; 2],
            marked: None,
            last_captor: None,
            swapped: false,
        }
    }

    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    pub const fn end(&self) -> Option<End> {
        self.end
    }

    /// Whether the player who opened now sits North, under the pie rule.
    pub const fn seats_swapped(&self) -> bool {
        self.swapped
    }

    pub const fn pits_a_side(&self) -> u8 {
        self.width as u8
    }

    /// One side's pits, in sowing order.
    pub fn row(&self, side: Side) -> &[u16] {
        &self.cells[self.pits(side)]
    }

    /// South's and North's. In Bao, the seeds in hand.
    pub const fn stores(&self) -> [u16; 2] {
        [
            self.cells[store(Side::First)],
            self.cells[store(Side::Second)],
        ]
    }

    pub fn seeds_in_row(&self, side: Side) -> u16 {
        self.row(side).iter().sum()
    }

    pub fn seeds_on_board(&self) -> u16 {
        self.both_rows().iter().sum()
    }

    pub fn total_seeds(&self) -> u16 {
        self.cells.iter().sum()
    }

    pub(super) fn both_rows(&self) -> &[u16] {
        &self.cells[..2 * self.width]
    }

    pub(super) fn row_mut(&mut self, side: Side) -> &mut [u16] {
        let pits = self.pits(side);
        &mut self.cells[pits]
    }

    pub(super) const fn pits(&self, side: Side) -> Range<Cell> {
        let first = side.index() * self.width;
        first..first + self.width
    }

    pub(super) fn is_empty(&self, side: Side) -> bool {
        self.row(side).iter().all(|&seeds| seeds == 0)
    }

    /// A side whose row is empty, if there is one.
    pub(super) fn empty_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_empty(side))
    }

    pub(super) const fn owner(&self, pit: Cell) -> Side {
        if pit < self.width {
            Side::First
        } else {
            Side::Second
        }
    }

    /// The pit's number in its owner's row, from 1.
    pub(super) const fn number(&self, pit: Cell) -> usize {
        pit - self.pits(self.owner(pit)).start + 1
    }

    /// The pit across a two-row board.
    pub(super) const fn facing(&self, pit: Cell) -> Cell {
        2 * self.width - 1 - pit
    }

    pub(super) const fn is_burnt(&self, cell: Cell) -> bool {
        self.burnt >> cell & 1 == 1
    }

    pub(super) fn cell(&self, side: Side, number: u8) -> Option<Cell> {
        self.pits(side).nth(usize::from(number).checked_sub(1)?)
    }

    /// The pit that a move starts from, which every game requires to hold seeds.
    pub(super) fn origin(&self, side: Side, number: u8) -> Result<Cell, Refusal> {
        let pit = self.cell(side, number).ok_or(Refusal::NoSuchPit)?;
        if self[pit] == 0 {
            Err(Refusal::EmptyPit)
        } else {
            Ok(pit)
        }
    }

    pub(super) const fn place(&self, cell: Cell) -> Place {
        match cell {
            MOST_PITS => Place::Store(Side::First),
            _ if cell > MOST_PITS => Place::Store(Side::Second),
            _ => Place::Pit(self.owner(cell), self.number(cell) as u8),
        }
    }
}

impl Index<Cell> for Position {
    type Output = u16;

    fn index(&self, cell: Cell) -> &u16 {
        &self.cells[cell]
    }
}

impl IndexMut<Cell> for Position {
    fn index_mut(&mut self, cell: Cell) -> &mut u16 {
        &mut self.cells[cell]
    }
}
