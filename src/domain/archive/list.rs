//! One rating list. Its ratings are worked out when they are first asked for.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use chrono::NaiveDate;
use strum::VariantArray;

use crate::domain::event::Digest;
use crate::domain::id::PlayerId;
use crate::domain::rating::{self, Evaluation, Game, History, ListId, Start, Status, System};

#[derive(Debug)]
pub struct List {
    pub id: ListId,
    pub system: System,
    starts: BTreeMap<PlayerId, Start>,
    events: Vec<Arc<Digest>>,
    histories: OnceLock<BTreeMap<PlayerId, History>>,
    comparison: OnceLock<Vec<(System, Evaluation)>>,
}

impl List {
    pub(super) fn new(
        id: ListId,
        system: System,
        starts: BTreeMap<PlayerId, Start>,
        events: Vec<Arc<Digest>>,
    ) -> Self {
        Self {
            id,
            system,
            starts,
            events,
            histories: OnceLock::new(),
            comparison: OnceLock::new(),
        }
    }

    pub fn histories(&self) -> &BTreeMap<PlayerId, History> {
        self.histories
            .get_or_init(|| rating::rate(self.system, &self.games(), &self.starts, &mut |_| {}))
    }

    /// Everyone who has a rating at the end of that day.
    pub fn on(&self, date: NaiveDate) -> impl Iterator<Item = (PlayerId, Status)> {
        self.histories()
            .iter()
            .filter_map(move |(player, history)| Some((*player, history.on(date)?)))
    }

    /// Today or, if an event is dated later, that day: a finished event always counts.
    pub fn present(&self, today: NaiveDate) -> NaiveDate {
        self.histories()
            .values()
            .filter_map(|history| Some(history.entries.last()?.date))
            .fold(today, NaiveDate::max)
    }

    /// How well each system would have predicted this list's games. Empty if they span too little time.
    pub fn comparison(&self) -> &[(System, Evaluation)] {
        self.comparison.get_or_init(|| {
            let games = self.games();
            let evaluate =
                |&system: &System| Some((system, rating::evaluate(system, &games, &mut |_| {})?));
            System::VARIANTS.iter().filter_map(evaluate).collect()
        })
    }

    fn games(&self) -> Vec<Game> {
        self.events
            .iter()
            .flat_map(|event| event.rated_games(&self.id))
            .collect()
    }
}
