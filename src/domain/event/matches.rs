//! The games on one board as a match: its score, its winner, and how many games it still needs.

use super::{Board, DrawnMatch, Format, Game, GameResult, MatchScoring, Settings};
use crate::domain::outcome::{Outcome, Side};
use crate::domain::points::{Points, Scoring};

impl Board {
    /// Games won by each seat, over the board or by forfeit.
    pub fn wins(&self) -> [usize; 2] {
        Side::BOTH.map(|seat| {
            let won =
                |game: &&Game| game.result.and_then(GameResult::winner) == Some(game.side_of(seat));
            self.games.iter().filter(won).count()
        })
    }

    /// Each seat's points from the games finished so far.
    pub fn game_points(&self, scoring: &Scoring) -> [Points; 2] {
        Side::BOTH.map(|seat| {
            self.games
                .iter()
                .filter_map(|game| Some(game.result?.points(game.side_of(seat), scoring)))
                .sum()
        })
    }

    /// Each seat's seeds over the games played, unless a count is missing.
    pub fn seeds(&self) -> Option<[u32; 2]> {
        let mut played = self
            .games
            .iter()
            .filter(|game| matches!(game.result, Some(GameResult::Played(_))));
        played.try_fold([0, 0], |[first, second], game| {
            let of = |seat: Side| game.seeds[game.side_of(seat).index()].map(u32::from);
            Some([first + of(Side::First)?, second + of(Side::Second)?])
        })
    }

    /// The whole match as one result, by seat. It is a forfeit only if no game was played.
    pub fn result(&self) -> Option<GameResult> {
        let [first, second] = self.wins();
        let outcome = Outcome::by_score(first, second);
        let played = self
            .games
            .iter()
            .any(|game| matches!(game.result, Some(GameResult::Played(_))));
        self.is_complete().then(|| {
            if played {
                GameResult::Played(outcome)
            } else {
                GameResult::Forfeit(outcome.winner())
            }
        })
    }

    /// The score for a wall: one game's result, or the running score of a match.
    pub fn score(&self) -> Option<String> {
        match self.games.as_slice() {
            [_] => self.result().map(|result| result.symbol().to_owned()),
            games => games.iter().any(|game| game.result.is_some()).then(|| {
                let [first, second] = self.game_points(&Scoring::default());
                format!("{first:#}–{second:#}")
            }),
        }
    }

    pub fn is_provisional(&self) -> bool {
        self.games.iter().any(|game| game.provisional)
    }

    /// What each seat takes to the standings so far.
    pub fn points(&self, settings: &Settings) -> [Points; 2] {
        match (settings.matches.scored, self.result()) {
            (MatchScoring::ByGame, _) => self.game_points(&settings.scoring),
            (MatchScoring::ByMatch, Some(result)) => {
                Side::BOTH.map(|seat| result.points(seat, &settings.scoring))
            }
            (MatchScoring::ByMatch, None) => [Points::ZERO; 2],
        }
    }

    /// Lists the games that are sure to be needed, given the results so far. A game with a result is never dropped.
    pub fn schedule_games(&mut self, settings: &Settings) {
        let entered = self
            .games
            .iter()
            .rposition(|game| game.result.is_some())
            .map_or(0, |last| last + 1);
        self.games.truncate(entered);
        let finished = self
            .games
            .iter()
            .filter(|game| game.result.is_some())
            .count();
        let left = usize::from(settings.matches.games).saturating_sub(finished);
        let [first, second] = self.wins();
        let to_play = match left.checked_sub(first.abs_diff(second)) {
            _ if !settings.matches.best_of => left,
            // Even if the leader wins them all, it takes this many to be out of reach.
            Some(margin) => (margin / 2 + 1).min(left),
            None => 0,
        };
        self.add_games_up_to((finished + to_play).max(1));
        if self.needs_play_off(settings) {
            self.add_games_up_to(self.games.len() + 1);
        }
    }

    /// Gives every game that is needed to one seat, or to neither.
    pub(super) fn forfeit(&mut self, winner: Option<Side>, settings: &Settings) {
        while let Some(game) = self.games.iter_mut().find(|game| game.result.is_none()) {
            game.result = Some(GameResult::Forfeit(winner.map(|seat| game.side_of(seat))));
            self.schedule_games(settings);
        }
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

    fn needs_play_off(&self, settings: &Settings) -> bool {
        let drawn = settings.format == Format::KnockOut
            && self.result() == Some(GameResult::Played(Outcome::Draw));
        let abandoned = self
            .games
            .last()
            .is_some_and(|game| game.result == Some(GameResult::Forfeit(None)));
        let settled = match settings.drawn_match {
            DrawnMatch::PlayOff => false,
            DrawnMatch::MoreSeeds => self.seeds().is_some_and(|[first, second]| first != second),
            DrawnMatch::HigherSeed => true,
        };
        drawn && !abandoned && !settled
    }
}

impl Settings {
    /// What a whole round is worth. Where games are scored, a bye counts as many as it takes to win the match.
    pub fn round_scoring(&self) -> Scoring {
        let games = i32::from(self.matches.games);
        let times = match self.matches.scored {
            MatchScoring::ByMatch => 1,
            MatchScoring::ByGame if self.matches.best_of => games / 2 + 1,
            MatchScoring::ByGame => games,
        };
        let Scoring {
            win,
            draw,
            loss,
            bye,
            absent,
        } = self.scoring;
        Scoring {
            win: win * times,
            draw: draw * times,
            loss: loss * times,
            bye: bye * times,
            absent: absent * times,
        }
    }
}
