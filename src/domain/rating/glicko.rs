//! Glicko-2 with Glickman's defaults: 1500, a deviation of 350, a volatility of 0.06 and a tau of 0.5.

use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use super::periodic::Periodic;
use super::{Estimate, FIRST_RATING, LARGEST_DEVIATION, Start};
use crate::domain::outcome::Fate;

/// Rating points in one unit of Glicko-2's inner scale.
const SCALE: f64 = 173.7178;

/// Hundreds of upsets in one period make the formulas run away. Within this distance of the first rating, no
/// expected score rounds to 0 or 1, so they stay finite.
const REACH: f64 = 3000.0;

#[derive(Clone, Copy)]
pub(super) struct Glicko(Glicko2Rating);

impl Glicko {
    fn bounded(
        Glicko2Rating {
            rating,
            deviation,
            volatility,
        }: Glicko2Rating,
    ) -> Self {
        Self(Glicko2Rating {
            rating: rating.clamp(FIRST_RATING - REACH, FIRST_RATING + REACH),
            deviation: deviation.min(2.0 * LARGEST_DEVIATION),
            volatility: volatility.min(LARGEST_DEVIATION / SCALE),
        })
    }
}

impl Periodic for Glicko {
    fn new(start: Option<Start>) -> Self {
        let usual = Glicko2Rating::new();
        let given = |start: Start| Glicko2Rating {
            rating: start.rating.into(),
            deviation: start.deviation(),
            ..usual
        };
        Self::bounded(start.map_or(usual, given))
    }

    /// Variances add, so many idle months are one month with a larger volatility.
    fn after_idling(self, months: i32) -> Self {
        let volatility = self.0.volatility * f64::from(months).sqrt();
        let deviation = glicko2::decay_deviation(&Glicko2Rating {
            volatility,
            ..self.0
        })
        .deviation;
        Self(Glicko2Rating {
            deviation,
            ..self.0
        })
    }

    fn after_playing(self, games: &[(Self, Fate)]) -> Self {
        let outcome = |fate| match fate {
            Fate::Win => Outcomes::WIN,
            Fate::Draw => Outcomes::DRAW,
            Fate::Loss => Outcomes::LOSS,
        };
        let results: Vec<_> = games
            .iter()
            .map(|&(opponent, fate)| (opponent.0, outcome(fate)))
            .collect();
        Self::bounded(glicko2::glicko2_rating_period(
            &self.0,
            &results,
            &Glicko2Config::new(),
        ))
    }

    fn expected_score(self, opponent: Self) -> f64 {
        glicko2::expected_score(&self.0, &opponent.0).0
    }

    fn estimate(self) -> Estimate {
        Estimate {
            rating: self.0.rating,
            deviation: Some(self.0.deviation),
            drift: self.0.volatility * SCALE,
        }
    }
}
