//! What a page showed of a game, as one field of its form. It lets a stale save be refused, and a save be undone.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::domain::event::{Board, Game, GameResult, Report, Seen};
use crate::domain::id::EntrantId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownGame {
    pub seats: [EntrantId; 2],
    pub report: Report,
}

impl ShownGame {
    pub fn of(board: &Board, game: &Game) -> Self {
        Self {
            seats: board.seats_in(game),
            report: Report::of(game),
        }
    }

    pub fn seen(self) -> Seen {
        Seen::Page {
            seats: self.seats,
            report: self.report,
        }
    }
}

impl fmt::Display for ShownGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.seats;
        let Report {
            result,
            seeds,
            ending,
            provisional,
        } = self.report;
        let result = result.map_or("", GameResult::code);
        let ending = ending.map_or("", Into::into);
        let [first_seeds, second_seeds] = seeds.map(|count| count.iter().join(""));
        write!(
            formatter,
            "{first},{second},{result},{first_seeds},{second_seeds},{ending},{provisional}"
        )
    }
}

impl FromStr for ShownGame {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [
            first,
            second,
            result,
            first_seeds,
            second_seeds,
            ending,
            provisional,
        ] = text.split(',').collect_array().ok_or(())?;
        let seats = [
            EntrantId(first.parse().map_err(drop)?),
            EntrantId(second.parse().map_err(drop)?),
        ];
        let seeds = [first_seeds.parse().ok(), second_seeds.parse().ok()];
        let report = Report {
            result: GameResult::from_code(result),
            seeds,
            ending: ending.parse().ok(),
            provisional: provisional == "true",
        };
        Ok(Self { seats, report })
    }
}
