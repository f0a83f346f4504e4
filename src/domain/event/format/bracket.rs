//! A knock-out's bracket, derived from the seeding and the boards played.

use std::collections::HashMap;

use itertools::Itertools;

use crate::domain::event::Board;
use crate::domain::id::EntrantId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bracket<'a> {
    /// From the first round to the final, each from the top of the draw down.
    pub rounds: Vec<Vec<Tie<'a>>>,
    pub third_place: Option<Tie<'a>>,
}

/// Who fills a place in the bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Taken(EntrantId),
    /// The draw has too few players, or both who could have come through have forfeited.
    Empty,
    Undecided,
}

/// One meeting in the bracket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie<'a> {
    /// Who the earlier rounds send here.
    pub(super) due: [Slot; 2],
    /// Who sits at the board or, until there is one, who is due to.
    pub sides: [Option<EntrantId>; 2],
    pub board: Option<&'a Board>,
    pub(super) through: Slot,
}

impl Slot {
    pub fn entrant(self) -> Option<EntrantId> {
        match self {
            Self::Taken(entrant) => Some(entrant),
            Self::Empty | Self::Undecided => None,
        }
    }
}

impl Tie<'_> {
    pub fn winner(&self) -> Option<EntrantId> {
        self.through.entrant()
    }

    /// Who drops into a match for third place. Two who both forfeit do not.
    pub(super) fn loser(&self) -> Slot {
        match self.through {
            Slot::Taken(winner) => {
                let other = self
                    .sides
                    .into_iter()
                    .flatten()
                    .find(|side| *side != winner);
                other.map_or(Slot::Empty, Slot::Taken)
            }
            nobody_yet => nobody_yet,
        }
    }
}

/// The first round's places, from the top of the draw down. They follow the seeding, so that the best two can meet only
/// in the final, except where `rounds` show that the draw was made another way.
pub(super) fn draw(field: &[EntrantId], rounds: &[Vec<&Board>]) -> Vec<Slot> {
    let seeds = seeded_order(field.len().next_power_of_two());
    let slot = |seed: usize| field.get(seed).copied().map_or(Slot::Empty, Slot::Taken);
    let mut parts: Vec<Vec<Slot>> = seeds.into_iter().map(|seed| vec![slot(seed)]).collect();
    for boards in rounds {
        if parts.len() > 1 {
            parts = join_parts(&parts, boards);
        }
    }
    parts.concat()
}

fn seeded_order(size: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < size {
        let last = order.len() * 2 - 1;
        order = order
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect();
    }
    order
}

/// Joins the parts of the draw two by two: those whose players meet, then each bye with an empty place, then neighbours.
fn join_parts(parts: &[Vec<Slot>], boards: &[&Board]) -> Vec<Vec<Slot>> {
    let mut part_of = HashMap::new();
    for (index, part) in parts.iter().enumerate() {
        part_of.extend(
            part.iter()
                .filter_map(|slot| Some((slot.entrant()?, index))),
        );
    }
    let mut is_joined = vec![false; parts.len()];
    let mut pairs = Vec::new();
    for board in boards {
        if let [Some(&one), Some(&other)] = board.seats.map(|seat| part_of.get(&seat))
            && one != other
            && !is_joined[one]
            && !is_joined[other]
        {
            is_joined[one] = true;
            is_joined[other] = true;
            pairs.push((one, other));
        }
    }
    let left_over = is_joined.iter().positions(|is_joined| !is_joined);
    let (empty, filled): (Vec<usize>, Vec<usize>) =
        left_over.partition(|index| parts[*index] == [Slot::Empty]);
    let byes = empty.len().min(filled.len());
    pairs.extend(filled.iter().copied().zip(empty.iter().copied()));
    pairs.extend(
        filled[byes..]
            .iter()
            .chain(&empty[byes..])
            .copied()
            .tuples::<(usize, usize)>(),
    );

    let in_order = pairs
        .into_iter()
        .map(|(one, other)| (one.min(other), one.max(other)))
        .sorted();
    in_order
        .map(|(upper, lower)| [parts[upper].as_slice(), &parts[lower]].concat())
        .collect()
}
