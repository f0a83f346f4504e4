//! What is asked of SQLite.

use std::path::Path;
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{Integer, Text};

use super::connection::PATIENCE;
use super::{Error, Result};

/// `synchronous = FULL` is what makes a confirmed save survive a power cut.
/// `secure_delete` overwrites what is deleted, such as an upload with its contact details.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216";

/// To a site's own file, which has a write-ahead log.
pub fn connect(path: &Path) -> Result<SqliteConnection> {
    let mut connection = open(path)?;
    // SQLite does not wait for its turn when two programs switch a new file to its write-ahead log together.
    for _ in 0..3 {
        match connection.batch_execute(SETTINGS).map_err(Error::opening) {
            Err(Error::Locked) => std::thread::sleep(Duration::from_millis(100)),
            outcome => return outcome.map(|()| connection),
        }
    }
    Err(Error::Locked)
}

fn open(path: &Path) -> Result<SqliteConnection> {
    let mut connection = SqliteConnection::establish(&file_name(path)?).map_err(Error::opening)?;
    set_patience(&mut connection, PATIENCE)?;
    Ok(connection)
}

/// An absolute path cannot be mistaken for one of SQLite's special names, which keep nothing.
fn file_name(path: &Path) -> Result<String> {
    Ok(std::path::absolute(path)?.to_string_lossy().into_owned())
}

/// How long to wait for a lock.
pub fn set_patience(connection: &mut SqliteConnection, patience: Duration) -> Result<()> {
    let setting = format!("PRAGMA busy_timeout = {}", patience.as_millis());
    Ok(connection.batch_execute(&setting)?)
}

#[derive(QueryableByName)]
struct Checkpoint {
    #[diesel(sql_type = Integer)]
    busy: i32,
}

/// Moves the write-ahead log into the file and empties it. False if a reader or a writer was in the way.
pub fn try_checkpoint(connection: &mut SqliteConnection) -> Result<bool> {
    // The first does the copying while others write. The second holds them up, so it is left little to do.
    connection.batch_execute("PRAGMA wal_checkpoint(PASSIVE)")?;
    let outcome: Checkpoint =
        diesel::sql_query("PRAGMA wal_checkpoint(TRUNCATE)").get_result(connection)?;
    Ok(outcome.busy == 0)
}

/// Writes every page afresh, which leaves nothing of rows that have gone.
pub fn rewrite(connection: &mut SqliteConnection) -> Result<()> {
    Ok(connection.batch_execute("VACUUM")?)
}

/// Writes one consistent state to an empty file, while others go on writing. Waiting uploads are left out.
pub fn copy_to(connection: &mut SqliteConnection, path: &Path) -> Result<()> {
    diesel::sql_query("VACUUM INTO ?")
        .bind::<Text, _>(file_name(path)?)
        .execute(connection)?;
    finish_copy(&mut open(path)?)
}

/// Makes a copy one file that holds the site and nothing else.
pub fn finish_copy(copy: &mut SqliteConnection) -> Result<()> {
    // With no journal, as that would be a second file with the uploads in it.
    copy.batch_execute("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON")?;
    diesel::sql_query("DELETE FROM uploads").execute(copy)?;
    Ok(())
}
