//! Tchuka Ruma, a solitaire: bring every seed to the Ruma without ending a lap in an empty pit.

use super::prelude::*;

const RUMA: Cell = store(Side::First);

#[derive(Debug)]
pub struct TchukaRuma {
    pits: usize,
    seeds: u16,
}

const PITS: Number = Number::up_to("pits", "rules-tchuka-pits", 20, 4);
const SEEDS: Number = Number::up_to("seeds", "rules-seeds", 255, 2);
pub const OPTIONS: &[RuleOption] = &[PITS.option, SEEDS.option];

pub fn rules(choices: &Choices) -> TchukaRuma {
    TchukaRuma {
        pits: PITS.read(choices).into(),
        seeds: SEEDS.read(choices).into(),
    }
}

impl Rules for TchukaRuma {
    fn start(&self) -> Position {
        let mut start = Position::filled(self.pits, self.seeds);
        start.row_mut(Side::Second).fill(0);
        start
    }

    fn shape(&self) -> Shape {
        Shape::OneRow
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let track = |cell| match cell {
            RUMA => 0,
            _ if cell + 1 == self.pits => RUMA,
            _ => cell + 1,
        };
        table.relay(origin, |table, origin| {
            let landing = table.lap(origin, track);
            if landing == RUMA {
                return None;
            }
            if table[landing] > 1 {
                return Some(landing);
            }
            table.finish(Outcome::SecondWins, EndReason::EmptyPit);
            None
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if table.is_empty(Side::First) {
            table.finish(Outcome::FirstWins, EndReason::BoardEmpty);
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn a_last_seed_in_the_ruma_earns_a_free_choice() {
        check("tchuka_ruma", START, "3", Ok("2 2 0 3 | 1 0 | S"));
        check(
            "tchuka_ruma pits=3 seeds=3",
            START,
            "1",
            Ok("0 4 4 | 1 0 | S"),
        );
    }

    #[test]
    fn an_occupied_pit_is_sown_on_and_an_empty_one_loses() {
        check(
            "tchuka_ruma",
            START,
            "1",
            Ok("1 3 0 3 | 1 0 | 0-1 empty_pit"),
        );
    }

    #[test]
    fn every_seed_in_the_ruma_wins() {
        check(
            "tchuka_ruma",
            "0 0 2 1 | 5 0 | S",
            "4 3 4",
            Ok("0 0 0 0 | 8 0 | 1-0 board_empty"),
        );
    }
}
