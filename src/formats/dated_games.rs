//! A table of games for comparing rating systems: `date,first,second,score`, plain or gzipped.

use std::collections::HashMap;
use std::io::Read;

use chrono::NaiveDate;
use csv::{Reader, ReaderBuilder, StringRecord};
use flate2::read::MultiGzDecoder;
use itertools::Itertools;

use super::text::{self, LARGEST_FILE, LARGEST_FILE_MB};
use crate::domain::date::{is_plausible, with_years};
use crate::domain::id::PlayerId;
use crate::domain::message::Message;
use crate::domain::outcome::Outcome;
use crate::domain::points::Points;
use crate::domain::rating::Game;
use crate::message;

const GZIP: [u8; 2] = [0x1f, 0x8b];
const SEPARATORS: [u8; 4] = *b",;\t|";
const MOST_TITLE_ROWS: usize = 50;

/// The names that each of the four columns goes by, the likeliest first.
const HEADINGS: [&[&str]; 4] = [
    &["date", "дата"],
    &["first", "white", "первый", "белые"],
    &["second", "black", "второй", "чёрные", "черные"],
    &["score", "result", "результат"],
];

const PLAIN_DATES: [&str; 9] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y%m%d",
    "%d.%m.%Y",
    "%d.%m.%y",
    "%d %B %Y",
    "%d-%B-%Y",
    "%B %d, %Y",
];
const DAY_FIRST: [&str; 3] = ["%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y"];
const MONTH_FIRST: [&str; 3] = ["%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"];

/// The games in the order of the file. Players are numbered as they first appear, and told apart by spelling.
///
/// # Errors
/// The first fault, with its line.
pub fn read(bytes: &[u8]) -> Result<Vec<Game>, Message> {
    let unpacked = bytes
        .starts_with(&GZIP)
        .then(|| unpack(bytes))
        .transpose()?;
    let text = text::decode(unpacked.as_deref().unwrap_or(bytes));
    let table = SEPARATORS
        .into_iter()
        .find_map(|separator| below_headings(&text, separator));
    let (mut reader, columns) = table.ok_or_else(|| message!("rating-file-no-headings"))?;

    let (mut players, mut days) = (Numbering::default(), Numbering::default());
    let mut rows = Vec::new();
    let mut record = StringRecord::new();
    while reader
        .read_record(&mut record)
        .map_err(|error| message!("rating-file-broken", cause = error.to_string()))?
    {
        let line = record.position().map_or(0, csv::Position::line);
        let cells = columns.map(|column| record.get(column).unwrap_or_default().trim());
        let [date, first, second, score] = cells;
        if cells == [""; 4] {
            continue;
        } else if cells.contains(&"") {
            return Err(message!("rating-file-empty-cell", line = line));
        } else if first == second {
            return Err(message!(
                "rating-file-same-player",
                line = line,
                player = first
            ));
        }
        let outcome = outcome(score)
            .ok_or_else(|| message!("rating-file-bad-score", line = line, text = score))?;
        let pair = [first, second].map(|name| PlayerId(players.number(name, line) as i32));
        rows.push((days.number(date, line), pair, outcome));
    }
    let dates = dates(&days.first_seen)?;
    let game = |(day, players, outcome): (usize, _, _)| Game {
        date: dates[day],
        event: None,
        players,
        outcome,
        sides_known: true,
    };
    Ok(rows.into_iter().map(game).collect())
}

fn unpack(bytes: &[u8]) -> Result<Vec<u8>, Message> {
    let mut unpacked = Vec::new();
    let read = MultiGzDecoder::new(bytes)
        .take(LARGEST_FILE as u64 + 1)
        .read_to_end(&mut unpacked);
    match read {
        Ok(size) if size > LARGEST_FILE => Err(message!(
            "rating-file-too-large",
            megabytes = LARGEST_FILE_MB
        )),
        Ok(_) => Ok(unpacked),
        Err(error) => Err(message!("rating-file-broken", cause = error.to_string())),
    }
}

/// A reader at the first game, and where the four columns are, if this separator gives a row of headings.
fn below_headings(text: &str, separator: u8) -> Option<(Reader<&[u8]>, [usize; 4])> {
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let columns = reader
        .records()
        .take(MOST_TITLE_ROWS)
        .flatten()
        .find_map(|record| {
            let column = |names: &[&str]| {
                names.iter().find_map(|name| {
                    record
                        .iter()
                        .position(|cell| cell.trim().to_lowercase() == *name)
                })
            };
            HEADINGS.into_iter().filter_map(column).collect_array()
        })?;
    Some((reader, columns))
}

fn outcome(score: &str) -> Option<Outcome> {
    let points = |text: &str| text.parse::<Points>().ok();
    let first = match score.split_once(['-', '–', ':']) {
        Some((first, second)) => {
            points(first).filter(|&first| points(second) == Some(Points::ONE - first))?
        }
        None => points(score)?,
    };
    match first {
        Points::ONE => Some(Outcome::FirstWins),
        Points::HALF => Some(Outcome::Draw),
        Points::ZERO => Some(Outcome::SecondWins),
        _ => None,
    }
}

/// Whether the day or the month comes first is settled once, by all the dates in the file.
fn dates(spelt: &[(String, u64)]) -> Result<Vec<NaiveDate>, Message> {
    let reading = |order: [&str; 3]| -> Result<Vec<_>, _> {
        spelt
            .iter()
            .map(|(text, line)| date(text, order).ok_or((line, text)))
            .collect()
    };
    match (reading(DAY_FIRST), reading(MONTH_FIRST)) {
        (Ok(one), Ok(other)) => match spelt
            .iter()
            .zip(one.iter().zip(&other))
            .find(|(_, (one, other))| one != other)
        {
            Some(((text, line), _)) => Err(message!(
                "rating-file-ambiguous-date",
                line = line,
                text = text
            )),
            None => Ok(one),
        },
        (Ok(dates), Err(_)) | (Err(_), Ok(dates)) => Ok(dates),
        (Err(one), Err(other)) => {
            let (line, text) = one.max(other);
            Err(with_years(message!(
                "rating-file-bad-date",
                line = line,
                text = text
            )))
        }
    }
}

/// A time of day may follow.
fn date(text: &str, order: [&str; 3]) -> Option<NaiveDate> {
    PLAIN_DATES.iter().chain(&order).find_map(|spelling| {
        let (date, rest) = NaiveDate::parse_and_remainder(text, spelling).ok()?;
        (is_plausible(date) && (rest.is_empty() || rest.starts_with([' ', 'T']))).then_some(date)
    })
}

/// Numbers texts from zero as they are first met.
#[derive(Default)]
struct Numbering {
    numbers: HashMap<String, usize>,
    /// Each text, with its line.
    first_seen: Vec<(String, u64)>,
}

impl Numbering {
    fn number(&mut self, text: &str, line: u64) -> usize {
        self.numbers.get(text).copied().unwrap_or_else(|| {
            self.numbers.insert(text.to_owned(), self.first_seen.len());
            self.first_seen.push((text.to_owned(), line));
            self.first_seen.len() - 1
        })
    }
}
