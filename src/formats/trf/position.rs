//! A file as the pairing engine sees it: the round to come, or any round that it already holds.

use std::collections::BTreeSet;

use super::Trf;
use crate::domain::outcome::Side;
use crate::domain::pairing::dutch::{Pairing, Relax, Request, initial_side_of, was_paired};
use crate::domain::points::Points;
use crate::domain::sheet::{Cell, Row, Sheet};

/// The first and second mover, or the player with the bye and nobody.
pub type Board = (usize, Option<usize>);

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Differences {
    pub only_recorded: BTreeSet<Board>,
    pub only_paired: BTreeSet<Board>,
}

/// In board order, with the bye last.
pub fn boards(pairing: &Pairing) -> impl Iterator<Item = Board> {
    pairing
        .boards
        .iter()
        .map(|&[first, second]| (first, Some(second)))
        .chain(pairing.bye.map(|player| (player, None)))
}

impl Trf {
    /// The sheet as it stood before a round. An adjustment belongs to the total, so it counts only after the last.
    pub fn sheet_before(&self, round: usize) -> Sheet {
        let is_latest = round > self.sheet.rounds();
        let earlier = |row: &Row| Row {
            rating: row.rating,
            rounds: row
                .rounds
                .iter()
                .take(round.saturating_sub(1))
                .copied()
                .collect(),
            unnumbered: Vec::new(),
            adjustment: if is_latest {
                row.adjustment
            } else {
                Points::ZERO
            },
        };
        Sheet {
            scoring: self.sheet.scoring,
            rows: self.sheet.rows.iter().map(earlier).collect(),
        }
    }

    /// Asks for the round after `sheet`, which is the file's own or one from [`Self::sheet_before`].
    /// If the file plans no number of rounds, the last that it holds is the last, but never the one to come.
    pub fn request<'a>(&self, sheet: &'a Sheet) -> Request<'a> {
        let round = sheet.rounds() + 1;
        let mut in_field: Vec<bool> = self
            .cells(round)
            .map(|cell| cell.is_none_or(was_paired))
            .collect();
        for bye in self.booked_byes.iter().filter(|bye| bye.round == round) {
            if let Some(plays) = in_field.get_mut(bye.player) {
                *plays = false;
            }
        }
        let prohibited = self
            .prohibited
            .iter()
            .filter(|group| group.rounds.contains(&round));
        Request {
            sheet,
            total_rounds: self.planned_rounds.unwrap_or(self.sheet.rounds()),
            initial_side: self
                .initial_side
                .or_else(|| initial_side_of(&self.sheet))
                .unwrap_or(Side::First),
            in_field,
            virtual_points: self.virtual_points.clone(),
            apart: prohibited.map(|group| group.players.clone()).collect(),
            relax: Relax::default(),
        }
    }

    /// Compares one of the file's rounds with a pairing. Board order is not recorded, so it does not count,
    /// and nor do the sides of a game that has none in the file.
    pub fn differences(&self, round: usize, pairing: &Pairing) -> Differences {
        let paired: BTreeSet<Board> = boards(pairing).collect();
        let recorded = self.cells(round).enumerate().filter_map(|(player, cell)| {
            let cell = cell.filter(|cell| was_paired(cell))?;
            let Some(opponent) = cell.opponent() else {
                return Some((player, None));
            };
            let (as_first, as_second) = ((player, Some(opponent)), (opponent, Some(player)));
            let is_first = match cell.side() {
                Some(side) => side == Side::First,
                None => {
                    paired.contains(&as_first)
                        || (player < opponent && !paired.contains(&as_second))
                }
            };
            is_first.then_some(as_first)
        });
        let recorded: BTreeSet<Board> = recorded.collect();
        Differences {
            only_recorded: &recorded - &paired,
            only_paired: &paired - &recorded,
        }
    }

    fn cells(&self, round: usize) -> impl Iterator<Item = Option<&Cell>> {
        self.sheet
            .rows
            .iter()
            .map(move |row| row.rounds.get(round.checked_sub(1)?))
    }
}
