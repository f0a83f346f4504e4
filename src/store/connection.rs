//! Connecting to either database, and the few statements that diesel cannot write for both at once.

use std::convert::Infallible;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::r2d2::{ManageConnection, R2D2Connection};
use diesel::{Connection, PgConnection, SqliteConnection};

use super::{Error, Result};

#[derive(diesel::MultiConnection)]
pub enum Db {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

/// Deliberately not `Debug` or `Display`: a URL can hold a password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
}

impl FromStr for Location {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let is_url = text.starts_with("postgres://") || text.starts_with("postgresql://");
        Ok(if is_url {
            Self::Postgres(text.to_owned())
        } else {
            Self::File(text.into())
        })
    }
}

/// `synchronous = FULL` is what makes a confirmed save survive a power cut.
const SQLITE_SETTINGS: &str = "
    PRAGMA busy_timeout = 10000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = FAST;
    PRAGMA journal_size_limit = 16777216";

/// Whatever the server's defaults, a writer that waited for the lock must see what its holder wrote, and a commit must
/// be on disk.
const POSTGRES_SETTINGS: &str = "
    SET default_transaction_isolation = 'read committed';
    SET synchronous_commit = on;
    SET lock_timeout = '10s';
    SET client_min_messages = error";

impl Location {
    pub(super) fn establish(&self) -> Result<Db> {
        let failed = |cause: String| Error::recognise(&cause).unwrap_or(Error::Open(cause));
        let (db, settings) = match self {
            Self::Postgres(url) => (
                PgConnection::establish(url).map(Db::Postgres),
                POSTGRES_SETTINGS,
            ),
            Self::File(path) => {
                // An absolute path cannot be mistaken for one of SQLite's special names, which keep nothing.
                let path = std::path::absolute(path).map_err(|error| failed(error.to_string()))?;
                (
                    SqliteConnection::establish(&path.to_string_lossy()).map(Db::Sqlite),
                    SQLITE_SETTINGS,
                )
            }
        };
        let mut db = db.map_err(|error| failed(error.to_string()))?;
        // SQLite does not wait for its turn when two programs switch a new file to its write-ahead log together.
        for _ in 0..3 {
            match db
                .batch_execute(settings)
                .map_err(|error| failed(error.to_string()))
            {
                Err(Error::Locked) => std::thread::sleep(Duration::from_millis(100)),
                outcome => return outcome.map(|()| db),
            }
        }
        Err(Error::Locked)
    }
}

impl ManageConnection for Location {
    type Connection = Db;
    type Error = Error;

    fn connect(&self) -> Result<Db> {
        self.establish()
    }

    fn is_valid(&self, db: &mut Db) -> Result<()> {
        match db {
            Db::Postgres(connection) => Ok(connection.ping()?),
            Db::Sqlite(_) => Ok(()),
        }
    }

    fn has_broken(&self, db: &mut Db) -> bool {
        std::thread::panicking() || db.is_broken()
    }
}

/// Repeats one expression for each backend, for what `MultiConnection` lacks: batch inserts and upserts.
macro_rules! on_backend {
    ($db:expr, |$connection:ident| $statement:expr) => {
        match $db {
            $crate::store::Db::Postgres($connection) => $statement,
            $crate::store::Db::Sqlite($connection) => $statement,
        }
    };
}
pub(super) use on_backend;

/// Rows, or keys in a list, per statement: few enough for SQLite's 32,766 bound values.
pub(super) const CHUNK: usize = 1_000;

/// Inserts a slice of rows of any length.
macro_rules! insert_all {
    ($db:expr, $table:expr, $rows:expr) => {
        $rows
            .chunks($crate::store::connection::CHUNK)
            .try_for_each(|chunk| {
                let insert = diesel::insert_into($table).values(chunk);
                $crate::store::connection::on_backend!(&mut *$db, |connection| insert
                    .execute(connection))
                .map(drop)
            })
    };
}
pub(super) use insert_all;
