//! All the finished events together, and what they add up to: rating lists, medal tables and careers.

mod career;
mod honours;
mod list;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

pub use career::{Career, Encounter, Tally};
pub use honours::{Honour, Scope};
use itertools::Itertools;
pub use list::List;

use super::country::Country;
use super::event::{Category, Digest, Place};
use super::id::{EventId, PlayerId};
use super::name;
use super::player::Player;
use super::rating::{ListId, Start, System};

/// It is built whole from the stored facts, so no correction, merge or late import can leave a trace in it.
#[derive(Debug, Default)]
pub struct Archive {
    /// The latest first.
    pub events: Vec<Arc<Digest>>,
    people: HashMap<PlayerId, Profile>,
    lists: BTreeMap<ListId, List>,
    /// The event and the place of everyone with a medal of any kind.
    medallists: Vec<(usize, usize)>,
}

/// What anyone may know of a player.
#[derive(Debug)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    /// The register's, or else the one last entered under.
    pub country: Option<Country>,
    /// As in their latest event.
    pub categories: BTreeSet<Category>,
    search_key: String,
    /// The place among all the names in alphabetical order.
    alphabetical: usize,
    /// Each event and place, the latest first.
    places: Vec<(usize, usize)>,
}

impl Profile {
    pub fn matches(&self, search_key: &str) -> bool {
        name::matches(&self.search_key, search_key)
    }
}

impl Archive {
    pub fn new(
        mut events: Vec<Arc<Digest>>,
        players: impl IntoIterator<Item = Player>,
        systems: &HashMap<ListId, System>,
        mut starts: HashMap<ListId, BTreeMap<PlayerId, Start>>,
    ) -> Self {
        events.sort_by_cached_key(|event| std::cmp::Reverse((event.when(), event.id)));
        let every_place = || {
            let events = events.iter().enumerate();
            events.flat_map(|(event, digest)| {
                digest
                    .places
                    .iter()
                    .enumerate()
                    .map(move |(at, place)| (place, (event, at)))
            })
        };
        let mut places = every_place()
            .map(|(place, at)| (place.player, at))
            .into_group_map();
        let has_medal = |place: &Place| {
            place.placing.medal.is_some() || !place.placing.category_medals.is_empty()
        };
        let medallists = every_place()
            .filter(|(place, _)| has_medal(place))
            .map(|(_, at)| at)
            .collect();

        let by_name = |one: &Player, other: &Player| {
            name::order(&one.details.name, &other.details.name).then(one.id.cmp(&other.id))
        };
        let profile = |(alphabetical, Player { id, details }): (usize, Player)| {
            let places = places.remove(&id).unwrap_or_default();
            let latest = places
                .first()
                .map(|&(event, place)| &events[event].places[place]);
            let search_key = details
                .spellings()
                .map(|name| name::search_key(name))
                .join(" ");
            let profile = Profile {
                id,
                search_key,
                name: name::legible(&details.name, id),
                country: details.country.or_else(|| latest?.country.clone()),
                categories: latest
                    .map(|place| place.categories.clone())
                    .unwrap_or_default(),
                alphabetical,
                places,
            };
            (id, profile)
        };
        let people = players
            .into_iter()
            .sorted_by(by_name)
            .enumerate()
            .map(profile)
            .collect();

        let ids = events
            .iter()
            .flat_map(|event| event.lists())
            .chain(starts.keys().cloned())
            .chain([ListId::Overall]);
        let ids: BTreeSet<ListId> = ids.collect();
        let list = |id: ListId| {
            let (system, starts) = (
                systems.get(&id).copied().unwrap_or_default(),
                starts.remove(&id).unwrap_or_default(),
            );
            (id.clone(), List::new(id, system, starts, events.clone()))
        };
        let lists = ids.into_iter().map(list).collect();
        Self {
            events,
            people,
            lists,
            medallists,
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

    fn place(&self, (event, place): (usize, usize)) -> (&Digest, &Place) {
        (&self.events[event], &self.events[event].places[place])
    }
}
