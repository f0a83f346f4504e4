//! Rate limits.

use chrono::NaiveDateTime;

use super::secret;
use crate::app::storage::write::Reach;
use crate::app::{Caller, Error, Result, now};
use crate::store::{Db, attempts};

/// At most so many tries in a quarter of an hour, for whoever or whatever the subject names.
pub(in crate::app) struct Limit {
    subject: String,
    tries: i32,
}

impl Limit {
    pub fn new(subject: &[&str], tries: i32) -> Self {
        // Hashed, as people type passwords into the wrong field.
        Self {
            subject: secret::hash(&subject.join("\n")),
            tries,
        }
    }

    pub fn forgive(&self, db: &mut Db) -> Result<()> {
        Ok(attempts::forgive(db, &self.subject)?)
    }

    pub fn reset(&self, db: &mut Db) -> Result<()> {
        Ok(attempts::reset(db, &self.subject)?)
    }
}

impl Caller {
    /// Counts one try against each limit, before the work is done, so that tries sent together all count.
    pub(in crate::app) fn spend(&self, limits: &[Limit]) -> Result<()> {
        // A flood is turned away here, without ever taking the write lock from the desk.
        self.read(|db| require_tries_left(db, limits, now()))?;
        self.write(Reach::Narrow, |write| {
            let now = now();
            require_tries_left(write.db, limits, now)?;
            for limit in limits {
                attempts::add(write.db, &limit.subject, now)?;
            }
            Ok(())
        })
    }
}

fn require_tries_left(db: &mut Db, limits: &[Limit], now: NaiveDateTime) -> Result<()> {
    for limit in limits {
        if attempts::count(db, &limit.subject, now)? >= limit.tries {
            return Err(Error::TooManyTries);
        }
    }
    Ok(())
}
