//! What the four-row games share. With eight columns a player's pits, seen from their seat, are:
//!
//! ```text
//! front  16 15 14 13 12 11 10  9
//! back    1  2  3  4  5  6  7  8
//! ```

use super::prelude::*;

pub fn is_front(position: &Position, pit: Cell) -> bool {
    position.number(pit) > position.width / 2
}

pub fn front_row(position: &Position, side: Side) -> &[u16] {
    position.row(side).split_at(position.width / 2).1
}

/// The opposing pits in the column of a front pit.
#[derive(Clone, Copy)]
pub struct Facing {
    pub front: Cell,
    pub back: Cell,
}

impl Facing {
    /// Captures both pits into the hand.
    pub fn seize(self, table: &mut Table) -> u16 {
        table.seize(self.front) + table.seize(self.back)
    }
}

/// What the next lap of Omweso or Owela sows.
#[derive(Clone, Copy)]
pub enum Lap {
    Lift(Cell),
    /// Captured seeds, sown on from a pit that keeps its own.
    Captured {
        seeds: u16,
        from: Cell,
    },
}

impl Lap {
    pub const fn origin(self) -> Cell {
        match self {
            Self::Lift(pit) | Self::Captured { from: pit, .. } => pit,
        }
    }

    pub fn take_in_hand(self, table: &mut Table) -> u16 {
        match self {
            Self::Lift(pit) => table.lift(pit),
            Self::Captured { seeds, .. } => seeds,
        }
    }
}

/// `None` for a back pit.
pub fn facing(position: &Position, pit: Cell) -> Option<Facing> {
    let from_right = position.number(pit).checked_sub(position.width / 2 + 1)?;
    let opposing = position.pits(position.owner(pit).other());
    Some(Facing {
        front: opposing.end - 1 - from_right,
        back: opposing.start + from_right,
    })
}

/// A player with no move on their turn loses.
pub fn lose_without_move(rules: &impl Rules, table: &mut Table) {
    if !rules.has_move(table) {
        table.finish(Outcome::won_by(table.to_move.other()), EndReason::NoMove);
    }
}
