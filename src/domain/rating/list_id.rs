//! Which rating list.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::domain::message::Message;
use crate::domain::rules::{self, Ruleset};
use crate::message;

const OVERALL: &str = "all";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ListId {
    /// Across all games.
    Overall,
    /// By [`Ruleset::game_id`], whatever the options.
    Game(String),
}

impl ListId {
    pub fn of(game: &Ruleset) -> Self {
        Self::Game(game.game_id().to_owned())
    }

    /// The list that an event goes by: its game's, or the overall one if it has several or none.
    pub fn for_event(games: &[Ruleset]) -> Self {
        match games.first() {
            Some(first) if games.iter().all(|game| game.game_id() == first.game_id()) => {
                Self::of(first)
            }
            _ => Self::Overall,
        }
    }

    pub fn game(&self) -> Option<&str> {
        if let Self::Game(id) = self {
            Some(id)
        } else {
            None
        }
    }

    pub fn title(&self) -> Message {
        self.game()
            .map_or(message!("ratings-overall"), rules::title_of)
    }
}

impl fmt::Display for ListId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.game().unwrap_or(OVERALL))
    }
}

impl FromStr for ListId {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(if text == OVERALL {
            Self::Overall
        } else {
            Self::of(&Ruleset::named(text))
        })
    }
}
