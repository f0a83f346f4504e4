//! Who may be under 18. Taking an adult for a child only hides a club, so doubt counts as youth.

use chrono::{Months, NaiveDate};

use super::event::{Category, Settings};
use super::name;

const ADULT_AGE: u32 = 18;
/// Someone who played as a junior may have been this young.
const YOUNGEST_ENTRANT: u32 = 6;
/// "Under 21" admits children. "Under 1600" is about ratings.
const OLDEST_AGE_GROUP: u32 = 21;

/// How words for the young begin, as [`name::search_key`] spells them.
const YOUTH_WORDS: [&str; 22] = [
    "junior",
    "jnr",
    "youth",
    "cadet",
    "child",
    "kids",
    "boys",
    "girls",
    "school",
    "scholastic",
    "pupil",
    "yunior",
    "yunosh",
    "devush",
    "devoch",
    "malchik",
    "deti",
    "detey",
    "detsk",
    "kadet",
    "shkol",
    "mektep",
];

pub fn is_under_age(born: NaiveDate, today: NaiveDate) -> bool {
    today.years_since(born).is_none_or(|age| age < ADULT_AGE)
}

/// Whoever played as a junior before this day has grown up.
pub fn earliest_telling_entry(today: NaiveDate) -> NaiveDate {
    let childhood = Months::new(12 * (ADULT_AGE - YOUNGEST_ENTRANT));
    today.checked_sub_months(childhood).unwrap_or(today)
}

/// Whether an entry under these categories, in this event, is a young player's.
pub fn is_youth_entry<'a>(
    event: &Settings,
    categories: impl IntoIterator<Item = &'a Category>,
) -> bool {
    let mut categories = categories.into_iter();
    speaks_of_youth(&event.name)
        || categories.any(|category| speaks_of_youth(&category.to_string()))
}

/// Whether the name of a category or an event says that it is for the young, in English or Russian.
///
/// ```
/// # use mancala_arbiter::domain::minor::speaks_of_youth;
/// for label in ["junior", "Girls U-10", "U12", "Under 14s", "до 16 лет", "Юноши", "Кубок школьников"] {
///     assert!(speaks_of_youth(label), "{label}");
/// }
/// for label in ["women", "U1600", "Under 1800", "Spring Open 12", "Детройт"] {
///     assert!(!speaks_of_youth(label), "{label}");
/// }
/// ```
pub fn speaks_of_youth(label: &str) -> bool {
    let key = name::search_key(label);
    let words: Vec<&str> = key.split(' ').collect();
    let is_youth_word = |word: &&str| YOUTH_WORDS.iter().any(|stem| word.starts_with(stem));
    let is_joined_limit = |word: &&str| {
        let age = word.strip_prefix("under").or(word.strip_prefix('u'));
        age.is_some_and(is_young_age)
    };
    let is_limit = |pair: &[&str]| matches!(pair, ["u" | "under" | "do", age] if is_young_age(age));
    words.iter().any(is_youth_word)
        || words.iter().any(is_joined_limit)
        || words.windows(2).any(is_limit)
}

/// `12`, or `12s` or `12g`.
fn is_young_age(word: &str) -> bool {
    let digits = word.trim_end_matches(char::is_alphabetic);
    digits.parse().is_ok_and(|age: u32| age <= OLDEST_AGE_GROUP)
}
