//! Short ways to write the worked cases at the foot of each system's file.

use chrono::NaiveDate;

use super::history::{Entry, Recorder};
use super::input::{Background, Game, Start};
use super::timeline::Timeline;
use crate::domain::id::{EventId, PlayerId};
use crate::domain::outcome::Outcome;

pub const EVENT: EventId = EventId(1);

pub type Rate = fn(&Timeline, &mut Recorder, &mut dyn FnMut(f64));

/// A game in a month of 2026, with the sides unknown.
pub fn win(month: u32, winner: i32, loser: i32) -> Game {
    Game {
        date: NaiveDate::from_ymd_opt(2026, month, 14).unwrap(),
        event: Some(EVENT),
        players: [PlayerId(winner), PlayerId(loser)],
        outcome: Outcome::FirstWins,
        sides_known: false,
    }
}

pub fn draw(month: u32, one: i32, other: i32) -> Game {
    Game {
        outcome: Outcome::Draw,
        ..win(month, one, other)
    }
}

/// Players are numbered from 0.
pub fn starting_at(ratings: &[u16]) -> Background {
    let starts = ratings.iter().copied().map(Start::at);
    Background {
        starts: (0..).map(PlayerId).zip(starts).collect(),
        ..Background::default()
    }
}

/// Each player's last entry, in the order of their numbers.
pub fn last_entries(rate: Rate, games: &[Game], background: &Background) -> Vec<Entry> {
    let timeline = Timeline::in_fixed_order(games, background);
    let mut recorder = Recorder::new(&timeline);
    rate(&timeline, &mut recorder, &mut |_| {});
    let histories = recorder.finish();
    histories
        .iter()
        .map(|history| *history.entries.last().unwrap())
        .collect()
}

#[track_caller]
pub fn assert_near(found: f64, worked_out: f64, tolerance: f64) {
    assert!(
        (found - worked_out).abs() <= tolerance,
        "{found} is not {worked_out}"
    );
}
