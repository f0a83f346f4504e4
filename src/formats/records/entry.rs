//! One game of a file, whatever its format, and the rules that it is read under.

use std::borrow::Cow;

use crate::domain::message::Message;
use crate::domain::record::{Record, Verdict};
use crate::domain::rules::Ruleset;
use crate::message;

/// One game of a file.
#[derive(Debug)]
pub struct Entry<'a> {
    /// Its own part of the file, which reads the same way alone.
    pub text: &'a str,
    /// Who moved first and second, if it says.
    pub players: [Option<Cow<'a, str>>; 2],
    pub round: Option<u16>,
    pub board: Option<u32>,
    pub record: Result<Record, Unread>,
}

/// Why a game could not be read as far as its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// Nothing tells which game it is a record of.
    NoGame,
    Other(Message),
}

impl From<Message> for Unread {
    fn from(message: Message) -> Self {
        Self::Other(message)
    }
}

impl Unread {
    pub fn message(&self) -> Message {
        match self {
            Self::NoGame => message!("record-no-game"),
            Self::Other(message) => message.clone(),
        }
    }
}

impl Entry<'_> {
    pub fn verdict(&self) -> Verdict {
        self.record.as_ref().map_or_else(
            |unread| Verdict::unreadable(unread.message()),
            Record::verify,
        )
    }
}

/// Where the rules of a file's games come from.
#[derive(Clone, Copy, Debug)]
pub enum Rules<'a> {
    /// From the file. `game` and `options` fill in what a record does not say itself.
    AsWritten {
        game: Option<&'a Ruleset>,
        options: &'a [(String, String)],
    },
    /// From an event, whatever options a record names. A record of another game is refused.
    Fixed(&'a Ruleset),
}

impl Rules<'_> {
    /// `implied` holds the options of the site that the record comes from, and `stated` those that it names.
    pub(super) fn settle(
        self,
        named: Option<&str>,
        guess: impl FnOnce() -> Option<Ruleset>,
        implied: &[(&str, &str)],
        stated: &[(String, String)],
    ) -> Result<Ruleset, Unread> {
        let named = named.map(|name| Ruleset::new(name, &[])).transpose()?;
        let (game, options) = match (self, &named) {
            (Self::Fixed(fixed), Some(named)) if named.game_id() != fixed.game_id() => {
                return Err(message!(
                    "record-other-game",
                    found = named.title(),
                    expected = fixed.title()
                )
                .into());
            }
            (Self::Fixed(fixed), _) => return Ok(fixed.clone()),
            (Self::AsWritten { game, options }, _) => (game, options),
        };
        let mut ruleset = named
            .or_else(|| game.cloned())
            .or_else(guess)
            .ok_or(Unread::NoGame)?;
        let options = options
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()));
        for (name, value) in implied.iter().copied().chain(options) {
            if ruleset.has_option(name) {
                ruleset = ruleset.with(name, value)?;
            }
        }
        Ok(stated
            .iter()
            .try_fold(ruleset, |ruleset, (name, value)| ruleset.with(name, value))?)
    }
}
