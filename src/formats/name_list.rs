//! People typed or pasted one to a line: a name, then perhaps a country, a rating and a club in any order.

use itertools::Itertools;

use crate::domain::country::Country;
use crate::domain::name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub country: Option<Country>,
    pub club: Option<String>,
    pub rating: Option<u16>,
}

/// ```
/// # use mancala_arbiter::formats::name_list::read;
/// let people = read("1. Ama Example, GHA, 1810\n\nSample, Jordan");
/// assert_eq!((people[0].name.as_str(), people[0].rating), ("Ama Example", Some(1810)));
/// assert_eq!((people[1].name.as_str(), &people[1].country), ("Sample, Jordan", &None));
/// ```
pub fn read(text: &str) -> Vec<Listed> {
    text.split(['\n', '\r']).filter_map(read_line).collect()
}

fn read_line(line: &str) -> Option<Listed> {
    let by_commas = !line.contains(['\t', ';']);
    let separators: &[char] = if by_commas { &[','] } else { &['\t', ';'] };
    let mut parts = without_numbering(line)
        .split(separators)
        .map(name::tidy)
        .filter(|part| !part.is_empty())
        .peekable();
    let first = parts.next()?;
    // The club must not be taken for the name. With no name, the list is refused.
    if without_numbering(line)
        .split(separators)
        .next()
        .is_some_and(name::is_invisible)
    {
        return Some(Listed::default());
    }
    // A number in the first column counts the rows, unless it is all there is: nicknames can be digits.
    let first = if first.parse::<u32>().is_ok() {
        parts.next().unwrap_or(first)
    } else {
        first
    };
    // After one word and a comma comes a given name, even if it is Jordan or Georgia, but not if it is a code or a number.
    let is_given_name =
        |part: &String| by_commas && !first.contains(' ') && part.chars().any(char::is_lowercase);
    let given = parts.next_if(is_given_name);
    let mut listed = Listed {
        name: [Some(first), given].into_iter().flatten().join(", "),
        ..Listed::default()
    };
    for part in parts {
        match (
            part.parse::<u16>(),
            Country::parse(&part).filter(Country::is_known),
        ) {
            (Ok(rating), _) => {
                listed.rating = listed.rating.or(Some(rating).filter(|rating| *rating > 0))
            }
            (_, Some(country)) if listed.country.is_none() => listed.country = Some(country),
            // Contact details are not kept.
            _ if part.contains('@') || !part.chars().any(char::is_alphabetic) => {}
            _ => listed.club = listed.club.or(Some(part)),
        }
    }
    Some(listed)
}

/// Drops a leading `12.`, `12)` or bullet.
fn without_numbering(line: &str) -> &str {
    let line = line.trim_start();
    let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if after_digits.len() < line.len() {
        after_digits.strip_prefix(['.', ')'])
    } else {
        line.strip_prefix(['-', '•', '*'])
    };
    rest.filter(|rest| rest.starts_with(char::is_whitespace))
        .unwrap_or(line)
}
