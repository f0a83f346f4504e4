//! A person across events, and telling whether a typed name is someone already known.

use chrono::NaiveDate;
use itertools::Itertools;

use super::country::Country;
use super::id::PlayerId;
use super::name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub details: Details,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub name: String,
    pub country: Option<Country>,
    pub club: Option<String>,
    /// Never shown to visitors, and never logged.
    pub birth_date: Option<NaiveDate>,
    /// Other spellings, scripts and nicknames.
    pub aliases: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    New,
    Known(PlayerId),
    /// Could be any of these, or someone new. A person has to say.
    Ambiguous(Vec<Player>),
}

impl Details {
    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(&self.aliases).unique()
    }
}

/// The same for names that might be one person's: it ignores accents, case, script and the order of words.
pub fn match_key(name: &str) -> String {
    name::search_key(name).split(' ').sorted().join(" ")
}

/// Decides among the players who share the name's [`match_key`]. Only a name spelt alike, from no other country,
/// is taken as known: "Li Wei" and "Wei Li" may well be two people.
pub fn identify(name: &str, country: Option<&Country>, candidates: &[Player]) -> Identity {
    match likely(name, country, candidates).exactly_one() {
        Ok(player) => Identity::Known(player.id),
        Err(_) if candidates.is_empty() => Identity::New,
        Err(_) => Identity::Ambiguous(candidates.to_vec()),
    }
}

/// The candidates who are spelt alike and from no other country.
pub fn likely<'a>(
    name: &str,
    country: Option<&Country>,
    candidates: &'a [Player],
) -> impl Iterator<Item = &'a Player> {
    let spelt_alike = move |known: &String| {
        known == name
            || readings(known)
                .iter()
                .any(|known| readings(name).contains(known))
    };
    let could_be = move |known: &Country| {
        country.is_none_or(|typed| typed == known || typed.united() == known.united())
    };
    let fits = move |Player { details, .. }: &&Player| {
        details.spellings().any(spelt_alike) && details.country.iter().all(could_be)
    };
    candidates.iter().filter(fits)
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
