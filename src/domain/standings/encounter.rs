//! The tie-breaks that look at the games among the tied players.

use std::cmp::Reverse;

use itertools::Itertools;

use super::measure::Measures;
use super::{System, TieBreak, Value};
use crate::domain::sheet::{Cell, CellKind};

/// Scores are kept in these parts of a hundredth, so that a mean of up to sixteen meetings is exact.
const PARTS: i64 = 720_720;

/// What an encounter made of a tie.
pub(super) struct Parting {
    /// Best first, each in order of start number.
    pub groups: Vec<Vec<usize>>,
    /// Empty if the tie-break did not apply.
    pub values: Vec<(usize, Value)>,
}

/// A tied player's mean score against one of the others.
struct Meeting {
    opponent: usize,
    score: i64,
}

pub(super) struct Encounter<'a> {
    event: &'a Measures<'a>,
    tiebreak: TieBreak,
}

impl<'a> Encounter<'a> {
    pub fn new(event: &'a Measures<'a>, tiebreak: TieBreak) -> Self {
        Self { event, tiebreak }
    }

    /// `tie` is in order of start number.
    pub fn part(&self, tie: &[usize]) -> Parting {
        if self.tiebreak == TieBreak::HeadToHead {
            self.head_to_head(tie)
        } else {
            self.direct_encounter(tie)
        }
    }

    /// The opponent, if this round counts as a meeting within the tie.
    pub fn opponent_within(&self, cell: &Cell, tie: &[usize]) -> Option<usize> {
        let forfeits_count = self.event.system == System::RoundRobin
            || self.tiebreak == TieBreak::DirectEncounterWithForfeits;
        let opponent = match cell.kind {
            CellKind::Played { opponent, .. } => opponent,
            CellKind::Forfeit { opponent, .. } if forfeits_count => opponent,
            _ => return None,
        };
        tie.binary_search(&opponent).is_ok().then_some(opponent)
    }

    /// In order of the opponents' start numbers.
    fn meetings(&self, player: usize, tie: &[usize]) -> Vec<Meeting> {
        let game = |cell: &Cell| {
            Some((
                self.opponent_within(cell, tie)?,
                i64::from(cell.points.hundredths()),
            ))
        };
        let games = self.event.sheet.rows[player]
            .cells()
            .filter_map(game)
            .sorted_unstable()
            .collect_vec();
        let meeting = |games: &[(usize, i64)]| {
            let total: i64 = games.iter().map(|&(_, points)| points).sum();
            Some(Meeting {
                opponent: games.first()?.0,
                score: total.saturating_mul(PARTS) / games.len() as i64,
            })
        };
        games
            .chunk_by(|one, other| one.0 == other.0)
            .filter_map(meeting)
            .collect()
    }

    /// Whoever beat all the others goes top, and whoever lost to them all goes bottom. It is not run again.
    fn head_to_head(&self, tie: &[usize]) -> Parting {
        let meetings = tie
            .iter()
            .map(|&player| self.meetings(player, tie))
            .collect_vec();
        let score = |player: usize, opponent: usize| {
            let own = &meetings[tie.binary_search(&player).ok()?];
            Some(
                own[own
                    .binary_search_by_key(&opponent, |meeting| meeting.opponent)
                    .ok()?]
                .score,
            )
        };
        let standing = |(&player, own): (&usize, &Vec<Meeting>)| {
            let mut results = own
                .iter()
                .map(|meeting| Some(meeting.score).cmp(&score(meeting.opponent, player)));
            let against_all = results
                .all_equal_value()
                .ok()
                .filter(|_| own.len() + 1 == tie.len());
            (
                player,
                Value::whole(against_all.map_or(0, |result| result as i64)),
            )
        };
        let values = tie
            .iter()
            .zip(&meetings)
            .map(standing)
            .sorted_by_key(|&(_, value)| Reverse(value))
            .collect_vec();
        let groups = level_groups(&values);
        Parting {
            values: if groups.len() > 1 { values } else { Vec::new() },
            groups,
        }
    }

    /// Applied afresh to every part of the tie that it leaves level [6]. The values are the sums of the first pass.
    fn direct_encounter(&self, tie: &[usize]) -> Parting {
        let Parting {
            groups: mut open,
            values,
        } = self.one_pass(tie);
        if open.len() == 1 {
            return Parting {
                groups: open,
                values,
            };
        }
        let mut groups = Vec::new();
        open.reverse();
        while let Some(group) = open.pop() {
            match self.one_pass(&group).groups {
                parts if parts.len() > 1 => open.extend(parts.into_iter().rev()),
                _ => groups.push(group),
            }
        }
        Parting { groups, values }
    }

    fn one_pass(&self, tie: &[usize]) -> Parting {
        let score = |&player: &usize| {
            let meetings = self.meetings(player, tie);
            let sum = meetings
                .iter()
                .fold(0_i64, |sum, meeting| sum.saturating_add(meeting.score));
            (
                player,
                sum,
                (tie.len() - 1).saturating_sub(meetings.len()) as i64,
            )
        };
        let scores = tie
            .iter()
            .map(score)
            .sorted_by_key(|&(_, sum, _)| Reverse(sum))
            .collect_vec();
        let values = scores
            .iter()
            .map(|&(player, sum, _)| (player, Value::ratio(sum, 100 * PARTS)))
            .collect_vec();
        if scores.iter().all(|&(_, _, unmet)| unmet == 0) {
            return Parting {
                groups: level_groups(&values),
                values,
            };
        }

        // A player is placed only if nobody below could draw level by winning the games that were not played [6.3].
        let win = i64::from(self.event.sheet.scoring.win.hundredths()) * PARTS;
        let mut best_below = i64::MIN;
        let mut placed = 0;
        for &(_, sum, unmet) in scores.iter().rev() {
            placed = if sum > best_below { placed + 1 } else { 0 };
            best_below = best_below.max(sum.saturating_add(win.saturating_mul(unmet)));
        }
        if placed == 0 || self.event.system == System::RoundRobin {
            return Parting {
                groups: vec![tie.to_vec()],
                values: Vec::new(),
            };
        }
        let (placed, rest) = values.split_at(placed);
        let mut groups = placed.iter().map(|&(player, _)| vec![player]).collect_vec();
        groups.extend(
            (!rest.is_empty()).then(|| rest.iter().map(|&(player, _)| player).sorted().collect()),
        );
        Parting { groups, values }
    }
}

fn level_groups(ordered: &[(usize, Value)]) -> Vec<Vec<usize>> {
    let level = ordered.chunk_by(|one, other| one.1 == other.1);
    level
        .map(|group| group.iter().map(|&(player, _)| player).collect())
        .collect()
}
