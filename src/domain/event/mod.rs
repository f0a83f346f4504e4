//! One tournament: the facts that are stored about it, and what an arbiter may do to them.

mod changes;
mod configure;
mod digest;
mod drafting;
mod entrant;
mod entries;
mod knockout;
mod matches;
mod placings;
mod rearranging;
mod results;
mod round;
mod scores;
mod settings;
mod swiss;

pub use changes::{Change, Topic, mention, replace_mentions};
pub use digest::{Digest, Place, Played};
pub use drafting::{Leeway, Meeting, NotPaired};
pub use entrant::{Category, Entrant, Medal, MedalRuling, Placing};
pub use entries::Attendance;
pub use knockout::{Bracket, Tie};
pub use placings::Ranking;
pub use results::{Report, ResultRefused, Seen};
pub use round::{Board, Game, GameAddress, GameResult, Round, RoundState};
pub use settings::{
    DrawnMatch, Format, KeepApart, MatchFormat, MatchScoring, Seeding, Settings, ThirdPlace,
};
pub use swiss::Explained;

use std::collections::HashMap;

use super::id::{EntrantId, EventId};
use super::message::Message;
use crate::message;

pub const MOST_ENTRANTS: usize = 5_000;
pub const MOST_ROUNDS: u16 = 99;
pub const MOST_GAMES_IN_A_MATCH: u8 = 25;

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

    /// Each entrant's index in `entrants`, for work on many of them.
    pub fn indices(&self) -> HashMap<EntrantId, usize> {
        self.entrants
            .iter()
            .enumerate()
            .map(|(index, entrant)| (entrant.id, index))
            .collect()
    }

    pub fn game(&self, address: GameAddress) -> Option<(&Round, &Board, &Game)> {
        let round = self.round(address.round)?;
        let board = round.board(address.board)?;
        Some((round, board, board.game(address.game)?))
    }

    /// Who moves first and second in a game of a published round.
    pub fn seats_at(&self, address: GameAddress) -> Option<[EntrantId; 2]> {
        let (_, board, game) = self
            .game(address)
            .filter(|(round, ..)| round.state == RoundState::Published)?;
        Some(board.seats_in(game))
    }

    pub fn all_rounds(&self) -> impl Iterator<Item = &Round> {
        self.unnumbered.iter().chain(&self.rounds)
    }

    pub fn round(&self, number: u16) -> Option<&Round> {
        self.all_rounds().find(|round| round.number == number)
    }

    pub fn round_mut(&mut self, number: u16) -> Option<&mut Round> {
        self.unnumbered
            .iter_mut()
            .chain(&mut self.rounds)
            .find(|round| round.number == number)
    }

    pub fn draft(&self) -> Option<&Round> {
        self.rounds
            .last()
            .filter(|round| round.state == RoundState::Draft)
    }

    pub fn published_rounds(&self) -> &[Round] {
        &self.rounds[..self.rounds.len() - usize::from(self.draft().is_some())]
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

    fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Message> {
        self.entrants
            .iter_mut()
            .find(|entrant| entrant.id == id)
            .ok_or(message!("refused-no-entrant"))
    }

    fn ensure_open(&self) -> Result<(), Message> {
        if self.finished {
            Err(message!("refused-finished"))
        } else {
            Ok(())
        }
    }
}
