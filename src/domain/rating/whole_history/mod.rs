//! Whole-history rating: each player's strength is a random walk, and all walks are fitted to all games at once.
//!
//! The model is Coulom's (2008). The fit keeps each game's evidence about each of its players, and sweeps forwards
//! and backwards through the months, renewing that evidence by a limited Newton step from what everything else says
//! (expectation propagation). So an opponent about whom little is known moves a rating little. Each sweep also revises
//! the laws that hold for all players, and the level of newcomers.

mod fit;
mod gaussian;
mod laws;

pub(super) use fit::Fit;

use self::gaussian::Belief;
use self::laws::SCALE;
use super::estimate::{Estimate, FIRST_RATING};
use super::forecaster::Forecaster;
use super::history::Recorder;
use super::timeline::{Fixture, Month, Timeline, by_player};

/// A fit is done when a sweep moves nobody by more than this: a hundredth of a rating point.
const SETTLED: f64 = 0.01 / SCALE;

/// Or after this many games have been swept, since a large pool's last movements are slow and tiny.
const MOST_GAMES_SWEPT: usize = 25_000_000;
const FEWEST_SWEEPS: usize = 20;
const MOST_SWEEPS: usize = 400;

/// A fit that has grown by less than one part in this many keeps its past, so that evaluation takes linear time.
const GROWTH_BETWEEN_REFITS: usize = 100;
const SWEEPS_PER_REFIT: usize = 3;

/// Each entry rests on the player's own games up to its date, and on all that is now known of the opponents.
pub(super) fn rate(timeline: &Timeline, recorder: &mut Recorder, progress: &mut dyn FnMut(f64)) {
    let mut fit = Fit::new(timeline);
    for month in timeline.months() {
        fit.add(&month);
    }
    settle(&mut fit, progress);

    let origin = fit.origin();
    let drift = fit.laws().drift.sqrt() * SCALE;
    let estimate = |belief: Belief| Estimate {
        rating: FIRST_RATING + (belief.mean - origin) * SCALE,
        deviation: Some(belief.variance.sqrt() * SCALE),
        drift,
    };
    for month in timeline.months() {
        for (player, seats) in by_player(&month.seats()) {
            let Some(mut known) = seats.first().map(|&seat| fit.opening(&month, seat)) else {
                continue;
            };
            let opening = estimate(known.belief()).rating;
            for (day, seats) in month.sittings(seats) {
                for &seat in seats {
                    known += fit.evidence(&month, seat);
                }
                recorder.record(player, day, seats.len(), opening, estimate(known.belief()));
            }
        }
    }
}

fn settle(fit: &mut Fit, progress: &mut dyn FnMut(f64)) {
    let sweeps = (MOST_GAMES_SWEPT / fit.games().max(1)).clamp(FEWEST_SWEEPS, MOST_SWEEPS);
    for sweep in 0..sweeps {
        progress(sweep as f64 / sweeps as f64);
        if fit.sweep() < SETTLED {
            break;
        }
    }
}

impl Forecaster for Fit {
    fn learn(&mut self, month: &Month<'_>) {
        self.add(month);
    }

    fn prepare(&mut self) {
        match self.games_swept() {
            0 => settle(self, &mut |_| {}),
            swept if self.games() - swept > swept / GROWTH_BETWEEN_REFITS => {
                for _ in 0..SWEEPS_PER_REFIT {
                    self.sweep();
                }
            }
            _ => {}
        }
    }

    fn predict(&self, game: &Fixture, month: i32) -> f64 {
        let players = game.players().map(|player| self.outlook(player, month));
        self.laws().forecast(players, game.sides_known).expected
    }
}

/// One game between rated players can be worked by hand. In natural units each has the variance
/// v = (100 / 173.72)² = 0.3314, so the doubt is d = π/8 × 2v = 0.2603 and the flattening f = √(1 + d) = 1.1226.
/// With the expected score e and the noise n, a mean moves by v × f × (score − e) / (n + d), and a variance becomes
/// v × (1 − v × e × (1 − e) / (n + d)).
#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::rating::examples::{assert_near, last_entries, starting_at, win};
    use crate::domain::rating::input::Background;

    #[test]
    fn a_win_between_equals() {
        // e = ½ and n = 1: the move is 0.1476, and the variance 0.3096.
        let entries = last_entries(rate, &[win(1, 0, 1)], &starting_at(&[2409, 2409]));
        assert_near(entries[0].rating, 2434.64, 0.05);
        assert_near(entries[1].rating, 2383.36, 0.05);
        assert_near(entries[0].deviation.unwrap(), 96.66, 0.05);
    }

    #[test]
    fn an_upset() {
        // A lead of 1.1513 / f gives e = 0.7361, so the move is 0.2173.
        let entries = last_entries(rate, &[win(1, 1, 0)], &starting_at(&[1800, 1600]));
        assert_near(entries[0].rating, 1762.26, 0.05);
        assert_near(entries[1].rating, 1637.74, 0.05);
    }

    #[test]
    fn a_circle_of_wins_leaves_newcomers_level() {
        let games = [win(1, 0, 1), win(1, 1, 2), win(1, 2, 0)];
        for entry in last_entries(rate, &games, &Background::default()) {
            assert_near(entry.rating, 1500.0, 0.05);
        }
    }
}
