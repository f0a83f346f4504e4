//! A person a row: entrants, rating lists, placings and medallists.

use super::collector::Collector;
use super::reader::Reader;
use super::{Field, Layout, Person, captions, values};
use crate::domain::event::{Medal, UNKNOWN_ROUND};
use crate::domain::outcome::Side;
use crate::domain::points::Points;
use crate::domain::rules::Ruleset;
use crate::domain::setting::Text;
use crate::formats::table::Row;
use crate::message;

const MEDALS: [(Field, Medal); 3] = [
    (Field::Gold, Medal::Gold),
    (Field::Silver, Medal::Silver),
    (Field::Bronze, Medal::Bronze),
];

pub fn read(reader: &mut Reader<'_>, collector: &mut Collector) {
    let earlier: Vec<usize> = collector
        .events
        .iter()
        .map(|collected| collected.event.people.len())
        .collect();
    for row in &reader.section.rows {
        let people = if reader.section.layout == Some(Layout::Medallists) {
            medallists(reader, row)
        } else {
            Vec::from_iter(person(reader, row))
        };
        if reader.findings.is_hopeless() {
            return;
        }
        for mut person in people {
            // Entrants sign up on different days, and that makes no date for the event.
            let Some((index, _)) = reader.event(row, true, collector) else {
                return;
            };
            let (collected, variant) = (
                &mut collector.events[index],
                reader.cell(row, Field::Variant),
            );
            if reader.section.layout == Some(Layout::People)
                && !collected.event.listed
                && reader.has(Field::Date)
            {
                collected.event.date = None;
            }
            if !values::is_blank(variant) {
                collected
                    .event
                    .rulesets
                    .entry(UNKNOWN_ROUND)
                    .or_insert_with(|| Ruleset::named(variant));
            }
            let start = earlier.get(index).copied().unwrap_or(0);
            person.rank = person
                .rank
                .or_else(|| implied_rank(reader, row, &person, &collected.event.people[start..]));
            collected.list(person, start, reader.findings);
        }
    }
}

/// The person in a row, unless it is a caption or a footer.
pub fn person<'a>(reader: &mut Reader<'a>, row: &Row<'a>) -> Option<Person> {
    let name = reader.name(row, Side::First);
    reader.check_name_is_visible(row, Side::First);
    let numbers = [Field::Rank, Field::StartNumber].map(|field| reader.cell(row, field));
    let is_numbered = numbers.iter().any(|cell| values::rank(cell).is_some());
    let has_details = [Field::Rating, Field::Medal, Field::Country]
        .iter()
        .any(|field| !reader.cell(row, *field).is_empty());
    let line = || captions::line(*row);
    // Someone can be called Page or Sum, but not that alone.
    let is_footer = || {
        captions::is_small_print(&line())
            && (!has_details
                || !name.contains(' ')
                || name.contains(':')
                || numbers.iter().any(|cell| !cell.is_empty()))
    };
    if name.is_empty() && is_numbered && has_details {
        reader.findings.problem(
            &reader.place(row, Field::Name, Side::First),
            message!("import-no-name"),
        );
        return None;
    } else if name.is_empty()
        || !is_numbered && (is_footer() || reader.section.is_caption(row) && name.contains(": "))
    {
        reader.skip(row);
        return None;
    }
    let mut person = reader.listed_person(row, name);
    let is_unplaced = |cell: &str| {
        matches!(cell, "=" | "\"")
            || super::headings::is_among(&super::headings::key(cell), "dnf|dns|dq|dsq|wd|nc|вк")
    };
    person.rank = reader
        .value(row, Field::Rank, Side::First, "import-bad-rank", |cell| {
            values::rank(cell)
                .map(Some)
                .or((values::medal(cell).is_some() || is_unplaced(cell)).then_some(None))
        })
        .flatten();
    let in_rank_column = match person.rank {
        Some(_) => None,
        None => values::medal(numbers[0]),
    };
    person.medal = reader
        .value(
            row,
            Field::Medal,
            Side::First,
            "import-bad-medal",
            values::medal,
        )
        .or(in_rank_column);
    person.points = Points::from_text(reader.cell(row, Field::Points));
    Some(person)
}

/// An empty place beneath another is a tie with it.
fn implied_rank<'a>(
    reader: &Reader<'a>,
    row: &Row<'a>,
    person: &Person,
    above: &[Person],
) -> Option<u32> {
    let last = above.last()?;
    let repeats_the_place =
        reader.has(Field::Rank) && matches!(reader.cell(row, Field::Rank), "" | "=" | "\"");
    let is_level = last.points == person.points && last.medal == person.medal;
    if repeats_the_place && is_level && !person.unplaced {
        last.rank
    } else {
        None
    }
}

/// A shared medal is two names in a cell, or a second column.
fn medallists<'a>(reader: &mut Reader<'a>, row: &Row<'a>) -> Vec<Person> {
    let mut people = Vec::new();
    for (field, medal) in MEDALS {
        for column in reader.columns(field).to_vec() {
            for entry in row
                .cell(column)
                .split([';', '/', '&'])
                .map(str::trim)
                .filter(|entry| !values::is_blank(entry))
            {
                let (name, country) = entry
                    .strip_suffix(')')
                    .and_then(|entry| entry.rsplit_once(" ("))
                    .unwrap_or((entry, ""));
                let person = reader.person(row, Side::First, name.to_owned());
                let country = crate::domain::country::Country::parse(country);
                people.push(Person {
                    country,
                    medal: Some(medal),
                    place: reader.section.place(row, Some(column)),
                    ..person
                });
            }
        }
    }
    if people.is_empty() {
        reader.skip(row);
    }
    people
}
