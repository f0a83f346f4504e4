//! The games on one board as a match: its score, its winner, and how many games it still needs.

use super::{Board, DrawnMatch, Format, Game, GameResult, MatchScoring, Settings};
use crate::domain::outcome::{Fate, Outcome, Side};
use crate::domain::points::{Points, Scoring};

/// What decides how many games a match has.
#[derive(Clone, Copy, Debug)]
pub struct MatchRules {
    games: usize,
    best_of: bool,
    /// `None` if a match may end level.
    drawn_match: Option<DrawnMatch>,
}

impl MatchRules {
    pub fn new(settings: &Settings, format: &Format) -> Self {
        Self {
            games: settings.match_games.into(),
            best_of: settings.best_of,
            drawn_match: format.elimination().map(|rules| rules.drawn_match),
        }
    }

    /// Whether the results decide which games are played. If not, a match keeps any extra games that a file gave it.
    fn stops_when_decided(self) -> bool {
        self.best_of || self.drawn_match.is_some()
    }
}

impl Board {
    /// Each seat's points from the games finished so far.
    pub fn game_points(&self, scoring: &Scoring) -> [Points; 2] {
        Side::BOTH.map(|seat| {
            let points = |game: &Game| Some(game.result?.points(game.side_of(seat), scoring));
            self.games.iter().filter_map(points).sum()
        })
    }

    /// Each seat's seeds over the games played, unless a count is missing.
    pub fn seeds(&self) -> Option<[u32; 2]> {
        seeds(&self.games)
    }

    pub(super) fn seat_with_more_seeds(&self) -> Option<Side> {
        let [first, second] = self.seeds()?;
        Outcome::by_score(first, second).winner()
    }

    /// The whole match as one result, by seat. It is a forfeit only if no game was played.
    pub fn result(&self) -> Option<GameResult> {
        result(&self.games)
    }

    pub fn is_forfeited(&self) -> bool {
        matches!(self.result(), Some(GameResult::Forfeit(_)))
    }

    pub fn has_a_result(&self) -> bool {
        self.games.iter().any(|game| game.result.is_some())
    }

    /// The score for a wall: one game's result, or the running score of a match.
    pub fn score(&self) -> Option<String> {
        if !self.has_a_result() {
            return None;
        }
        if self.games.len() == 1 {
            return self.result().map(|result| result.symbol().to_owned());
        }
        let [first, second] = self.game_points(&Scoring::default());
        Some(format!("{first:#}–{second:#}"))
    }

    pub fn is_provisional(&self) -> bool {
        self.games.iter().any(|game| game.provisional)
    }

    /// What each seat takes to the standings so far.
    pub fn points(&self, settings: &Settings) -> [Points; 2] {
        let scoring = settings.scoring();
        match (settings.match_scoring, self.result()) {
            (MatchScoring::ByGame, _) => self.game_points(&scoring),
            (MatchScoring::ByMatch, Some(result)) => {
                Side::BOTH.map(|seat| result.points(seat, &scoring))
            }
            (MatchScoring::ByMatch, None) => [Points::ZERO; 2],
        }
    }

    /// Lists the games that are sure to be needed, given the results so far, and drops those that were not.
    pub(super) fn schedule_games(&mut self, rules: MatchRules) {
        if let Some(needed) = self.games_needed(rules) {
            self.games.truncate(needed);
            return;
        }
        let entered = self.games.iter().rposition(|game| game.result.is_some());
        self.games.truncate(entered.map_or(0, |last| last + 1));
        let finished = self
            .games
            .iter()
            .filter(|game| game.result.is_some())
            .count();
        let left = rules.games.saturating_sub(finished);
        let to_play = if rules.best_of {
            // Even if the leader wins them all, it takes this many to be out of reach.
            let margin = (2 * left).saturating_sub(lead(&self.games));
            (margin / 4 + 1).min(left)
        } else {
            left
        };
        self.add_games_up_to((finished + to_play).max(1));
        if self.is_complete() && rules.drawn_match.is_some() {
            self.add_games_up_to(self.games.len() + 1);
        }
    }

    /// Whether it holds a game that was played after the match was decided.
    pub(super) fn has_needless_game(&self, rules: MatchRules) -> bool {
        self.games_needed(rules)
            .is_some_and(|needed| needed < self.games.len())
    }

    /// Gives every game that is needed to one seat, or to neither.
    pub(super) fn forfeit(&mut self, winner: Option<Side>, rules: MatchRules) {
        while let Some(game) = self.games.iter_mut().find(|game| game.result.is_none()) {
            game.result = Some(GameResult::Forfeit(winner.map(|seat| game.side_of(seat))));
            self.schedule_games(rules);
        }
    }

    /// How many games it took to decide the match, if it stops then and they have been played.
    fn games_needed(&self, rules: MatchRules) -> Option<usize> {
        if !rules.stops_when_decided() {
            return None;
        }
        (1..=self.games.len()).find(|count| is_decided(&self.games[..*count], rules))
    }

    fn add_games_up_to(&mut self, count: usize) {
        while self.games.len() < count {
            let reversed = self.games.last().is_some_and(|last| !last.reversed);
            self.games.push(Game {
                reversed,
                ..Game::default()
            });
        }
    }
}

fn is_decided(games: &[Game], rules: MatchRules) -> bool {
    let Some(result) = result(games) else {
        return false;
    };
    let left = rules.games.saturating_sub(games.len());
    if left > 0 {
        return rules.best_of && lead(games) > 2 * left;
    }
    let is_level = result == GameResult::Played(Outcome::Draw);
    let is_abandoned = games
        .last()
        .is_some_and(|game| game.result == Some(GameResult::Forfeit(None)));
    if !is_level || is_abandoned {
        return true;
    }
    match rules.drawn_match {
        None | Some(DrawnMatch::HigherSeed) => true,
        Some(DrawnMatch::MoreSeeds) => seeds(games).is_some_and(|[first, second]| first != second),
        Some(DrawnMatch::PlayOff) => false,
    }
}

/// By seat: two for a win and one for a draw, whatever the event's points.
fn halves(games: &[Game]) -> [usize; 2] {
    Side::BOTH.map(|seat| {
        let fates = games
            .iter()
            .filter_map(|game| Some(game.result?.fate_of(game.side_of(seat))));
        let halves = fates.map(|fate| match fate {
            Fate::Win => 2,
            Fate::Draw => 1,
            Fate::Loss => 0,
        });
        halves.sum()
    })
}

fn lead(games: &[Game]) -> usize {
    let [first, second] = halves(games);
    first.abs_diff(second)
}

fn result(games: &[Game]) -> Option<GameResult> {
    if games.iter().any(|game| game.result.is_none()) {
        return None;
    }
    if let [only] = games {
        return only.result.map(|result| {
            if only.reversed {
                result.flipped()
            } else {
                result
            }
        });
    }
    let [first, second] = halves(games);
    let outcome = Outcome::by_score(first, second);
    Some(if !games.iter().any(Game::was_played) {
        GameResult::Forfeit(outcome.winner())
    } else if first + second == 0 {
        GameResult::Penalised(None)
    } else {
        GameResult::Played(outcome)
    })
}

fn seeds(games: &[Game]) -> Option<[u32; 2]> {
    let mut totals = [0, 0];
    for game in games.iter().filter(|game| game.was_played()) {
        for seat in Side::BOTH {
            totals[seat.index()] += u32::from(game.seeds[game.side_of(seat).index()]?);
        }
    }
    Some(totals)
}
