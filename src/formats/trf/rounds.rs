//! From players' lines to a sheet: both sides of each game must agree, and points must add up.

use std::collections::BTreeSet;

use super::player_line::{Entry, Mark, PlayerLine};
use super::read::{Roster, on_line};
use crate::domain::message::Message;
use crate::domain::outcome::{ByeKind, Fate, Side};
use crate::domain::points::{Points, Scoring};
use crate::domain::sheet::{Cell, CellKind, Row};
use crate::message;

/// The last round in which anybody has an opponent or the pairing's bye.
pub fn paired_rounds(lines: &[PlayerLine]) -> usize {
    let is_paired =
        |entry: &Entry| matches!(entry, Entry::Paired { .. } | Entry::Bye(ByeKind::Allocated));
    lines
        .iter()
        .filter_map(|line| line.entries.iter().rposition(is_paired))
        .max()
        .map_or(0, |last| last + 1)
}

/// `(player, round)` of the games that either player's line marks as not rated.
pub fn unrated(roster: &Roster) -> BTreeSet<(usize, usize)> {
    let mut unrated = BTreeSet::new();
    for (player, line) in roster.lines.iter().enumerate() {
        for (entry, round) in line.entries.iter().zip(1..) {
            if let Entry::Paired {
                opponent,
                mark: Mark::Played { rated: false, .. },
                ..
            } = *entry
            {
                unrated.extend(
                    roster
                        .index(opponent)
                        .into_iter()
                        .chain([player])
                        .map(|either| (either, round)),
                );
            }
        }
    }
    unrated
}

pub fn row(
    roster: &Roster,
    line: &PlayerLine,
    rounds: usize,
    scoring: &Scoring,
) -> Result<Row, Message> {
    let mut cells = Vec::with_capacity(rounds);
    for round in 1..=rounds {
        cells.push(
            cell(roster, line, round, scoring).map_err(|problem| on_line(line.line, problem))?,
        );
    }
    Ok(Row {
        rating: line.player.rating,
        rounds: cells,
        unnumbered: Vec::new(),
        adjustment: Points::ZERO,
    })
}

fn cell(
    roster: &Roster,
    line: &PlayerLine,
    round: usize,
    scoring: &Scoring,
) -> Result<Cell, Message> {
    let bye = |kind| {
        Ok(Cell {
            points: scoring.unpaired(kind),
            kind: CellKind::Bye(kind),
        })
    };
    let (number, side, mark) = match line.entry(round) {
        Entry::Paired {
            opponent,
            side,
            mark,
        } => (opponent, side, mark),
        Entry::Bye(kind) => return bye(kind),
        Entry::Blank => return bye(ByeKind::Absent),
    };
    let fault = |problem: Message| {
        Err(problem
            .with("round", round)
            .with("opponent", number.to_string()))
    };
    if number == line.player.number {
        return fault(message!("trf-own-opponent"));
    }
    let opponent = roster.index(number)?;
    let (their_side, their_mark) = match roster.lines.get(opponent).map(|other| other.entry(round))
    {
        Some(Entry::Paired {
            opponent,
            side,
            mark,
        }) if opponent == line.player.number => (side, mark),
        _ => return fault(message!("trf-one-sided-game")),
    };
    if side.is_some() && side == their_side {
        return fault(message!("trf-same-side"));
    }
    if !agree(mark, their_mark) {
        return fault(message!("trf-results-differ"));
    }
    let side = side.or(their_side.map(Side::other));
    Ok(match mark {
        Mark::Played { fate, .. } => Cell {
            points: scoring.played(fate),
            kind: CellKind::Played {
                opponent,
                side,
                fate,
                seeds: None,
            },
        },
        Mark::Forfeit { won } => Cell {
            points: scoring.forfeit(won),
            kind: CellKind::Forfeit {
                opponent,
                side,
                won,
            },
        },
        Mark::Pending => Cell {
            points: Points::ZERO,
            kind: CellKind::Pending { opponent, side },
        },
    })
}

/// A ruling may give both players less than a game is worth, but never more.
fn agree(one: Mark, other: Mark) -> bool {
    match (one, other) {
        (Mark::Played { fate: one, .. }, Mark::Played { fate: other, .. }) => {
            one.max(other) < Fate::Win || one.min(other) == Fate::Loss
        }
        (Mark::Forfeit { won: one }, Mark::Forfeit { won: other }) => !(one && other),
        (one, other) => one == other,
    }
}

/// Squares a row with the points column, which is all that shows the worth of a bye without a letter.
pub fn reconcile(
    line: &PlayerLine,
    row: &mut Row,
    booked: Points,
    scoring: &Scoring,
) -> Option<Message> {
    let (stated, counted) = (line.points?, row.points());
    let last_bye = row
        .rounds
        .last()
        .filter(|cell| cell.kind == CellKind::Bye(ByeKind::Allocated));
    // Programs differ on whether an adjustment, a booked bye or the bye of a round in progress is in the column yet.
    if [
        counted,
        counted - row.adjustment,
        counted + booked,
        counted - last_bye.map_or(Points::ZERO, |cell| cell.points),
    ]
    .contains(&stated)
    {
        return None;
    }
    let mut shared = row.rounds.clone();
    let mut surplus = stated - counted;
    for kind in [ByeKind::Half, ByeKind::Full] {
        for (cell, round) in shared.iter_mut().zip(1..) {
            let step = scoring.unpaired(kind) - cell.points;
            if line.entry(round) == Entry::Blank && Points::ZERO < step && step <= surplus {
                *cell = Cell {
                    points: scoring.unpaired(kind),
                    kind: CellKind::Bye(kind),
                };
                surplus = surplus - step;
            }
        }
    }
    let note = if surplus == Points::ZERO {
        row.rounds = shared;
        message!("trf-note-byes-inferred", points = stated - counted)
    } else {
        message!("trf-note-points-differ", stated = stated, counted = counted)
    };
    Some(on_line(line.line, note.with("name", &line.player.name)))
}
