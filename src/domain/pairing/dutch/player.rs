//! What the rules ask about each player, worked out from the sheet.

use std::cmp::Ordering;

use super::Request;
use super::sides::{History, Preference, Strength};
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::points::{Points, Scoring};
use crate::domain::sheet::{Cell, CellKind};

/// Meeting an opponent with another score [1.4]. Points gained without playing also count as a float down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Float {
    Down,
    Up,
}

impl Float {
    pub fn between(own: Points, opponent: Points) -> Option<Self> {
        match own.cmp(&opponent) {
            Ordering::Greater => Some(Self::Down),
            Ordering::Less => Some(Self::Up),
            Ordering::Equal => None,
        }
    }
}

/// Why C2 denies a player the bye. Rounds count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByeBar {
    HadBye { round: usize },
    WonUnplayed { round: usize },
}

pub struct Player {
    pub row: usize,
    /// From 1, among those who are in this round's field or were in an earlier one.
    pub number: usize,
    /// With this round's virtual points.
    pub score: Points,
    pub sides: History,
    pub preference: Option<Preference>,
    /// In the last round, and in the one before.
    pub floats: [Option<Float>; 2],
    /// Has over half of the possible points, going into the last round [1.8].
    pub is_topscorer: bool,
    pub unplayed: usize,
    pub bye_bar: Option<ByeBar>,
}

impl Player {
    /// Everybody in the sheet, in its order.
    pub fn all(request: &Request<'_>) -> Vec<Self> {
        let sheet = request.sheet;
        let played = request.sheet.rounds();
        let scores_before = |round: usize| {
            (0..sheet.rows.len())
                .map(|row| score(request, row, round))
                .collect()
        };
        let recent: [Option<(usize, Vec<Points>)>; 2] = [1, 2].map(|ago| {
            played
                .checked_sub(ago)
                .map(|round| (round, scores_before(round)))
        });
        let possible = sheet.scoring.win * i32::try_from(played).unwrap_or(i32::MAX);
        let mut number = 0;
        let mut players = Vec::with_capacity(sheet.rows.len());
        for (index, row) in sheet.rows.iter().enumerate() {
            let is_in_field = request.in_field.get(index) == Some(&true);
            if is_in_field || row.rounds.iter().any(was_paired) {
                number += 1;
            }
            let score = score(request, index, played);
            let sides = History(
                row.rounds
                    .iter()
                    .filter(|cell| met(cell).is_some())
                    .filter_map(Cell::side)
                    .collect(),
            );
            players.push(Self {
                row: index,
                number,
                score,
                preference: sides.preference(),
                sides,
                floats: recent.each_ref().map(|recent| {
                    let (round, scores) = recent.as_ref()?;
                    float(
                        row.rounds.get(*round)?,
                        scores[index],
                        scores,
                        &sheet.scoring,
                    )
                }),
                is_topscorer: played + 1 == request.total_rounds && score * 2 > possible,
                unplayed: row.rounds.iter().filter(|cell| met(cell).is_none()).count(),
                bye_bar: row
                    .rounds
                    .iter()
                    .zip(1..)
                    .find_map(|(cell, round)| bye_bar(cell, round, &sheet.scoring)),
            });
        }
        players
    }

    pub fn absolute_preference(&self) -> Option<Side> {
        self.preference
            .filter(|preference| preference.strength == Strength::Absolute)
            .map(|wanted| wanted.side)
    }

    /// C3 keeps apart two players who insist on the same side. A topscorer never insists.
    pub fn insists_on(&self) -> Option<Side> {
        if self.is_topscorer {
            return None;
        }
        self.absolute_preference()
    }
}

/// The opponent, unless the game was forfeited.
pub const fn met(cell: &Cell) -> Option<usize> {
    match cell.kind {
        CellKind::Played { opponent, .. } | CellKind::Pending { opponent, .. } => Some(opponent),
        CellKind::Forfeit { .. } | CellKind::Bye(_) => None,
    }
}

/// Whether the player was in that round's field.
pub fn was_paired(cell: &Cell) -> bool {
    cell.opponent().is_some() || cell.kind == CellKind::Bye(ByeKind::Allocated)
}

/// The pairing score after so many rounds.
fn score(request: &Request<'_>, player: usize, rounds: usize) -> Points {
    let row = &request.sheet.rows[player];
    let earned = row
        .rounds
        .iter()
        .take(rounds)
        .chain(&row.unnumbered)
        .map(|cell| match cell.kind {
            CellKind::Pending { .. } => request.sheet.scoring.draw,
            _ => cell.points,
        });
    let virtual_points = request
        .virtual_points
        .get(player)
        .and_then(|points| points.get(rounds).copied());
    earned.chain(virtual_points).chain([row.adjustment]).sum()
}

fn float(cell: &Cell, own: Points, scores: &[Points], scoring: &Scoring) -> Option<Float> {
    if let Some(opponent) = met(cell) {
        return Float::between(own, *scores.get(opponent)?);
    }
    let gained_unplayed =
        cell.kind == CellKind::Bye(ByeKind::Allocated) || cell.points > scoring.loss;
    if gained_unplayed {
        Some(Float::Down)
    } else {
        None
    }
}

fn bye_bar(cell: &Cell, round: usize, scoring: &Scoring) -> Option<ByeBar> {
    if cell.kind == CellKind::Bye(ByeKind::Allocated) {
        return Some(ByeBar::HadBye { round });
    }
    let is_win =
        matches!(cell.kind, CellKind::Forfeit { won: true, .. }) || cell.points >= scoring.win;
    if is_win && met(cell).is_none() {
        return Some(ByeBar::WonUnplayed { round });
    }
    None
}
