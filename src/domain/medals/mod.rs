//! Medals, and what a festival makes of them: tables, titles and series.

mod age;
pub mod series;
mod table;

use itertools::Itertools;
use strum::VariantArray;

pub use age::AgeLimits;
pub use table::{Award, Count, Row, Title, table};

use super::event::Medal;

/// The medal for each of `ranks`, in the same order. Players who share a rank share its medal. If that cancels the
/// next medal, two golds are followed by the bronze, and otherwise by the silver.
///
/// Only the order of the ranks matters, so juniors placed 5th, 9th and 10th make a podium.
///
/// ```
/// # use mancala_arbiter::domain::{event::Medal::*, medals::award};
/// assert_eq!(award(&[1, 1, 3, 4], true), [Some(Gold), Some(Gold), Some(Bronze), None]);
/// assert_eq!(award(&[1, 1, 3, 4], false), [Some(Gold), Some(Gold), Some(Silver), Some(Bronze)]);
/// ```
pub fn award(ranks: &[u32], shared_cancels_next: bool) -> Vec<Option<Medal>> {
    let mut podium = Vec::new();
    let mut players_ahead = 0;
    for (players, rank) in ranks.iter().sorted_unstable().dedup_with_count() {
        let Some(medal) = next(players_ahead, podium.len(), shared_cancels_next) else {
            break;
        };
        podium.push((rank, medal));
        players_ahead += players;
    }
    ranks
        .iter()
        .map(|rank| {
            podium
                .iter()
                .find(|&&(placed, _)| placed == rank)
                .map(|&(_, medal)| medal)
        })
        .collect()
}

/// The medal that is left once some players have taken some distinct places.
pub(super) fn next(
    players_ahead: usize,
    places_ahead: usize,
    shared_cancels_next: bool,
) -> Option<Medal> {
    let medals_used = if shared_cancels_next {
        players_ahead
    } else {
        places_ahead
    };
    Medal::VARIANTS.get(medals_used).copied()
}
