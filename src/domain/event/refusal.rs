//! Why an event would not be changed.

use itertools::Itertools;

use super::{MOST_ENTRANTS, MOST_ROUNDS, Report};
use crate::domain::edit::Clash;
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::pairing::dutch::NoPairing;
use crate::message;

/// How many names or tables a message lists.
const MOST_LISTED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Someone else got there first.
    Clashes(Vec<Clash>),
    StaleResult {
        saved: Report,
        yours: Report,
    },
    /// Other players sit at the board now.
    PairedAgain,

    NoSuchGame,
    NoSuchEntrant,
    NoSuchRound(u16),
    Finished,

    // Settings and entries.
    Settings(Vec<Message>),
    FormatFixed,
    FewerRoundsThanPlayed(u16),
    BadName,
    TooManyEntrants,
    DrawIsFixed,
    NotInTheDraw(String),
    TooLateToEnter,
    HasPlayed,
    NumbersFixed,

    // Attendance.
    ByeNotInThisFormat,
    ByeRound(u16),
    ByeAlreadyGiven(String),
    Expelled(String),
    Unavailable(String),

    // Rounds.
    TooFewEntrants,
    NoMoreRounds,
    TooManyRounds,
    OpenBoards {
        round: u16,
        tables: Vec<u32>,
    },
    /// No legal pairing exists. Its players are indices into the event's entrants.
    NoLegalPairing {
        blocked: Box<NoPairing>,
        players: Vec<usize>,
    },
    NoDraft,
    OutdatedDraft,
    Unplaced(Vec<String>),
    PlacedTwice(String),
    NoBoards,
    TwoByes,
    HasResults(u16),
    TableHasResult,
    NoNextStage,
    StageUnfinished,

    // Results and places.
    OneSeedCount,
    TooManySeeds {
        seeds: u32,
        total: u32,
    },
    AgainstTheSeeds {
        seeds: u32,
        total: u32,
    },
    NothingPlayed,
    BracketUndecided,
    UnsettledBoards {
        round: u16,
        tables: Vec<u32>,
    },
    NoPoints,
    AdjustmentTooLarge,
    NotOneTie,
    HasFaults,
}

impl Refusal {
    /// Whether the cause is a change that the sender has not seen.
    pub fn is_conflict(&self) -> bool {
        matches!(
            self,
            Self::Clashes(_) | Self::StaleResult { .. } | Self::PairedAgain
        )
    }

    pub fn messages(&self) -> Vec<Message> {
        let message = match self {
            Self::Clashes(clashes) => return clashes.iter().map(Clash::message).collect(),
            Self::Settings(problems) => return problems.clone(),
            Self::StaleResult { saved, yours } => {
                message!(
                    "conflict-imported",
                    saved = saved.describe(),
                    yours = yours.describe()
                )
            }
            Self::PairedAgain => message!("conflict-paired-again"),
            Self::NoSuchGame => message!("error-not-found"),
            Self::NoSuchEntrant => message!("refused-no-entrant"),
            Self::NoSuchRound(round) => message!("refused-no-round", round = round),
            Self::Finished => message!("refused-finished"),
            Self::FormatFixed => message!("refused-format-fixed"),
            Self::FewerRoundsThanPlayed(rounds) => {
                message!("refused-rounds-played", rounds = rounds)
            }
            Self::BadName => message!("refused-name", limit = name::LONGEST),
            Self::TooManyEntrants => message!("refused-too-many-entrants", limit = MOST_ENTRANTS),
            Self::DrawIsFixed => message!("refused-draw-is-fixed"),
            Self::NotInTheDraw(name) => message!("refused-not-in-draw", name = name),
            Self::TooLateToEnter => message!("refused-too-late"),
            Self::HasPlayed => message!("refused-has-played"),
            Self::NumbersFixed => message!("refused-numbers-fixed"),
            Self::ByeNotInThisFormat => message!("refused-bye-format"),
            Self::ByeRound(round) => message!("refused-bye-round", round = round),
            Self::ByeAlreadyGiven(name) => message!("refused-bye-given", name = name),
            Self::Expelled(name) => message!("refused-expelled", name = name),
            Self::Unavailable(name) => message!("refused-unavailable", name = name),
            Self::TooFewEntrants => message!("refused-too-few"),
            Self::NoMoreRounds => message!("refused-no-more-rounds"),
            Self::TooManyRounds => message!("refused-rounds", limit = MOST_ROUNDS),
            Self::OpenBoards { round, tables } => {
                message!("refused-open-boards", round = round, boards = list(tables))
            }
            Self::NoLegalPairing { .. } => message!("refused-no-pairing"),
            Self::NoDraft => message!("refused-no-draft"),
            Self::OutdatedDraft => message!("refused-outdated"),
            Self::Unplaced(names) => message!("refused-unplaced", names = list(names)),
            Self::PlacedTwice(name) => message!("refused-placed-twice", name = name),
            Self::NoBoards => message!("refused-no-boards"),
            Self::TwoByes => message!("refused-two-byes"),
            Self::HasResults(round) => message!("refused-take-back", round = round),
            Self::TableHasResult => message!("refused-table-has-result"),
            Self::NoNextStage => message!("refused-no-next-stage"),
            Self::StageUnfinished => message!("refused-stage-unfinished"),
            Self::OneSeedCount => message!("refused-one-count"),
            Self::TooManySeeds { seeds, total } => {
                message!("refused-too-many-seeds", seeds = seeds, total = total)
            }
            Self::AgainstTheSeeds { seeds, total } => {
                message!("refused-against-seeds", seeds = seeds, total = total)
            }
            Self::BracketUndecided => message!("refused-bracket-undecided"),
            Self::NothingPlayed => message!("refused-nothing-played"),
            Self::UnsettledBoards { round, tables } => {
                message!(
                    "refused-unsettled-boards",
                    round = round,
                    boards = list(tables)
                )
            }
            Self::NoPoints => message!("refused-no-points"),
            Self::AdjustmentTooLarge => message!("refused-adjustment"),
            Self::NotOneTie => message!("refused-not-one-tie"),
            Self::HasFaults => message!("refused-has-faults"),
        };
        vec![message]
    }
}

/// For a reader that has room for one message.
impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        refusal
            .messages()
            .into_iter()
            .next()
            .unwrap_or(message!("error-fault"))
    }
}

impl From<Vec<Clash>> for Refusal {
    fn from(clashes: Vec<Clash>) -> Self {
        Self::Clashes(clashes)
    }
}

fn list(items: &[impl std::fmt::Display]) -> String {
    let shown = items.iter().take(MOST_LISTED).join(", ");
    if items.len() > MOST_LISTED {
        format!("{shown}…")
    } else {
        shown
    }
}
