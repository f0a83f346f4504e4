//! A file's people as an event's entrants, with or without placings.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::domain::event::{Entrant, Event, Medal, Placing};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::medals;
use crate::domain::message::Message;
use crate::formats::import::{FileEvent, Person};
use crate::message;

/// Takes what the file says of those already entered, and returns entrants for the others.
pub fn update<'a>(
    event: &mut Event,
    people: impl Iterator<Item = (&'a Person, &'a PlayerId)>,
) -> Vec<Entrant> {
    let indices: HashMap<PlayerId, usize> = event
        .entrants
        .iter()
        .enumerate()
        .map(|(index, entrant)| (entrant.player, index))
        .collect();
    let (mut newcomers, first_id) = (Vec::new(), event.next_entrant_id().0);
    for (person, player) in people {
        match indices.get(player) {
            Some(index) => describe(&mut event.entrants[*index], person),
            None => {
                let id =
                    EntrantId(first_id.saturating_add_unsigned(
                        u32::try_from(newcomers.len()).unwrap_or(u32::MAX),
                    ));
                let mut entrant = Entrant::new(id, *player, person.name.clone());
                describe(&mut entrant, person);
                newcomers.push(entrant);
            }
        }
    }
    newcomers
}

/// A blank in the file takes nothing away.
fn describe(entrant: &mut Entrant, person: &Person) {
    if person.country.is_some() && person.country != entrant.country {
        entrant.country.clone_from(&person.country);
    }
    entrant.club = person.club.clone().or(entrant.club.take());
    // An export gives the site's rating for an entrant who has no other.
    entrant.rating = person
        .rating
        .filter(|rating| entrant.site_rating != Some(*rating))
        .or(entrant.rating);
    entrant.joined = person.joined.unwrap_or(entrant.joined);
    entrant.categories.extend(person.categories.iter().cloned());
}

pub fn enter(event: &mut Event, file: &FileEvent, players: &[PlayerId]) -> Result<(), Message> {
    let before = event.entrants.clone();
    let newcomers = update(event, file.people.iter().zip(players));
    if event.entrants != before {
        event.field_changed();
    }
    if newcomers.is_empty() {
        Ok(())
    } else {
        event.enter(newcomers)
    }
}

/// The file's placings take the place of any that the event had.
pub fn place(event: &mut Event, file: &FileEvent, players: &[PlayerId]) -> Result<(), Message> {
    let by_medal = file
        .people
        .iter()
        .filter_map(|person| person.medal)
        .counts();
    let rank_of = |medal: Medal| {
        1 + by_medal
            .iter()
            .filter(|(other, _)| **other < medal)
            .map(|(_, count)| *count)
            .sum::<usize>()
    };
    let rank = |person: &Person| {
        person.rank.or_else(|| {
            rank_of(person.medal?)
                .max(person.medal? as usize + 1)
                .try_into()
                .ok()
        })
    };
    let placed = file
        .people
        .iter()
        .zip(players)
        .filter_map(|(person, player)| Some((person, *player, rank(person)?)))
        .collect_vec();
    if placed.is_empty() {
        return Err(message!("import-no-places"));
    }
    let earned = medals::award(
        &placed.iter().map(|(.., rank)| *rank).collect_vec(),
        event.settings.shared_medal_cancels_next,
    );
    let mut placings: HashMap<PlayerId, Placing> = (placed.into_iter().zip(earned))
        .map(|((person, player, rank), earned)| {
            // A list of some places only, such as 4th and 9th, is no podium.
            let medal = if by_medal.is_empty() {
                earned.filter(|medal| rank as usize <= 3 + *medal as usize)
            } else {
                person.medal
            };
            (
                player,
                Placing {
                    rank,
                    points: person.points,
                    medal,
                    category_medals: BTreeMap::new(),
                },
            )
        })
        .collect();
    let newcomers = update(event, file.people.iter().zip(players));
    event
        .entrants
        .retain(|entrant| entrant.placing.is_none() || players.contains(&entrant.player));
    event.entrants.extend(newcomers);
    for entrant in &mut event.entrants {
        let ruled = |placing: Placing| Placing {
            medal: entrant
                .medal_ruling
                .map_or(placing.medal, |ruling| ruling.medal()),
            ..placing
        };
        entrant.placing = placings.remove(&entrant.player).map(ruled);
    }
    Ok(())
}
