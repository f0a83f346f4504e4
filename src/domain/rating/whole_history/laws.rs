//! What holds for all players, and how it is learnt from their games.
//!
//! Every constant here is a vague first guess, which a few hundred games outweigh. Strength is in natural units: a
//! lead of one gives odds of e to 1.

use std::f64::consts::{FRAC_PI_8, LN_10};

use super::gaussian::{Belief, Evidence};

/// Rating points in one natural unit.
pub const SCALE: f64 = 400.0 / LN_10;

/// How many observations each guess at a variance is worth.
const GUESS_WEIGHT: f64 = 4.0;

/// How far from nothing the first move and the gain from practice are expected to be.
const EFFECT_GUESS: f64 = 50.0 / SCALE;

/// Practice is counted in doublings of this plus the games played.
const PRACTICE_AT_DEBUT: f64 = 10.0;

const fn variance_of(points: f64) -> f64 {
    (points / SCALE) * (points / SCALE)
}

#[derive(Clone, Copy, Debug)]
pub struct Laws {
    /// The variance of newcomers about the level of their time.
    pub newcomer_spread: f64,
    /// The variance that a month adds to that level.
    pub level_drift: f64,
    /// The variance that a month adds to a player.
    pub drift: f64,
    /// What a doubling of practice adds to a player.
    pub practice: Belief,
    pub first_move: f64,
    /// The variance of a result, as a share of what it would be without draws.
    pub noise: f64,
}

impl Laws {
    pub const GUESS: Self = Self {
        newcomer_spread: variance_of(250.0),
        level_drift: variance_of(25.0) / 12.0,
        drift: variance_of(50.0) / 12.0,
        practice: Belief {
            mean: 0.0,
            variance: variance_of(25.0),
        },
        first_move: 0.0,
        noise: 1.0,
    };

    /// How strength changes over some months and some doublings of practice.
    pub fn step(&self, months: f64, practice: f64) -> Belief {
        Belief {
            mean: practice * self.practice.mean,
            variance: months * self.drift + practice * self.practice.variance,
        }
    }

    pub fn debut(&self) -> Belief {
        Belief {
            mean: 0.0,
            variance: self.newcomer_spread,
        }
    }

    pub fn forecast(&self, [first, second]: [Belief; 2], sides_known: bool) -> Forecast {
        // Beyond this the favourite's chance would round to one.
        const LARGEST_LOG_ODDS: f64 = 20.0;
        let lead = first.mean - second.mean + if sides_known { self.first_move } else { 0.0 };
        let doubt = FRAC_PI_8 * (first.variance + second.variance);
        let flattening = (1.0 + doubt).sqrt();
        let log_odds = (lead / flattening).clamp(-LARGEST_LOG_ODDS, LARGEST_LOG_ODDS);
        Forecast {
            expected: (1.0 + (-log_odds).exp()).recip(),
            doubt,
            flattening,
        }
    }

    /// The laws that better explain what a sweep saw.
    pub fn revised(&self, seen: &Observations) -> Self {
        let guess = Self::GUESS;
        Self {
            newcomer_spread: seen
                .newcomer_spread
                .revise(self.newcomer_spread, guess.newcomer_spread),
            level_drift: seen.level_drift.revise(self.level_drift, guess.level_drift),
            drift: seen.drift.revise(self.drift, guess.drift),
            practice: Belief {
                mean: seen.practice.revise(self.practice.mean),
                variance: seen
                    .practice_spread
                    .revise(self.practice.variance, guess.practice.variance),
            },
            first_move: seen.first_move.revise(self.first_move),
            // A draw takes a quarter off the variance of a result.
            noise: (1.0 - 0.25 * seen.draws / (seen.result_variance + GUESS_WEIGHT)).max(0.25),
        }
    }
}

/// The logistic curve, flattened by what is unknown about the two players.
pub struct Forecast {
    /// The first player's score.
    pub expected: f64,
    pub doubt: f64,
    pub flattening: f64,
}

pub fn doublings(games_before: u32, games_after: u32) -> f64 {
    ((PRACTICE_AT_DEBUT + f64::from(games_after)) / (PRACTICE_AT_DEBUT + f64::from(games_before)))
        .log2()
}

/// What one sweep over the games says about each law.
#[derive(Default)]
pub struct Observations {
    pub newcomer_spread: VarianceSlope,
    pub level_drift: VarianceSlope,
    pub drift: VarianceSlope,
    pub practice: MeanSlope,
    pub practice_spread: VarianceSlope,
    pub first_move: MeanSlope,
    pub draws: f64,
    pub result_variance: f64,
}

/// The slope and curvature of the log likelihood in one effect.
#[derive(Default)]
pub struct MeanSlope(Evidence);

impl MeanSlope {
    /// `surprise` is the evidence about an error, of which one unit of the effect would explain `exposure`.
    pub fn add(&mut self, exposure: f64, surprise: Evidence) {
        self.0 += Evidence {
            precision: exposure * exposure * surprise.precision,
            pull: exposure * surprise.pull,
        };
    }

    /// One Newton step, no longer than the effect was expected to be.
    fn revise(&self, current: f64) -> f64 {
        let towards_nothing = Belief {
            mean: -current,
            variance: EFFECT_GUESS * EFFECT_GUESS,
        }
        .evidence();
        current
            + (self.0 + towards_nothing)
                .belief()
                .mean
                .clamp(-EFFECT_GUESS, EFFECT_GUESS)
    }
}

/// Squared surprises, and how large they should have been. They balance where the variance is most likely.
#[derive(Default)]
pub struct VarianceSlope {
    found: f64,
    expected: f64,
}

impl VarianceSlope {
    pub fn add(&mut self, exposure: f64, surprise: Evidence) {
        self.found += exposure * surprise.pull * surprise.pull;
        self.expected += exposure * surprise.precision;
    }

    /// MacKay's fixed-point step, at most doubling or halving.
    fn revise(&self, current: f64, guess: f64) -> f64 {
        let balanced = (current * current * self.found + GUESS_WEIGHT * guess)
            / (current * self.expected + GUESS_WEIGHT);
        balanced.clamp(current / 2.0, current * 2.0)
    }
}
