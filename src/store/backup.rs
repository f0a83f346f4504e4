//! Backups. One is an SQLite file, whichever database it was taken from.

use std::fs::File;
use std::io;
use std::path::Path;

use diesel::prelude::*;
use diesel::sql_types::Text;

use super::file::{beside, create_private};
use super::schema::{self, accounts, events, players};
use super::{Db, Location, Result, Store, migrate, site, sqlite, uploads};

#[derive(QueryableByName)]
struct Finding {
    #[diesel(sql_type = Text)]
    finding: String,
}

impl Store {
    /// Writes one consistent state to an empty file, while others go on writing.
    pub fn back_up(&self, path: &Path) -> Result<()> {
        if let Some(file) = self.file() {
            return file.copy_to(path);
        }
        let mut copy = Location::File(path.to_owned()).establish()?;
        migrate::run(&mut copy, None)?;
        let mut source = self.own_connection();
        copy.transaction(|copy| source.read(|db| schema::replace_all(db, copy)))?;
        match &mut copy {
            Db::Sqlite(connection) => sqlite::finish_copy(connection),
            Db::Postgres(_) => Ok(()),
        }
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
            uploads::delete_all(db)?;
            site::set_wipe_due(db, false)?;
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

/// Copies a database file for its owner alone, with the log that holds its latest writes if it was copied by hand.
pub fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    io::copy(&mut File::open(from)?, &mut create_private(to)?)?;
    let log = beside(from, "-wal");
    if log.exists() {
        io::copy(
            &mut File::open(log)?,
            &mut create_private(&beside(to, "-wal"))?,
        )?;
    }
    Ok(())
}

/// Whether a file is a database of this program's, without making it one.
pub fn is_backup(path: &Path) -> bool {
    Location::File(path.to_owned())
        .establish()
        .and_then(|mut db| site::revisions(&mut db))
        .is_ok()
}
