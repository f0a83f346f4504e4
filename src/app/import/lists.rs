//! A file's people as an event's entrants, with or without placings.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::domain::event::{Described, Event, Medal, Placing};
use crate::domain::id::PlayerId;
use crate::domain::medals;
use crate::domain::message::Message;
use crate::formats::import::{FileEvent, Person};
use crate::message;

pub fn described((person, player): (&Person, &PlayerId)) -> Described {
    Described {
        player: *player,
        name: person.name.clone(),
        country: person.country.clone(),
        club: person.club.clone(),
        rating: person.rating,
        categories: person.categories.clone(),
        joined: person.joined,
    }
}

pub fn enter(event: &mut Event, file: &FileEvent, players: &[PlayerId]) -> Result<(), Message> {
    let people = file.people.iter().zip(players).map(described).collect_vec();
    Ok(event.import_entries(&people)?)
}

/// The file's placings take the place of any that the event had.
pub fn place(event: &mut Event, file: &FileEvent, players: &[PlayerId]) -> Result<(), Message> {
    let by_medal = file
        .people
        .iter()
        .filter_map(|person| person.medal)
        .counts();
    let placed = file
        .people
        .iter()
        .zip(players)
        .filter_map(|(person, player)| {
            let rank = person
                .rank
                .or_else(|| rank_of_medal(person.medal?, &by_medal))?;
            Some((person, *player, rank))
        });
    let placed = placed.collect_vec();
    if placed.is_empty() {
        return Err(message!("import-no-places"));
    }
    let ranks = placed.iter().map(|(.., rank)| *rank).collect_vec();
    let earned = medals::award(&ranks, event.settings().shared_medal_cancels_next);
    let mut placings = HashMap::new();
    for ((person, player, rank), earned) in placed.into_iter().zip(earned) {
        let medal = if by_medal.is_empty() {
            // A list of some places only, such as 4th and 9th, is no podium.
            earned.filter(|medal| rank as usize <= 3 + *medal as usize)
        } else {
            person.medal
        };
        placings.insert(
            player,
            Placing {
                rank,
                points: person.points,
                medal,
                category_medals: BTreeMap::new(),
            },
        );
    }
    let people = file.people.iter().zip(players).map(described).collect_vec();
    Ok(event.import_placings(&people, placings)?)
}

/// Behind all who won a better medal, and no better than the medal's own place.
fn rank_of_medal(medal: Medal, by_medal: &HashMap<Medal, usize>) -> Option<u32> {
    let ahead: usize = by_medal
        .iter()
        .filter(|(other, _)| **other < medal)
        .map(|(_, count)| count)
        .sum();
    u32::try_from(ahead.max(medal as usize) + 1).ok()
}
