//! The rating systems that a list can use.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::domain::message::Message;
use crate::message;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum System {
    /// With FIDE's schedule for K.
    Elo,
    #[default]
    Glicko2,
    WholeHistory,
}

impl System {
    pub fn label(self) -> Message {
        match self {
            Self::Elo => message!("rating-system-elo"),
            Self::Glicko2 => message!("rating-system-glicko2"),
            Self::WholeHistory => message!("rating-system-whole-history"),
        }
    }

    pub fn description(self) -> Message {
        match self {
            Self::Elo => message!("rating-system-elo-description"),
            Self::Glicko2 => message!("rating-system-glicko2-description"),
            Self::WholeHistory => message!("rating-system-whole-history-description"),
        }
    }
}
