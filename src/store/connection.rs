//! Connecting to either database, and the few statements that diesel cannot write for both at once.

use std::convert::Infallible;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use diesel::r2d2::{ManageConnection, R2D2Connection};
use diesel::{PgConnection, SqliteConnection};

use super::{Error, Result, postgres, sqlite};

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

/// How long a request waits for a lock before it is told that the database is locked.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

impl Location {
    pub(super) fn establish(&self) -> Result<Db> {
        match self {
            Self::Postgres(url) => postgres::connect(url).map(Db::Postgres),
            Self::File(path) => sqlite::connect(path).map(Db::Sqlite),
        }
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
