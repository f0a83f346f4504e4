//! What ratings are worked out from.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;

use super::estimate::LARGEST_DEVIATION;
use crate::domain::id::{EventId, PlayerId};
use crate::domain::outcome::Outcome;

/// One game that was played. Byes and forfeits are not games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub date: NaiveDate,
    pub event: Option<EventId>,
    /// The first mover and the second, or in any order if the sides are not known.
    pub players: [PlayerId; 2],
    pub outcome: Outcome,
    pub sides_known: bool,
}

/// A rating brought from elsewhere, which a player holds until their first game here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub rating: u16,
    pub deviation: Option<u16>,
}

impl Start {
    /// About what a dozen recent games leave.
    const USUAL_DEVIATION: f64 = 100.0;

    pub const fn at(rating: u16) -> Self {
        Self {
            rating,
            deviation: None,
        }
    }

    pub(super) fn deviation(self) -> f64 {
        self.deviation
            .map_or(Self::USUAL_DEVIATION, f64::from)
            .clamp(1.0, LARGEST_DEVIATION)
    }
}

/// What is known of the players besides their games.
#[derive(Clone, Debug, Default)]
pub struct Background {
    pub starts: BTreeMap<PlayerId, Start>,
    /// Who played which event as a junior.
    pub juniors: HashSet<(EventId, PlayerId)>,
}

impl Background {
    pub(super) fn is_junior(&self, player: PlayerId, game: &Game) -> bool {
        game.event
            .is_some_and(|event| self.juniors.contains(&(event, player)))
    }
}
