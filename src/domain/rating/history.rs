//! How a rating moved, and the list on any date.

use chrono::{Months, NaiveDate};

use super::estimate::{Estimate, LARGEST_DEVIATION};
use super::input::Start;
use super::timeline::{Fixture, Timeline, month_number};
use crate::domain::id::EventId;

/// Without a starting rating, a player is provisional until they have this many games: two five-round events.
pub const PROVISIONAL_GAMES: u32 = 10;

/// Long enough that somebody who plays one event a year can miss an edition's date and stay listed.
pub const INACTIVE_AFTER_MONTHS: u32 = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub start: Option<Start>,
    /// In order of date, then of event.
    pub entries: Vec<Entry>,
}

/// A player's rating after one day's games in one event.
///
/// Within a month it is what the month would give if it ended here. So each of two events in one period has a change
/// of its own, and the two add up to the period's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub date: NaiveDate,
    pub event: Option<EventId>,
    pub rating: f64,
    /// From the previous entry, or from where the player started.
    pub change: f64,
    /// The true strength is within two of these, 19 times in 20. Elo has none.
    pub deviation: Option<f64>,
    /// The deviation that one idle month adds, in quadrature.
    pub drift: f64,
    /// All rated games up to here.
    pub games: u32,
    pub provisional: bool,
}

/// A player's rating as it reads on some date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub rating: f64,
    pub deviation: Option<f64>,
    pub games: u32,
    /// `None` for somebody who has only a starting rating.
    pub last_played: Option<NaiveDate>,
    pub provisional: bool,
    pub inactive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventChange {
    pub before: f64,
    pub after: f64,
    /// From this event's games alone, even if another event was played between its days.
    pub change: f64,
}

impl Entry {
    /// How a player's latest entry reads on a later date, with the deviation grown by each whole idle month.
    pub fn on(&self, date: NaiveDate) -> Status {
        let idle_months = f64::from((month_number(date) - month_number(self.date) - 1).max(0));
        let grown = |deviation: f64| {
            deviation
                .hypot(self.drift * idle_months.sqrt())
                .min(deviation.max(LARGEST_DEVIATION))
        };
        Status {
            rating: self.rating,
            deviation: self.deviation.map(grown),
            games: self.games,
            last_played: Some(self.date),
            provisional: self.provisional,
            inactive: self
                .date
                .checked_add_months(Months::new(INACTIVE_AFTER_MONTHS))
                .is_some_and(|limit| date > limit),
        }
    }
}

impl From<Start> for Status {
    fn from(start: Start) -> Self {
        let deviation = start.deviation.map(f64::from);
        Self {
            rating: start.rating.into(),
            deviation,
            games: 0,
            last_played: None,
            provisional: false,
            inactive: false,
        }
    }
}

impl History {
    /// At the end of `date`. `None` before the first game of a player who has no starting rating.
    pub fn on(&self, date: NaiveDate) -> Option<Status> {
        let so_far = &self.entries[..self.entries.partition_point(|entry| entry.date <= date)];
        so_far
            .last()
            .map(|entry| entry.on(date))
            .or(self.start.map(Status::from))
    }

    pub fn in_event(&self, event: EventId) -> Option<EventChange> {
        let entries = self
            .entries
            .iter()
            .filter(|entry| entry.event == Some(event));
        let (first, last) = (entries.clone().next()?, entries.clone().next_back()?);
        let change = entries.map(|entry| entry.change).sum();
        Some(EventChange {
            before: first.rating - first.change,
            after: last.rating,
            change,
        })
    }
}

/// Collects the histories as a system works through the months.
pub(super) struct Recorder(Vec<History>);

impl Recorder {
    pub fn new(timeline: &Timeline) -> Self {
        let mut games = vec![0; timeline.players.len()];
        for player in timeline.games.iter().flat_map(Fixture::players) {
            games[player] += 1;
        }
        let history = |(&start, games)| History {
            start,
            entries: Vec::with_capacity(games),
        };
        Self(timeline.starts.iter().zip(games).map(history).collect())
    }

    /// `opening` is the rating with which the player began the month.
    pub fn record(
        &mut self,
        player: usize,
        day: &Fixture,
        games: usize,
        opening: f64,
        estimate: Estimate,
    ) {
        let History { start, entries } = &mut self.0[player];
        let (before, earlier) = entries
            .last()
            .map_or((opening, 0), |entry| (entry.rating, entry.games));
        let games = earlier.saturating_add(u32::try_from(games).unwrap_or(u32::MAX));
        let Estimate {
            rating,
            deviation,
            drift,
        } = estimate;
        let provisional = start.is_none() && games < PROVISIONAL_GAMES;
        let change = rating - before;
        entries.push(Entry {
            date: day.date,
            event: day.event,
            rating,
            change,
            deviation,
            drift,
            games,
            provisional,
        });
    }

    pub fn finish(self) -> Vec<History> {
        self.0
    }
}
