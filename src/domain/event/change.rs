//! One line of an event's history, or of the site's.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::GameAddress;
use crate::domain::id::PlayerId;

/// What a change is about. These codes are stored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Created,
    Setting,
    Entered,
    StruckOff,
    Entry,
    Bye,
    Drafted,
    Discarded,
    Published,
    TakenBack,
    Pairing,
    Breach,
    Clock,
    Result,
    RatedAs,
    SidesSwapped,
    RoundGame,
    HandPairingLost,
    Stage,
    Ruling,
    Place,
    Medal,
    Finished,
    Reopened,
    Removed,
    Restored,
    Record,
    Submission,
    Player,
    Festival,
    Ratings,
    Account,
    Staff,
    Site,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub topic: Topic,
    /// Which setting or detail, where the topic has several.
    pub field: String,
    pub round: Option<u16>,
    pub board: Option<u32>,
    pub game: Option<u16>,
    pub player: Option<PlayerId>,
    /// In a game, who moved second.
    pub opponent: Option<PlayerId>,
    pub before: String,
    pub after: String,
}

impl Change {
    pub fn new(topic: Topic) -> Self {
        Self {
            topic,
            field: String::new(),
            round: None,
            board: None,
            game: None,
            player: None,
            opponent: None,
            before: String::new(),
            after: String::new(),
        }
    }

    pub fn about(topic: Topic, player: PlayerId) -> Self {
        Self {
            player: Some(player),
            ..Self::new(topic)
        }
    }

    #[must_use]
    pub fn of(self, field: &str, before: String, after: String) -> Self {
        Self {
            field: field.to_owned(),
            before,
            after,
            ..self
        }
    }

    #[must_use]
    pub fn in_round(self, round: u16) -> Self {
        Self {
            round: Some(round),
            ..self
        }
    }

    #[must_use]
    pub fn at(self, address: GameAddress) -> Self {
        Self {
            board: Some(address.board),
            game: Some(address.game),
            ..self.in_round(address.round)
        }
    }
}

/// Stands for a player in a logged value, so that erasing a name erases it from the history too.
/// It is set off by a control character, which no typed text holds.
pub fn mention(player: PlayerId) -> String {
    format!("\u{1f}{player}\u{1f}")
}

pub fn replace_mentions(text: &str, mut name: impl FnMut(PlayerId) -> String) -> String {
    let parts = text.split('\u{1f}').enumerate();
    parts
        .map(|(place, part)| {
            part.parse()
                .ok()
                .filter(|_| place % 2 == 1)
                .map_or_else(|| part.to_owned(), |id| name(PlayerId(id)))
        })
        .collect()
}
