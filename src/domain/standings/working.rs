//! How a player's tie-break value came about, round by round.

use itertools::Itertools;

use super::Podium;
use super::encounter::Encounter;
use super::measure::{Measures, ONE};
use super::{System, TieBreak, Value, ranking};
use crate::domain::message::Message;
use crate::domain::points::Points;
use crate::domain::sheet::{Cell, CellKind, Sheet};
use crate::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Working {
    pub tiebreak: TieBreak,
    pub value: Option<Value>,
    /// One for each of the player's rounds, or for an encounter each game within the tie.
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// From 1. `None` for a game whose round is not known.
    pub round: Option<u16>,
    pub opponent: Option<usize>,
    /// What the player scored in the round.
    pub points: Points,
    /// `None` if the round does not count or its value is unknown.
    pub contribution: Option<Value>,
    /// Left out by a cut.
    pub cut: bool,
    /// How an unplayed round or a missing fact was treated.
    pub note: Option<Message>,
}

/// The working of one tie-break. An encounter is taken among all who are level on points.
pub fn working(sheet: &Sheet, tiebreak: TieBreak, system: System, player: usize) -> Working {
    work_out(&Measures::new(sheet, system), &[], tiebreak, player)
}

/// The working of a whole list. Each encounter is taken among those who were still level when its turn came.
pub fn workings(
    sheet: &Sheet,
    tiebreaks: &[TieBreak],
    system: System,
    player: usize,
) -> Vec<Working> {
    let event = Measures::new(sheet, system);
    let steps = tiebreaks.iter().enumerate();
    steps
        .map(|(step, &tiebreak)| work_out(&event, &tiebreaks[..step], tiebreak, player))
        .collect()
}

fn work_out(
    event: &Measures<'_>,
    earlier: &[TieBreak],
    tiebreak: TieBreak,
    player: usize,
) -> Working {
    if player >= event.points.len() {
        Working {
            tiebreak,
            value: None,
            terms: Vec::new(),
        }
    } else if tiebreak.is_encounter() {
        of_encounter(event, earlier, tiebreak, player)
    } else {
        event.seen_by(tiebreak, |event| of_measure(event, tiebreak, player))
    }
}

fn of_encounter(
    event: &Measures<'_>,
    earlier: &[TieBreak],
    tiebreak: TieBreak,
    player: usize,
) -> Working {
    let level = event
        .points
        .iter()
        .positions(|&points| points == event.points[player])
        .collect_vec();
    let lines = ranking::rank(event, earlier, &level, &Podium::default()).lines;
    let rank = lines
        .iter()
        .find(|line| line.player == player)
        .map(|line| line.rank);
    let tie = lines
        .iter()
        .filter(|line| Some(line.rank) == rank)
        .map(|line| line.player)
        .collect_vec();

    let encounter = Encounter::new(event, tiebreak);
    let values = if tie.len() > 1 {
        encounter.part(&tie).values
    } else {
        Vec::new()
    };
    let games = event.sheet.rows[player].cells().enumerate();
    let terms = games
        .filter(|(_, cell)| encounter.opponent_within(cell, &tie).is_some())
        .map(|(index, cell)| Term {
            contribution: Some(cell.points.into()),
            ..term(event.sheet, index, cell)
        });
    let value = values
        .iter()
        .find(|&&(tied, _)| tied == player)
        .map(|&(_, value)| value);
    Working {
        tiebreak,
        value,
        terms: terms.collect(),
    }
}

fn of_measure(event: &Measures<'_>, tiebreak: TieBreak, player: usize) -> Working {
    let mut shares = Vec::new();
    let value = event.measure(tiebreak, player, &mut shares).ok().flatten();
    if shares.is_empty() {
        return Working {
            tiebreak,
            value,
            terms: Vec::new(),
        };
    }
    let mut shares = shares.into_iter().peekable();
    let terms = event.sheet.rows[player]
        .cells()
        .enumerate()
        .map(|(index, cell)| {
            let term = term(event.sheet, index, cell);
            match shares
                .next_if(|share| share.index == index)
                .map(|share| (share.amount, share.cut))
            {
                Some((Ok(amount), cut)) => {
                    let note = stand_in_note(event, tiebreak, player, cell);
                    Term {
                        contribution: Some(Value::ratio(amount, ONE)),
                        cut,
                        note,
                        ..term
                    }
                }
                Some((Err(_), _)) => Term {
                    note: Some(message!("tiebreak-note-unknown")),
                    ..term
                },
                None => Term {
                    note: Some(left_out_note(cell)),
                    ..term
                },
            }
        });
    Working {
        tiebreak,
        value,
        terms: terms.collect(),
    }
}

fn term(sheet: &Sheet, index: usize, cell: &Cell) -> Term {
    let round = u16::try_from(index + 1)
        .ok()
        .filter(|_| index < sheet.rounds());
    Term {
        round,
        opponent: cell.opponent(),
        points: cell.points,
        contribution: None,
        cut: false,
        note: None,
    }
}

/// Says why an opponent's value is not simply their points.
fn stand_in_note(
    event: &Measures<'_>,
    tiebreak: TieBreak,
    player: usize,
    cell: &Cell,
) -> Option<Message> {
    let value = event
        .opponent_value(player, cell)
        .filter(|_| tiebreak.uses_opponent_values())?;
    match cell.kind {
        CellKind::Bye(_) => Some(message!("tiebreak-note-bye", value = value)),
        CellKind::Forfeit { .. } if event.system == System::Swiss => {
            Some(message!("tiebreak-note-forfeit", value = value))
        }
        CellKind::Forfeit { .. } => Some(message!("tiebreak-note-forfeit-as-game")),
        CellKind::Pending { .. } => Some(message!("tiebreak-note-pending-opponent")),
        CellKind::Played { opponent, .. } => (value != event.points[opponent]).then(|| {
            message!(
                "tiebreak-note-adjusted",
                points = event.points[opponent],
                value = value
            )
        }),
    }
}

fn left_out_note(cell: &Cell) -> Message {
    match cell.kind {
        CellKind::Pending { .. } => message!("tiebreak-note-pending"),
        CellKind::Played { .. } => message!("tiebreak-note-not-counted"),
        CellKind::Forfeit { .. } | CellKind::Bye(_) => message!("tiebreak-note-unplayed"),
    }
}
