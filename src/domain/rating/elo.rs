//! Elo: by the month with FIDE's schedule for K, and the textbook kind that moves after every game.

use skillratings::Outcomes;
use skillratings::elo::{self, EloConfig, EloRating};

use super::evaluate::Forecaster;
use super::periodic::Periodic;
use super::timeline::{Fixture, Month, Timeline, score};
use super::{Estimate, FIRST_RATING, Start};
use crate::domain::outcome::{Fate, Outcome};

const NOVICE_GAMES: usize = 30;
const MASTER_RATING: f64 = 2400.0;
const LARGEST_LEAD: f64 = 400.0;
const LARGEST_K_TIMES_GAMES: f64 = 700.0;

#[derive(Clone, Copy)]
pub(super) struct Elo {
    rating: f64,
    /// A starting rating counts as a novice's games already played.
    games: usize,
    has_been_master: bool,
}

impl Elo {
    fn k(self) -> f64 {
        match self {
            Self {
                games: ..NOVICE_GAMES,
                ..
            } => 40.0,
            Self {
                has_been_master: false,
                ..
            } => 20.0,
            Self {
                has_been_master: true,
                ..
            } => 10.0,
        }
    }
}

impl Periodic for Elo {
    fn new(start: Option<Start>) -> Self {
        let (rating, games) = start.map_or((FIRST_RATING, 0), |start| {
            (start.rating.into(), NOVICE_GAMES)
        });
        Self {
            rating,
            games,
            has_been_master: rating >= MASTER_RATING,
        }
    }

    fn after_idling(self, _months: i32) -> Self {
        self
    }

    // The library's own rating period updates after each game, which would make the order of games matter.
    fn after_playing(self, games: &[(Self, Fate)]) -> Self {
        let surprise: f64 = games
            .iter()
            .map(|&(opponent, fate)| score(fate) - self.expected_score(opponent))
            .sum();
        let rating =
            self.rating + self.k().min(LARGEST_K_TIMES_GAMES / games.len() as f64) * surprise;
        Self {
            rating,
            games: self.games + games.len(),
            has_been_master: self.has_been_master || rating >= MASTER_RATING,
        }
    }

    fn expected_score(self, opponent: Self) -> f64 {
        let opponent = opponent
            .rating
            .clamp(self.rating - LARGEST_LEAD, self.rating + LARGEST_LEAD);
        elo::expected_score(
            &EloRating {
                rating: self.rating,
            },
            &EloRating { rating: opponent },
        )
        .0
    }

    fn estimate(self) -> Estimate {
        Estimate {
            rating: self.rating,
            deviation: None,
            drift: 0.0,
        }
    }
}

/// The usual yardstick in comparisons of rating systems. It depends on the order of games, so no list uses it.
pub(super) struct GameByGame {
    ratings: Vec<EloRating>,
    config: EloConfig,
}

impl GameByGame {
    pub fn new(timeline: &Timeline, k: u16) -> Self {
        Self {
            ratings: vec![
                EloRating {
                    rating: FIRST_RATING
                };
                timeline.players.len()
            ],
            config: EloConfig { k: k.into() },
        }
    }
}

impl Forecaster for GameByGame {
    fn learn(&mut self, month: &Month<'_>) {
        for game in month.games {
            let outcome = match game.outcome {
                Outcome::FirstWins => Outcomes::WIN,
                Outcome::Draw => Outcomes::DRAW,
                Outcome::SecondWins => Outcomes::LOSS,
            };
            let [first, second] = game.players();
            (self.ratings[first], self.ratings[second]) = elo::elo(
                &self.ratings[first],
                &self.ratings[second],
                &outcome,
                &self.config,
            );
        }
    }

    fn predict(&self, game: &Fixture, _month: i32) -> f64 {
        let [first, second] = game.players();
        elo::expected_score(&self.ratings[first], &self.ratings[second]).0
    }
}
