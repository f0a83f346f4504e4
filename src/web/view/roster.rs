//! An event's entrants as pages show them, and the searching and sorting that every list of them has.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::page::Page;
use crate::domain::event::{Entrant, Event};
use crate::domain::id::EntrantId;
use crate::domain::name;

pub struct Person<'a> {
    pub entrant: &'a Entrant,
    /// The start number.
    pub number: usize,
    pub rating: Option<u16>,
    /// Tells this entrant from a namesake in the same event.
    pub distinction: Option<String>,
}

pub struct Roster<'a> {
    pub people: Vec<Person<'a>>,
    indices: HashMap<EntrantId, usize>,
}

impl<'a> Roster<'a> {
    pub fn new(event: &'a Event) -> Self {
        let names = event
            .entrants()
            .iter()
            .counts_by(|entrant| entrant.name.as_str());
        let person = |(index, entrant): (usize, &'a Entrant)| {
            let number = index + 1;
            let distinction = names
                .get(entrant.name.as_str())
                .is_some_and(|count| *count > 1)
                .then(|| {
                    let country = entrant
                        .country
                        .as_ref()
                        .map(|country| country.code().to_owned());
                    [entrant.club.clone().or(country), Some(format!("№{number}"))]
                        .into_iter()
                        .flatten()
                        .join(", ")
                });
            Person {
                entrant,
                number,
                rating: entrant.seeding_rating(event.settings().seeding),
                distinction,
            }
        };
        Self {
            people: event.entrants().iter().enumerate().map(person).collect(),
            indices: event.indices(),
        }
    }

    pub fn get(&self, id: EntrantId) -> Option<&Person<'a>> {
        self.people.get(*self.indices.get(&id)?)
    }

    pub fn pair(&self, [first, second]: [EntrantId; 2]) -> Option<[&Person<'a>; 2]> {
        Some([self.get(first)?, self.get(second)?])
    }

    pub fn by_name(&self) -> Vec<&Person<'a>> {
        self.people
            .iter()
            .sorted_by(|left, right| name::order(&left.entrant.name, &right.entrant.name))
            .collect()
    }

    /// For a `<select>`, in alphabetical order.
    pub fn choices(&self, offered: impl Fn(&Entrant) -> bool) -> Vec<(String, String)> {
        let people = self
            .by_name()
            .into_iter()
            .filter(|person| offered(person.entrant));
        people
            .map(|person| (person.entrant.id.to_string(), person.label()))
            .collect()
    }
}

impl Person<'_> {
    /// The row in the event's sheet.
    pub fn index(&self) -> usize {
        self.number - 1
    }

    pub fn label(&self) -> String {
        self.distinction.as_ref().map_or_else(
            || self.entrant.name.clone(),
            |distinction| format!("{} ({distinction})", self.entrant.name),
        )
    }

    fn matches(&self, wanted: &str) -> bool {
        let entrant = self.entrant;
        let country = entrant
            .country
            .iter()
            .flat_map(|country| [country.code(), country.english(), country.russian()]);
        let mut texts = [entrant.name.as_str()]
            .into_iter()
            .chain(entrant.club.as_deref())
            .chain(country);
        texts.any(|text| name::matches(&name::search_key(text), wanted))
    }
}

impl Page {
    /// A test for whoever `?q=` looks for: by name, club or country.
    pub fn wanted(&self) -> impl Fn(&Person<'_>) -> bool + use<> {
        let wanted = name::search_key(self.query.raw("q"));
        move |person| wanted.is_empty() || person.matches(&wanted)
    }

    /// Applies `?q=` and `?sort=`. Rows that are level keep their order.
    pub fn arrange<'p, R>(&self, rows: &mut Vec<R>, person: impl Fn(&R) -> &'p Person<'p>) {
        let wanted = self.wanted();
        rows.retain(|row| wanted(person(row)));
        let by_text = |rows: &mut Vec<R>, text: fn(&Entrant) -> Option<&str>| {
            rows.sort_by(
                |left, right| match [left, right].map(|row| text(person(row).entrant)) {
                    [Some(left), Some(right)] => name::order(left, right),
                    [left, right] => left.is_none().cmp(&right.is_none()),
                },
            );
        };
        match self.query.raw("sort") {
            "name" => by_text(rows, |entrant| Some(&entrant.name)),
            "country" => by_text(rows, |entrant| {
                entrant.country.as_ref().map(|country| country.code())
            }),
            "club" => by_text(rows, |entrant| entrant.club.as_deref()),
            "rating" => rows.sort_by_key(|row| Reverse(person(row).rating)),
            _ => {}
        }
    }
}
