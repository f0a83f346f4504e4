//! Fields in fixed columns, counted from 1 as the standard counts them.

use std::str::FromStr;

use crate::domain::message::Message;
use crate::domain::points::Points;
use crate::domain::setting::Text;
use crate::message;

/// The column in which a line's first round starts, and how many columns each round takes.
pub const FIRST_ROUND: usize = 92;
pub const ROUND_WIDTH: usize = 10;

/// What is left of a line from some column on.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    rest: &'a str,
    column: usize,
}

impl<'a> Columns<'a> {
    pub const fn new(rest: &'a str, column: usize) -> Self {
        Self { rest, column }
    }

    pub const fn is_empty(self) -> bool {
        self.rest.is_empty()
    }

    /// Moves to a later column and returns the text passed over.
    pub fn advance(&mut self, column: usize) -> &'a str {
        let count = column.saturating_sub(self.column);
        let end = match self.rest.get(..count) {
            Some(ascii) if ascii.is_ascii() => count,
            _ => self
                .rest
                .char_indices()
                .nth(count)
                .map_or(self.rest.len(), |(end, _)| end),
        };
        let (passed, rest) = self.rest.split_at_checked(end).unwrap_or((self.rest, ""));
        *self = Self { rest, column };
        passed
    }

    /// Fields are taken from left to right.
    pub fn field(&mut self, first: usize, last: usize) -> &'a str {
        self.advance(first);
        self.advance(last + 1).trim()
    }
}

pub fn number<T: FromStr>(text: &str) -> Result<T, Message> {
    text.parse()
        .map_err(|_| message!("trf-not-a-number", text = excerpt(text)))
}

/// Enough of a faulty field to find it by.
pub fn excerpt(text: &str) -> String {
    text.trim()
        .chars()
        .filter(|letter| !letter.is_control())
        .take(40)
        .collect()
}

/// Points that may be below zero.
pub fn signed_points(text: &str) -> Result<Points, Message> {
    Points::from_text(text).map_or_else(|| number(text), Ok)
}
