//! Turkish Mangala: one setting of Hybrid Kalah, with its own options for the end of a set.

use super::hybrid_kalah::{FirstSeed, HybridKalah, Relay};
use super::own_seed::OwnSeed;
use super::prelude::*;

const SOWING: HybridKalah = HybridKalah {
    seeds: 4,
    first_seed: FirstSeed::Source,
    relay: Relay::None,
    own_seed: OwnSeed::TakenWithCapture,
};
const MAJORITY: u16 = 25;

#[derive(Debug)]
pub struct Mangala {
    sweep: Sweep,
    stop_at_majority: bool,
}

#[derive(Clone, Copy, Debug)]
enum Sweep {
    EmptySide,
    Mover,
}

const SWEEP: Words<Sweep> = words!("sweep", "rules-mangala-sweep", [
    "empty_side" => Sweep::EmptySide,
    "mover" => Sweep::Mover,
]);
const STOP_AT_MAJORITY: Switch = Switch::off("stop_at_majority", "rules-majority");
pub const OPTIONS: &[RuleOption] = &[SWEEP.option, STOP_AT_MAJORITY.option];

pub fn rules(choices: &Choices) -> Mangala {
    Mangala {
        sweep: SWEEP.read(choices),
        stop_at_majority: STOP_AT_MAJORITY.read(choices),
    }
}

impl Rules for Mangala {
    fn start(&self) -> Position {
        SOWING.start()
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        SOWING.play(table, origin)
    }

    fn judge(&self, table: &mut Table, mover: Side) {
        if let Some(ran_out) = table.empty_side() {
            let taker = match self.sweep {
                Sweep::EmptySide => ran_out,
                Sweep::Mover => mover,
            };
            table.finish_sweeping(|_| taker, EndReason::RowEmpty);
        } else if self.stop_at_majority && table.a_store_holds(MAJORITY) {
            table.finish_by_stores(EndReason::Majority);
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::check;

    #[test]
    fn an_even_opposing_pit_is_taken() {
        check(
            "mangala",
            "3 0 0 0 2 4 / 1 3 0 2 0 1 | 16 16 | S",
            "6",
            Ok("3 0 0 0 2 1 / 2 0 0 2 0 1 | 21 16 | N"),
        );
    }

    #[test]
    fn an_own_empty_pit_captures_only_if_it_faces_seeds() {
        check(
            "mangala",
            "3 0 0 0 2 4 / 1 3 0 2 0 1 | 16 16 | S",
            "1",
            Ok("1 1 0 0 2 4 / 1 3 0 0 0 1 | 19 16 | N"),
        );
        check(
            "mangala",
            "2 0 0 0 0 1 / 1 0 0 0 0 1 | 22 21 | S",
            "1",
            Ok("1 1 0 0 0 1 / 1 0 0 0 0 1 | 22 21 | N"),
        );
    }

    #[test]
    fn a_single_seed_into_the_store_earns_another_move() {
        check(
            "mangala",
            "2 0 0 0 0 1 / 1 0 0 0 0 1 | 22 21 | S",
            "6",
            Ok("2 0 0 0 0 0 / 1 0 0 0 0 1 | 23 21 | S"),
        );
    }

    #[test]
    fn the_rest_goes_to_the_side_that_ran_out_or_by_option_to_the_mover() {
        let before = "0 5 0 0 0 3 / 3 0 0 0 0 0 | 16 21 | S";
        check(
            "mangala",
            before,
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 21 27 | 0-1 row_empty"),
        );
        check(
            "mangala sweep=mover",
            before,
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 27 21 | 1-0 row_empty"),
        );
    }

    #[test]
    fn twenty_five_stops_the_set_only_by_option() {
        let before = "3 0 0 0 2 4 / 1 3 0 2 0 1 | 20 12 | S";
        check(
            "mangala",
            before,
            "6",
            Ok("3 0 0 0 2 1 / 2 0 0 2 0 1 | 25 12 | N"),
        );
        check(
            "mangala stop_at_majority=true",
            before,
            "6",
            Ok("3 0 0 0 2 1 / 2 0 0 2 0 1 | 25 12 | 1-0 majority"),
        );
    }
}
