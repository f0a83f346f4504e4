//! A round as it was issued, with its results.

use std::collections::HashSet;
use std::str::FromStr;

use chrono::{NaiveDate, NaiveDateTime};
use strum::{Display, EnumString, IntoStaticStr};

use crate::domain::id::EntrantId;
use crate::domain::outcome::{Ending, Fate, Outcome, Side};
use crate::domain::points::{Points, Scoring};
use crate::domain::rules::Ruleset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub number: u16,
    /// `None` if an imported file did not say which game was played.
    pub ruleset: Option<Ruleset>,
    pub state: RoundState,
    /// The arbiter typed or changed the pairings.
    pub by_hand: bool,
    /// Results, entries or settings have changed since it was paired. It matters only to a draft.
    pub outdated: bool,
    /// When the clock was started, in UTC.
    pub started: Option<NaiveDateTime>,
    /// In order of their numbers. Byes are kept with their entrants.
    pub boards: Vec<Board>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RoundState {
    Draft,
    Published,
}

/// Two entrants playing one or more games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The table, from 1.
    pub number: u32,
    /// Who moves first and second in the first game.
    pub seats: [EntrantId; 2],
    /// False if an imported file did not say who moved first.
    pub sides_known: bool,
    /// Set only where an imported game has a date of its own.
    pub date: Option<NaiveDate>,
    /// Never empty.
    pub games: Vec<Game>,
}

/// `result` and `seeds` name this game's first mover first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// The board's second seat moves first.
    pub reversed: bool,
    pub result: Option<GameResult>,
    pub seeds: [Option<u16>; 2],
    pub ending: Option<Ending>,
    /// Stands in for an unfinished game, so that the next round can be paired.
    pub provisional: bool,
    /// A late correction that counts for ratings only.
    pub rated_as: Option<Outcome>,
    /// Played, but marked in an imported file as not for rating.
    pub unrated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    Played(Outcome),
    /// Won by this side, or by neither.
    Forfeit(Option<Side>),
    /// Played, but by a ruling this side gets a draw and the other a loss, or both get a loss.
    Penalised(Option<Side>),
}

/// Where a game is within its event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameAddress {
    pub round: u16,
    pub board: u32,
    /// From 1.
    pub game: u16,
}

impl Round {
    pub fn new(number: u16, ruleset: Option<Ruleset>, state: RoundState) -> Self {
        Self {
            number,
            ruleset,
            state,
            by_hand: false,
            outdated: false,
            started: None,
            boards: Vec::new(),
        }
    }

    pub fn board(&self, number: u32) -> Option<&Board> {
        self.boards.get(
            self.boards
                .binary_search_by_key(&number, |board| board.number)
                .ok()?,
        )
    }

    pub(super) fn board_mut(&mut self, number: u32) -> Option<&mut Board> {
        let place = self
            .boards
            .binary_search_by_key(&number, |board| board.number)
            .ok()?;
        self.boards.get_mut(place)
    }

    pub fn board_of(&self, entrant: EntrantId) -> Option<&Board> {
        self.boards
            .iter()
            .find(|board| board.seats.contains(&entrant))
    }

    pub fn seated(&self) -> HashSet<EntrantId> {
        self.boards.iter().flat_map(|board| board.seats).collect()
    }

    pub fn games(&self) -> impl Iterator<Item = (GameAddress, &Board, &Game)> {
        self.boards.iter().flat_map(move |board| {
            let address = move |game: u16| GameAddress {
                round: self.number,
                board: board.number,
                game,
            };
            (1..=u16::MAX)
                .zip(&board.games)
                .map(move |(number, game)| (address(number), board, game))
        })
    }

    /// The boards with a game that has no result, not even a provisional one.
    pub fn open_boards(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| !board.is_complete())
    }
}

impl Board {
    /// A board with one game to play.
    pub fn new(number: u32, seats: [EntrantId; 2]) -> Self {
        Self {
            number,
            seats,
            sides_known: true,
            date: None,
            games: vec![Game::default()],
        }
    }

    pub fn game(&self, number: u16) -> Option<&Game> {
        self.games.get(usize::from(number.checked_sub(1)?))
    }

    pub(super) fn game_mut(&mut self, number: u16) -> Option<&mut Game> {
        self.games.get_mut(usize::from(number.checked_sub(1)?))
    }

    /// Its two players, whoever moves first.
    pub fn pair(&self) -> [EntrantId; 2] {
        Self::pair_of(self.seats)
    }

    pub(super) fn pair_of([one, other]: [EntrantId; 2]) -> [EntrantId; 2] {
        [one.min(other), one.max(other)]
    }

    /// Has the other player move first in one game. The other games stay as they were.
    pub(super) fn swap_sides(&mut self, number: u16) {
        let Some(game) = self.game_mut(number) else {
            return;
        };
        *game = Game {
            reversed: !game.reversed,
            ..game.clone().flipped()
        };
        self.sides_known = true;
        // The seats are those of the first game.
        if self.games.first().is_some_and(|first| first.reversed) {
            self.seats.reverse();
            for game in &mut self.games {
                game.reversed = !game.reversed;
            }
        }
    }

    pub fn is_complete(&self) -> bool {
        self.games.iter().all(|game| game.result.is_some())
    }

    pub fn side_of(&self, entrant: EntrantId) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|side| self.seats[side.index()] == entrant)
    }

    /// Who moves first and second in one of this board's games.
    pub fn seats_in(&self, game: &Game) -> [EntrantId; 2] {
        let [first, second] = self.seats;
        if game.reversed {
            [second, first]
        } else {
            [first, second]
        }
    }
}

impl Game {
    /// The side that a seat of the board has in this game.
    pub fn side_of(&self, seat: Side) -> Side {
        if self.reversed { seat.other() } else { seat }
    }

    /// The same game with the players named the other way round.
    #[must_use]
    pub fn flipped(self) -> Self {
        let result = self.result.map(GameResult::flipped);
        Self {
            result,
            seeds: [self.seeds[1], self.seeds[0]],
            rated_as: self.rated_as.map(Outcome::flipped),
            ..self
        }
    }

    pub fn was_played(&self) -> bool {
        matches!(
            self.result,
            Some(GameResult::Played(_) | GameResult::Penalised(_))
        )
    }

    /// The outcome that ratings should count, if any. A penalty says nothing of who is stronger.
    pub fn rated_outcome(&self) -> Option<Outcome> {
        match self.result {
            Some(GameResult::Played(outcome)) if !self.unrated && !self.provisional => {
                self.rated_as.or(Some(outcome))
            }
            _ => self.rated_as,
        }
    }
}

impl FromStr for GameResult {
    type Err = strum::ParseError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Self::from_code(code).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl GameResult {
    pub const ALL: [Self; 9] = [
        Self::Played(Outcome::FirstWins),
        Self::Played(Outcome::Draw),
        Self::Played(Outcome::SecondWins),
        Self::Forfeit(Some(Side::First)),
        Self::Forfeit(Some(Side::Second)),
        Self::Forfeit(None),
        Self::Penalised(Some(Side::First)),
        Self::Penalised(Some(Side::Second)),
        Self::Penalised(None),
    ];

    /// Those that the desk and the slips offer. A penalty is an arbiter's ruling.
    pub fn usual() -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(|result| !matches!(result, Self::Penalised(_)))
    }

    /// As written in forms, the API and the database.
    pub fn code(self) -> &'static str {
        match self {
            Self::Played(outcome) => outcome.into(),
            Self::Forfeit(Some(Side::First)) => "+-",
            Self::Forfeit(Some(Side::Second)) => "-+",
            Self::Forfeit(None) => "--",
            Self::Penalised(Some(Side::First)) => "1/2-0",
            Self::Penalised(Some(Side::Second)) => "0-1/2",
            Self::Penalised(None) => "0-0",
        }
    }

    /// As printed on a wall.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Played(Outcome::FirstWins) => "1–0",
            Self::Played(Outcome::Draw) => "½–½",
            Self::Played(Outcome::SecondWins) => "0–1",
            Self::Forfeit(Some(Side::First)) => "+ −",
            Self::Forfeit(Some(Side::Second)) => "− +",
            Self::Forfeit(None) => "− −",
            Self::Penalised(Some(Side::First)) => "½–0",
            Self::Penalised(Some(Side::Second)) => "0–½",
            Self::Penalised(None) => "0–0",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|result| result.code() == code)
    }

    pub fn points(self, side: Side, scoring: &Scoring) -> Points {
        match self {
            Self::Played(_) | Self::Penalised(_) => scoring.played(self.fate_of(side)),
            Self::Forfeit(winner) => scoring.forfeit(winner == Some(side)),
        }
    }

    pub fn fate_of(self, side: Side) -> Fate {
        match self {
            Self::Played(outcome) => outcome.fate_of(side),
            Self::Forfeit(winner) if winner == Some(side) => Fate::Win,
            Self::Penalised(spared) if spared == Some(side) => Fate::Draw,
            Self::Forfeit(_) | Self::Penalised(_) => Fate::Loss,
        }
    }

    /// The same result with the players named the other way round.
    #[must_use]
    pub fn flipped(self) -> Self {
        match self {
            Self::Played(outcome) => Self::Played(outcome.flipped()),
            Self::Forfeit(winner) => Self::Forfeit(winner.map(Side::other)),
            Self::Penalised(spared) => Self::Penalised(spared.map(Side::other)),
        }
    }

    /// The side that scores more.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner(),
            Self::Forfeit(winner) | Self::Penalised(winner) => winner,
        }
    }
}
