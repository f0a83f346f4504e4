//! The words in which files and the API say what has become of an entrant.

use strum::{Display, EnumString, IntoStaticStr};

use crate::domain::event::Entrant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Guest,
    Withdrawn,
    Expelled,
    /// Left a round robin early, so their games count for nobody.
    Annulled,
    /// Entered late, and was never paired.
    NeverPlayed,
    /// Has no place, for any other reason.
    Unplaced,
}

impl Status {
    /// Those that were decided, and do not follow from the games.
    pub fn of(entrant: &Entrant) -> Vec<Self> {
        let mut statuses = Vec::new();
        if entrant.rulings.guest {
            statuses.push(Self::Guest);
        }
        if entrant.withdrawn {
            statuses.push(Self::Withdrawn);
        }
        if entrant.rulings.expelled {
            statuses.push(Self::Expelled);
        }
        statuses
    }

    /// For someone who is shown below the others. One of these says why.
    pub fn of_unplaced(entrant: &Entrant, is_annulled: bool) -> Vec<Self> {
        let mut statuses = Self::of(entrant);
        match (is_annulled, entrant.rulings.expelled) {
            (true, _) => statuses.push(Self::Annulled),
            (false, true) => {}
            (false, false) if entrant.joined > 1 => statuses.push(Self::NeverPlayed),
            (false, false) => statuses.push(Self::Unplaced),
        }
        statuses
    }

    pub fn bars_a_place(self) -> bool {
        matches!(
            self,
            Self::Expelled | Self::Annulled | Self::NeverPlayed | Self::Unplaced
        )
    }
}
