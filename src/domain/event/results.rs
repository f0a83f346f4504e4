//! Entering and correcting results.

use super::{Event, Game, GameAddress, GameResult, RoundState};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::{Ending, Outcome, Side};
use crate::domain::rules::Ruleset;
use crate::message;

/// What a result slip says. With nothing on it, it clears the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub result: Option<GameResult>,
    pub seeds: [Option<u16>; 2],
    pub ending: Option<Ending>,
    pub provisional: bool,
}

/// What the person entering a result believed the game held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// A page shows who is playing and all of the result.
    Page {
        seats: [EntrantId; 2],
        report: Report,
    },
    /// A script names only the result.
    Result(Option<GameResult>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultRefused {
    NoSuchGame,
    /// Someone else saved this in the meantime.
    Stale(Report),
    /// Other players sit at the board now.
    Repaired,
    Invalid(Message),
}

impl From<Message> for ResultRefused {
    fn from(message: Message) -> Self {
        Self::Invalid(message)
    }
}

impl Report {
    pub fn of(game: &Game) -> Self {
        Self {
            result: game.result,
            seeds: game.seeds,
            ending: game.ending,
            provisional: game.provisional,
        }
    }

    /// The result and any seed counts, such as `1–0 (25:20)`.
    pub fn describe(&self) -> Message {
        let Some(result) = self.result else {
            return message!("result-none");
        };
        match self.seeds_text() {
            Some(seeds) => message!("result-with-seeds", result = result.symbol(), seeds = seeds),
            None => message!("result-alone", result = result.symbol()),
        }
    }

    pub fn seeds_text(&self) -> Option<String> {
        let [first, second] = self
            .seeds
            .map(|count| count.map_or_else(|| "?".to_owned(), |count| count.to_string()));
        self.seeds
            .iter()
            .any(Option::is_some)
            .then(|| format!("{first}:{second}"))
    }

    /// Takes the result from the seeds if only they are given, and refuses counts that no game could end with.
    pub fn checked(self, ruleset: Option<&Ruleset>) -> Result<Self, Message> {
        let outcome = match (self.result, self.seeds) {
            (None, [None, None]) => return Ok(Self::default()),
            (None, [Some(first), Some(second)]) => Outcome::by_score(first, second),
            (None, _) => return Err(message!("refused-one-count")),
            (Some(GameResult::Forfeit(_)), _) => {
                return Ok(Self {
                    seeds: [None; 2],
                    ending: None,
                    ..self
                });
            }
            (Some(GameResult::Played(outcome)), _) => outcome,
        };
        if let Some(total) = ruleset.and_then(Ruleset::total_seeds).map(u32::from) {
            let seeds = self.seeds.map(|count| u32::from(count.unwrap_or(0)));
            if seeds[0] + seeds[1] > total {
                return Err(message!(
                    "refused-too-many-seeds",
                    seeds = seeds[0] + seeds[1],
                    total = total
                ));
            }
            let majority = Side::BOTH
                .into_iter()
                .find(|side| seeds[side.index()] * 2 > total);
            if let Some(side) = majority.filter(|side| outcome.winner() != Some(*side))
                && !self.ending.is_some_and(Ending::overrides_seeds)
            {
                return Err(message!(
                    "refused-against-seeds",
                    seeds = seeds[side.index()],
                    total = total
                ));
            }
        }
        Ok(Self {
            result: Some(GameResult::Played(outcome)),
            ..self
        })
    }

    /// All that two reports say, unless they differ on something.
    pub fn combined(self, other: Self) -> Option<Self> {
        let seeds = [0, 1].map(|side| self.seeds[side].or(other.seeds[side]));
        Some(Self {
            seeds,
            ending: self.ending.or(other.ending),
            ..self
        })
        .filter(|both| both.includes(&other))
    }

    /// Whether saving `other` over this would add nothing to it.
    fn includes(&self, other: &Self) -> bool {
        let seeds = Side::BOTH.iter().all(|side| {
            other.seeds[side.index()].is_none_or(|count| self.seeds[side.index()] == Some(count))
        });
        (self.result, self.provisional) == (other.result, other.provisional)
            && seeds
            && other
                .ending
                .is_none_or(|ending| self.ending == Some(ending))
    }
}

impl Event {
    /// Saves a result, unless it would overwrite one that its sender has not seen.
    pub fn enter_result(
        &mut self,
        address: GameAddress,
        report: Report,
        seen: Seen,
    ) -> Result<(), ResultRefused> {
        let found = self
            .game(address)
            .filter(|(round, ..)| round.state == RoundState::Published);
        let (round, board, game) = found.ok_or(ResultRefused::NoSuchGame)?;
        let (saved, report) = (Report::of(game), report.checked(round.ruleset.as_ref())?);
        let (up_to_date, already_saved) = match seen {
            Seen::Page { seats, .. } if seats != board.seats_in(game) => {
                return Err(ResultRefused::Repaired);
            }
            // Someone who saw the counts may clear them. Someone who did not cannot have meant to.
            Seen::Page { report: seen, .. } if seen == saved => (true, saved == report),
            Seen::Page { .. } => (
                report.includes(&saved) && saved.result.is_some(),
                saved.includes(&report),
            ),
            Seen::Result(seen) => (
                seen == saved.result || report.includes(&saved),
                saved.includes(&report),
            ),
        };
        if already_saved {
            return Ok(());
        }
        self.ensure_open()?;
        if !up_to_date {
            return Err(ResultRefused::Stale(saved));
        }
        let settings = self.settings.clone();
        let board = self
            .round_mut(address.round)
            .and_then(|round| round.board_mut(address.board));
        let board = board.ok_or(ResultRefused::NoSuchGame)?;
        let game = board
            .games
            .get_mut(usize::from(address.game) - 1)
            .ok_or(ResultRefused::NoSuchGame)?;
        let Report {
            result,
            seeds,
            ending,
            provisional,
        } = report;
        *game = Game {
            result,
            seeds,
            ending,
            provisional,
            rated_as: None,
            ..*game
        };
        if settings.matches.games > 1 || settings.format == super::Format::KnockOut {
            board.schedule_games(&settings);
        }
        if saved.result != result {
            self.outdate_draft();
        }
        Ok(())
    }

    /// Corrects an old game for the ratings while standings and medals stay as announced.
    pub fn correct_for_ratings(
        &mut self,
        address: GameAddress,
        outcome: Option<Outcome>,
    ) -> Result<(), ResultRefused> {
        let board = self
            .round_mut(address.round)
            .and_then(|round| round.board_mut(address.board));
        let game = board.and_then(|board| {
            board
                .games
                .get_mut(usize::from(address.game.checked_sub(1)?))
        });
        let game = game
            .filter(|game| game.result.is_some())
            .ok_or(ResultRefused::NoSuchGame)?;
        game.rated_as = outcome.filter(|outcome| game.result != Some(GameResult::Played(*outcome)));
        Ok(())
    }

    /// Whether changing this game's result is a correction, which needs a reason: later rounds were paired on it.
    pub fn is_correction(&self, address: GameAddress) -> bool {
        let settled = self
            .game(address)
            .is_some_and(|(.., game)| game.result.is_some() && !game.provisional);
        settled && address.round < self.current_round()
    }

    /// The boards of later rounds that were paired on the scores of this game's players.
    pub fn boards_paired_on(&self, address: GameAddress) -> Vec<(u16, &super::Board)> {
        let Some((_, played, _)) = self.game(address) else {
            return Vec::new();
        };
        let later = self
            .rounds
            .iter()
            .filter(|round| round.number > address.round);
        let boards = later.flat_map(|round| round.boards.iter().map(|board| (round.number, board)));
        boards
            .filter(|(_, board)| board.seats.iter().any(|seat| played.seats.contains(seat)))
            .collect()
    }
}
