//! Bringing a database's tables up to date, safely when several instances start together.

use std::path::PathBuf;

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Db, Error, Result, site, snapshots};

const MIGRATIONS: EmbeddedMigrations = embed_migrations!("migrations");

/// An SQLite database that an older version wrote is first copied to the `snapshots` folder.
pub fn run(db: &mut Db, snapshots: Option<PathBuf>) -> Result<()> {
    if let (Db::Sqlite(connection), Some(folder)) = (&mut *db, snapshots)
        && !is_current(connection)?
        && site::revisions(db).is_ok()
    {
        snapshots::take(db, &folder, "before-upgrade")?;
    }
    match db {
        Db::Postgres(connection) => {
            // Held until this connection closes. The number only has to be the same in every instance.
            connection
                .batch_execute("SET lock_timeout = 0; SELECT pg_advisory_lock(6274626201)")?;
            apply(connection)?;
        }
        Db::Sqlite(connection) => {
            // With foreign keys on, a migration that rebuilds a table would break the rows that refer to it.
            connection.batch_execute("PRAGMA foreign_keys = OFF")?;
            if !is_current(connection)? {
                connection.immediate_transaction(apply)?;
            }
        }
    }
    site::ensure_secret(db)
}

fn is_current<B: Backend>(connection: &mut impl MigrationHarness<B>) -> Result<bool> {
    let known = MigrationSource::<B>::migrations(&MIGRATIONS).map_err(failed)?;
    let applied = connection.applied_migrations().map_err(failed)?;
    if applied.iter().any(|version| {
        known
            .iter()
            .all(|migration| migration.name().version() != *version)
    }) {
        return Err(Error::Newer);
    }
    Ok(applied.len() == known.len())
}

fn apply<B: Backend>(connection: &mut impl MigrationHarness<B>) -> Result<()> {
    if !is_current(connection)? {
        connection
            .run_pending_migrations(MIGRATIONS)
            .map_err(failed)?;
    }
    Ok(())
}

fn failed(cause: Box<dyn std::error::Error + Send + Sync>) -> Error {
    Error::recognise(&cause.to_string()).unwrap_or_else(|| Error::Open(cause.to_string()))
}
