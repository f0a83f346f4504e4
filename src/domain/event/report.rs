//! What a result slip says.

use super::{Game, GameResult, Refusal};
use crate::domain::message::Message;
use crate::domain::outcome::{Ending, Outcome, Side};
use crate::domain::rules::Ruleset;
use crate::message;

/// With nothing on it, it clears the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub result: Option<GameResult>,
    pub seeds: [Option<u16>; 2],
    pub ending: Option<Ending>,
    pub provisional: bool,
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
        if self.seeds == [None; 2] {
            return None;
        }
        let [first, second] = self
            .seeds
            .map(|count| count.map_or_else(|| "?".to_owned(), |count| count.to_string()));
        Some(format!("{first}:{second}"))
    }

    /// Takes the result from the seeds if only they are given, and refuses counts that no game could end with.
    pub fn checked(self, ruleset: Option<&Ruleset>) -> Result<Self, Refusal> {
        let result = match (self.result, self.seeds) {
            (None, [None, None]) => return Ok(Self::default()),
            (None, [Some(first), Some(second)]) => {
                GameResult::Played(Outcome::by_score(first, second))
            }
            (None, _) => return Err(Refusal::OneSeedCount),
            (Some(GameResult::Forfeit(_)), _) => {
                return Ok(Self {
                    seeds: [None; 2],
                    ending: None,
                    ..self
                });
            }
            (Some(result), _) => result,
        };
        let checked = Self {
            result: Some(result),
            ..self
        };
        let Some(total) = ruleset.and_then(Ruleset::total_seeds).map(u32::from) else {
            return Ok(checked);
        };
        let counts = self.seeds.map(|count| u32::from(count.unwrap_or(0)));
        let seeds = counts[0] + counts[1];
        if seeds > total {
            return Err(Refusal::TooManySeeds { seeds, total });
        }
        let overrides_seeds = matches!(result, GameResult::Penalised(_))
            || self.ending.is_some_and(Ending::overrides_seeds);
        for side in Side::BOTH {
            let seeds = counts[side.index()];
            if seeds * 2 > total && result.winner() != Some(side) && !overrides_seeds {
                return Err(Refusal::AgainstTheSeeds { seeds, total });
            }
        }
        Ok(checked)
    }

    /// All that two reports say, unless they differ on something.
    pub fn combined(self, other: Self) -> Option<Self> {
        let seeds = [0, 1].map(|side| self.seeds[side].or(other.seeds[side]));
        let both = Self {
            seeds,
            ending: self.ending.or(other.ending),
            ..self
        };
        both.includes(&other).then_some(both)
    }

    /// Whether saving `other` over this would add nothing to it.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let mut counts = self.seeds.iter().zip(other.seeds);
        self.result == other.result
            && self.provisional == other.provisional
            && counts.all(|(own, other)| other.is_none() || *own == other)
            && (other.ending.is_none() || self.ending == other.ending)
    }
}
