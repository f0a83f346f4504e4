//! How long a stored thing lasts, on a clock that is sometimes wrong.

use chrono::{NaiveDateTime, TimeDelta};

/// How far the clocks of two instances may differ.
const SKEW: TimeDelta = TimeDelta::minutes(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lifetime(pub TimeDelta);

impl Lifetime {
    /// When a thing made now ends.
    pub fn expiry(self, now: NaiveDateTime) -> NaiveDateTime {
        now + self.0
    }

    /// An expiry later than this was written while the clock ran fast, and counts as past.
    pub fn horizon(self, now: NaiveDateTime) -> NaiveDateTime {
        self.expiry(now) + SKEW
    }

    pub fn is_running(self, expires: NaiveDateTime, now: NaiveDateTime) -> bool {
        now < expires && expires <= self.horizon(now)
    }
}
