//! What someone says the result was.

use std::fmt;

use crate::domain::message::Message;
use crate::domain::outcome::{Ending, Outcome, Side};
use crate::domain::rules::{FairScores, Game};
use crate::message;

const DASHES: [char; 5] = ['-', '–', '—', '−', ':'];
const HALVES: [&str; 4] = ["1/2", "½", "0.5", "0,5"];

/// South's side first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub outcome: Outcome,
    pub seeds: [Option<u16>; 2],
}

impl From<Outcome> for Claim {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            seeds: [None; 2],
        }
    }
}

impl Claim {
    /// Reads `1-0`, `½–½`, `0,5 - 0,5`, a seed score such as `25-23`, or a solitaire's `won` or `lost`.
    pub fn parse(text: &str) -> Option<Self> {
        match at_end(text.trim())? {
            ("", claim) => Some(claim),
            _ => None,
        }
    }

    #[must_use]
    pub fn flipped(self) -> Self {
        Self {
            outcome: self.outcome.flipped(),
            seeds: [self.seeds[1], self.seeds[0]],
        }
    }

    /// Why the board does not bear this out, once every move is played.
    pub(super) fn objection(self, game: &Game, ending: Option<Ending>) -> Option<Message> {
        let end = game.position().end();
        if let Some(end) = end
            && end.outcome != self.outcome
        {
            return Some(message!(
                "record-other-result",
                stated = self.to_string(),
                board = end.outcome.to_string()
            ));
        }
        if !game.shape().has_stores() {
            return None;
        }
        let [south, north] = game.position().stores();
        let is_excused = ending.is_some_and(Ending::overrides_seeds);
        match end {
            Some(_) if !self.has_one_of(game.fair_scores()) => Some(message!(
                "record-other-score",
                stated = self.to_string(),
                south = south,
                north = north
            )),
            None if !is_excused && !self.is_within_reach(game) => Some(message!(
                "record-impossible-result",
                stated = self.to_string(),
                south = south,
                north = north
            )),
            _ => None,
        }
    }

    /// Whether an unfinished game could still end so.
    fn is_within_reach(self, game: &Game) -> bool {
        let position = game.position();
        let could_be_gathered = |side: Side| {
            let store = position.stores()[side.index()];
            let reach = store..=store + position.seeds_on_board();
            self.seeds[side.index()].is_none_or(|seeds| reach.contains(&seeds))
        };
        game.could_end_in(self.outcome) && Side::BOTH.into_iter().all(could_be_gathered)
    }

    fn has_one_of(self, scores: FairScores) -> bool {
        self.has(scores.stores) || self.has(scores.before_sweep) || self.has(scores.with_own_rows)
    }

    fn has(self, score: [u16; 2]) -> bool {
        self.seeds
            .into_iter()
            .zip(score)
            .all(|(stated, real)| stated.is_none_or(|stated| stated == real))
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seeds = self
            .seeds
            .map(|seeds| seeds.map_or_else(|| "?".to_owned(), |seeds| seeds.to_string()));
        match self.seeds {
            [None, None] => self.outcome.fmt(out),
            _ => write!(out, "{} ({}-{})", self.outcome, seeds[0], seeds[1]),
        }
    }
}

/// Parts the moves from the result that follows them, if one does. Remarks may come after it.
pub fn split_off(text: &str) -> (&str, Option<Claim>) {
    let mut rest = text.trim_end();
    loop {
        if let Some((moves, claim)) =
            at_end(rest).filter(|(moves, _)| !moves.ends_with(char::is_alphabetic))
        {
            return (moves, Some(claim));
        }
        let remark = match rest.as_bytes().last() {
            Some(b'}') => rest.rfind('{'),
            Some(b')') => rest.rfind('('),
            _ => rest
                .rfind([';', '\n'])
                .filter(|&at| rest[at..].starts_with(';')),
        };
        let Some(start) = remark else {
            return (text, None);
        };
        rest = rest[..start].trim_end();
    }
}

pub fn ends_with_result(text: &str) -> bool {
    split_off(text).1.is_some()
}

fn at_end(text: &str) -> Option<(&str, Claim)> {
    for (word, outcome) in [("won", Outcome::FirstWins), ("lost", Outcome::SecondWins)] {
        if let Some(before) = text.strip_suffix(word) {
            return Some((before, outcome.into()));
        }
    }
    let (rest, north) = figure_at_end(text)?;
    let (before, south) = figure_at_end(rest.trim_end().strip_suffix(DASHES)?.trim_end())?;
    let claim = match (south, north) {
        (Figure::Half, Figure::Half) => Outcome::Draw.into(),
        // A win is worth two points in some federations' tables.
        (Figure::Whole(south), Figure::Whole(north))
            if matches!(south.saturating_add(north), 1 | 2) =>
        {
            Outcome::by_score(south, north).into()
        }
        (Figure::Whole(0), Figure::Whole(0)) => return None,
        (Figure::Whole(south), Figure::Whole(north)) => Claim {
            outcome: Outcome::by_score(south, north),
            seeds: [Some(south), Some(north)],
        },
        _ => return None,
    };
    Some((before, claim))
}

enum Figure {
    Half,
    Whole(u16),
}

fn figure_at_end(text: &str) -> Option<(&str, Figure)> {
    if let Some(before) = HALVES.into_iter().find_map(|half| text.strip_suffix(half)) {
        return Some((before, Figure::Half));
    }
    let before = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some((before, Figure::Whole(text[before.len()..].parse().ok()?)))
}
