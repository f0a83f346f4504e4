//! What a place in one event is worth to a series.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use crate::domain::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// The Olympiad's formula, as it has been since 2021.
    Pentamind,
    Table(PointsTable),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PointsTable {
    /// From first place down: its points, and the smallest field in which they are given.
    pub places: Vec<(Points, u32)>,
    /// For the other places: the points for being in the top so many per cent, narrowest first.
    pub shares: Vec<(Points, u32)>,
    /// A smaller field scales the points down in proportion.
    pub full_field: u32,
    /// Rounds each score to a whole number.
    pub whole: bool,
}

/// Somebody who played. Leave out those who never turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub rank: u32,
    /// If everybody's are known, places go by these alone, before tie-breaks. Leave them out for a knock-out.
    pub points: Option<Points>,
    /// Scores nothing but keeps the place, so that nobody moves up.
    pub withdrawn: bool,
}

impl Scheme {
    /// A score for each of `finishers`, in the same order. Players who are level share their places.
    ///
    /// `field` is the number who played, if not all are listed. `percent` is the event's weight: 100, or at the
    /// Olympiad 95 for a game with much luck.
    pub fn scores(&self, finishers: &[Finisher], field: Option<u32>, percent: u16) -> Vec<Points> {
        let by_points = finishers.iter().all(|finisher| finisher.points.is_some());
        let merit = |&index: &usize| {
            let finisher = finishers[index];
            if by_points {
                (Reverse(finisher.points), 0)
            } else {
                (Reverse(None), finisher.rank)
            }
        };
        let order = (0..finishers.len()).sorted_by_key(merit).collect_vec();
        let mut ties = Vec::new();
        let mut next_place = 1_u32;
        for tie in order.chunk_by(|one, other| merit(one) == merit(other)) {
            // A list of some placings only has gaps.
            let may_have_gaps = !by_points || field.is_some();
            let best_rank = tie.iter().map(|&index| finishers[index].rank).min();
            let first = match best_rank {
                Some(rank) if may_have_gaps => rank.max(next_place),
                _ => next_place,
            };
            next_place = first.saturating_add(u32::try_from(tie.len()).unwrap_or(u32::MAX));
            ties.push((tie, first..next_place));
        }

        let field = field.unwrap_or(0).max(next_place - 1);
        let mut scores = vec![Points::ZERO; finishers.len()];
        for (tie, places) in ties {
            let score = self.score(places, field, f64::from(percent) / 100.0);
            for &index in tie {
                if !finishers[index].withdrawn {
                    scores[index] = score;
                }
            }
        }
        scores
    }

    fn score(&self, places: Range<u32>, field: u32, weight: f64) -> Points {
        let count = f64::from(places.end - places.start);
        let hundredths = match self {
            Self::Pentamind => {
                100.0 * weight * pentamind(places.map(f64::from).sum::<f64>() / count, field.into())
            }
            Self::Table(table) => {
                let mean = weight
                    * places
                        .map(|place| table.hundredths(place, field))
                        .sum::<f64>()
                    / count;
                if table.whole {
                    (mean / 100.0).round() * 100.0
                } else {
                    mean
                }
            }
        };
        Points::from_hundredths(hundredths.round() as i32)
    }
}

fn pentamind(place: f64, field: f64) -> f64 {
    const LARGE_FIELD_STEP: f64 = 100.0 * 105.0 / (99.0 * 106.0);
    match (field, place) {
        // The formula would divide by zero. A lone entrant has beaten nobody.
        (..=1.0, _) => 0.0,
        (..=100.0, _) => 100.0 * (field + 5.0) / (field + 6.0) * (field - place) / (field - 1.0),
        (_, ..=10.0) => LARGE_FIELD_STEP * (100.0 - place),
        _ => LARGE_FIELD_STEP * 90.0 * (field - place) / (field - 10.0),
    }
}

impl PointsTable {
    /// The same points in any field.
    pub fn by_place(points: impl IntoIterator<Item = Points>) -> Self {
        Self {
            places: points.into_iter().map(|points| (points, 0)).collect(),
            ..Self::default()
        }
    }

    /// The Olympiad's online Grand Prix of 2022.
    pub fn grand_prix_2022() -> Self {
        let rows = |rows: [(i32, u32); 4]| {
            rows.map(|(points, limit)| (Points::ONE * points, limit))
                .to_vec()
        };
        Self {
            places: rows([(40, 0), (28, 4), (20, 6), (12, 8)]),
            shares: rows([(8, 5), (6, 10), (4, 25), (2, 50)]),
            full_field: 10,
            whole: true,
        }
    }

    fn hundredths(&self, place: u32, field: u32) -> f64 {
        let own = self
            .places
            .get(place as usize - 1)
            .filter(|&&(_, smallest)| field >= smallest);
        let within = |&&(_, percent): &&(Points, u32)| {
            u64::from(place) * 100 <= u64::from(percent) * u64::from(field)
        };
        let points = own
            .or_else(|| self.shares.iter().find(within))
            .map_or(0, |(points, _)| points.hundredths());
        f64::from(points) * f64::from(field) / f64::from(field.max(self.full_field))
    }
}
