//! Among equally good candidates, the one that the rules' enumeration reaches first [3, 4].
//!
//! The enumeration itself would take exponential time. Its order is that of a sort key, settled here part by part:
//! which MDPs are paired, their opponents, the exchange in the remainder, and the remainder's transposition.

use std::ops::Range;

use itertools::Itertools;

use crate::domain::pairing::matching::{Matchings, Shortcuts};

/// How far from the middle of the remainder the first search for an exchange tells players apart.
const FIRST_REACH: usize = 8;

pub fn first_candidate(candidates: &mut Matchings, residents: &Range<usize>) {
    let moved_down = candidates
        .open()
        .take_while(|&vertex| vertex < residents.start)
        .collect_vec();
    for &vertex in &moved_down {
        candidates.prefer(vertex, |partner| !residents.contains(&partner));
    }
    transpose(candidates, &moved_down, residents.end);

    let remainder = candidates
        .open()
        .filter(|vertex| residents.contains(vertex))
        .collect_vec();
    let pairs = remainder
        .iter()
        .filter(|&&vertex| leads(vertex, candidates.partner(vertex), residents.end))
        .count();
    let (s1, s2) = remainder.split_at(pairs);
    exchange(candidates, s1, s2, residents.end);
    transpose(candidates, &remainder, residents.end);
}

/// Whether a player is the higher one of a pair in the bracket that ends at `end`, and so belongs in S1.
const fn leads(vertex: usize, partner: usize, end: usize) -> bool {
    vertex < partner && partner < end
}

/// [4.2] Each player of S1 in turn gets the highest opponent that they can.
fn transpose(candidates: &mut Matchings, players: &[usize], end: usize) {
    for &vertex in players {
        if leads(vertex, candidates.partner(vertex), end) {
            candidates.settle_with_first(vertex);
        }
    }
}

/// [4.3] The fewest players exchanged, the least difference of their numbers, the lowest to leave S1,
/// and the highest to enter it.
fn exchange(candidates: &mut Matchings, s1: &[usize], s2: &[usize], end: usize) {
    let mut places = vec![Place::Elsewhere; candidates.size()];
    for (&vertex, distance) in s1.iter().rev().zip(1..) {
        places[vertex] = Place::S1(distance);
    }
    for (&vertex, distance) in s2.iter().zip(0..) {
        places[vertex] = Place::S2(distance);
    }

    let in_s2 = |vertex: usize| matches!(places[vertex], Place::S2(_));
    candidates.minimise_between(in_s2, in_s2);
    if !s2.iter().any(|&vertex| in_s2(candidates.partner(vertex))) {
        return;
    }
    least_distance(candidates, &places);
    for &vertex in s1.iter().rev() {
        candidates.prefer(vertex, |partner| leads(vertex, partner, end));
    }
    for &vertex in s2 {
        candidates.prefer(vertex, |partner| !leads(vertex, partner, end));
    }
}

/// With the distance from the top of S2.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    S1(usize),
    S2(usize),
    Elsewhere,
}

impl Place {
    fn at_most(self, reach: usize) -> Self {
        match self {
            Self::S1(distance) => Self::S1(distance.min(reach)),
            Self::S2(distance) => Self::S2(distance.min(reach)),
            Self::Elsewhere => self,
        }
    }

    /// How far from the middle the player is whom this pair needs exchanged. Over all pairs, these add up to
    /// the sum of the numbers entering S1 minus the sum of those leaving it.
    fn exchange_distance(self, other: Self) -> usize {
        match (self.min(other), self.max(other)) {
            (Self::S1(distance), Self::S1(_) | Self::Elsewhere)
            | (Self::S2(distance), Self::S2(_)) => distance,
            _ => 0,
        }
    }
}

/// Exchanges are nearly always close to the middle, so everybody beyond some reach is first priced alike.
/// That understates only the far exchanges: if the best candidate has none, it is the best at the true prices too.
fn least_distance(candidates: &mut Matchings, places: &[Place]) {
    let mut reach = FIRST_REACH;
    while candidates.shortcuts() == Shortcuts::Taken && 2 * reach < places.len() {
        let place = |vertex: usize| places[vertex].at_most(reach);
        let is_far = |one: Place, other| one.exchange_distance(other) == reach;
        let mut trial = candidates.copy();
        trial.minimise(place, Place::exchange_distance);
        if !trial
            .open()
            .any(|vertex| is_far(place(vertex), place(trial.partner(vertex))))
        {
            trial.minimise(place, |one, other| usize::from(is_far(one, other)));
            *candidates = trial;
            return;
        }
        reach *= 4;
    }
    candidates.minimise(|vertex| places[vertex], Place::exchange_distance);
}
