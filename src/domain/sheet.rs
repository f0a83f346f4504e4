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
    /// What an arbiter has added to the total, or taken from it.
    pub adjustment: Points,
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

    /// The rows of `players`, in that order, with opponents known by their new places.
    #[must_use]
    pub fn of_players(mut self, players: &[usize]) -> Self {
        if players.iter().copied().eq(0..self.rows.len()) {
            return self;
        }
        let mut places = vec![None; self.rows.len()];
        for (place, player) in players.iter().enumerate() {
            places[*player] = Some(place);
        }
        let mut rows: Vec<Row> = players
            .iter()
            .map(|player| std::mem::take(&mut self.rows[*player]))
            .collect();
        for cell in rows.iter_mut().flat_map(Row::cells_mut) {
            if let CellKind::Played { opponent, .. }
            | CellKind::Forfeit { opponent, .. }
            | CellKind::Pending { opponent, .. } = &mut cell.kind
            {
                match places[*opponent] {
                    Some(place) => *opponent = place,
                    None => cell.kind = CellKind::Bye(ByeKind::Absent),
                }
            }
        }
        Self { rows, ..self }
    }

    /// Makes every game against these players count for nothing.
    pub fn annul(&mut self, players: &[usize]) {
        if players.is_empty() {
            return;
        }
        for cell in self.rows.iter_mut().flat_map(Row::cells_mut) {
            if cell
                .opponent()
                .is_some_and(|opponent| players.contains(&opponent))
            {
                *cell = Cell {
                    points: Points::ZERO,
                    kind: CellKind::Bye(ByeKind::Absent),
                };
            }
        }
    }
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rounds.iter().chain(&self.unnumbered)
    }

    fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.rounds.iter_mut().chain(&mut self.unnumbered)
    }

    pub fn points(&self) -> Points {
        self.cells().map(|cell| cell.points).sum::<Points>() + self.adjustment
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
