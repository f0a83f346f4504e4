//! A person across events, and telling whether a typed name is someone already known.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

use super::country::Country;
use super::id::PlayerId;
use super::message::Message;
use super::{date, name};
use crate::{declare, message};

/// How many people a question offers for one name.
pub const MOST_CANDIDATES: usize = 20;

const MOST_ALIASES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub details: Details,
}

declare! {
    pub struct Details {
        name: String = String::new() => "name" in General,
        country: Option<Country> = None => "country" in General,
        club: Option<String> = None => "club" in General,
        /// Never shown to visitors, and never logged.
        birth_date: Option<NaiveDate> = None => "birth-date" in General,
        /// Where a file gave no more than the year. As private as the date.
        birth_year: Option<i32> = None => "birth-year" in General,
        /// Other spellings, scripts and nicknames.
        aliases: Vec<String> = Vec::new() => "aliases" in General,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    New,
    Known(PlayerId),
    /// Could be any of these, or someone new. A person has to say. At most [`MOST_CANDIDATES`], the likeliest first.
    Ambiguous(Vec<Player>),
}

impl Details {
    /// The date of birth or, if only the year is known, its last day.
    pub fn born_by(&self) -> Option<NaiveDate> {
        self.birth_date
            .or_else(|| NaiveDate::from_ymd_opt(self.birth_year?, 12, 31))
    }

    /// # Errors
    /// Names the first detail that the register cannot take.
    pub fn check(&self, today: NaiveDate) -> Result<(), Message> {
        let mut texts = self
            .spellings()
            .map(String::as_str)
            .chain(self.club.as_deref())
            .chain(self.country.as_ref().map(Country::typed));
        if self.name.is_empty() || texts.any(|text| text.chars().count() > name::LONGEST) {
            return Err(message!("refused-name", limit = name::LONGEST));
        }
        if self.aliases.len() > MOST_ALIASES {
            return Err(message!("refused-aliases", limit = MOST_ALIASES));
        }
        check_birth(&self.name, self.birth_date, self.birth_year, today)
    }

    /// This record once it has taken in another of the same person. Where they differ, its own details stand.
    #[must_use]
    pub fn merged_with(self, other: &Self) -> Self {
        let spellings = self.aliases.iter().chain(other.spellings());
        let aliases = spellings.filter(|alias| **alias != self.name).unique();
        Self {
            aliases: aliases.cloned().collect(),
            country: self.country.or_else(|| other.country.clone()),
            club: self.club.or_else(|| other.club.clone()),
            birth_date: self.birth_date.or(other.birth_date),
            birth_year: self.birth_year.or(other.birth_year),
            name: self.name,
        }
    }

    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.aliases).unique()
    }
}

/// # Errors
/// If the date or the year of birth is still to come, or too long ago.
pub fn check_birth(
    name: &str,
    born: Option<NaiveDate>,
    year: Option<i32>,
    today: NaiveDate,
) -> Result<(), Message> {
    if let Some(born) = born {
        date::check(born)?;
    }
    if born > Some(today) || year > Some(today.year()) {
        return Err(message!("refused-future-birth", name = name));
    }
    if let Some(year) = year
        && !date::YEARS.contains(&year)
    {
        return Err(date::with_years(message!(
            "refused-date",
            date = year.to_string()
        )));
    }
    Ok(())
}

/// The same for names that might be one person's: it ignores accents, case, script and the order of words.
pub fn match_key(name: &str) -> String {
    name::search_key(name).split(' ').sorted().join(" ")
}

/// The players who share a [`match_key`].
#[derive(Debug, Default)]
pub struct Namesakes {
    players: Vec<Player>,
    /// Places in `players`, by each way of reading each of their names.
    by_reading: HashMap<String, Vec<usize>>,
}

impl Namesakes {
    pub fn push(&mut self, player: Player) {
        let spellings = player.details.spellings();
        for reading in spellings.flat_map(|name| readings(name)).unique() {
            let places = self.by_reading.entry(reading).or_default();
            places.push(self.players.len());
        }
        self.players.push(player);
    }

    pub fn all(&self) -> &[Player] {
        &self.players
    }

    /// Those who are spelt alike and from no other country.
    pub fn likely(&self, name: &str, country: Option<&Country>) -> impl Iterator<Item = &Player> {
        let spelt_alike = readings(name)
            .into_iter()
            .filter_map(|reading| self.by_reading.get(&reading))
            .kmerge()
            .dedup()
            .map(|place| &self.players[*place]);
        spelt_alike.filter(move |player| match (country, &player.details.country) {
            (Some(typed), Some(known)) => typed == known || typed.united() == known.united(),
            _ => true,
        })
    }

    /// Everyone: first those of the club, then the likely, then the rest.
    pub fn ranked(
        &self,
        name: &str,
        country: Option<&Country>,
        club: Option<&str>,
    ) -> impl Iterator<Item = &Player> {
        let of_the_club = self
            .players
            .iter()
            .filter(move |player| club.is_some() && player.details.club.as_deref() == club);
        of_the_club
            .chain(self.likely(name, country))
            .chain(&self.players)
            .unique_by(|player| player.id)
    }

    /// Only a name spelt alike, from no other country, is taken as known: "Li Wei" and "Wei Li" may well be two people.
    pub fn identify(&self, name: &str, country: Option<&Country>, club: Option<&str>) -> Identity {
        match self.likely(name, country).exactly_one() {
            Ok(player) => Identity::Known(player.id),
            Err(_) if self.players.is_empty() => Identity::New,
            Err(_) => {
                let likeliest = self.ranked(name, country, club).take(MOST_CANDIDATES);
                Identity::Ambiguous(likeliest.cloned().collect())
            }
        }
    }
}

/// "Jones, Steven" is both "jones steven" and "steven jones".
fn readings(name: &str) -> Vec<String> {
    let turned = name
        .split_once(',')
        .map(|(surname, given)| format!("{given} {surname}"));
    [name]
        .into_iter()
        .chain(turned.as_deref())
        .map(|reading| name::tidy(&name::spelling(reading)))
        .collect()
}
