//! What the rules say about a pairing, whether the engine made it or an arbiter did.

use super::field::Field;
use super::player::{ByeBar, Float, Player, met};
use super::sides::Preference;
use super::{Pairing, Request, round};
use crate::domain::outcome::Side;
use crate::domain::pairing::matching::Shortcuts;
use crate::domain::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// In the pairing's order. A board that names a row outside the sheet is left out.
    pub boards: Vec<BoardExplanation>,
    pub bye: Option<ByeExplanation>,
    /// In the field, but with neither a board nor the bye.
    pub unpaired: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardExplanation {
    /// The first mover first.
    pub seats: [Seat; 2],
    pub breaches: Vec<Breach>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: usize,
    /// The score that was paired by, with any virtual points.
    pub score: Points,
    pub float: Option<Float>,
    /// Floated the same way in one of the last two rounds.
    pub floats_again: bool,
    /// The player's preference, if this board goes against it.
    pub unmet: Option<Preference>,
}

/// An absolute rule that a board breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// C1, with the round (from 1) of their latest game if it is known.
    Rematch { round: Option<usize> },
    /// C3: both players must have this side.
    FirstMoveClash(Side),
    /// The player must have the other side, and the opponent has no such claim to it.
    WrongSide { player: usize },
    /// Both are in this group of [`Request::apart`].
    KeptApart { group: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByeExplanation {
    pub player: usize,
    pub score: Points,
    /// Among equals, the bye goes to whoever has missed the fewest games (C9).
    pub unplayed: usize,
    /// Set if this bye breaches C2.
    pub breach: Option<ByeBar>,
    /// The lowest score at which the bye leaves a legal pairing of the others (C5), if any does.
    pub lowest_possible: Option<Points>,
    /// The players ranked below this one, from the bottom up, with what denies each the bye.
    /// Where nothing does, the pairing of the others is better, or only possible, with that player in it.
    pub passed_over: Vec<(usize, Option<ByeBar>)>,
}

pub fn explain(request: &Request<'_>, pairing: &Pairing) -> Explanation {
    let players = Player::all(request);
    let mut groups = vec![Vec::new(); players.len()];
    for (group, members) in request.apart.iter().enumerate() {
        for &member in members.iter().filter(|&&member| member < players.len()) {
            groups[member].push(group);
        }
    }
    let board = |&[first, second]: &[usize; 2]| {
        let first = players.get(first)?;
        let second = players.get(second)?;
        let seats = [
            seat(first, Side::First, second),
            seat(second, Side::Second, first),
        ];
        let shared = groups[first.row]
            .iter()
            .find(|group| groups[second.row].binary_search(group).is_ok());
        let apart = shared.map(|&group| Breach::KeptApart { group });
        let breaches = [
            rematch(request, first, second),
            side_breach(first, second),
            apart,
        ];
        Some(BoardExplanation {
            seats,
            breaches: breaches.into_iter().flatten().collect(),
        })
    };
    let mut waiting = request.in_field.clone();
    for &player in pairing.boards.as_flattened().iter().chain(&pairing.bye) {
        if let Some(waits) = waiting.get_mut(player) {
            *waits = false;
        }
    }
    Explanation {
        boards: pairing.boards.iter().filter_map(board).collect(),
        bye: pairing
            .bye
            .and_then(|player| players.get(player))
            .map(|player| bye(request, player)),
        unpaired: (0..players.len())
            .filter(|&player| waiting.get(player) == Some(&true))
            .collect(),
    }
}

fn seat(player: &Player, side: Side, opponent: &Player) -> Seat {
    let float = Float::between(player.score, opponent.score);
    Seat {
        player: player.row,
        score: player.score,
        float,
        floats_again: float.is_some() && player.floats.contains(&float),
        unmet: player.preference.filter(|wanted| wanted.side != side),
    }
}

fn rematch(request: &Request<'_>, first: &Player, second: &Player) -> Option<Breach> {
    let row = &request.sheet.rows[first.row];
    let is_their_game = |cell| met(cell) == Some(second.row);
    let round = row
        .rounds
        .iter()
        .rposition(is_their_game)
        .map(|index| index + 1);
    if row.cells().any(is_their_game) {
        Some(Breach::Rematch { round })
    } else {
        None
    }
}

fn side_breach(first: &Player, second: &Player) -> Option<Breach> {
    match (first.absolute_preference(), second.absolute_preference()) {
        (Some(one), Some(other)) if one == other => first
            .insists_on()
            .and(second.insists_on())
            .map(Breach::FirstMoveClash),
        (Some(Side::Second), _) => Some(Breach::WrongSide { player: first.row }),
        (_, Some(Side::First)) => Some(Breach::WrongSide { player: second.row }),
        _ => None,
    }
}

fn bye(request: &Request<'_>, player: &Player) -> ByeExplanation {
    let field = Field::new(request);
    let lowest_possible = field.bye().and_then(|bye| {
        let completions = round::completions(request, &field, Shortcuts::Taken).ok()?;
        Some(field.players[completions.partner(bye)].score)
    });
    let is_lower = |other: &&Player| {
        other.score < player.score || (other.score == player.score && other.row > player.row)
    };
    ByeExplanation {
        player: player.row,
        score: player.score,
        unplayed: player.unplayed,
        breach: player.bye_bar,
        lowest_possible,
        passed_over: field
            .players
            .iter()
            .rev()
            .take_while(is_lower)
            .map(|other| (other.row, other.bye_bar))
            .collect(),
    }
}
