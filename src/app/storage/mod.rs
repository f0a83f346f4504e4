//! The write path, the caches over the database, and its upkeep.

pub mod backup;
pub mod check;
pub mod consent;
pub(super) mod loaded;
pub mod revisions;
pub mod upkeep;
pub mod uploads;
pub(super) mod write;
