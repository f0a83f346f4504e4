//! All diesel and SQL, a file per kind of thing stored. Each query is written once, for SQLite and PostgreSQL alike.

pub mod accounts;
pub mod attempts;
pub mod backup;
mod connection;
mod convert;
mod copy;
mod database;
pub mod editions;
mod error;
pub mod events;
pub mod festivals;
mod file;
pub mod free_text;
pub mod invitations;
pub mod lifetime;
pub mod log;
mod migrate;
pub mod players;
mod postgres;
pub mod ratings;
pub mod records;
mod schema;
pub mod sign_ins;
pub mod site;
mod snapshots;
mod sqlite;
pub mod submissions;
pub mod tokens;
pub mod uploads;

pub use connection::{Db, Location};
pub use database::{OwnConnection, Store};
pub use error::Error;
pub use file::DatabaseFile;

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
