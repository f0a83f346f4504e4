//! The quality criteria, C6 to C21 [2.4], in the order in which they decide.
//!
//! A candidate is seen as a pairing of everybody who is left: its downfloaters are the players of the bracket who are
//! paired below it. Each criterion is then a count of pairs of some kind.

use std::ops::Range;

use itertools::Itertools;

use super::order;
use super::player::{Float, Player};
use super::sides::{Preference, Strength, lean, side_of_higher};
use crate::domain::outcome::Side;
use crate::domain::pairing::matching::Matchings;
use crate::domain::points::Points;

const LAST_ROUND: usize = 0;
const ROUND_BEFORE: usize = 1;

/// The unpaired players above the residents are the moved-down players (MDPs).
pub struct Bracket<'a> {
    pub players: &'a [Player],
    pub residents: Range<usize>,
    /// Where the next scoregroup ends.
    pub next_end: usize,
    pub bye: Option<usize>,
}

impl Bracket<'_> {
    /// The same bracket in an excerpt, which the bye is never part of.
    pub fn numbered_from(&self, offset: usize) -> Self {
        Self {
            players: &self.players[offset..],
            residents: self.residents.start - offset..self.residents.end - offset,
            next_end: self.next_end - offset,
            bye: None,
        }
    }

    /// Narrows the candidates until they all make the same pairs in this bracket.
    pub fn choose(&self, candidates: &mut Matchings) {
        candidates.minimise_between(
            |vertex| self.is_moved_down(vertex),
            |vertex| self.is_moved_down(vertex),
        );
        self.c6_c7_downfloaters(candidates, self.residents.start, self.residents.end);
        self.c8_next_bracket(candidates);
        self.c9_unplayed_games_of_bye(candidates);
        self.c10_c11_topscorers_sides(candidates);
        self.c12_c13_preferences(candidates);
        for round in [LAST_ROUND, ROUND_BEFORE] {
            self.c14_c16_repeated_downfloats(candidates, round);
            self.c15_c17_repeated_upfloats(candidates, round);
        }
        for round in [LAST_ROUND, ROUND_BEFORE] {
            self.c18_c20_scores_of_repeated_downfloats(candidates, round);
            self.c19_c21_scores_of_repeated_upfloats(candidates, round);
        }
        order::first_candidate(candidates, &self.residents);
    }

    /// The fewest players paired beyond `end`, then the fewest with each score of those above `start`.
    fn c6_c7_downfloaters(&self, candidates: &mut Matchings, start: usize, end: usize) {
        candidates.minimise_between(|vertex| vertex < end, |vertex| vertex >= end);
        if candidates
            .open()
            .any(|vertex| vertex < end && candidates.partner(vertex) >= end)
        {
            for score in self.scores_above(candidates, start) {
                candidates.minimise_between(
                    |vertex| self.has_score(vertex, score),
                    |vertex| vertex >= end,
                );
            }
        }
    }

    fn c8_next_bracket(&self, candidates: &mut Matchings) {
        if self.next_end > self.residents.end {
            self.c6_c7_downfloaters(candidates, self.residents.end, self.next_end);
        }
    }

    fn c9_unplayed_games_of_bye(&self, candidates: &mut Matchings) {
        let floats =
            |&vertex: &usize| !self.is_below(vertex) && self.is_below(candidates.partner(vertex));
        let Some(bye) = self.bye else {
            return;
        };
        let lone_downfloater = candidates.open().filter(floats).exactly_one().ok();
        if lone_downfloater == Some(candidates.partner(bye)) {
            candidates.prefer(bye, |vertex| self.players[vertex].unplayed);
        }
    }

    fn c10_c11_topscorers_sides(&self, candidates: &mut Matchings) {
        if !candidates.open().any(|vertex| {
            self.member(vertex)
                .is_some_and(|player| player.is_topscorer)
        }) {
            return;
        }
        let c10 = |player: &Player, side| (player.sides.difference() + lean(side)).abs() > 2;
        let c11 = |player: &Player, side| player.sides.repeated() == Some(side);
        for suffers in [c10, c11] {
            let class = |vertex| {
                self.member(vertex)
                    .and_then(Player::absolute_preference)
                    .map(|_| vertex)
            };
            candidates.minimise(class, |one, other| {
                one.zip(other).map_or(0, |(one, other)| {
                    self.sufferers(one.min(other), one.max(other), suffers)
                })
            });
        }
    }

    fn sufferers(&self, higher: usize, lower: usize, suffers: fn(&Player, Side) -> bool) -> usize {
        let higher = &self.players[higher];
        let lower = &self.players[lower];
        if higher.preference != lower.preference || !(higher.is_topscorer || lower.is_topscorer) {
            return 0;
        }
        let count = |side: Side| {
            usize::from(suffers(higher, side)) + usize::from(suffers(lower, side.other()))
        };
        side_of_higher(higher, lower).map_or(0, count)
    }

    fn c12_c13_preferences(&self, candidates: &mut Matchings) {
        let preference = |vertex| self.member(vertex)?.preference;
        candidates.minimise(
            |vertex| preference(vertex).map(|wanted| wanted.side),
            |one, other| usize::from(one.is_some() && one == other),
        );
        let denies_strong = |(one, other): (Preference, Preference)| {
            one.side == other.side && one.strength.min(other.strength) == Strength::Strong
        };
        candidates.minimise(preference, |one, other| {
            usize::from(one.zip(other).is_some_and(denies_strong))
        });
    }

    fn c14_c16_repeated_downfloats(&self, candidates: &mut Matchings, round: usize) {
        let floated =
            |vertex| self.residents.contains(&vertex) && self.floated(vertex, Float::Down, round);
        candidates.minimise_between(floated, |vertex| self.is_below(vertex));
    }

    fn c15_c17_repeated_upfloats(&self, candidates: &mut Matchings, round: usize) {
        let floated =
            |vertex| self.residents.contains(&vertex) && self.floated(vertex, Float::Up, round);
        candidates.minimise_between(floated, |vertex| self.is_moved_down(vertex));
    }

    fn c18_c20_scores_of_repeated_downfloats(&self, candidates: &mut Matchings, round: usize) {
        for score in self.scores_above(candidates, self.residents.start) {
            let floated =
                |vertex| self.has_score(vertex, score) && self.floated(vertex, Float::Down, round);
            candidates.minimise_between(floated, |vertex| self.is_below(vertex));
        }
    }

    fn c19_c21_scores_of_repeated_upfloats(&self, candidates: &mut Matchings, round: usize) {
        let floated =
            |vertex| self.residents.contains(&vertex) && self.floated(vertex, Float::Up, round);
        for score in self.scores_above(candidates, self.residents.start) {
            candidates.minimise_between(floated, |vertex| self.has_score(vertex, score));
        }
    }

    /// From high to low. Comparing sorted lists of scores is comparing how many there are of each, in this order.
    fn scores_above(&self, candidates: &Matchings, end: usize) -> Vec<Points> {
        candidates
            .open()
            .take_while(|&vertex| vertex < end)
            .map(|vertex| self.players[vertex].score)
            .dedup()
            .collect()
    }

    fn member(&self, vertex: usize) -> Option<&Player> {
        if self.is_below(vertex) {
            return None;
        }
        self.players.get(vertex)
    }

    fn has_score(&self, vertex: usize, score: Points) -> bool {
        self.member(vertex)
            .is_some_and(|player| player.score == score)
    }

    fn floated(&self, vertex: usize, float: Float, round: usize) -> bool {
        self.players[vertex].floats[round] == Some(float)
    }

    const fn is_moved_down(&self, vertex: usize) -> bool {
        vertex < self.residents.start
    }

    const fn is_below(&self, vertex: usize) -> bool {
        vertex >= self.residents.end
    }
}
