//! The dates that the site takes, from whichever form, file or command. What is already stored is not checked.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::message::Message;
use crate::message;

pub const YEARS: RangeInclusive<i32> = 1800..=2200;

pub fn is_plausible(date: NaiveDate) -> bool {
    YEARS.contains(&date.year())
}

/// # Errors
/// Names the date and the years allowed, if it is outside them.
pub fn check(date: NaiveDate) -> Result<(), Message> {
    if is_plausible(date) {
        Ok(())
    } else {
        Err(with_years(message!(
            "refused-date",
            date = date.to_string()
        )))
    }
}

/// Gives a message the first and the last year allowed.
pub fn with_years(message: Message) -> Message {
    message
        .with("first", YEARS.start().to_string())
        .with("last", YEARS.end().to_string())
}
