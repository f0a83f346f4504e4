//! The capture of the Kalah family: a last seed in an own empty pit takes the pit that faces it.

use super::prelude::*;

/// What becomes of the last seed itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnSeed {
    TakenWithCapture,
    AlwaysTaken,
    Stays,
}

impl OwnSeed {
    /// Captures if the landing pit is the sower's and holds that one seed.
    pub fn capture(self, table: &mut Table, landing: Cell, sower: Side) {
        if table[landing] != 1 || table.owner(landing) != sower {
            return;
        }
        let facing = table.facing(landing);
        if self == Self::AlwaysTaken || (self == Self::TakenWithCapture && table[facing] > 0) {
            table.capture(landing, sower);
        }
        table.capture(facing, sower);
    }
}
