//! Backups. One is an SQLite file, whichever database it was taken from.

use std::path::Path;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::schema::{self, accounts, events, players};
use super::{Db, Error, Location, Result, Store, migrate, site};

#[derive(QueryableByName)]
struct Finding {
    #[diesel(sql_type = Text)]
    finding: String,
}

impl Store {
    /// Writes one consistent state to a new or empty file, while others go on writing.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        if let Location::File(_) = self.location {
            return self.peek(|db| vacuum_into(db, path));
        }
        let mut copy = Location::File(path.to_owned()).establish()?;
        migrate::run(&mut copy, None)?;
        copy.transaction(|copy| self.read(|db| schema::replace_all(db, copy)))?;
        // Without a write-ahead log, the one file holds everything.
        Ok(copy.batch_execute("PRAGMA journal_mode = DELETE")?)
    }

    /// Takes over all of `backup`. False, with nothing changed, if this database is in use.
    pub fn restore(&self, backup: &Self) -> Result<bool> {
        self.write(|db, revision| {
            let rows: [i64; 3] = [
                events::table.count().get_result(db)?,
                players::table.count().get_result(db)?,
                accounts::table.count().get_result(db)?,
            ];
            if rows != [0; 3] {
                return Ok(false);
            }
            backup.read(|from| schema::replace_all(from, db))?;
            site::pass_revision(db, revision)?;
            Ok(true)
        })
    }

    /// What SQLite finds wrong with its own file. PostgreSQL enforces the same as it writes.
    pub fn damage(&self) -> Result<Vec<String>> {
        self.peek(|db| {
            let Db::Sqlite(connection) = db else { return Ok(Vec::new()) };
            let findings: Vec<Finding> = diesel::sql_query(
                "SELECT integrity_check AS finding FROM pragma_integrity_check WHERE integrity_check <> 'ok'
                 UNION SELECT \"table\" || ' -> ' || parent FROM pragma_foreign_key_check",
            )
            .load(connection)?;
            Ok(findings.into_iter().map(|row| row.finding).collect())
        })
    }
}

/// Whether a file is a database of this program's, without making it one.
pub fn is_backup(path: &Path) -> bool {
    Location::File(path.to_owned())
        .establish()
        .and_then(|mut db| site::revisions(&mut db))
        .is_ok()
}

pub(super) fn vacuum_into(db: &mut Db, path: &Path) -> Result<()> {
    let path = std::path::absolute(path).map_err(|error| Error::Open(error.to_string()))?;
    diesel::sql_query("VACUUM INTO ?")
        .bind::<Text, _>(path.to_string_lossy().into_owned())
        .execute(db)?;
    Ok(())
}
