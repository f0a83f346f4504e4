//! Baku acceleration (C.04.7).

use crate::domain::points::{Points, Scoring};

/// How many of the players listed before round 1 are accelerated.
/// A late entry ranked above the last of them joins them.
pub fn baku_group(players: usize) -> usize {
    (2 * players.div_ceil(4)).min(players)
}

/// Virtual points by player and round for the first `group` players; the others have none.
///
/// ```
/// # use mancala_arbiter::domain::{pairing::dutch::{baku, baku_group}, points::{Points, Scoring}};
/// let points = baku(baku_group(161), 9, &Scoring::default());
/// assert_eq!(points.len(), 82);
/// assert_eq!(points[0], [Points::ONE, Points::ONE, Points::ONE, Points::HALF, Points::HALF]);
/// ```
pub fn baku(group: usize, total_rounds: usize, scoring: &Scoring) -> Vec<Vec<Points>> {
    let accelerated = total_rounds.div_ceil(2);
    let half = Points::from_hundredths(scoring.win.hundredths() / 2);
    let rounds = (0..accelerated).map(|round| {
        if round < accelerated.div_ceil(2) {
            scoring.win
        } else {
            half
        }
    });
    vec![rounds.collect(); group]
}
