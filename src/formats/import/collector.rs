//! Gathers what the readers find into events, telling which mentions are of the same person.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::scores::Score;
use super::{FileBye, FileEvent, Findings, Person, Place, seating};
use crate::domain::event::Game;
use crate::domain::name::spelling;
use crate::domain::points::Points;
use crate::message;

/// Events of one name that begin further apart than this are different editions.
const DAYS_BETWEEN_EDITIONS: i64 = 180;
const MOST_NAMESAKES: usize = 100;

#[derive(Default)]
pub struct Collector {
    pub events: Vec<Collected>,
    by_title: HashMap<String, Vec<usize>>,
}

#[derive(Clone, Copy)]
pub struct EventKey<'a> {
    pub name: Option<&'a str>,
    pub edition: &'a str,
}

#[derive(Default)]
pub struct Collected {
    /// Its boards and byes are filled in at the end, from `games` and `byes`.
    pub event: FileEvent,
    pub games: Vec<GameLine>,
    /// With what each was worth, if the file says.
    pub byes: Vec<(FileBye, Option<Points>)>,
    by_name: HashMap<String, Vec<usize>>,
    by_id: HashMap<String, usize>,
}

/// One game as a file lists it.
#[derive(Clone, Debug, Default)]
pub struct GameLine {
    pub round: u16,
    pub board: Option<u32>,
    /// Within a match.
    pub number: Option<u32>,
    pub seats: [usize; 2],
    pub sides_known: bool,
    pub date: Option<NaiveDate>,
    pub score: Score,
    /// All but the score.
    pub details: Game,
    pub place: Place,
}

impl Collector {
    /// The event's index, or `None` if there are too many.
    pub fn event(
        &mut self,
        key: EventKey<'_>,
        date: Option<NaiveDate>,
        could_open: bool,
    ) -> Option<usize> {
        let editions = self
            .by_title
            .entry(format!(
                "{}\n{}",
                key.name.unwrap_or_default().to_lowercase(),
                key.edition
            ))
            .or_default();
        let distance = |index: &usize| {
            self.events[*index]
                .event
                .date
                .zip(date)
                .map_or(0, |(begun, date)| (date - begun).num_days().abs())
        };
        let nearest = editions.iter().rev().copied().min_by_key(distance);
        let index = match nearest.filter(|index| {
            !could_open || key.name.is_none() || distance(index) <= DAYS_BETWEEN_EDITIONS
        }) {
            Some(index) => index,
            None if self.events.len() >= super::MOST_EVENTS => return None,
            None => {
                let edition = Some(key.edition.to_owned()).filter(|edition| !edition.is_empty());
                editions.push(self.events.len());
                self.events.push(Collected {
                    event: FileEvent {
                        name: key.name.map(str::to_owned),
                        edition,
                        ..FileEvent::default()
                    },
                    ..Collected::default()
                });
                self.events.len() - 1
            }
        };
        let event = &mut self.events[index].event;
        event.date = event.date.into_iter().chain(date).min();
        Some(index)
    }

    pub fn finish(self, findings: &mut Findings) -> Vec<FileEvent> {
        let with_people = self
            .events
            .into_iter()
            .filter(|collected| !collected.event.people.is_empty());
        with_people
            .map(|collected| seating::finish(collected, findings))
            .collect()
    }
}

impl Collected {
    /// Someone with a row of their own. Namesakes in one table are different people; `table_start` is its first row.
    /// `None` for a row that repeats an earlier one.
    pub fn list(
        &mut self,
        person: Person,
        table_start: usize,
        findings: &mut Findings,
    ) -> Option<usize> {
        let key = spelling(&person.name);
        let namesakes = self.by_name.get(&key).map_or(&[][..], Vec::as_slice);
        if namesakes.first().is_some_and(|first| *first < table_start) {
            return Some(self.mention(person, findings));
        }
        let facts = |person: &Person| {
            (
                person.id.clone(),
                person.country.clone(),
                person.club.clone(),
                person.rating,
                person.born,
                person.birth_year,
                person.rank,
            )
        };
        let mut others = namesakes
            .iter()
            .take(MOST_NAMESAKES)
            .map(|index| &self.event.people[*index]);
        if let Some(same) = others.clone().find(|other| facts(other) == facts(&person)) {
            findings.note(
                &person.place,
                message!(
                    "import-note-repeated-person",
                    name = &person.name,
                    row = same.place.row.to_string()
                ),
            );
            return None;
        } else if let Some(other) = others.next() {
            findings.note(
                &person.place,
                message!(
                    "import-note-namesake",
                    name = &person.name,
                    row = other.place.row.to_string()
                ),
            );
        }
        Some(self.add(person))
    }

    /// Someone who may have been named before.
    pub fn mention(&mut self, person: Person, findings: &mut Findings) -> usize {
        fn agree<T: PartialEq>(one: &Option<T>, other: &Option<T>) -> bool {
            one.is_none() || other.is_none() || one == other
        }
        let by_id = person
            .id
            .as_ref()
            .and_then(|id| self.by_id.get(id))
            .copied();
        let found = by_id
            .filter(|index| self.event.people[*index].name == person.name)
            .or_else(|| {
                let namesakes = self
                    .by_name
                    .get(&spelling(&person.name))?
                    .iter()
                    .take(MOST_NAMESAKES)
                    .copied();
                let mut fitting = namesakes.filter(|index| {
                    let known = &self.event.people[*index];
                    agree(&known.id, &person.id)
                        && agree(&known.start_number, &person.start_number)
                        && agree(&known.country, &person.country)
                });
                let first = fitting.next()?;
                if fitting.next().is_some() {
                    findings.problem(
                        &person.place,
                        message!("import-namesakes-in-file", name = &person.name),
                    );
                }
                Some(first)
            });
        let Some(index) = found else {
            if let Some(other) = by_id.map(|index| &self.event.people[index]) {
                findings.note(
                    &person.place,
                    message!(
                        "import-note-id-shared",
                        name = &person.name,
                        other = &other.name
                    ),
                );
            }
            return self.add(person);
        };
        let known = &mut self.event.people[index];
        known.id = known.id.take().or(person.id);
        known.country = known.country.take().or(person.country);
        known.club = known.club.take().or(person.club);
        known.start_number = known.start_number.or(person.start_number);
        known.rating = known.rating.or(person.rating);
        known.rank = known.rank.or(person.rank);
        known.points = known.points.or(person.points);
        known.medal = known.medal.or(person.medal);
        known.joined = known.joined.or(person.joined);
        known.tie_order = known.tie_order.or(person.tie_order);
        known.withdrawn |= person.withdrawn;
        known.categories.extend(person.categories);
        if known.rulings.contradict(&person.rulings) {
            let problem = message!("import-rulings-differ", name = &known.name);
            findings.problem(&person.place, problem);
        }
        known.rulings.overlay(&person.rulings);
        index
    }

    pub fn add(&mut self, person: Person) -> usize {
        let index = self.event.people.len();
        self.by_name
            .entry(spelling(&person.name))
            .or_default()
            .push(index);
        self.by_id.extend(person.id.clone().map(|id| (id, index)));
        self.event.people.push(person);
        index
    }
}
