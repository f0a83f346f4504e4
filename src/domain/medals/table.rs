//! Medals counted by country, player or anything else, and the titles that they earn.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::Hash;

use crate::domain::event::Medal;
use crate::domain::message::Message;
use crate::domain::standings::shared_ranks;
use crate::message;

/// Compares by golds, then silvers, then bronzes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count {
    pub gold: u32,
    pub silver: u32,
    pub bronze: u32,
}

impl Count {
    pub fn add(&mut self, medal: Medal) {
        match medal {
            Medal::Gold => self.gold += 1,
            Medal::Silver => self.silver += 1,
            Medal::Bronze => self.bronze += 1,
        }
    }

    /// Each kind of which there is at least one.
    pub fn won(self) -> impl Iterator<Item = (Medal, u32)> {
        [
            (Medal::Gold, self.gold),
            (Medal::Silver, self.silver),
            (Medal::Bronze, self.bronze),
        ]
        .into_iter()
        .filter(|(_, count)| *count > 0)
    }

    pub const fn total(self) -> u32 {
        self.gold + self.silver + self.bronze
    }
}

impl FromIterator<Medal> for Count {
    fn from_iter<I: IntoIterator<Item = Medal>>(medals: I) -> Self {
        let mut count = Self::default();
        for medal in medals {
            count.add(medal);
        }
        count
    }
}

/// One medal, and whom it counts for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award<K> {
    pub key: K,
    pub medal: Medal,
    pub junior: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<K> {
    pub key: K,
    pub rank: u32,
    pub medals: Count,
    /// These do not affect the rank.
    pub junior: Count,
}

impl<K> Row<K> {
    pub fn with_key<L>(&self, key: L) -> Row<L> {
        Row {
            key,
            rank: self.rank,
            medals: self.medals,
            junior: self.junior,
        }
    }
}

/// `by_name` only lists the rows that share a rank.
pub fn table<K: Clone + Eq + Hash>(
    awards: impl IntoIterator<Item = Award<K>>,
    mut by_name: impl FnMut(&K, &K) -> Ordering,
) -> Vec<Row<K>> {
    let mut places = HashMap::new();
    let mut rows = Vec::new();
    for Award { key, medal, junior } in awards {
        let place = *places.entry(key.clone()).or_insert(rows.len());
        if place == rows.len() {
            rows.push(Row {
                key,
                rank: 0,
                medals: Count::default(),
                junior: Count::default(),
            });
        }
        if junior {
            rows[place].junior.add(medal);
        } else {
            rows[place].medals.add(medal);
        }
    }
    rows.sort_by(|one, other| {
        other
            .medals
            .cmp(&one.medals)
            .then_with(|| by_name(&one.key, &other.key))
    });
    let ranks = shared_ranks(&rows, |one, other| one.medals == other.medals);
    rows.into_iter()
        .zip(ranks)
        .map(|(row, rank)| Row { rank, ..row })
        .collect()
}

/// The Olympiad's titles, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Title {
    #[strum(serialize = "CM")]
    CandidateMaster,
    #[strum(serialize = "IM")]
    InternationalMaster,
    #[strum(serialize = "GM")]
    Grandmaster,
}

impl Title {
    /// From a player's medals in all editions of one event, without junior medals.
    pub const fn earned(medals: Count) -> Option<Self> {
        match (medals.gold, medals.silver, medals.bronze) {
            (2.., _, _) | (1, 2.., _) => Some(Self::Grandmaster),
            (1, 1, _) | (1, _, 1..) | (_, 2.., _) | (_, 1, 2..) => Some(Self::InternationalMaster),
            _ if medals.total() >= 2 => Some(Self::CandidateMaster),
            _ => None,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::CandidateMaster => message!("medal-title-cm"),
            Self::InternationalMaster => message!("medal-title-im"),
            Self::Grandmaster => message!("medal-title-gm"),
        }
    }
}
