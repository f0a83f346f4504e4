//! Standings over many events, such as the Pentamind or a Grand Prix: a score for each place, then each player's best.

mod scheme;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use itertools::Itertools;

pub use scheme::{Finisher, PointsTable, Scheme};

use crate::domain::id::{EventId, PlayerId};
use crate::domain::points::Points;
use crate::domain::standings::shared_ranks;

/// Equal totals are split by this many further scores: in the Pentamind, the sixth to the eighth.
const RESERVES: usize = 3;

/// What one event gave one player. `G` names a variant, the game that it belongs to, and that game's category.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score<G> {
    pub player: PlayerId,
    pub event: EventId,
    pub points: Points,
    pub variant: G,
    pub game: G,
    /// A game without one is under no category's limit.
    pub category: Option<G>,
}

/// Which of a player's scores count. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counting {
    pub best: Option<usize>,
    pub per_variant: Option<usize>,
    pub per_game: Option<usize>,
    pub per_category: Option<usize>,
    /// Doubles the best score in each category, and halves further scores in one game.
    pub rewards_breadth: bool,
}

impl Counting {
    pub const PENTAMIND: Self = Self {
        best: Some(5),
        per_variant: None,
        per_game: Some(1),
        per_category: Some(3),
        rewards_breadth: false,
    };

    pub const GRAND_PRIX_2022: Self = Self {
        best: None,
        per_variant: Some(1),
        per_game: None,
        per_category: None,
        rewards_breadth: true,
    };

    pub fn best(count: usize) -> Self {
        Self {
            best: Some(count),
            ..Self::default()
        }
    }

    /// The scores within the limits, as they count, best first.
    fn choose<G: Eq + Hash>(&self, mut scores: Vec<&Score<G>>) -> Vec<(EventId, Points)> {
        scores.sort_by_key(|score| (Reverse(score.points), score.event));
        let mut variants: HashMap<&G, usize> = HashMap::new();
        let mut games: HashMap<&G, usize> = HashMap::new();
        let mut categories: HashMap<&G, usize> = HashMap::new();
        let full = |taken: usize, limit: Option<usize>| limit.is_some_and(|limit| taken >= limit);
        let mut chosen = Vec::new();
        for score in scores {
            let variant = variants.entry(&score.variant).or_default();
            let game = games.entry(&score.game).or_default();
            let category = score
                .category
                .as_ref()
                .map(|category| categories.entry(category).or_default());
            let in_category = category.as_deref().copied();
            if full(*variant, self.per_variant)
                || full(*game, self.per_game)
                || in_category.is_some_and(|taken| full(taken, self.per_category))
            {
                continue;
            }
            let points = match (self.rewards_breadth, in_category, *game) {
                (true, Some(0), _) => score.points * 2,
                (true, _, 1..) => Points::from_hundredths(score.points.hundredths() / 2),
                _ => score.points,
            };
            chosen.push((score.event, points));
            *variant += 1;
            *game += 1;
            if let Some(category) = category {
                *category += 1;
            }
        }
        chosen.sort_by_key(|&(_, points)| Reverse(points));
        chosen
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub player: PlayerId,
    pub rank: u32,
    pub points: Points,
    /// Best first.
    pub counted: Vec<(EventId, Points)>,
    /// The next best, which split equal totals.
    pub reserves: Vec<(EventId, Points)>,
}

pub fn standings<G: Eq + Hash>(scores: &[Score<G>], counting: Counting) -> Vec<Total> {
    let mut by_player: BTreeMap<PlayerId, Vec<_>> = BTreeMap::new();
    for score in scores {
        by_player.entry(score.player).or_default().push(score);
    }
    let total = |(player, scores)| {
        let mut chosen = counting.choose(scores).into_iter();
        let counted = chosen
            .by_ref()
            .take(counting.best.unwrap_or(usize::MAX))
            .collect_vec();
        let points = counted.iter().map(|&(_, points)| points).sum();
        Total {
            player,
            rank: 0,
            points,
            counted,
            reserves: chosen.take(RESERVES).collect(),
        }
    };
    let merit = |total: &Total| -> (Points, [Points; RESERVES]) {
        (
            total.points,
            std::array::from_fn(|place| {
                total
                    .reserves
                    .get(place)
                    .map_or(Points::ZERO, |&(_, points)| points)
            }),
        )
    };
    let totals = by_player
        .into_iter()
        .map(total)
        .sorted_by_key(|total| Reverse(merit(total)))
        .collect_vec();
    let ranks = shared_ranks(&totals, |one, other| merit(one) == merit(other));
    totals
        .into_iter()
        .zip(ranks)
        .map(|(total, rank)| Total { rank, ..total })
        .collect()
}
