//! Elo: by the month with FIDE's schedule for K, and the textbook kind that moves after every game.

use chrono::{Datelike, NaiveDate};
use skillratings::Outcomes;
use skillratings::elo::{self, EloConfig, EloRating};

use super::estimate::{Estimate, FIRST_RATING};
use super::forecaster::Forecaster;
use super::input::Start;
use super::periodic::{Periodic, RatedGame};
use super::timeline::{Fixture, Month, Timeline, score};
use crate::domain::outcome::Outcome;

const NOVICE_GAMES: usize = 30;
const LAST_JUNIOR_AGE: i32 = 18;
const JUNIOR_RATING_LIMIT: f64 = 2300.0;
const MASTER_RATING: f64 = 2400.0;
const LARGEST_LEAD: f64 = 400.0;
const LARGEST_K_TIMES_GAMES: f64 = 700.0;

/// FIDE counts a player as a junior until the end of the year of their 18th birthday.
pub fn is_junior_by_age(birth_year: i32, played: NaiveDate) -> bool {
    played.year().saturating_sub(birth_year) <= LAST_JUNIOR_AGE
}

#[derive(Clone, Copy)]
pub(super) struct Elo {
    rating: f64,
    /// A starting rating counts as a novice's games already played.
    games: usize,
    has_been_master: bool,
}

impl Elo {
    fn k(self, as_junior: bool) -> f64 {
        let is_novice = self.games < NOVICE_GAMES;
        let is_rising_junior = as_junior && self.rating < JUNIOR_RATING_LIMIT;
        if is_novice || is_rising_junior {
            40.0
        } else if self.has_been_master {
            10.0
        } else {
            20.0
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
    fn after_playing(self, games: &[RatedGame<Self>]) -> Self {
        let largest_k = LARGEST_K_TIMES_GAMES / games.len() as f64;
        let change = |game: &RatedGame<Self>| {
            let k = self.k(game.as_junior).min(largest_k);
            k * (score(game.fate) - self.expected_score(game.opponent))
        };
        let rating = self.rating + games.iter().map(change).sum::<f64>();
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

/// A game changes a rating by K × (score − 1 / (1 + 10^(−lead / 400))).
#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::id::PlayerId;
    use crate::domain::rating::examples::{
        EVENT, assert_near, draw, last_entries, starting_at, win,
    };
    use crate::domain::rating::input::{Background, Game};
    use crate::domain::rating::periodic;

    #[track_caller]
    fn check(games: &[Game], background: &Background, worked_out: &[f64]) {
        let entries = last_entries(periodic::rate::<Elo>, games, background);
        for (entry, rating) in entries.iter().zip(worked_out) {
            assert_near(entry.rating, *rating, 0.01);
        }
    }

    fn with_junior(player: i32, mut background: Background) -> Background {
        background.juniors.insert((EVENT, PlayerId(player)));
        background
    }

    #[test]
    fn a_newcomer_has_40_and_a_rated_player_20() {
        check(&[win(1, 1, 0)], &starting_at(&[1500]), &[1490.0, 1520.0]);
    }

    #[test]
    fn a_month_is_rated_from_its_opening_ratings() {
        // 0.6401 + 0.4285 + 0.2403 = 1.3089 was expected, and 1 scored.
        let games = [win(1, 0, 1), win(1, 2, 0), win(1, 3, 0)];
        check(&games, &starting_at(&[1500, 1400, 1550, 1700]), &[1493.82]);
    }

    #[test]
    fn a_lead_counts_as_400_at_most() {
        // 20 × (1 − 10/11)
        check(
            &[win(1, 0, 1)],
            &starting_at(&[2200, 1400]),
            &[2201.82, 1398.18],
        );
    }

    #[test]
    fn a_master_keeps_10_after_falling_below_2400() {
        let games = [win(1, 1, 0), win(2, 0, 2)];
        check(
            &games,
            &starting_at(&[2400, 2400, 2395]),
            &[2400.0, 2405.0, 2385.0],
        );
    }

    #[test]
    fn k_times_the_games_of_a_month_is_700_at_most() {
        // K is 700 / 20, and 10 points more than expected are scored.
        check(
            &[win(1, 0, 1); 20],
            &Background::default(),
            &[1850.0, 1150.0],
        );
    }

    #[test]
    fn a_novice_drops_to_20_after_30_games() {
        for (draws, rating) in [(29, 1520.0), (30, 1510.0)] {
            let mut games = vec![draw(1, 0, 1); draws];
            games.push(win(2, 0, 1));
            check(&games, &Background::default(), &[rating]);
        }
    }

    #[test]
    fn a_junior_has_40_below_2300() {
        let below = with_junior(1, starting_at(&[2299, 2299]));
        check(&[win(1, 1, 0)], &below, &[2289.0, 2319.0]);
        let reached = with_junior(1, starting_at(&[2300, 2300]));
        check(&[win(1, 1, 0)], &reached, &[2290.0, 2310.0]);
    }

    #[test]
    fn a_juniors_k_leaves_the_months_other_events_alone() {
        let elsewhere = Game {
            event: None,
            ..win(1, 0, 1)
        };
        let background = with_junior(0, starting_at(&[1800, 1800]));
        check(&[elsewhere, win(1, 0, 1)], &background, &[1830.0, 1780.0]);
    }

    #[test]
    fn a_junior_stays_one_to_the_end_of_the_year() {
        assert!(is_junior_by_age(2008, "2026-12-31".parse().unwrap()));
        assert!(!is_junior_by_age(2008, "2027-01-01".parse().unwrap()));
    }
}
