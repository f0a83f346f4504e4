//! A file's people as an event's entrants, with or without placings.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use crate::domain::event::{Described, Event, Medal, Placing};
use crate::domain::id::PlayerId;
use crate::domain::medals;
use crate::domain::message::Message;
use crate::formats::import::{FileEvent, Person};
use crate::message;

pub fn described<'a>(people: impl Iterator<Item = (&'a Person, &'a PlayerId)>) -> Vec<Described> {
    let describe = |(person, player): (&Person, &PlayerId)| Described {
        player: *player,
        name: person.name.clone(),
        country: person.country.clone(),
        club: person.club.clone(),
        rating: person.rating,
        categories: person.categories.clone(),
        joined: person.joined,
        withdrawn: person.withdrawn,
        rulings: person.rulings.clone(),
    };
    people.map(describe).collect()
}

pub fn enter(event: &mut Event, file: &FileEvent, players: &[PlayerId]) -> Result<(), Message> {
    let people = described(file.people.iter().zip(players));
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
    let ruled_out = event
        .entrants()
        .iter()
        .filter(|entrant| entrant.rulings.bars_medals());
    let ruled_out: HashSet<PlayerId> = ruled_out.map(|entrant| entrant.player).collect();
    let may_win = |person: &Person, player: PlayerId| {
        !person.rulings.bars_medals() && !ruled_out.contains(&player)
    };
    let (mut contending, mut passed_over) = (Vec::new(), Vec::new());
    for &(person, player, rank) in &placed {
        if may_win(person, player) {
            contending.push(rank);
        } else {
            passed_over.push(rank);
        }
    }
    passed_over.sort_unstable();
    let mut earned =
        medals::award(&contending, event.settings().shared_medal_cancels_next).into_iter();
    let mut placings = HashMap::new();
    for (person, player, rank) in placed {
        let medal = if !by_medal.is_empty() {
            person.medal
        } else if may_win(person, player) {
            // A list of some places only, such as 4th and 9th, is no podium.
            let passed_ahead = passed_over.partition_point(|other| *other < rank);
            let is_near_the_top =
                |medal: &Medal| rank as usize <= 3 + *medal as usize + passed_ahead;
            earned.next().flatten().filter(is_near_the_top)
        } else {
            None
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
    let people = described(file.people.iter().zip(players));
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
