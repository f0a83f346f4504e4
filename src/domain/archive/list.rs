//! One rating list. Its ratings are worked out when they are first asked for.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use chrono::NaiveDate;
use strum::VariantArray;

use crate::domain::event::Digest;
use crate::domain::id::{EventId, PlayerId};
use crate::domain::rating::{
    self, Background, Evaluation, Game, History, ListId, Start, Status, System,
};

#[derive(Debug)]
pub struct List {
    pub id: ListId,
    pub system: System,
    imported_starts: BTreeMap<PlayerId, Start>,
    events: Vec<Arc<Digest>>,
    today: NaiveDate,
    histories: OnceLock<BTreeMap<PlayerId, History>>,
    comparison: OnceLock<Vec<(System, Evaluation)>>,
}

/// A player's first rated game. They compare in the order in which games are rated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Debut {
    date: NaiveDate,
    event: EventId,
}

impl List {
    pub(super) fn new(
        id: ListId,
        system: System,
        imported_starts: BTreeMap<PlayerId, Start>,
        events: Vec<Arc<Digest>>,
        today: NaiveDate,
    ) -> Self {
        Self {
            id,
            system,
            imported_starts,
            events,
            today,
            histories: OnceLock::new(),
            comparison: OnceLock::new(),
        }
    }

    pub fn histories(&self) -> &BTreeMap<PlayerId, History> {
        self.histories.get_or_init(|| self.rate())
    }

    /// Everyone who has a rating at the end of that day.
    pub fn on(&self, date: NaiveDate) -> impl Iterator<Item = (PlayerId, Status)> {
        self.histories()
            .iter()
            .filter_map(move |(player, history)| Some((*player, history.on(date)?)))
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

    /// Those with no imported starting rating whose first rated event here this is, or would be.
    pub(super) fn newcomers(&self, event: &Digest) -> HashSet<PlayerId> {
        let others = self
            .events
            .iter()
            .map(Arc::as_ref)
            .filter(|other| other.id != event.id);
        let mut debuts = self.debuts(others.chain([event]));
        debuts.retain(|_, debut| debut.event == event.id);
        debuts.into_keys().collect()
    }

    fn rate(&self) -> BTreeMap<PlayerId, History> {
        let entered_starts = self.entered_starts();
        let mut background = Background {
            starts: self.imported_starts.clone(),
            juniors: self.juniors(),
        };
        background.starts.extend(&entered_starts);
        let mut histories = rating::rate(self.system, &self.games(), &background, &mut |_| {});
        // Unlike an imported rating, one brought to an event puts nobody on the list before their first game.
        for (player, history) in &mut histories {
            if entered_starts.contains_key(player) {
                history.start = None;
            }
        }
        histories
    }

    fn games(&self) -> Vec<Game> {
        let all = self
            .events
            .iter()
            .flat_map(|event| event.rated_games(&self.id));
        all.filter(|game| game.date <= self.today).collect()
    }

    /// The ratings that players brought to their first event.
    fn entered_starts(&self) -> BTreeMap<PlayerId, Start> {
        let debuts = self.debuts(self.events.iter().map(Arc::as_ref));
        let mut starts = BTreeMap::new();
        for event in &self.events {
            for place in &event.places {
                if let Some(rating) = place.starting_rating
                    && let Some(debut) = debuts.get(&place.player)
                    && debut.event == event.id
                    && debut.date <= self.today
                {
                    starts.insert(place.player, Start::at(rating));
                }
            }
        }
        starts
    }

    /// Of the players who have no imported starting rating.
    fn debuts<'a>(&self, events: impl Iterator<Item = &'a Digest>) -> HashMap<PlayerId, Debut> {
        let mut debuts: HashMap<PlayerId, Debut> = HashMap::new();
        for event in events {
            for game in event.rated_games(&self.id) {
                let this = Debut {
                    date: game.date,
                    event: event.id,
                };
                for player in game.players {
                    let earliest = debuts.entry(player).or_insert(this);
                    *earliest = this.min(*earliest);
                }
            }
        }
        debuts.retain(|player, _| !self.imported_starts.contains_key(player));
        debuts
    }

    fn juniors(&self) -> HashSet<(EventId, PlayerId)> {
        let mut juniors = HashSet::new();
        for event in &self.events {
            let places = event.places.iter().filter(|place| place.rated_as_junior);
            juniors.extend(places.map(|place| (event.id, place.player)));
        }
        juniors
    }
}
