//! Files of game records: PGN, OGN, plain text and JSON Lines.

mod entry;
mod json_lines;
mod tagged;
mod write;

use itertools::Either;

pub use entry::{Entry, Rules, Unread};
pub use write::{Heading, ogn, pgn, plain};

use crate::domain::message::Message;
use crate::domain::record::Record;
use crate::message;

/// The games of a file, one at a time. Its format is told from its content.
pub fn read<'a>(text: &'a str, rules: Rules<'a>) -> impl Iterator<Item = Entry<'a>> {
    if json_lines::looks_like(text) {
        Either::Left(read_json_lines(text, rules))
    } else {
        Either::Right(tagged::games(text).map(move |game| game.read(rules)))
    }
}

pub fn read_json_lines<'a>(text: &'a str, rules: Rules<'a>) -> impl Iterator<Item = Entry<'a>> {
    text.split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(move |line| json_lines::read(line, rules))
}

/// Reads a text that must hold one game, such as a pasted scoresheet.
///
/// # Errors
/// If it holds none or several, or its game or start position cannot be used.
pub fn read_one(text: &str, rules: Rules<'_>) -> Result<Record, Message> {
    let mut entries = read(text, rules);
    let entry = entries.next().ok_or_else(|| message!("record-no-moves"))?;
    match entries.next() {
        None => entry.record.map_err(|unread| unread.message()),
        Some(_) => Err(message!("record-several-games")),
    }
}
