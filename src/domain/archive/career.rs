//! One player's finished events and games.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::collection::Archive;
use super::profile::Profile;
use crate::domain::event::{Digest, Place, Played};
use crate::domain::id::PlayerId;
use crate::domain::outcome::{Fate, Side};

/// The latest first.
#[derive(Debug, Default)]
pub struct Career<'a> {
    pub places: Vec<(&'a Digest, &'a Place)>,
    pub games: Vec<Encounter<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Encounter<'a> {
    pub event: &'a Digest,
    pub played: &'a Played,
    pub opponent: PlayerId,
    /// `None` where nobody recorded who moved first.
    pub side: Option<Side>,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Tally {
    fn add(&mut self, fate: Fate) {
        match fate {
            Fate::Win => self.wins += 1,
            Fate::Draw => self.draws += 1,
            Fate::Loss => self.losses += 1,
        }
    }

    pub const fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, rounded. `None` without games.
    pub fn percent(self) -> Option<usize> {
        (100 * self.wins + 50 * self.draws + self.games() / 2).checked_div(self.games())
    }
}

impl Archive {
    pub fn career(&self, profile: &Profile) -> Career<'_> {
        let places = profile
            .places
            .iter()
            .map(|at| self.place(*at))
            .collect_vec();
        let games = places.iter().flat_map(|&(event, _)| {
            event.played.iter().rev().filter_map(move |played| {
                let side = Side::BOTH
                    .into_iter()
                    .find(|side| played.players[side.index()] == profile.id)?;
                Some(Encounter {
                    event,
                    played,
                    opponent: played.players[side.other().index()],
                    side: played.sides_known.then_some(side),
                    fate: played.outcome.fate_of(side),
                })
            })
        });
        Career {
            games: games.collect(),
            places,
        }
    }
}

impl Career<'_> {
    /// With one side, or with `None` in all games.
    pub fn tally(&self, side: Option<Side>) -> Tally {
        let mut tally = Tally::default();
        for game in &self.games {
            if side.is_none() || game.side == side {
                tally.add(game.fate);
            }
        }
        tally
    }

    /// The most frequent opponent first.
    pub fn head_to_head(&self) -> Vec<(PlayerId, Tally)> {
        let mut tallies: HashMap<PlayerId, Tally> = HashMap::new();
        for game in &self.games {
            tallies.entry(game.opponent).or_default().add(game.fate);
        }
        tallies
            .into_iter()
            .sorted_by_key(|(opponent, tally)| (Reverse(tally.games()), *opponent))
            .collect()
    }
}
