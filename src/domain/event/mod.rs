//! One tournament: the facts that are stored about it, and what an arbiter may do to them.
//!
//! An [`Event`] is closed. Each change is a method that may refuse, and [`Event::faults`] names what no saved event may
//! hold.

mod attendance;
mod change;
mod configure;
mod difference;
mod digest;
mod drafting;
mod entrant;
mod entries;
mod faults;
mod format;
mod importing;
mod matches;
mod next_step;
mod placings;
mod ranking;
mod rearranging;
mod refusal;
mod report;
mod results;
mod round;
mod rulings;
mod scores;
mod settings;
mod stage;

pub use attendance::Attendance;
pub use change::{Change, Topic, mention, replace_mentions};
pub use difference::Difference;
pub use digest::{Digest, Place, Played};
pub use entrant::{
    Category, Entrant, Medal, MedalRuling, Particulars, Placing, Rulings, TieOrder, TieSettler,
};
pub use faults::Fault;
pub use format::{
    Bracket, DrawnMatch, Explained, Format, FormatKind, KnockOut, Meeting, RoundRobin, Swiss,
    ThirdPlace, Tie,
};
pub use importing::{Described, ImportedRound};
pub use next_step::NextStep;
pub use ranking::Ranking;
pub use refusal::Refusal;
pub use report::Report;
pub use results::Seen;
pub use round::{Board, Game, GameAddress, GameResult, Round, RoundState};
pub use settings::{MatchScoring, Seeding, Settings, TieBreaks};
pub use stage::Stage;

use std::collections::HashMap;

use super::id::{EntrantId, EventId};

pub const MOST_ENTRANTS: usize = 5_000;
pub const MOST_ROUNDS: u16 = 99;
pub const MOST_GAMES_IN_A_MATCH: u8 = 25;

/// The number under which imported games are kept when their round is not known.
pub const UNKNOWN_ROUND: u16 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    id: EventId,
    slug: String,
    settings: Settings,
    finished: bool,
    removed: bool,
    entrants: Vec<Entrant>,
    last_entrant_id: EntrantId,
    stages: Vec<Stage>,
    rounds: Vec<Round>,
    unnumbered: Option<Round>,
}

/// An event as it was saved, which an older version may have left with faults.
pub struct Stored {
    pub id: EventId,
    pub slug: String,
    pub settings: Settings,
    pub finished: bool,
    pub removed: bool,
    pub entrants: Vec<Entrant>,
    pub last_entrant_id: EntrantId,
    pub stages: Vec<Stage>,
    /// In order of their numbers, from any of unknown round.
    pub rounds: Vec<Round>,
}

impl From<Stored> for Event {
    fn from(stored: Stored) -> Self {
        let mut rounds = stored.rounds;
        let unnumbered = rounds
            .extract_if(.., |round| round.number == UNKNOWN_ROUND)
            .next();
        Self {
            id: stored.id,
            slug: stored.slug,
            settings: stored.settings,
            finished: stored.finished,
            removed: stored.removed,
            entrants: stored.entrants,
            last_entrant_id: stored.last_entrant_id,
            stages: stored.stages,
            rounds,
            unnumbered,
        }
    }
}

impl Event {
    /// An event that has no id or address until it is [registered](Self::register).
    pub fn new(settings: Settings) -> Self {
        Self {
            id: EventId(0),
            slug: String::new(),
            settings,
            finished: false,
            removed: false,
            entrants: Vec::new(),
            last_entrant_id: EntrantId(0),
            stages: vec![Stage::OPENING],
            rounds: Vec::new(),
            unnumbered: None,
        }
    }

    pub fn register(&mut self, id: EventId, slug: String) {
        self.id = id;
        self.slug = slug;
    }

    pub fn id(&self) -> EventId {
        self.id
    }

    pub fn slug(&self) -> &str {
        &self.slug
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Placings and medals are fixed, and the games count for ratings.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Hidden everywhere, but kept so that the removal can be undone.
    pub fn is_removed(&self) -> bool {
        self.removed
    }

    pub fn set_removed(&mut self, removed: bool) {
        self.removed = removed;
    }

    /// In order of start number, which is an entrant's index plus one.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The highest id that has ever been given, whether or not its entrant is still here.
    pub fn last_entrant_id(&self) -> EntrantId {
        self.last_entrant_id
    }

    pub fn entrant(&self, id: EntrantId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.id == id)
    }

    /// Each entrant's index in [`Self::entrants`], for work on many of them.
    pub fn indices(&self) -> HashMap<EntrantId, usize> {
        let numbered = self.entrants.iter().enumerate();
        numbered
            .map(|(index, entrant)| (entrant.id, index))
            .collect()
    }

    /// Round 1 first, with no gaps. Only the last can be a draft.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Imported games whose round is not known, numbered [`UNKNOWN_ROUND`].
    pub fn unnumbered(&self) -> Option<&Round> {
        self.unnumbered.as_ref()
    }

    pub fn all_rounds(&self) -> impl Iterator<Item = &Round> {
        self.unnumbered.iter().chain(&self.rounds)
    }

    /// All but the draft.
    pub fn issued_rounds(&self) -> impl Iterator<Item = &Round> {
        self.unnumbered.iter().chain(self.published_rounds())
    }

    pub fn published_rounds(&self) -> &[Round] {
        let drafts = usize::from(self.draft().is_some());
        &self.rounds[..self.rounds.len() - drafts]
    }

    pub fn draft(&self) -> Option<&Round> {
        self.rounds
            .last()
            .filter(|round| round.state == RoundState::Draft)
    }

    pub fn round(&self, number: u16) -> Option<&Round> {
        self.all_rounds().find(|round| round.number == number)
    }

    pub fn game(&self, address: GameAddress) -> Option<(&Round, &Board, &Game)> {
        let round = self.round(address.round)?;
        let board = round.board(address.board)?;
        Some((round, board, board.game(address.game)?))
    }

    /// Who moves first and second in a game of a published round.
    pub fn seats_at(&self, address: GameAddress) -> Option<[EntrantId; 2]> {
        let (_, board, game) = self.published_game(address).ok()?;
        Some(board.seats_in(game))
    }

    /// The number of the last published round, or 0 before the first.
    pub fn current_round(&self) -> u16 {
        self.published_rounds()
            .last()
            .map_or(0, |round| round.number)
    }

    /// The round that is in draft, or would be paired next.
    pub fn next_round(&self) -> u16 {
        self.current_round().saturating_add(1)
    }

    pub fn has_games(&self) -> bool {
        self.unnumbered.is_some() || self.current_round() > 0
    }

    /// What a visitor may know: everything but the draft.
    #[must_use]
    pub fn without_draft(&self) -> Self {
        let mut event = self.clone();
        event.discard_draft();
        event
    }

    fn published_game(&self, address: GameAddress) -> Result<(&Round, &Board, &Game), Refusal> {
        match self.game(address) {
            Some(found) if found.0.state == RoundState::Published => Ok(found),
            _ => Err(Refusal::NoSuchGame),
        }
    }

    fn round_mut(&mut self, number: u16) -> Option<&mut Round> {
        let mut rounds = self.unnumbered.iter_mut().chain(&mut self.rounds);
        rounds.find(|round| round.number == number)
    }

    fn board_mut(&mut self, address: GameAddress) -> Result<&mut Board, Refusal> {
        let round = self.round_mut(address.round).ok_or(Refusal::NoSuchGame)?;
        round.board_mut(address.board).ok_or(Refusal::NoSuchGame)
    }

    fn find_entrant(&self, id: EntrantId) -> Result<&Entrant, Refusal> {
        self.entrant(id).ok_or(Refusal::NoSuchEntrant)
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Refusal> {
        let found = self.entrants.iter_mut().find(|entrant| entrant.id == id);
        found.ok_or(Refusal::NoSuchEntrant)
    }

    fn ensure_open(&self) -> Result<(), Refusal> {
        if self.finished {
            return Err(Refusal::Finished);
        }
        Ok(())
    }
}
