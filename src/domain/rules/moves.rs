//! What a player may try, and why the rules may refuse it.

use strum::VariantArray;

use crate::domain::message::Message;
use crate::domain::outcome::Side;
use crate::message;

/// A move that has not stopped after this many laps is endless, and so illegal.
pub const MOST_LAPS: u32 = 10_000;

/// One ply. Pits are the mover's own, numbered from 1 in sowing order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Pit(u8),
    /// Bao. `way` is that of the first sowing, and may be left out where the rules force it.
    Directed {
        pit: u8,
        way: Option<Way>,
        safari: bool,
    },
    /// Omweso: for each lap that could run backwards, whether it does.
    Reversing {
        pit: u8,
        reverses: Vec<bool>,
    },
    /// Congkak's simultaneous opening: both players' pits, in the order chosen.
    Together(Vec<(Side, u8)>),
    /// Kalah's pie rule: the players change seats.
    Swap,
}

impl Move {
    /// The pit that it starts from.
    pub fn pit(&self) -> Option<u8> {
        match *self {
            Self::Pit(pit) | Self::Directed { pit, .. } | Self::Reversing { pit, .. } => Some(pit),
            Self::Together(ref picks) => picks.first().map(|&(_, pit)| pit),
            Self::Swap => None,
        }
    }

    /// The moves that are this one with one more choice made by `chooser`.
    pub(super) fn continuations(&self, chooser: Side, pits: u8) -> Vec<Self> {
        let with_each_answer = |pit, reverses: &[bool]| {
            [false, true]
                .map(|reverse| Self::Reversing {
                    pit,
                    reverses: [reverses, &[reverse]].concat(),
                })
                .into()
        };
        match self {
            Self::Pit(pit) => with_each_answer(*pit, &[]),
            Self::Reversing { pit, reverses } => with_each_answer(*pit, reverses),
            Self::Together(picks) => (1..=pits)
                .map(|pit| Self::Together([picks.as_slice(), &[(chooser, pit)]].concat()))
                .collect(),
            Self::Directed { .. } | Self::Swap => Vec::new(),
        }
    }
}

/// Round one's own two rows. Pit numbers rise anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Way {
    Anticlockwise,
    Clockwise,
}

impl Way {
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Anticlockwise => Self::Clockwise,
            Self::Clockwise => Self::Anticlockwise,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotInThisGame,
    NoSuchPit,
    EmptyPit,
    Endless,
    MustFeed,
    MustFeedMore,
    GrandSlam,
    SingleSeed,
    LastPitTooSmall,
    MustCapture,
    MustStartInFront,
    MustKeepFrontRow,
    HouseStays,
    Blocked,
    DirectionMissing,
    WrongKichwa,
    NoSafari,
    /// The move goes on to a choice that it does not make.
    ChoiceMissing(Side),
    ChoiceSurplus,
    OpeningIsTogether,
    TooLateToSwap,
    NotTheLandingPit,
}

impl Refusal {
    pub fn message(self) -> Message {
        match self {
            Self::GameOver => message!("rules-refusal-game-over"),
            Self::NotInThisGame => message!("rules-refusal-not-in-this-game"),
            Self::NoSuchPit => message!("rules-refusal-no-such-pit"),
            Self::EmptyPit => message!("rules-refusal-empty-pit"),
            Self::Endless => message!("rules-refusal-endless", laps = MOST_LAPS),
            Self::MustFeed => message!("rules-refusal-must-feed"),
            Self::MustFeedMore => message!("rules-refusal-must-feed-more"),
            Self::GrandSlam => message!("rules-refusal-grand-slam"),
            Self::SingleSeed => message!("rules-refusal-single-seed"),
            Self::LastPitTooSmall => message!("rules-refusal-last-pit"),
            Self::MustCapture => message!("rules-refusal-must-capture"),
            Self::MustStartInFront => message!("rules-refusal-must-start-in-front"),
            Self::MustKeepFrontRow => message!("rules-refusal-must-keep-front-row"),
            Self::HouseStays => message!("rules-refusal-house-stays"),
            Self::Blocked => message!("rules-refusal-blocked"),
            Self::DirectionMissing => message!("rules-refusal-direction-missing"),
            Self::WrongKichwa => message!("rules-refusal-wrong-kichwa"),
            Self::NoSafari => message!("rules-refusal-no-safari"),
            Self::ChoiceMissing(_) => message!("rules-refusal-choice-missing"),
            Self::ChoiceSurplus => message!("rules-refusal-choice-surplus"),
            Self::OpeningIsTogether => message!("rules-refusal-opening-together"),
            Self::TooLateToSwap => message!("rules-refusal-swap"),
            Self::NotTheLandingPit => message!("rules-refusal-not-landing-pit"),
        }
    }
}
