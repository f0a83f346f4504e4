//! Entering and correcting results.

use super::matches::MatchRules;
use super::{Board, Event, Game, GameAddress, GameResult, Refusal, Report};
use crate::domain::id::EntrantId;
use crate::domain::outcome::Outcome;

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

impl Seen {
    /// Whether the game holds what `report` would give it.
    fn finds_it_saved(self, saved: &Report, report: &Report) -> bool {
        match self {
            // Someone who saw the counts may clear them. Someone who did not cannot have meant to.
            Self::Page { report: seen, .. } if seen == *saved => saved == report,
            Self::Page { .. } | Self::Result(_) => saved.includes(report),
        }
    }

    /// Whether saving `report` would destroy nothing that its sender has not seen.
    fn allows(self, saved: &Report, report: &Report) -> bool {
        let only_adds_detail = saved.result.is_some() && report.includes(saved);
        match self {
            Self::Page { report: seen, .. } => seen == *saved || only_adds_detail,
            Self::Result(seen) => seen == saved.result || only_adds_detail,
        }
    }
}

impl Event {
    /// Saves a result, unless it would overwrite one that its sender has not seen. Games that it makes needless go, and
    /// in a knock-out so do the later boards that rested on the old result.
    pub fn enter_result(
        &mut self,
        address: GameAddress,
        report: Report,
        seen: Seen,
    ) -> Result<(), Refusal> {
        let (round, board, game) = self.published_game(address)?;
        let saved = Report::of(game);
        let report = report.checked(round.ruleset.as_ref())?;
        if matches!(seen, Seen::Page { seats, .. } if seats != board.seats_in(game)) {
            return Err(Refusal::PairedAgain);
        }
        if seen.finds_it_saved(&saved, &report) {
            return Ok(());
        }
        self.ensure_open()?;
        if !seen.allows(&saved, &report) {
            return Err(Refusal::StaleResult {
                saved,
                yours: report,
            });
        }

        let format = self.format_in(address.round);
        let rules = MatchRules::new(&self.settings, format);
        let pairs_on_results = format.pairs_on_results();
        let may_need_more_games = self.settings.match_games > 1 || format.elimination().is_some();
        let board = self.board_mut(address)?;
        let game = board.game_mut(address.game).ok_or(Refusal::NoSuchGame)?;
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
        if may_need_more_games {
            board.schedule_games(rules);
        }
        if address.round < self.current_round() {
            self.redraw();
        }
        if pairs_on_results
            && (saved.result != result || saved.seeds != seeds && may_need_more_games)
        {
            self.outdate_rounds_after(address.round);
        }
        Ok(())
    }

    /// Corrects an old game for the ratings while standings and medals stay as announced.
    pub fn correct_for_ratings(
        &mut self,
        address: GameAddress,
        outcome: Option<Outcome>,
    ) -> Result<(), Refusal> {
        let game = self.board_mut(address)?.game_mut(address.game);
        let game = game
            .filter(|game| game.result.is_some())
            .ok_or(Refusal::NoSuchGame)?;
        let is_as_played = game.result == outcome.map(GameResult::Played);
        game.rated_as = if is_as_played { None } else { outcome };
        Ok(())
    }

    /// Records that the other player moved first. The winner and the seeds stay with the people.
    /// `seen` is who was down to move first and second.
    pub fn swap_sides(
        &mut self,
        address: GameAddress,
        seen: [EntrantId; 2],
    ) -> Result<(), Refusal> {
        let (_, board, game) = self.published_game(address)?;
        let seats = board.seats_in(game);
        if seats == [seen[1], seen[0]] {
            return Ok(());
        }
        if seats != seen {
            return Err(Refusal::PairedAgain);
        }
        self.ensure_open()?;
        self.board_mut(address)?.swap_sides(address.game);
        if self.format_in(address.round).pairs_on_results() {
            self.outdate_rounds_after(address.round);
        }
        Ok(())
    }

    /// Whether changing this game's result is a correction, which needs a reason: later rounds were paired on it.
    pub fn is_correction(&self, address: GameAddress) -> bool {
        let is_settled = self
            .game(address)
            .is_some_and(|(.., game)| game.result.is_some() && !game.provisional);
        is_settled && address.round < self.current_round()
    }

    /// The boards of later rounds that were paired on the scores of this game's players.
    pub fn boards_paired_on(&self, address: GameAddress) -> Vec<(u16, &Board)> {
        let Some((_, played, _)) = self.game(address) else {
            return Vec::new();
        };
        if !self.format_in(address.round).pairs_on_results() {
            return Vec::new();
        }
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
