//! Every player's rounds, without names: all that pairing and tie-breaks need to know of an event.

use super::outcome::{ByeKind, Fate, Side};
use super::points::{Points, Scoring};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// What a whole round is worth, which in a match scored by game is more than one game.
    pub scoring: Scoring,
    /// In order of start number. Players are known by their index here.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub rating: Option<u16>,
    /// One for each round so far, so equally many in every row.
    pub rounds: Vec<Cell>,
    /// Imported games whose round is not known.
    pub unnumbered: Vec<Cell>,
}

/// One player's round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub points: Points,
    pub kind: CellKind,
}

/// `side` is `None` where nobody recorded who moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Played {
        opponent: usize,
        side: Option<Side>,
        fate: Fate,
        /// Own and opponent's seeds over the round's played games, if all were counted.
        seeds: Option<[u32; 2]>,
    },
    Forfeit {
        opponent: usize,
        side: Option<Side>,
        won: bool,
    },
    /// Paired, with no result yet.
    Pending {
        opponent: usize,
        side: Option<Side>,
    },
    Bye(ByeKind),
}

impl Sheet {
    pub fn rounds(&self) -> usize {
        self.rows.first().map_or(0, |row| row.rounds.len())
    }
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rounds.iter().chain(&self.unnumbered)
    }

    pub fn points(&self) -> Points {
        self.cells().map(|cell| cell.points).sum()
    }
}

impl Cell {
    /// Whoever was paired with this player, whether or not they played.
    pub fn opponent(&self) -> Option<usize> {
        match self.kind {
            CellKind::Played { opponent, .. }
            | CellKind::Forfeit { opponent, .. }
            | CellKind::Pending { opponent, .. } => Some(opponent),
            CellKind::Bye(_) => None,
        }
    }

    pub fn side(&self) -> Option<Side> {
        match self.kind {
            CellKind::Played { side, .. }
            | CellKind::Forfeit { side, .. }
            | CellKind::Pending { side, .. } => side,
            CellKind::Bye(_) => None,
        }
    }
}
