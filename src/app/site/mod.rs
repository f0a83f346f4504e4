//! What spans events: their list, festivals, the register of players, ratings and the archive.

pub mod address;
pub(super) mod ages;
pub mod archive;
pub mod demo;
pub mod editions;
pub mod erasure;
pub mod events;
pub mod festivals;
pub mod future_dates;
pub mod merges;
pub mod minors;
pub mod players;
pub mod ratings;
