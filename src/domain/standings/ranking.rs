//! Applies the tie-breaks in turn to every group of players still level.

use std::cmp::{Ordering, Reverse};

use itertools::Itertools;

use super::encounter::Encounter;
use super::measure::{Measure, Measures};
use super::{Line, Podium, Standings, TieBreak, place_after};
use crate::domain::medals;
use crate::domain::points::Points;

pub(super) fn rank(
    event: &Measures<'_>,
    tiebreaks: &[TieBreak],
    members: &[usize],
    podium: &Podium,
) -> Standings {
    let column = |&tiebreak: &TieBreak| {
        if tiebreak.is_encounter() {
            Vec::new()
        } else {
            event.column(tiebreak)
        }
    };
    let columns = tiebreaks.iter().map(column).collect_vec();
    let line = |&player: &usize| {
        let points = *event.points.get(player)?;
        let values = columns
            .iter()
            .map(|column| column.get(player)?.ok()?)
            .collect();
        Some(Line {
            player,
            rank: 0,
            points,
            values,
            decided_by: None,
            skipped: Vec::new(),
        })
    };
    let mut lines = members.iter().filter_map(line).collect_vec();
    lines.sort_unstable_by_key(|line| (Reverse(line.points), line.player));
    lines.dedup_by_key(|line| line.player);

    let mut ranking = Ranking {
        event,
        tiebreaks,
        columns: &columns,
        only_medals: TieBreak::settle_only_medals(tiebreaks),
        podium,
        players_placed: 0,
        contenders_placed: 0,
        places_given: 0,
        last_without_medal: None,
    };
    lines
        .chunk_by_mut(|one, other| one.points == other.points)
        .for_each(|tie| ranking.settle(tie));
    lines.sort_by_key(|line| (line.rank, line.player));
    for shared in lines
        .chunk_by_mut(|one, other| one.rank == other.rank)
        .filter(|tie| tie.len() > 1)
    {
        shared.sort_by(|one, other| by_tiebreaks(tiebreaks, one, other));
        for line in shared {
            line.decided_by = None;
        }
    }
    Standings { lines }
}

/// The order in which those who share a place are shown. An encounter has a value only for some, so it is left out.
fn by_tiebreaks(tiebreaks: &[TieBreak], one: &Line, other: &Line) -> Ordering {
    let steps = tiebreaks
        .iter()
        .enumerate()
        .filter(|(_, tiebreak)| !tiebreak.is_encounter());
    let mut orders = steps.map(|(step, tiebreak)| {
        let ascending = one.values[step].cmp(&other.values[step]);
        if tiebreak.lowest_first() {
            ascending
        } else {
            ascending.reverse()
        }
    });
    orders
        .find(|order| order.is_ne())
        .unwrap_or(Ordering::Equal)
}

/// Hands out places from the top down.
struct Ranking<'a> {
    event: &'a Measures<'a>,
    tiebreaks: &'a [TieBreak],
    columns: &'a [Vec<Measure>],
    only_medals: bool,
    podium: &'a Podium,
    players_placed: usize,
    /// Those of them who could win a medal, and the places that they hold.
    contenders_placed: usize,
    places_given: usize,
    /// The place that everybody else on these points shares, once the medals are settled.
    last_without_medal: Option<(Points, u32)>,
}

impl Ranking<'_> {
    fn settle(&mut self, level_on_points: &mut [Line]) {
        let mut open = vec![(level_on_points, 0)];
        while let Some((tie, step)) = open.pop() {
            if tie.len() < 2 || step == self.tiebreaks.len() || self.past_the_medals() {
                self.place(tie);
                continue;
            }
            let sizes = self.part(tie, step);
            if sizes.len() > 1 {
                tie.iter_mut().for_each(|line| line.decided_by = Some(step));
            }
            let mut rest = tie;
            for size in sizes.into_iter().rev() {
                let (ahead, group) = rest.split_at_mut(rest.len() - size);
                open.push((group, step + 1));
                rest = ahead;
            }
        }
    }

    /// Puts a tie in order by one tie-break, and gives the sizes of the groups that are still level.
    fn part(&self, tie: &mut [Line], step: usize) -> Vec<usize> {
        let tiebreak = self.tiebreaks[step];
        if tiebreak.is_encounter() {
            return self.part_by_encounter(tie, step);
        }
        if tie
            .iter()
            .any(|line| self.columns[step][line.player].is_err())
        {
            tie.iter_mut().for_each(|line| line.skipped.push(step));
            return vec![tie.len()];
        }
        if tiebreak.lowest_first() {
            tie.sort_by_key(|line| line.values[step]);
        } else {
            tie.sort_by_key(|line| Reverse(line.values[step]));
        }
        tie.chunk_by(|one, other| one.values[step] == other.values[step])
            .map(<[Line]>::len)
            .collect()
    }

    fn part_by_encounter(&self, tie: &mut [Line], step: usize) -> Vec<usize> {
        // Every sort is stable, so a tie is still in order of start number.
        let players = tie.iter().map(|line| line.player).collect_vec();
        let parting = Encounter::new(self.event, self.tiebreaks[step]).part(&players);
        for (player, value) in parting.values {
            if let Ok(place) = players.binary_search(&player) {
                tie[place].values[step] = Some(value);
            }
        }
        if parting.groups.len() > 1 {
            let group_of = |player| {
                parting
                    .groups
                    .iter()
                    .position(|group| group.binary_search(&player).is_ok())
            };
            tie.sort_by_cached_key(|line| group_of(line.player));
        }
        parting.groups.iter().map(Vec::len).collect()
    }

    fn past_the_medals(&self) -> bool {
        self.only_medals
            && medals::next(
                self.contenders_placed,
                self.places_given,
                self.podium.shared_cancels_next,
            )
            .is_none()
    }

    fn place(&mut self, level: &mut [Line]) {
        let Some(points) = level.first().map(|line| line.points) else {
            return;
        };
        let shared = self.last_without_medal.filter(|&(last, _)| last == points);
        let rank = shared.map_or(place_after(self.players_placed), |(_, rank)| rank);
        if self.past_the_medals() {
            self.last_without_medal = Some((points, rank));
        }
        level.iter_mut().for_each(|line| line.rank = rank);
        self.players_placed += level.len();
        let contenders = level
            .iter()
            .filter(|line| !self.podium.passed_over.contains(&line.player))
            .count();
        self.contenders_placed += contenders;
        self.places_given += usize::from(contenders > 0);
    }
}
