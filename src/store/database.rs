//! The open database: its connections and its transactions.

use std::time::{Duration, Instant};

use diesel::Connection;
use diesel::r2d2::{NopErrorHandler, Pool};
use parking_lot::{Mutex, RwLock};

use super::connection::PATIENCE;
use super::{DatabaseFile, Db, Error, Location, Result, migrate, postgres, site, sqlite};

pub struct Store {
    location: Location,
    file: Option<DatabaseFile>,
    /// `None` once closed.
    pool: RwLock<Option<Pool<Location>>>,
    /// Writers of this process queue here, rather than in SQLite's sleep-and-retry loop.
    writer: Mutex<()>,
}

impl Store {
    /// Connects, creating an SQLite file and bringing the tables up to date if need be.
    pub fn open(location: Location) -> Result<Self> {
        let file = match &location {
            Location::File(path) => Some(DatabaseFile::prepare(path)?),
            Location::Postgres(_) => None,
        };
        migrate::run(&mut location.establish()?, file.as_ref())?;
        let pool = Pool::builder()
            .max_size(8)
            .min_idle(Some(0))
            .connection_timeout(Duration::from_secs(3))
            .error_handler(Box::new(NopErrorHandler))
            .build_unchecked(location.clone());
        Ok(Self {
            location,
            file,
            pool: RwLock::new(Some(pool)),
            writer: Mutex::new(()),
        })
    }

    /// `None` on PostgreSQL, which looks after its own files.
    pub fn file(&self) -> Option<&DatabaseFile> {
        self.file.as_ref()
    }

    /// Waits for the write in hand, refuses any more, and leaves the whole site in the one file.
    pub fn close(&self) -> Result<()> {
        let Some(file) = &self.file else {
            return Ok(());
        };
        let _turn = self.writer.lock();
        *self.pool.write() = None;
        file.fold_log(PATIENCE)
    }

    /// Runs one query, without the cost of a transaction.
    pub fn peek<T>(&self, query: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        self.with_pooled(query)
    }

    /// Runs queries that all see the same state.
    pub fn read<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Db) -> Result<T, E>,
    ) -> Result<T, E> {
        self.with_pooled(|db| read(db, work))
    }

    /// The one write path. It raises the site's revision first, which locks out every other writer, in any process,
    /// until it commits. `work` is given the new revision.
    pub fn write<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Db, i64) -> Result<T, E>,
    ) -> Result<T, E> {
        // One deadline covers the queue and the lock, so that the last in line waits no longer than the first.
        let deadline = Instant::now() + PATIENCE;
        let _turn = self.writer.try_lock_until(deadline).ok_or(Error::Locked)?;
        self.with_pooled(|db| {
            transaction(db, |db| {
                let revision = take_lock(db, deadline)?;
                work(db, revision)
            })
        })
    }

    pub fn own_connection(&self) -> OwnConnection {
        OwnConnection {
            location: self.location.clone(),
            db: None,
        }
    }

    fn with_pooled<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Db) -> Result<T, E>,
    ) -> Result<T, E> {
        let pool = self.pool.read().clone().ok_or(Error::Closed)?;
        let mut db = pool.get().map_err(Error::from)?;
        work(&mut db)
    }
}

/// A connection outside the pool, for work that must neither wait for requests nor make them wait.
/// It connects when first used, and again after any failure.
pub struct OwnConnection {
    location: Location,
    db: Option<Db>,
}

impl OwnConnection {
    /// As [`Store::peek`].
    pub fn peek<T>(&mut self, query: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        let mut db = match self.db.take() {
            Some(db) => db,
            None => self.location.establish()?,
        };
        let value = query(&mut db)?;
        self.db = Some(db);
        Ok(value)
    }

    /// As [`Store::read`].
    pub fn read<T>(&mut self, work: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        self.peek(|db| read(db, work))
    }
}

fn read<T, E: From<Error>>(
    db: &mut Db,
    work: impl FnOnce(&mut Db) -> Result<T, E>,
) -> Result<T, E> {
    transaction(db, |db| {
        if let Db::Postgres(connection) = db {
            postgres::begin_reading(connection, PATIENCE)?;
        }
        work(db)
    })
}

/// Returns the new revision.
fn take_lock(db: &mut Db, deadline: Instant) -> Result<i64> {
    let patience = deadline.saturating_duration_since(Instant::now());
    match db {
        Db::Postgres(connection) => postgres::begin_writing(connection, patience)?,
        Db::Sqlite(connection) => sqlite::set_patience(connection, patience)?,
    }
    let revision = site::raise_revision(db);
    if let Db::Sqlite(connection) = db {
        sqlite::set_patience(connection, PATIENCE)?;
    }
    revision
}

fn transaction<T, E: From<Error>>(
    db: &mut Db,
    work: impl FnOnce(&mut Db) -> Result<T, E>,
) -> Result<T, E> {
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
