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
use super::evaluate::Forecaster;
use super::history::Recorder;
use super::timeline::{Fixture, Month, Timeline, by_player};
use super::{Estimate, FIRST_RATING};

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
    timeline.months().for_each(|month| fit.add(&month));
    settle(&mut fit, progress);

    let (origin, drift) = (fit.origin(), fit.laws().drift.sqrt() * SCALE);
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
                seats
                    .iter()
                    .for_each(|&seat| known += fit.evidence(&month, seat));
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
