//! Why the database could not do its part.

use crate::domain::message::Message;
use crate::message;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Open(String),
    #[error("{0}")]
    Unreachable(String),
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
        matches!(
            self,
            Self::Unreachable(_) | Self::Full | Self::ReadOnly | Self::Locked
        )
    }

    /// What anyone may be told. The cause, which can name hosts and paths, is for the log.
    pub fn message(&self) -> Message {
        match self {
            Self::Open(_) => message!("store-open"),
            Self::Unreachable(_) => message!("store-unreachable"),
            Self::Newer => message!("store-newer"),
            Self::Full => message!("store-full"),
            Self::ReadOnly => message!("store-read-only"),
            Self::Locked => message!("store-locked"),
            Self::Corrupt(_) | Self::Query(_) => message!("store-fault"),
        }
    }

    /// Diesel passes on the text of these conditions, but not their codes.
    pub(super) fn recognise(text: &str) -> Option<Self> {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        if says(&["disk is full", "No space left"]) {
            Some(Self::Full)
        } else if says(&["readonly database", "read-only transaction"]) {
            Some(Self::ReadOnly)
        } else if says(&["database is locked", "lock timeout"]) {
            Some(Self::Locked)
        } else if says(&[
            "disk I/O error",
            "closed the connection",
            "terminating connection",
            "no connection to the server",
        ]) {
            Some(Self::Unreachable(text.to_owned()))
        } else {
            None
        }
    }
}

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Self {
        Self::recognise(&error.to_string()).unwrap_or(Self::Query(error))
    }
}

impl From<diesel::r2d2::PoolError> for Error {
    fn from(error: diesel::r2d2::PoolError) -> Self {
        Self::Unreachable(error.to_string())
    }
}
