//! The tie-breaks that an organiser can announce, with their codes and names.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, VariantArray};

use crate::domain::message::Message;
use crate::message;

/// ```
/// # use mancala_arbiter::domain::standings::{Cut, TieBreak};
/// assert_eq!("bh/c1".parse(), Ok(TieBreak::Buchholz(Cut::Lowest)));
/// assert_eq!(TieBreak::Buchholz(Cut::Lowest).to_string(), "BH-C1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TieBreak {
    /// DE, article 6
    DirectEncounter,
    /// DE-P, 6.1.1
    DirectEncounterWithForfeits,
    /// WIN, 7.1
    Wins,
    /// WON, 7.2
    GamesWon,
    /// BPG, 7.3
    GamesAsSecond,
    /// BWG, 7.4
    WinsAsSecond,
    /// PS, 7.5
    Progressive(Cut),
    /// REP, 7.6
    RoundsElected,
    /// STD, 7.7
    StandardPoints,
    /// TPN, 7.8
    StartNumber { reversed: bool },
    /// BH, 8.1
    Buchholz(Cut),
    /// AOB, 8.2
    OpponentsBuchholz,
    /// FB, 8.3
    ForeBuchholz(Cut),
    /// SB, 9.1
    SonnebornBerger(Cut),
    /// KS, 9.2, with its limit moved by this many half points
    Koya(i8),
    /// ARO, 10.1
    OpponentsRating(Cut),
    /// TPR, 10.2
    Performance,
    /// PTP, 10.3
    PerfectPerformance,
    /// APRO, 10.4
    OpponentsPerformance,
    /// APPO, 10.5
    OpponentsPerfectPerformance,
    /// RTNG, 10.6
    Rating { reversed: bool },
    /// H2H, the Olympiad's first step
    HeadToHead,
    /// SPREAD: own seeds less the opponents'
    Spread,
    /// SPREAD-H1, the Olympiad's second step
    SpreadWithoutBest,
    /// SEEDS
    SeedsCaptured,
}

/// Which rounds are left out [14].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
pub enum Cut {
    #[strum(serialize = "")]
    None,
    #[strum(serialize = "-C1")]
    Lowest,
    #[strum(serialize = "-C2")]
    TwoLowest,
    #[strum(serialize = "-M1")]
    BothEnds,
    #[strum(serialize = "-M2")]
    TwoAtBothEnds,
}

impl Cut {
    /// How many low values go, and how many high ones.
    pub(super) const fn counts(self) -> (usize, usize) {
        match self {
            Self::None => (0, 0),
            Self::Lowest => (1, 0),
            Self::TwoLowest => (2, 0),
            Self::BothEnds => (1, 1),
            Self::TwoAtBothEnds => (2, 2),
        }
    }
}

/// A tie-break's code, and the keys of its name and description.
macro_rules! words {
    ($code:literal, $key:literal) => {
        (
            $code,
            concat!("tiebreak-", $key),
            concat!("tiebreak-", $key, "-description"),
        )
    };
}

impl TieBreak {
    /// What a form offers. Other cuts and Koya limits can be given by code.
    pub const ALL: [Self; 34] = [
        Self::HeadToHead,
        Self::SpreadWithoutBest,
        Self::Spread,
        Self::SeedsCaptured,
        Self::DirectEncounter,
        Self::DirectEncounterWithForfeits,
        Self::Buchholz(Cut::None),
        Self::Buchholz(Cut::Lowest),
        Self::Buchholz(Cut::TwoLowest),
        Self::Buchholz(Cut::BothEnds),
        Self::Buchholz(Cut::TwoAtBothEnds),
        Self::ForeBuchholz(Cut::None),
        Self::OpponentsBuchholz,
        Self::SonnebornBerger(Cut::None),
        Self::SonnebornBerger(Cut::Lowest),
        Self::Koya(0),
        Self::Wins,
        Self::GamesWon,
        Self::GamesAsSecond,
        Self::WinsAsSecond,
        Self::Progressive(Cut::None),
        Self::Progressive(Cut::Lowest),
        Self::RoundsElected,
        Self::StandardPoints,
        Self::OpponentsRating(Cut::None),
        Self::OpponentsRating(Cut::Lowest),
        Self::Performance,
        Self::PerfectPerformance,
        Self::OpponentsPerformance,
        Self::OpponentsPerfectPerformance,
        Self::Rating { reversed: false },
        Self::Rating { reversed: true },
        Self::StartNumber { reversed: false },
        Self::StartNumber { reversed: true },
    ];

    pub fn label(self) -> Message {
        let name = Message::new(self.words().1);
        match (self, self.cut()) {
            (Self::Koya(halves), _) if halves != 0 => {
                message!("tiebreak-moved", name = name, by = moved_by(halves))
            }
            _ if self.is_reversed() => message!("tiebreak-reversed", name = name),
            (_, Cut::None) => name,
            (_, Cut::Lowest) => message!("tiebreak-cut", name = name, count = 1),
            (_, Cut::TwoLowest) => message!("tiebreak-cut", name = name, count = 2),
            (_, Cut::BothEnds) => message!("tiebreak-median", name = name, count = 1),
            (_, Cut::TwoAtBothEnds) => message!("tiebreak-median", name = name, count = 2),
        }
    }

    pub fn description(self) -> Message {
        let text = Message::new(self.words().2);
        match (self, self.cut().counts()) {
            (Self::Koya(halves), _) if halves != 0 => {
                message!(
                    "tiebreak-moved-description",
                    text = text,
                    by = moved_by(halves)
                )
            }
            _ if self.is_reversed() => message!("tiebreak-reversed-description", text = text),
            (_, (0, _)) => text,
            (_, (count, 0)) => message!("tiebreak-cut-description", text = text, count = count),
            (_, (count, _)) => message!("tiebreak-median-description", text = text, count = count),
        }
    }

    /// Whether a list follows the Olympiad, which it does if it has the Olympiad's head to head. It then parts only
    /// the medallists, and other players on equal points share a place.
    pub fn settle_only_medals(tiebreaks: &[Self]) -> bool {
        tiebreaks.contains(&Self::HeadToHead)
    }

    pub const fn needs_seeds(self) -> bool {
        matches!(
            self,
            Self::Spread | Self::SpreadWithoutBest | Self::SeedsCaptured
        )
    }

    pub const fn needs_ratings(self) -> bool {
        matches!(
            self,
            Self::OpponentsRating(_)
                | Self::Performance
                | Self::PerfectPerformance
                | Self::OpponentsPerformance
                | Self::OpponentsPerfectPerformance
                | Self::Rating { .. }
        )
    }

    /// Why this step is in a line's [`skipped`](super::Line::skipped).
    pub fn why_skipped(self) -> Message {
        match self {
            _ if self.needs_seeds() => message!("tiebreak-skipped-seeds", name = self.label()),
            _ if self.needs_ratings() => message!("tiebreak-skipped-ratings", name = self.label()),
            Self::GamesAsSecond | Self::WinsAsSecond => {
                message!("tiebreak-skipped-sides", name = self.label())
            }
            _ => message!("tiebreak-skipped-rounds", name = self.label()),
        }
    }

    /// Whether the value depends on who else is in the tie.
    pub(super) const fn is_encounter(self) -> bool {
        matches!(
            self,
            Self::DirectEncounter | Self::DirectEncounterWithForfeits | Self::HeadToHead
        )
    }

    pub(super) const fn uses_opponent_values(self) -> bool {
        matches!(
            self,
            Self::Buchholz(_) | Self::ForeBuchholz(_) | Self::SonnebornBerger(_)
        )
    }

    pub(super) const fn lowest_first(self) -> bool {
        matches!(
            self,
            Self::StartNumber { reversed: false } | Self::Rating { reversed: true }
        )
    }

    pub(super) const fn cut(self) -> Cut {
        match self {
            Self::Progressive(cut)
            | Self::Buchholz(cut)
            | Self::ForeBuchholz(cut)
            | Self::SonnebornBerger(cut)
            | Self::OpponentsRating(cut) => cut,
            _ => Cut::None,
        }
    }

    const fn is_reversed(self) -> bool {
        matches!(
            self,
            Self::StartNumber { reversed: true } | Self::Rating { reversed: true }
        )
    }

    const fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::DirectEncounter => words!("DE", "de"),
            Self::DirectEncounterWithForfeits => words!("DE-P", "de-p"),
            Self::Wins => words!("WIN", "win"),
            Self::GamesWon => words!("WON", "won"),
            Self::GamesAsSecond => words!("BPG", "bpg"),
            Self::WinsAsSecond => words!("BWG", "bwg"),
            Self::Progressive(_) => words!("PS", "ps"),
            Self::RoundsElected => words!("REP", "rep"),
            Self::StandardPoints => words!("STD", "std"),
            Self::StartNumber { .. } => words!("TPN", "tpn"),
            Self::Buchholz(_) => words!("BH", "bh"),
            Self::OpponentsBuchholz => words!("AOB", "aob"),
            Self::ForeBuchholz(_) => words!("FB", "fb"),
            Self::SonnebornBerger(_) => words!("SB", "sb"),
            Self::Koya(_) => words!("KS", "ks"),
            Self::OpponentsRating(_) => words!("ARO", "aro"),
            Self::Performance => words!("TPR", "tpr"),
            Self::PerfectPerformance => words!("PTP", "ptp"),
            Self::OpponentsPerformance => words!("APRO", "apro"),
            Self::OpponentsPerfectPerformance => words!("APPO", "appo"),
            Self::Rating { .. } => words!("RTNG", "rtng"),
            Self::HeadToHead => words!("H2H", "h2h"),
            Self::Spread => words!("SPREAD", "spread"),
            Self::SpreadWithoutBest => words!("SPREAD-H1", "spread-h1"),
            Self::SeedsCaptured => words!("SEEDS", "seeds"),
        }
    }
}

fn moved_by(halves: i8) -> String {
    format!("{:+}", f32::from(halves) / 2.0)
}

impl fmt::Display for TieBreak {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self.words().0;
        match *self {
            Self::Koya(halves) if halves != 0 => write!(formatter, "{code}-L{halves:+}"),
            _ if self.is_reversed() => write!(formatter, "{code}-R"),
            _ => write!(formatter, "{code}{}", self.cut()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no tie-break has the code {0:?}")]
pub struct UnknownTieBreak(pub String);

impl FromStr for TieBreak {
    type Err = UnknownTieBreak;

    fn from_str(text: &str) -> Result<Self, UnknownTieBreak> {
        let code = text
            .trim()
            .to_ascii_uppercase()
            .replace(['/', ' ', '_'], "-");
        let koya = code
            .strip_prefix("KS-L")
            .and_then(|halves| halves.parse().ok())
            .map(Self::Koya);
        let with_cuts = [
            Self::Progressive,
            Self::Buchholz,
            Self::ForeBuchholz,
            Self::SonnebornBerger,
            Self::OpponentsRating,
        ]
        .into_iter()
        .flat_map(|tiebreak| Cut::VARIANTS.iter().copied().map(tiebreak));
        koya.or_else(|| {
            Self::ALL
                .into_iter()
                .chain(with_cuts)
                .find(|tiebreak| tiebreak.to_string() == code)
        })
        .ok_or_else(|| UnknownTieBreak(text.trim().to_owned()))
    }
}

/// The usual orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Preset {
    Olympiad,
    /// As the Olympiad plays Oware.
    OlympiadWithoutSpread,
    Swiss,
    RoundRobin,
}

impl Preset {
    pub fn tiebreaks(self) -> Vec<TieBreak> {
        use TieBreak::{
            Buchholz, DirectEncounter, HeadToHead, Koya, SonnebornBerger, SpreadWithoutBest, Wins,
        };
        let sonneborn_berger = SonnebornBerger(Cut::None);
        match self {
            Self::Olympiad => vec![HeadToHead, SpreadWithoutBest, sonneborn_berger],
            Self::OlympiadWithoutSpread => vec![HeadToHead, sonneborn_berger],
            Self::Swiss => vec![
                Buchholz(Cut::Lowest),
                Buchholz(Cut::None),
                sonneborn_berger,
                DirectEncounter,
                Wins,
            ],
            Self::RoundRobin => vec![DirectEncounter, Wins, sonneborn_berger, Koya(0)],
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Olympiad => message!("tiebreak-preset-olympiad"),
            Self::OlympiadWithoutSpread => message!("tiebreak-preset-olympiad-without-spread"),
            Self::Swiss => message!("tiebreak-preset-swiss"),
            Self::RoundRobin => message!("tiebreak-preset-round-robin"),
        }
    }
}
