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

/// The opposing front and back pits in the column of a front pit.
pub fn facing(position: &Position, pit: Cell) -> Option<[Cell; 2]> {
    let from_right = position.number(pit).checked_sub(position.width / 2 + 1)?;
    let opposing = position.pits(position.owner(pit).other());
    Some([opposing.end - 1 - from_right, opposing.start + from_right])
}

/// A player with no move on their turn loses.
pub fn lose_without_move(rules: &impl Rules, table: &mut Table) {
    if !rules.has_move(table) {
        table.finish(Outcome::won_by(table.to_move.other()), EndReason::NoMove);
    }
}
