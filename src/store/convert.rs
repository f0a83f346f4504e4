//! Checked conversions between columns and the domain's narrower types.

use std::fmt::Display;
use std::str::FromStr;

use itertools::Itertools;

use super::{Error, Result};
use crate::domain::event::GameAddress;
use crate::domain::id::EventId;

pub fn parse<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::Corrupt(text.to_owned()))
}

pub fn parse_optional<T: FromStr>(text: Option<impl AsRef<str>>) -> Result<Option<T>> {
    text.map(|text| parse(text.as_ref())).transpose()
}

pub fn parse_lines<T: FromStr>(text: &str) -> Result<Vec<T>> {
    text.lines().map(parse).collect()
}

pub fn to_lines(values: &[impl Display]) -> String {
    values.iter().join("\n")
}

pub fn number<T: TryFrom<N>, N: Copy + Display>(value: N) -> Result<T> {
    T::try_from(value).map_err(|_| Error::Corrupt(value.to_string()))
}

pub fn optional_number<T: TryFrom<N>, N: Copy + Display>(value: Option<N>) -> Result<Option<T>> {
    value.map(number).transpose()
}

/// A `LIKE` pattern for each word of a search key, which holds nothing that `LIKE` treats specially.
pub fn word_patterns(search_key: &str) -> impl Iterator<Item = String> {
    search_key
        .split_whitespace()
        .take(8)
        .map(|word| format!("%{word}%"))
}

/// The columns that name one game of an event.
pub fn game_key(event: EventId, address: GameAddress) -> (i32, i32, i64, i32) {
    (
        event.0,
        address.round.into(),
        address.board.into(),
        address.game.into(),
    )
}

pub fn game_address(round: i32, board: i64, game: i32) -> Result<GameAddress> {
    Ok(GameAddress {
        round: number(round)?,
        board: number(board)?,
        game: number(game)?,
    })
}
