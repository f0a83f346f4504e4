//! Dates as people and spreadsheets write them, in English or Russian.

use chrono::{DateTime, Days, NaiveDate};
use itertools::Itertools;
use strum::{Display, EnumString};

use crate::domain::date::{YEARS, is_plausible, with_years};
use crate::domain::message::Message;
use crate::message;

const MONTHS: [&[&str]; 12] = [
    &["january", "января", "январь"],
    &["february", "февраля", "февраль"],
    &["march", "марта"],
    &["april", "апреля", "апрель"],
    &["may", "мая", "май"],
    &["june", "июня", "июнь"],
    &["july", "июля", "июль"],
    &["august", "августа"],
    &["september", "сентября", "сентябрь"],
    &["october", "октября", "октябрь"],
    &["november", "ноября", "ноябрь"],
    &["december", "декабря", "декабрь"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Plain(NaiveDate),
    /// Such as `13/01/2025`, which shows the order of the file's other dates.
    Telling(NaiveDate, Order),
    /// Such as `02/01/2025`.
    Either {
        day_first: NaiveDate,
        month_first: NaiveDate,
    },
}

impl Written {
    pub fn in_order(self, order: Option<Order>) -> Option<NaiveDate> {
        match (self, order) {
            (Self::Plain(date) | Self::Telling(date, _), _) => Some(date),
            (Self::Either { day_first, .. }, Some(Order::DayFirst)) => Some(day_first),
            (Self::Either { month_first, .. }, Some(Order::MonthFirst)) => Some(month_first),
            (Self::Either { .. }, None) => None,
        }
    }
}

/// The order that a file's dates show, unless none does or they differ.
pub fn order_of(dates: impl IntoIterator<Item = Written>) -> Option<Order> {
    let shown = dates.into_iter().filter_map(|date| {
        if let Written::Telling(_, order) = date {
            Some(order)
        } else {
            None
        }
    });
    shown.dedup().exactly_one().ok()
}

/// A cell that holds a date, perhaps with a time. Of a span of days, the first.
///
/// ```
/// # use mancala_arbiter::formats::dates::read;
/// for text in ["14.06.2025", "June 14th, 2025", "14-15 июня 2025 г.", "45822.41881", "2025-06-14T10:00:00Z"] {
///     assert_eq!(read(text).unwrap().in_order(None).unwrap().to_string(), "2025-06-14");
/// }
/// assert_eq!(read("02/01/2025").unwrap().in_order(None), None);
/// ```
pub fn read(text: &str) -> Option<Written> {
    counted(text).map(Written::Plain).or_else(|| find(text))
}

/// What to say of a text in which [`read`] finds no date.
pub fn unreadable(text: &str) -> Message {
    with_years(message!("import-bad-date", text = text))
}

/// The first date within a line of text.
pub fn find(text: &str) -> Option<Written> {
    let words =
        text.split(|letter: char| !letter.is_ascii_digit() && !matches!(letter, '.' | '/' | '-'));
    words
        .filter_map(in_digits)
        .next()
        .or_else(|| in_words(text).map(Written::Plain))
}

pub fn month(word: &str) -> Option<u32> {
    let word = word.to_lowercase();
    let is_meant = |names: &&[&str]| {
        word.chars().count() >= 3 && names.iter().any(|name| name.starts_with(&word))
    };
    MONTHS
        .iter()
        .position(is_meant)
        .map(|index| index as u32 + 1)
}

/// A spreadsheet's day number, `20250614`, or Unix time.
fn counted(text: &str) -> Option<NaiveDate> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let number: u64 = whole.parse().ok()?;
    let date = match whole.len() {
        5 => NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(number)),
        8 => NaiveDate::parse_from_str(whole, "%Y%m%d").ok(),
        10 => DateTime::from_timestamp(number as i64, 0).map(|moment| moment.date_naive()),
        13 => DateTime::from_timestamp_millis(number as i64).map(|moment| moment.date_naive()),
        _ => None,
    };
    date.filter(|date| is_plausible(*date))
}

fn in_digits(word: &str) -> Option<Written> {
    let parts = word
        .split(['.', '/', '-'])
        .filter(|part| !part.is_empty())
        .collect_vec();
    let (first, second, third) = match parts[..] {
        [first, second, third] | [first, second, third, _, _, _] => (first, second, third),
        // 18-19.10.2025
        [day, _, month, year] if word.contains('.') && year.len() == 4 => (day, month, year),
        _ => return None,
    };
    let (one, two) = (first.parse().ok()?, second.parse().ok()?);
    if first.len() == 4 {
        return date(first, two, third.parse().ok()?).map(Written::Plain);
    }
    match (date(third, two, one), date(third, one, two)) {
        // Nobody writes the month first with full stops.
        (Some(day_first), _) if one == two || word.trim_end_matches('.').contains('.') => {
            Some(Written::Plain(day_first))
        }
        (Some(day_first), Some(month_first)) => Some(Written::Either {
            day_first,
            month_first,
        }),
        (Some(date), None) => Some(Written::Telling(date, Order::DayFirst)),
        (None, date) => Some(Written::Telling(date?, Order::MonthFirst)),
    }
}

fn in_words(text: &str) -> Option<NaiveDate> {
    let words = text
        .split(|letter: char| !letter.is_alphanumeric() && letter != ':')
        .filter(|word| !word.is_empty() && *word != "of");
    let words = words.map(|word| {
        if word.starts_with(|letter: char| letter.is_ascii_digit()) {
            word.trim_end_matches(char::is_alphabetic)
        } else {
            word
        }
    });
    let words = words.take(60).collect_vec();
    let (place, month) = words
        .iter()
        .enumerate()
        .find_map(|(place, word)| Some((place, month(word)?)))?;
    let (before, after) = (&words[..place], &words[place + 1..]);
    let day = |word: &&str| match word.len() {
        1 | 2 => word.parse::<u32>().ok(),
        _ => None,
    };
    let day_before = before.iter().rev().take(2).map_while(day).last();
    let full_year = after
        .iter()
        .take(3)
        .chain(before.last())
        .find(|word| word.len() == 4 && word.parse::<u16>().is_ok());
    date(
        full_year.or(day_before.and(after.first()))?,
        month,
        day_before.or_else(|| day(after.first()?))?,
    )
}

fn date(year: &str, month: u32, day: u32) -> Option<NaiveDate> {
    let year = match (year.len(), year.parse().ok()?) {
        (2, year @ 0..50) => 2000 + year,
        (2, year) => 1900 + year,
        (4, year) if YEARS.contains(&year) => year,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(year, month, day)
}
