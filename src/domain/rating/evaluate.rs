//! Compares systems by how well they predict games that they have not seen.

use super::elo::{Elo, GameByGame};
use super::forecaster::Forecaster;
use super::glicko::Glicko;
use super::input::{Background, Game};
use super::periodic::Pool;
use super::system::System;
use super::timeline::{Fixture, Timeline, month_number};
use super::whole_history::Fit;
use crate::domain::outcome::Outcome;

/// Keeps the loss finite when a system was certain and wrong.
const LEAST_CHANCE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// As a rating list runs it.
    List(System),
    /// Elo with one K for all, updated after each game in the order given.
    PlainElo { k: u16 },
}

impl From<System> for Contender {
    fn from(system: System) -> Self {
        Self::List(system)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// How many were predicted.
    pub games: usize,
    /// Lower is better. Tossing a coin gives 0.693.
    pub log_loss: f64,
    /// The share of decisive games whose winner was the favourite. `None` if all were drawn.
    pub accuracy: Option<f64>,
}

/// Predicts each month after that of the middle game from the months before it. `None` if there is no such month.
pub fn evaluate(
    contender: impl Into<Contender>,
    games: &[Game],
    progress: &mut dyn FnMut(f64),
) -> Option<Evaluation> {
    let contender = contender.into();
    let timeline = match contender {
        Contender::List(_) => Timeline::in_fixed_order(games, &Background::default()),
        Contender::PlainElo { .. } => Timeline::in_listed_order(games),
    };
    let mut forecaster: Box<dyn Forecaster> = match contender {
        Contender::List(System::Elo) => Box::new(Pool::<Elo>::new(&timeline)),
        Contender::List(System::Glicko2) => Box::new(Pool::<Glicko>::new(&timeline)),
        Contender::List(System::WholeHistory) => Box::new(Fit::new(&timeline)),
        Contender::PlainElo { k } => Box::new(GameByGame::new(&timeline, k)),
    };
    let middle = month_number(timeline.games.get(timeline.games.len() / 2)?.date);
    let mut tally = Tally::default();
    for month in timeline.months() {
        progress(timeline.share_before(&month));
        if month.number > middle {
            forecaster.prepare();
            for game in month.games {
                tally.add(game, forecaster.predict(game, month.number));
            }
        }
        forecaster.learn(&month);
    }
    progress(1.0);
    if tally.games == 0 {
        return None;
    }
    Some(Evaluation {
        games: tally.games,
        log_loss: tally.loss / tally.games as f64,
        accuracy: (tally.decisive > 0).then(|| tally.right / tally.decisive as f64),
    })
}

#[derive(Default)]
struct Tally {
    games: usize,
    loss: f64,
    decisive: usize,
    right: f64,
}

impl Tally {
    fn add(&mut self, game: &Fixture, expected: f64) {
        let score = game.score();
        let expected = expected.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        self.games += 1;
        self.loss -= score * expected.ln() + (1.0 - score) * (1.0 - expected).ln();
        if game.outcome != Outcome::Draw {
            self.decisive += 1;
            self.right += match expected {
                0.5 => 0.5,
                ..0.5 => 1.0 - score,
                _ => score,
            };
        }
    }
}
