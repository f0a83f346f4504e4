//! `check`: whether what is stored still adds up.

use std::io::Write;

use super::console::{self, Answer, Failure, english, note};
use super::database::Database;
use crate::app::storage::check::{self, Checked};
use crate::message;

pub fn run(database: &Database) -> Result<Answer, Failure> {
    let Checked {
        events,
        differences,
    } = check::run(&database.caller()?, console::progress("check"))?;
    console::print(|out| {
        differences
            .iter()
            .try_for_each(|difference| writeln!(out, "{}", english(difference)))
    })?;
    note(&english(&message!(
        "check-done",
        events = events,
        differences = differences.len()
    )));
    Ok(if differences.is_empty() {
        Answer::Yes
    } else {
        Answer::No
    })
}
