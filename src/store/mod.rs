//! All diesel and SQL, a file per kind of thing stored. Each query is written once, for SQLite and PostgreSQL alike.

pub mod accounts;

pub mod attempts;

mod connection;

pub mod backup;
mod convert;
mod copy;
pub mod festivals;
pub mod ratings;
pub mod records;
mod snapshots;
pub mod submissions;
pub mod uploads;

mod error;

pub mod events;

pub mod invitations;

pub mod lifetime;
pub mod log;

mod migrate;

pub mod players;

mod schema;

pub mod sign_ins;

pub mod site;

pub mod tokens;

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use diesel::Connection;
use diesel::connection::SimpleConnection;
use diesel::r2d2::{NopErrorHandler, Pool};

pub use connection::{Db, Location};
pub use error::Error;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// One page of a long list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub offset: i64,
    pub limit: i64,
}

impl Window {
    pub const fn first(limit: i64) -> Self {
        Self { offset: 0, limit }
    }
}

pub struct Store {
    location: Location,
    pool: Pool<Location>,
    /// Writers of this process queue here, rather than in SQLite's sleep-and-retry loop.
    writer: Mutex<()>,
}

impl Store {
    /// Connects, creating the database and bringing its tables up to date if need be.
    pub fn open(location: Location) -> Result<Self> {
        migrate::run(&mut location.establish()?, location.snapshot_folder())?;
        let pool = Pool::builder()
            .max_size(8)
            .min_idle(Some(0))
            .connection_timeout(Duration::from_secs(3))
            .error_handler(Box::new(NopErrorHandler))
            .build_unchecked(location.clone());
        Ok(Self {
            location,
            pool,
            writer: Mutex::new(()),
        })
    }

    /// Runs one query, without the cost of a transaction.
    pub fn peek<T>(&self, query: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        query(&mut *self.pool.get()?)
    }

    /// Runs queries that all see the same state.
    pub fn read<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Db) -> Result<T, E>,
    ) -> Result<T, E> {
        self.transaction(|db| {
            if let Db::Postgres(connection) = db {
                connection
                    .batch_execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                    .map_err(Error::from)?;
            }
            work(db)
        })
    }

    /// The one write path. It raises the site's revision first, which locks out every other writer, in any process,
    /// until it commits. `work` is given the new revision.
    pub fn write<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Db, i64) -> Result<T, E>,
    ) -> Result<T, E> {
        let _turn = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        self.transaction(|db| {
            let revision = site::raise_revision(db)?;
            work(db, revision)
        })
    }

    fn transaction<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut db = self.pool.get().map_err(Error::from)?;
        let mut refusal = None;
        let done = db.transaction(|db| {
            work(db).map_err(|error| {
                refusal = Some(error);
                diesel::result::Error::RollbackTransaction
            })
        });
        // If the rollback failed too, the first error is still the one that explains it.
        done.map_err(|error| refusal.unwrap_or_else(|| Error::from(error).into()))
    }
}
