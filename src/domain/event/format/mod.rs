//! The formats. Each is a type with its own settings, and says here what it allows. Nothing else compares formats.

mod bracket;
mod knockout;
mod round_robin;
mod swiss;

use std::fmt;
use std::str::FromStr;

pub use bracket::{Bracket, Tie};
pub use knockout::{DrawnMatch, KnockOut, Progress, ThirdPlace};
pub use round_robin::RoundRobin;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub use swiss::{Explained, Swiss};

use super::Refusal;
use super::stage::Group;
use crate::choice;
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::ByeKind;
use crate::domain::pairing::dutch::Relax;
use crate::domain::points::{Points, Scoring};
use crate::domain::setting::{Control, Declaration, Declared, Setting, Unreadable, Values};
use crate::domain::standings::System;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss(Swiss),
    RoundRobin(RoundRobin),
    DoubleRoundRobin(RoundRobin),
    KnockOut(KnockOut),
}

/// A format's name, without its settings. These codes are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FormatKind {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    KnockOut,
}
choice!(FormatKind, "format");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    /// The first mover first.
    Board([EntrantId; 2]),
    Bye(EntrantId),
}

impl Meeting {
    pub fn entrants(&self) -> &[EntrantId] {
        match self {
            Self::Board(seats) => seats,
            Self::Bye(entrant) => std::slice::from_ref(entrant),
        }
    }

    /// `None` if neither seat is filled.
    fn of(seats: [Option<EntrantId>; 2]) -> Option<Self> {
        match seats {
            [Some(first), Some(second)] => Some(Self::Board([first, second])),
            [Some(alone), None] | [None, Some(alone)] => Some(Self::Bye(alone)),
            [None, None] => None,
        }
    }
}

impl Default for Format {
    fn default() -> Self {
        FormatKind::Swiss.into()
    }
}

impl From<FormatKind> for Format {
    fn from(kind: FormatKind) -> Self {
        match kind {
            FormatKind::Swiss => Self::Swiss(Swiss::default()),
            FormatKind::RoundRobin => Self::RoundRobin(RoundRobin::default()),
            FormatKind::DoubleRoundRobin => Self::DoubleRoundRobin(RoundRobin::default()),
            FormatKind::KnockOut => Self::KnockOut(KnockOut::default()),
        }
    }
}

/// What each format allows.
impl Format {
    /// With its default settings, but for the number of rounds if it has that to set.
    pub fn new(kind: FormatKind, rounds: u16) -> Self {
        match Self::from(kind) {
            Self::Swiss(rules) => Self::Swiss(Swiss { rounds, ..rules }),
            other => other,
        }
    }

    /// Each with its default settings.
    pub fn all() -> Vec<Self> {
        FormatKind::VARIANTS
            .iter()
            .copied()
            .map(Self::from)
            .collect()
    }

    pub fn kind(&self) -> FormatKind {
        match self {
            Self::Swiss(_) => FormatKind::Swiss,
            Self::RoundRobin(_) => FormatKind::RoundRobin,
            Self::DoubleRoundRobin(_) => FormatKind::DoubleRoundRobin,
            Self::KnockOut(_) => FormatKind::KnockOut,
        }
    }

    /// Whether who meets whom is settled when play begins. Nobody can then join or be paired by hand, and someone who is
    /// away is seated all the same, and forfeits.
    pub fn has_fixed_draw(&self) -> bool {
        match self {
            Self::Swiss(_) => false,
            Self::RoundRobin(_) | Self::DoubleRoundRobin(_) | Self::KnockOut(_) => true,
        }
    }

    /// The byes that a player may ask for.
    pub fn bookable_byes(&self) -> &'static [ByeKind] {
        match self {
            Self::Swiss(_) => &[ByeKind::Half, ByeKind::Absent, ByeKind::Full],
            Self::RoundRobin(_) | Self::DoubleRoundRobin(_) => &[ByeKind::Absent],
            Self::KnockOut(_) => &[],
        }
    }

    /// Whether a round can be paired only once every earlier game has a result.
    pub fn pairs_on_results(&self) -> bool {
        match self {
            Self::Swiss(_) | Self::KnockOut(_) => true,
            Self::RoundRobin(_) | Self::DoubleRoundRobin(_) => false,
        }
    }

    pub fn is_all_play_all(&self) -> bool {
        match self {
            Self::RoundRobin(_) | Self::DoubleRoundRobin(_) => true,
            Self::Swiss(_) | Self::KnockOut(_) => false,
        }
    }

    /// Its rules, if each match must have a winner and places go by how far a player gets rather than by points.
    pub fn elimination(&self) -> Option<&KnockOut> {
        match self {
            Self::KnockOut(rules) => Some(rules),
            Self::Swiss(_) | Self::RoundRobin(_) | Self::DoubleRoundRobin(_) => None,
        }
    }

    /// Its rules, if the Dutch system pairs it.
    pub fn dutch(&self) -> Option<&Swiss> {
        match self {
            Self::Swiss(rules) => Some(rules),
            Self::RoundRobin(_) | Self::DoubleRoundRobin(_) | Self::KnockOut(_) => None,
        }
    }

    /// How many rounds the organiser has set. `None` if that follows from the size of the field.
    pub fn set_rounds(&self) -> Option<u16> {
        self.dutch().map(|rules| rules.rounds)
    }

    /// Where everyone sits out once, or byes go by seeding, a point for one would only mislead.
    pub fn usual_bye(&self, win: Points) -> Points {
        if self.has_fixed_draw() {
            Points::ZERO
        } else {
            win
        }
    }

    pub fn tiebreak_system(&self) -> System {
        if self.is_all_play_all() {
            System::RoundRobin
        } else {
            System::Swiss
        }
    }
}

/// What each format does with a group.
impl Format {
    pub(super) fn planned_rounds(&self, group: &Group<'_>) -> usize {
        match self {
            Self::Swiss(rules) => rules.rounds.into(),
            Self::RoundRobin(_) => round_robin::rounds(group, 1),
            Self::DoubleRoundRobin(_) => round_robin::rounds(group, 2),
            Self::KnockOut(_) => knockout::rounds(group),
        }
    }

    pub(super) fn pair(&self, group: &Group<'_>, relax: Relax) -> Result<Vec<Meeting>, Refusal> {
        match self {
            Self::Swiss(rules) => rules.pair(group, relax),
            Self::RoundRobin(_) => Ok(round_robin::pair(group, 1)),
            Self::DoubleRoundRobin(_) => Ok(round_robin::pair(group, 2)),
            Self::KnockOut(rules) => Ok(rules.meetings(group, group.rounds().len())),
        }
    }

    /// The members whose games count in nobody's points.
    pub(super) fn annulled(&self, group: &Group<'_>) -> Vec<usize> {
        match self {
            Self::RoundRobin(rules) => rules.annulled(group, 1),
            Self::DoubleRoundRobin(rules) => rules.annulled(group, 2),
            Self::Swiss(_) | Self::KnockOut(_) => Vec::new(),
        }
    }

    pub(super) fn problems(&self, scoring: &Scoring) -> Vec<Message> {
        self.dutch()
            .map_or_else(Vec::new, |rules| rules.problems(scoring))
    }

    pub(super) fn size_warning(&self, group: &Group<'_>) -> Option<Message> {
        self.dutch()?.size_warning(group)
    }
}

/// Each format's own settings.
impl Format {
    pub fn declarations(&self) -> Vec<Declaration> {
        match self {
            Self::Swiss(_) => Swiss::declarations(),
            Self::RoundRobin(_) | Self::DoubleRoundRobin(_) => RoundRobin::declarations(),
            Self::KnockOut(_) => KnockOut::declarations(),
        }
    }

    pub fn values(&self) -> Values {
        match self {
            Self::Swiss(rules) => rules.values(),
            Self::RoundRobin(rules) | Self::DoubleRoundRobin(rules) => rules.values(),
            Self::KnockOut(rules) => rules.values(),
        }
    }

    fn take(&mut self, values: &Values) -> Result<(), Unreadable> {
        match self {
            Self::Swiss(rules) => rules.take(values),
            Self::RoundRobin(rules) | Self::DoubleRoundRobin(rules) => rules.take(values),
            Self::KnockOut(rules) => rules.take(values),
        }
    }
}

/// The kind under the format's own key, and its settings beside it.
impl Setting for Format {
    fn control() -> Control {
        <FormatKind as Setting>::control()
    }

    fn write(&self, key: &'static str, values: &mut Values) {
        self.kind().write(key, values);
        for (own_key, text) in self.values().iter() {
            values.set(own_key, text);
        }
    }

    fn read(&mut self, key: &'static str, values: &Values) -> Result<(), Unreadable> {
        let mut kind = self.kind();
        kind.read(key, values)?;
        if kind != self.kind() {
            // Formats of a family share their settings.
            let earlier = self.values();
            *self = kind.into();
            self.take(&earlier)?;
        }
        self.take(values)
    }
}

/// On one line: `swiss rounds=7 accelerated=`.
impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.kind())?;
        self.values()
            .iter()
            .try_for_each(|(key, text)| write!(formatter, " {key}={text}"))
    }
}

impl FromStr for Format {
    type Err = strum::ParseError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let (kind, settings) = line.split_once(' ').unwrap_or((line, ""));
        let values = settings
            .split(' ')
            .filter_map(|setting| setting.split_once('='))
            .collect();
        let mut format = Self::from(kind.parse::<FormatKind>()?);
        format
            .take(&values)
            .map_err(|_| strum::ParseError::VariantNotFound)?;
        Ok(format)
    }
}
