//! Bringing a database's tables up to date, safely when several instances start together.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::{Connection, SqliteConnection};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{DatabaseFile, Db, Error, Result, postgres, site, sqlite};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations");

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tables {
    Missing,
    Older,
    Current,
}

/// A site's own `file` gets a snapshot before it is upgraded.
pub fn run(db: &mut Db, file: Option<&DatabaseFile>) -> Result<()> {
    match db {
        Db::Postgres(connection) => connection.transaction(|connection| {
            postgres::begin_migrating(connection)?;
            apply(connection)
        })?,
        Db::Sqlite(connection) => run_on_sqlite(connection, file)?,
    }
    site::ensure_secret(db)
}

fn run_on_sqlite(connection: &mut SqliteConnection, file: Option<&DatabaseFile>) -> Result<()> {
    // With foreign keys on, a migration that rebuilds a table would break the rows that refer to it.
    connection.batch_execute("PRAGMA foreign_keys = OFF")?;
    match tables(connection)? {
        Tables::Current => Ok(()),
        Tables::Missing => connection.immediate_transaction(apply),
        Tables::Older => {
            if let Some(file) = file {
                file.take_snapshot("before-upgrade")?;
            }
            // An older version may have left deleted rows in the file's free pages.
            sqlite::rewrite(connection)?;
            connection.immediate_transaction(apply)
        }
    }
}

fn tables<B: Backend>(connection: &mut impl MigrationHarness<B>) -> Result<Tables> {
    let known = MigrationSource::<B>::migrations(&MIGRATIONS).map_err(Error::opening)?;
    let applied = connection.applied_migrations().map_err(Error::opening)?;
    let is_known = |version| known.iter().any(|known| known.name().version() == version);
    if !applied.iter().all(|version| is_known(version.as_owned())) {
        return Err(Error::Newer);
    }
    Ok(match applied.len() {
        0 => Tables::Missing,
        count if count < known.len() => Tables::Older,
        _ => Tables::Current,
    })
}

/// Call it with the lock held: another instance may have been quicker.
fn apply<B: Backend>(connection: &mut impl MigrationHarness<B>) -> Result<()> {
    if tables(connection)? != Tables::Current {
        connection
            .run_pending_migrations(MIGRATIONS)
            .map_err(Error::opening)?;
    }
    Ok(())
}
