//! Rate limits.

use chrono::TimeDelta;

use super::write::Reach;
use super::{Caller, Error, Result, now, secret};
use crate::store::{Db, attempts};

const WINDOW: TimeDelta = TimeDelta::minutes(15);

/// At most so many tries in a quarter of an hour, for whoever or whatever the subject names.
pub(super) struct Limit {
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
}

impl Caller {
    /// Counts one try against each limit, before the work is done, so that tries sent together all count.
    pub(super) fn spend(&self, limits: &[Limit]) -> Result<()> {
        let now = now();
        let within = |db: &mut Db| {
            limits.iter().try_for_each(|limit| {
                (attempts::count(db, &limit.subject, now)? < limit.tries)
                    .then_some(())
                    .ok_or(Error::TooManyTries)
            })
        };
        // A flood is turned away here, without ever taking the write lock from the desk.
        self.read(within)?;
        self.write(Reach::Narrow, |write| {
            within(write.db)?;
            Ok(limits
                .iter()
                .try_for_each(|limit| attempts::add(write.db, &limit.subject, now, now + WINDOW))?)
        })
    }
}
