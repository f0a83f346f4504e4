//! Why a use case did nothing.

use super::storage::consent::Proposal;
use crate::domain::edit::Clash;
use crate::domain::event::Refusal;
use crate::domain::message::Message;
use crate::{message, store};

#[derive(Debug)]
pub enum Error {
    /// Also the answer for what exists but is hidden from the caller.
    NotFound,
    SignInNeeded,
    Forbidden,
    /// The request cannot be used as it is.
    Invalid(Vec<Message>),
    /// Someone else got there first.
    Conflict(Vec<Message>),
    /// The change has consequences that its author has yet to see and confirm.
    Unconfirmed(Box<Proposal>),
    TooManyTries,
    /// Too many others are asking for the same kind of work.
    Busy,
    TooLarge {
        megabytes: usize,
    },
    Store(store::Error),
    /// A fault of ours or of the machine. The text is for the log.
    Fault(String),
}

impl Error {
    pub fn conflict(message: Message) -> Self {
        Self::Conflict(vec![message])
    }

    pub fn messages(&self) -> Vec<Message> {
        vec![match self {
            Self::Invalid(messages) | Self::Conflict(messages) => return messages.clone(),
            Self::NotFound => message!("error-not-found"),
            Self::SignInNeeded => message!("error-sign-in"),
            Self::Forbidden => message!("error-forbidden"),
            Self::Unconfirmed(_) => message!("error-unconfirmed"),
            Self::TooManyTries => message!("error-too-many-tries"),
            Self::Busy => message!("error-busy"),
            Self::TooLarge { megabytes } => message!("error-too-large", megabytes = megabytes),
            Self::Store(error) => error.message(),
            Self::Fault(_) => message!("error-fault"),
        }]
    }

    /// The technical cause, for the log or the operator's terminal.
    pub fn cause(&self) -> Option<String> {
        match self {
            Self::Store(error) => Some(error.to_string()),
            Self::Fault(cause) => Some(cause.clone()),
            _ => None,
        }
    }

    /// Whether the same request could succeed once someone has seen to the machine.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Store(error) if error.is_passing())
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchGame => Self::NotFound,
            _ if refusal.is_conflict() => Self::Conflict(refusal.messages()),
            _ => Self::Invalid(refusal.messages()),
        }
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self::Invalid(vec![message])
    }
}

impl From<Vec<Message>> for Error {
    fn from(messages: Vec<Message>) -> Self {
        Self::Invalid(messages)
    }
}

impl From<getrandom::Error> for Error {
    fn from(error: getrandom::Error) -> Self {
        Self::Fault(error.to_string())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Fault(error.to_string())
    }
}

impl From<Vec<Clash>> for Error {
    fn from(clashes: Vec<Clash>) -> Self {
        Self::Conflict(clashes.iter().map(Clash::message).collect())
    }
}
