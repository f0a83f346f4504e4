//! Games in order and cut into months, with the players numbered from zero.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

use super::input::{Background, Game, Start};
use crate::domain::id::{EventId, PlayerId};
use crate::domain::outcome::{Fate, Outcome, Side};

pub(super) struct Timeline {
    pub players: Vec<PlayerId>,
    /// By player.
    pub starts: Vec<Option<Start>>,
    pub games: Vec<Fixture>,
}

#[derive(Clone, Copy)]
pub(super) struct Fixture {
    pub date: NaiveDate,
    pub event: Option<EventId>,
    players: [u32; 2],
    juniors: [bool; 2],
    pub outcome: Outcome,
    pub sides_known: bool,
}

impl Fixture {
    pub fn players(&self) -> [usize; 2] {
        self.players.map(|player| player as usize)
    }

    pub fn player_on(&self, side: Side) -> usize {
        self.players()[side.index()]
    }

    pub fn has_junior_on(&self, side: Side) -> bool {
        self.juniors[side.index()]
    }

    /// The first player's.
    pub fn score(&self) -> f64 {
        score(self.outcome.fate_of(Side::First))
    }
}

pub(super) fn score(fate: Fate) -> f64 {
    match fate {
        Fate::Win => 1.0,
        Fate::Draw => 0.5,
        Fate::Loss => 0.0,
    }
}

impl Timeline {
    /// The same timeline for the same games, however they are listed.
    pub fn in_fixed_order(games: &[Game], background: &Background) -> Self {
        let mut timeline = Self::unordered(games, background);
        for game in timeline
            .games
            .iter_mut()
            .filter(|game| !game.sides_known && game.players[0] > game.players[1])
        {
            game.players.reverse();
            game.juniors.reverse();
            game.outcome = game.outcome.flipped();
        }
        timeline.games.sort_unstable_by_key(|game| {
            (
                game.date,
                game.event,
                game.players,
                game.outcome.winner(),
                game.sides_known,
            )
        });
        timeline
    }

    /// Games of one day stay as they are listed.
    pub fn in_listed_order(games: &[Game]) -> Self {
        let mut timeline = Self::unordered(games, &Background::default());
        timeline.games.sort_by_key(|game| game.date);
        timeline
    }

    fn unordered(games: &[Game], background: &Background) -> Self {
        let starts = &background.starts;
        // Merging two players can leave a game against oneself, which says nothing.
        let games = games
            .iter()
            .filter(|game| game.players[0] != game.players[1]);
        let everybody = games
            .clone()
            .flat_map(|game| game.players)
            .chain(starts.keys().copied());
        let players = everybody.unique().sorted_unstable().collect_vec();
        let numbers: HashMap<PlayerId, u32> = players.iter().copied().zip(0..).collect();
        let fixture = |game: &Game| Fixture {
            date: game.date,
            event: game.event,
            players: game.players.map(|player| numbers[&player]),
            juniors: game
                .players
                .map(|player| background.is_junior(player, game)),
            outcome: game.outcome,
            sides_known: game.sides_known,
        };
        Self {
            starts: players
                .iter()
                .map(|player| starts.get(player).copied())
                .collect(),
            games: games.map(fixture).collect(),
            players,
        }
    }

    /// The months that have games.
    pub fn months(&self) -> impl Iterator<Item = Month<'_>> {
        let mut earlier = 0;
        std::iter::from_fn(move || {
            let rest = self.games.get(earlier..)?;
            let number = month_number(rest.first()?.date);
            let count = rest.partition_point(|game| month_number(game.date) == number);
            let month = Month {
                number,
                games: &rest[..count],
                earlier,
            };
            earlier += count;
            Some(month)
        })
    }

    pub fn share_before(&self, month: &Month<'_>) -> f64 {
        month.earlier as f64 / self.games.len() as f64
    }
}

pub(super) fn month_number(date: NaiveDate) -> i32 {
    date.year() * 12 + date.month0().cast_signed()
}

#[derive(Clone, Copy)]
pub(super) struct Month<'a> {
    pub number: i32,
    pub games: &'a [Fixture],
    /// How many games came before.
    pub earlier: usize,
}

/// One player's part in one game of a month.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    player: u32,
    game: u32,
    pub side: Side,
}

impl Seat {
    pub fn player(self) -> usize {
        self.player as usize
    }

    /// The game's place in its month.
    pub fn game(self) -> usize {
        self.game as usize
    }
}

impl Month<'_> {
    /// By player, and each player's in order of play.
    pub fn seats(&self) -> Vec<Seat> {
        let seats = |(fixture, game): (&Fixture, u32)| {
            Side::BOTH.map(|side| Seat {
                player: fixture.players[side.index()],
                game,
                side,
            })
        };
        let mut seats = self.games.iter().zip(0..).flat_map(seats).collect_vec();
        seats.sort_unstable_by_key(|seat| u64::from(seat.player) << 32 | u64::from(seat.game));
        seats
    }

    /// Cuts one player's seats into days at one event, each with a game of that day.
    pub fn sittings<'s>(
        &'s self,
        seats: &'s [Seat],
    ) -> impl Iterator<Item = (&'s Fixture, &'s [Seat])> {
        let occasion = |seat: &Seat| (self.games[seat.game()].date, self.games[seat.game()].event);
        let sittings = seats.chunk_by(move |one, other| occasion(one) == occasion(other));
        sittings.filter_map(|seats| Some((&self.games[seats.first()?.game()], seats)))
    }
}

/// Cuts a month's [`seats`](Month::seats) by player.
pub(super) fn by_player(seats: &[Seat]) -> impl Iterator<Item = (usize, &[Seat])> {
    let players = seats.chunk_by(|one, other| one.player == other.player);
    players.filter_map(|seats| Some((seats.first()?.player(), seats)))
}
