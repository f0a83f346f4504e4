//! How a game or a round can end.

use std::cmp::Ordering;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Who moves first. On a drawn board, South and North; in chess software, White and Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// This side's place in a `[first, second]` pair.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// The end of a game that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
pub enum Outcome {
    #[strum(serialize = "1-0")]
    FirstWins,
    #[strum(serialize = "1/2-1/2")]
    Draw,
    #[strum(serialize = "0-1")]
    SecondWins,
}

impl Outcome {
    pub const fn won_by(side: Side) -> Self {
        match side {
            Side::First => Self::FirstWins,
            Side::Second => Self::SecondWins,
        }
    }

    /// The outcome when the larger score wins.
    pub fn by_score<T: Ord>(first: T, second: T) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::FirstWins,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::SecondWins,
        }
    }

    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::FirstWins => Some(Side::First),
            Self::Draw => None,
            Self::SecondWins => Some(Side::Second),
        }
    }

    pub fn fate_of(self, side: Side) -> Fate {
        match self.winner() {
            None => Fate::Draw,
            Some(winner) if winner == side => Fate::Win,
            Some(_) => Fate::Loss,
        }
    }

    /// The same game with the players named the other way round.
    #[must_use]
    pub fn flipped(self) -> Self {
        self.winner()
            .map_or(self, |winner| Self::won_by(winner.other()))
    }
}

/// An outcome as one of the players saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fate {
    Loss,
    Draw,
    Win,
}

/// Why a game stopped before the board ended it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Ending {
    Resignation,
    Time,
    Agreement,
    Cycle,
    Ruling,
}

impl Ending {
    /// Whether the result may go against the seeds.
    pub const fn overrides_seeds(self) -> bool {
        matches!(self, Self::Resignation | Self::Time | Self::Ruling)
    }
}

/// A round without an opponent.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
pub enum ByeKind {
    /// Given by the pairing, in an odd field.
    #[strum(serialize = "bye")]
    Allocated,
    #[strum(serialize = "full-bye")]
    Full,
    #[strum(serialize = "half-bye")]
    Half,
    #[strum(serialize = "absent")]
    Absent,
}
