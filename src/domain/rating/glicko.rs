//! Glicko-2 with Glickman's defaults: 1500, a deviation of 350, a volatility of 0.06 and a tau of 0.5.

use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use super::estimate::{Estimate, FIRST_RATING, LARGEST_DEVIATION};
use super::input::Start;
use super::periodic::{Periodic, RatedGame};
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

    fn after_playing(self, games: &[RatedGame<Self>]) -> Self {
        let outcome = |fate| match fate {
            Fate::Win => Outcomes::WIN,
            Fate::Draw => Outcomes::DRAW,
            Fate::Loss => Outcomes::LOSS,
        };
        let results: Vec<_> = games
            .iter()
            .map(|game| (game.opponent.0, outcome(game.fate)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::rating::examples::{assert_near, draw, last_entries, starting_at, win};
    use crate::domain::rating::input::{Background, Game};
    use crate::domain::rating::periodic;

    #[track_caller]
    fn check(games: &[Game], background: &Background, rating: f64, deviation: f64) {
        let entry = last_entries(periodic::rate::<Glicko>, games, background)[0];
        assert_near(entry.rating, rating, 0.1);
        assert_near(entry.deviation.unwrap(), deviation, 0.1);
    }

    #[test]
    fn glickmans_own_example() {
        let mut background = starting_at(&[1500, 1400, 1550, 1700]);
        for (start, deviation) in background.starts.values_mut().zip([200, 30, 100, 300]) {
            start.deviation = Some(deviation);
        }
        check(
            &[win(1, 0, 1), win(1, 2, 0), win(1, 3, 0)],
            &background,
            1464.05,
            151.52,
        );
    }

    #[test]
    fn one_newcomer_beats_another() {
        // φ = 2.0148, g = 0.6691, v = 4 / g² = 8.935.
        // φ′ = (1 / (φ² + 0.06²) + 1 / v)^−½ = 1.6712, and μ′ = φ′² × g × ½ = 0.9343.
        check(&[win(1, 0, 1)], &Background::default(), 1662.3, 290.3);
    }

    #[test]
    fn a_draw_between_equals_only_narrows_the_deviation() {
        // φ = 0.5756, g = 0.9532, v = 4.403, φ′ = 0.5579.
        check(&[draw(1, 0, 1)], &starting_at(&[2409, 2409]), 2409.0, 96.9);
    }

    #[test]
    fn idle_months_widen_the_deviation() {
        // √(100² + 12 × (0.06 × 173.7178)²)
        let idle = Glicko::new(Some(Start::at(1800)))
            .after_idling(12)
            .estimate();
        assert_near(idle.deviation.unwrap(), 106.32, 0.01);
        assert_near(idle.rating, 1800.0, 0.0);
    }
}
