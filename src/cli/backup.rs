//! `backup` and `restore`.

use std::path::PathBuf;

use super::console::{self, Answer, Failure};
use super::database::Database;
use crate::app::storage::backup;

#[derive(clap::Args)]
#[command(
    after_help = "Example, moving a laptop's site to a server:\n  mancala-arbiter backup hall.db\n  \
    mancala-arbiter --database postgres://arbiter@db/arbiter restore hall.db"
)]
pub struct Arguments {
    /// The backup. It holds password hashes and dates of birth, so keep it private
    file: PathBuf,
}

pub fn save(arguments: &Arguments, database: &Database) -> Result<Answer, Failure> {
    let _spinner = console::spinner("backup");
    backup::save(&database.caller()?, &arguments.file)?;
    Ok(Answer::Yes)
}

pub fn restore(arguments: &Arguments, database: &Database) -> Result<Answer, Failure> {
    let _spinner = console::spinner("restore");
    // The backup first, so that a bad one leaves no new database behind.
    let opened = backup::open(&arguments.file)?;
    backup::restore(&database.caller()?, &opened)?;
    Ok(Answer::Yes)
}
