//! Standings of clubs or countries, by their best players' points.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;

use super::shared_ranks;
use crate::domain::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team<K> {
    pub key: K,
    /// Teams on equal points share a rank.
    pub rank: u32,
    pub points: Points,
    /// The players whose points count, best first.
    pub members: Vec<(usize, Points)>,
}

/// Adds up the `best` scores of each team. Teams that share a rank are listed as they first appear in `scores`.
pub fn teams<K: Clone + Eq + Hash>(
    scores: impl Iterator<Item = (K, usize, Points)>,
    best: usize,
) -> Vec<Team<K>> {
    let mut places = HashMap::new();
    let mut teams: Vec<Team<K>> = Vec::new();
    for (key, player, points) in scores {
        let place = *places.entry(key).or_insert_with_key(|key| {
            teams.push(Team {
                key: key.clone(),
                rank: 0,
                points: Points::ZERO,
                members: Vec::new(),
            });
            teams.len() - 1
        });
        teams[place].members.push((player, points));
    }
    for team in &mut teams {
        team.members.sort_by_key(|&(_, points)| Reverse(points));
        team.members.truncate(best);
        team.points = team.members.iter().map(|&(_, points)| points).sum();
    }
    teams.sort_by_key(|team| Reverse(team.points));
    let ranks = shared_ranks(&teams, |one, other| one.points == other.points);
    teams
        .into_iter()
        .zip(ranks)
        .map(|(team, rank)| Team { rank, ..team })
        .collect_vec()
}
