//! Why the database could not do its part.

use std::fmt::Display;
use std::io;

use diesel::pg::sql_state;
use diesel::result::{DatabaseErrorKind, SqlState};

use crate::domain::message::Message;
use crate::message;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Open(String),
    /// To PostgreSQL, which gives no code for why not.
    #[error("{0}")]
    Connect(String),
    #[error("{0}")]
    Unreachable(String),
    #[error("the program is stopping")]
    Closed,
    #[error("unknown migration")]
    Newer,
    #[error("disk full")]
    Full,
    #[error("read-only")]
    ReadOnly,
    #[error("locked")]
    Locked,
    #[error("unreadable value: {0}")]
    Corrupt(String),
    #[error(transparent)]
    Query(diesel::result::Error),
}

impl Error {
    /// Whether the same request could succeed once someone has seen to the machine.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Connect(_)
            | Self::Unreachable(_)
            | Self::Closed
            | Self::Full
            | Self::ReadOnly
            | Self::Locked => true,
            Self::Open(_) | Self::Newer | Self::Corrupt(_) | Self::Query(_) => false,
        }
    }

    /// What anyone may be told. The cause, which can name hosts and paths, is for the log.
    pub fn message(&self) -> Message {
        match self {
            Self::Open(_) => message!("store-open"),
            Self::Connect(_) => message!("store-connect"),
            Self::Unreachable(_) | Self::Closed => message!("store-unreachable"),
            Self::Newer => message!("store-newer"),
            Self::Full => message!("store-full"),
            Self::ReadOnly => message!("store-read-only"),
            Self::Locked => message!("store-locked"),
            Self::Corrupt(_) | Self::Query(_) => message!("store-fault"),
        }
    }

    /// A failure to open a database or to bring it up to date.
    pub(super) fn opening(cause: impl Display) -> Self {
        let cause = cause.to_string();
        Self::from_sqlite_text(&cause).unwrap_or(Self::Open(cause))
    }

    /// Diesel passes on SQLite's texts, which are always English, but not its codes.
    fn from_sqlite_text(text: &str) -> Option<Self> {
        if text.contains("disk is full") {
            Some(Self::Full)
        } else if text.contains("readonly database") {
            Some(Self::ReadOnly)
        } else if text.contains("database is locked") {
            Some(Self::Locked)
        } else if text.contains("disk I/O error") {
            Some(Self::Unreachable(text.to_owned()))
        } else {
            None
        }
    }

    /// PostgreSQL's texts are in its own language, so only its codes will do.
    fn from_postgres_code(code: SqlState, text: &str) -> Option<Self> {
        // The classes of broken connections, exhausted resources, operators' interventions and failing disks.
        let is_outage = ["08", "53", "57", "58"].contains(&code.class().as_str());
        match code {
            sql_state::DISK_FULL => Some(Self::Full),
            sql_state::READ_ONLY_SQL_TRANSACTION => Some(Self::ReadOnly),
            sql_state::LOCK_NOT_AVAILABLE | sql_state::T_R_DEADLOCK_DETECTED => Some(Self::Locked),
            // The tables are being restored.
            sql_state::UNDEFINED_TABLE => Some(Self::Unreachable(text.to_owned())),
            _ if is_outage => Some(Self::Unreachable(text.to_owned())),
            _ => None,
        }
    }

    fn recognise(error: &diesel::result::Error) -> Option<Self> {
        use diesel::result::Error as Diesel;
        match error {
            Diesel::DatabaseError(
                DatabaseErrorKind::ClosedConnection | DatabaseErrorKind::UnableToSendCommand,
                _,
            ) => Some(Self::Unreachable(error.to_string())),
            Diesel::DatabaseError(_, details) => match details.sqlstate() {
                Some(code) => Self::from_postgres_code(code, details.message()),
                None => Self::from_sqlite_text(details.message()),
            },
            Diesel::RollbackErrorOnCommit { commit_error, .. } => Self::recognise(commit_error),
            _ => None,
        }
    }
}

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Self {
        Self::recognise(&error).unwrap_or(Self::Query(error))
    }
}

impl From<diesel::r2d2::PoolError> for Error {
    fn from(error: diesel::r2d2::PoolError) -> Self {
        Self::Unreachable(error.to_string())
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Open(error.to_string()),
        }
    }
}
