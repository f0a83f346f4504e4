//! The finished events, with an index of their players and a rating list for each game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use chrono::NaiveDate;
use itertools::Itertools;

use super::list::List;
use super::profile::{PlaceIndex, Profile};
use crate::domain::event::{Digest, Place};
use crate::domain::id::{EventId, PlayerId};
use crate::domain::name;
use crate::domain::player::Player;
use crate::domain::rating::{ListId, Start, System};

/// It is built whole from the stored facts, so no correction, merge or late import can leave a trace in it.
#[derive(Debug)]
pub struct Archive {
    /// The latest first.
    pub events: Vec<Arc<Digest>>,
    /// The day it was built for. Games dated later are in no rating list yet.
    pub today: NaiveDate,
    people: HashMap<PlayerId, Profile>,
    lists: BTreeMap<ListId, List>,
    /// Everyone with a medal of any kind.
    pub(super) medallists: Vec<PlaceIndex>,
}

impl Archive {
    pub fn new(
        mut events: Vec<Arc<Digest>>,
        players: impl IntoIterator<Item = Player>,
        systems: &HashMap<ListId, System>,
        imported_starts: HashMap<ListId, BTreeMap<PlayerId, Start>>,
        today: NaiveDate,
    ) -> Self {
        events.sort_by_cached_key(|event| Reverse((event.when(), event.id)));
        let mut archive = Self {
            events,
            today,
            people: HashMap::new(),
            lists: BTreeMap::new(),
            medallists: Vec::new(),
        };
        archive.index_players(players);
        archive.open_lists(systems, imported_starts);
        archive
    }

    fn index_players(&mut self, players: impl IntoIterator<Item = Player>) {
        let mut places: HashMap<PlayerId, Vec<PlaceIndex>> = HashMap::new();
        for (event, digest) in self.events.iter().enumerate() {
            for (position, place) in digest.places.iter().enumerate() {
                let index = PlaceIndex {
                    event,
                    place: position,
                };
                places.entry(place.player).or_default().push(index);
                if place.medals().next().is_some() {
                    self.medallists.push(index);
                }
            }
        }
        let by_name = |one: &Player, other: &Player| {
            name::order(&one.details.name, &other.details.name).then(one.id.cmp(&other.id))
        };
        let players = players.into_iter().sorted_by(by_name);
        for (alphabetical, Player { id, details }) in players.enumerate() {
            let places = places.remove(&id).unwrap_or_default();
            let last_entered_under = || self.place(*places.first()?).1.country.clone();
            let search_key = details
                .spellings()
                .map(|name| name::search_key(name))
                .join(" ");
            let profile = Profile {
                id,
                name: name::legible(&details.name, id),
                country: details.country.or_else(last_entered_under),
                search_key,
                alphabetical,
                places,
            };
            self.people.insert(id, profile);
        }
    }

    fn open_lists(
        &mut self,
        systems: &HashMap<ListId, System>,
        mut imported_starts: HashMap<ListId, BTreeMap<PlayerId, Start>>,
    ) {
        let mut ids = BTreeSet::from([ListId::Overall]);
        ids.extend(self.events.iter().flat_map(|event| event.lists()));
        ids.extend(imported_starts.keys().cloned());
        for id in ids {
            let system = systems.get(&id).copied().unwrap_or_default();
            let starts = imported_starts.remove(&id).unwrap_or_default();
            let list = List::new(id.clone(), system, starts, self.events.clone(), self.today);
            self.lists.insert(id, list);
        }
    }

    pub fn event(&self, id: EventId) -> Option<&Digest> {
        self.events
            .iter()
            .find(|event| event.id == id)
            .map(Arc::as_ref)
    }

    pub fn profile(&self, player: PlayerId) -> Option<&Profile> {
        self.people.get(&player)
    }

    /// The overall list first.
    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.lists.values()
    }

    pub fn list(&self, id: &ListId) -> Option<&List> {
        self.lists.get(id)
    }

    /// Those whom an event would start off in at least one list. The event need not be in the archive.
    pub fn newcomers(&self, event: &Digest) -> HashSet<PlayerId> {
        let mut newcomers = HashSet::new();
        for id in event.lists().chain([ListId::Overall]).unique() {
            match self.list(&id) {
                Some(list) => newcomers.extend(list.newcomers(event)),
                None => newcomers.extend(event.rated_games(&id).flat_map(|game| game.players)),
            }
        }
        newcomers
    }

    pub(super) fn place(&self, index: PlaceIndex) -> (&Digest, &Place) {
        let event = &self.events[index.event];
        (event, &event.places[index.place])
    }
}
