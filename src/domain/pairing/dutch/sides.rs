//! Who wants to move first [1.7], and who gets to [5].

use std::cmp::Ordering;

use super::player::{Player, was_paired};
use crate::domain::outcome::Side;
use crate::domain::sheet::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Preference {
    pub side: Side,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Has had both sides equally often.
    Mild,
    /// Has had the other side once more.
    Strong,
    /// Has had the other side twice more, or twice running.
    Absolute,
}

/// The sides of a player's played games, oldest first.
#[derive(Clone, Debug)]
pub struct History(pub Vec<Side>);

impl History {
    /// First moves minus second moves.
    pub fn difference(&self) -> isize {
        self.0.iter().map(|&side| lean(side)).sum()
    }

    /// The side of the last two games, if it was the same.
    pub fn repeated(&self) -> Option<Side> {
        self.0
            .last_chunk()
            .filter(|[before, last]| before == last)
            .map(|&[_, last]| last)
    }

    pub fn preference(&self) -> Option<Preference> {
        let last = *self.0.last()?;
        let difference = self.difference();
        let commoner = if difference > 0 {
            Side::First
        } else {
            Side::Second
        };
        let (had, strength) = match (difference.abs(), self.repeated()) {
            (2.., _) => (commoner, Strength::Absolute),
            (_, Some(side)) => (side, Strength::Absolute),
            (1, None) => (commoner, Strength::Strong),
            _ => (last, Strength::Mild),
        };
        Some(Preference {
            side: had.other(),
            strength,
        })
    }
}

/// What a game on this side adds to the difference.
pub const fn lean(side: Side) -> isize {
    match side {
        Side::First => 1,
        Side::Second => -1,
    }
}

/// The side of the higher player of a pair [5.2]. `None` if neither has played, when the lot decides.
pub fn side_of_higher(higher: &Player, lower: &Player) -> Option<Side> {
    let (ours, theirs) = match (higher.preference, lower.preference) {
        (Some(ours), Some(theirs)) if ours.side == theirs.side => (ours, theirs),
        (ours, theirs) => {
            return ours
                .map(|ours| ours.side)
                .or(theirs.map(|theirs| theirs.side.other()));
        }
    };
    // Both want the same side. The stronger preference has it, then of two absolute ones the wider difference.
    let mut claim = ours.strength.cmp(&theirs.strength);
    if claim.is_eq() && ours.strength == Strength::Absolute {
        let width = |player: &Player| player.sides.difference().abs();
        claim = width(higher).cmp(&width(lower));
    }
    match claim {
        Ordering::Greater => Some(ours.side),
        Ordering::Less => Some(ours.side.other()),
        Ordering::Equal => Some(alternated(&higher.sides, &lower.sides).unwrap_or(ours.side)),
    }
}

/// The side that the higher player did not have, the last time that the two had different sides.
fn alternated(higher: &History, lower: &History) -> Option<Side> {
    let mut latest_first = higher.0.iter().rev().zip(lower.0.iter().rev());
    let (had, _) = latest_first.find(|(ours, theirs)| ours != theirs)?;
    Some(had.other())
}

/// The side of the higher of two players who have not played, by that player's pairing number [5.2.5].
pub const fn side_by_lot(number: usize, initial: Side) -> Side {
    if number.is_multiple_of(2) {
        initial.other()
    } else {
        initial
    }
}

/// The initial side, worked back from round 1.
pub fn initial_side_of(sheet: &Sheet) -> Option<Side> {
    let paired = sheet
        .rows
        .iter()
        .filter_map(|row| row.rounds.first())
        .filter(|cell| was_paired(cell));
    paired
        .zip(1..)
        .find_map(|(cell, number)| Some(side_by_lot(number, cell.side()?)))
}
