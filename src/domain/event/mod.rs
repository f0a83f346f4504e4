//! One tournament: the facts that are stored about it, and what an arbiter may do to them.

mod entrant;
mod round;
mod settings;

pub use entrant::{Category, Entrant, Medal, Placing};
pub use round::{Board, Game, GameResult, Round, RoundState};
pub use settings::{DrawnMatch, Format, KeepApart, MatchFormat, MatchScoring, Seeding, Settings, ThirdPlace};

use super::id::{EntrantId, EventId};

pub const MOST_ENTRANTS: usize = 5_000;
pub const MOST_ROUNDS: u16 = 99;

/// The number under which imported games are kept when their round is not known.
pub const UNKNOWN_ROUND: u16 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub id: EventId,
    pub slug: String,
    pub settings: Settings,
    /// Placings and medals are fixed, and the games count for ratings.
    pub finished: bool,
    /// Hidden everywhere, but kept so that the removal can be undone.
    pub removed: bool,
    /// In order of start number, which is an entrant's index plus one.
    pub entrants: Vec<Entrant>,
    /// Round 1 first, with no gaps. Only the last can be a draft.
    pub rounds: Vec<Round>,
    /// Imported games whose round is not known, numbered [`UNKNOWN_ROUND`].
    pub unnumbered: Option<Round>,
}

impl Event {
    pub fn new(id: EventId, slug: String, settings: Settings) -> Self {
        Self {
            id,
            slug,
            settings,
            finished: false,
            removed: false,
            entrants: Vec::new(),
            rounds: Vec::new(),
            unnumbered: None,
        }
    }

    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.id == id)
    }

    pub fn all_rounds(&self) -> impl Iterator<Item = &Round> {
        self.unnumbered.iter().chain(&self.rounds)
    }

    pub fn round(&self, number: u16) -> Option<&Round> {
        self.all_rounds().find(|round| round.number == number)
    }

    pub fn round_mut(&mut self, number: u16) -> Option<&mut Round> {
        self.unnumbered.iter_mut().chain(&mut self.rounds).find(|round| round.number == number)
    }

    pub fn draft(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.state == RoundState::Draft)
    }

    pub fn published_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(self.draft().is_some())]
    }
}
