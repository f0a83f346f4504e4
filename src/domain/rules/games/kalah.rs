//! Kalah: sow through your own store, move again from it, capture from your own empty pits.

use super::own_seed::OwnSeed;
use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Kalah {
    seeds: u16,
    capture: OwnSeed,
    end_when: EndWhen,
    stop_at_majority: bool,
    pie_rule: bool,
}

#[derive(Clone, Copy, Debug)]
enum EndWhen {
    AnyRowEmpty,
    PlayerToMoveEmpty,
}

const SEEDS: Number = Number::among("seeds", "rules-seeds", &[4, 3, 5, 6]);
const CAPTURE: Words<OwnSeed> = words!("capture", "rules-kalah-capture", [
    "standard" => OwnSeed::TakenWithCapture,
    "empty" => OwnSeed::AlwaysTaken,
    "opposite_only" => OwnSeed::Stays,
]);
const END_WHEN: Words<EndWhen> = words!("end_when", "rules-kalah-end", [
    "any_row_empty" => EndWhen::AnyRowEmpty,
    "player_to_move_empty" => EndWhen::PlayerToMoveEmpty,
]);
const STOP_AT_MAJORITY: Switch = Switch::off("stop_at_majority", "rules-majority");
const PIE_RULE: Switch = Switch::off("pie_rule", "rules-kalah-pie");
pub const OPTIONS: &[RuleOption] = &[
    SEEDS.option,
    CAPTURE.option,
    END_WHEN.option,
    STOP_AT_MAJORITY.option,
    PIE_RULE.option,
];

pub fn rules(choices: &Choices) -> Kalah {
    Kalah {
        seeds: SEEDS.read(choices).into(),
        capture: CAPTURE.read(choices),
        end_when: END_WHEN.read(choices),
        stop_at_majority: STOP_AT_MAJORITY.read(choices),
        pie_rule: PIE_RULE.read(choices),
    }
}

impl Rules for Kalah {
    fn start(&self) -> Position {
        let mut start = Position::filled(PITS, self.seeds);
        start.opening = self.pie_rule.into();
        start
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        if mover == Side::Second {
            table.opening = 0;
        }
        let landing = table.lap(origin, track::ring_with_store(PITS, mover));
        if landing != store(mover) {
            self.capture.capture(table, landing, mover);
            table.pass_turn();
        }
        Ok(())
    }

    /// The pie rule: North's first move may be to take over South. The board stays as it is.
    fn play_special(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        if *chosen != Move::Swap || !self.pie_rule {
            return Err(Refusal::NotInThisGame);
        }
        if table.opening == 0 || table.to_move == Side::First {
            return Err(Refusal::TooLateToSwap);
        }
        table.opening = 0;
        table.swapped = true;
        Ok(())
    }

    fn candidates(&self, position: &Position) -> Vec<Move> {
        let mut candidates: Vec<Move> = each_pit(position).collect();
        if self.pie_rule {
            candidates.push(Move::Swap);
        }
        candidates
    }

    fn judge(&self, table: &mut Table, _: Side) {
        let out_of_seeds = match self.end_when {
            EndWhen::AnyRowEmpty => table.empty_side().is_some(),
            EndWhen::PlayerToMoveEmpty => table.is_empty(table.to_move),
        };
        if out_of_seeds {
            table.finish_sweeping_own_rows(EndReason::RowEmpty);
        } else if self.stop_at_majority && table.a_store_holds(PITS as u16 * self.seeds + 1) {
            table.finish_by_stores(EndReason::Majority);
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn a_last_seed_in_the_store_earns_another_move() {
        check(
            "kalah",
            "2 0 1 0 2 1 / 1 3 0 0 2 1 | 18 17 | S",
            "5",
            Ok("2 0 1 0 0 2 / 1 3 0 0 2 1 | 19 17 | S"),
        );
        check(
            "kalah seeds=3",
            START,
            "4",
            Ok("3 3 3 0 4 4 / 3 3 3 3 3 3 | 1 0 | S"),
        );
        check(
            "kalah seeds=5",
            START,
            "2",
            Ok("5 0 6 6 6 6 / 5 5 5 5 5 5 | 1 0 | S"),
        );
        check(
            "kalah seeds=6",
            START,
            "1",
            Ok("0 7 7 7 7 7 / 6 6 6 6 6 6 | 1 0 | S"),
        );
    }

    #[test]
    fn sowing_passes_over_the_opposing_store() {
        check(
            "kalah",
            "1 0 0 0 0 9 / 1 0 0 0 0 0 | 19 18 | S",
            "6",
            Ok("2 0 0 0 0 0 / 2 1 1 1 0 1 | 22 18 | N"),
        );
    }

    #[test]
    fn a_last_seed_in_an_own_empty_pit_takes_the_pit_that_faces_it() {
        let before = "2 0 0 1 0 0 / 1 0 0 5 0 2 | 19 18 | S";
        check(
            "kalah",
            before,
            "1",
            Ok("0 1 0 1 0 0 / 1 0 0 0 0 2 | 25 18 | N"),
        );
        check(
            "kalah capture=opposite_only",
            before,
            "1",
            Ok("0 1 1 1 0 0 / 1 0 0 0 0 2 | 24 18 | N"),
        );
    }

    #[test]
    fn facing_an_empty_pit_the_last_seed_is_taken_only_by_option() {
        let before = "2 0 0 1 0 0 / 1 0 0 5 0 2 | 19 18 | S";
        check(
            "kalah",
            before,
            "4",
            Ok("2 0 0 0 1 0 / 1 0 0 5 0 2 | 19 18 | N"),
        );
        check(
            "kalah capture=empty",
            before,
            "4",
            Ok("2 0 0 0 0 0 / 1 0 0 5 0 2 | 20 18 | N"),
        );
    }

    #[test]
    fn an_empty_pit_of_the_opponent_captures_nothing() {
        check(
            "kalah",
            "1 0 0 0 4 3 / 2 0 0 0 0 1 | 19 18 | S",
            "6",
            Ok("1 0 0 0 4 0 / 3 1 0 0 0 1 | 20 18 | N"),
        );
    }

    #[test]
    fn an_empty_row_ends_the_game_and_each_keeps_their_own() {
        let before = "0 0 0 0 0 2 / 1 0 0 3 0 0 | 22 20 | S";
        check(
            "kalah",
            before,
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 23 25 | 0-1 row_empty"),
        );
        check(
            "kalah end_when=player_to_move_empty",
            before,
            "6",
            Ok("0 0 0 0 0 0 / 2 0 0 3 0 0 | 23 20 | N"),
        );
    }

    #[test]
    fn more_than_half_the_seeds_stop_the_game_by_option() {
        check(
            "kalah stop_at_majority=true",
            "2 0 0 1 0 0 / 1 0 0 5 0 2 | 19 18 | S",
            "1",
            Ok("0 1 0 1 0 0 / 1 0 0 0 0 2 | 25 18 | 1-0 majority"),
        );
        check(
            "kalah stop_at_majority=true",
            "2 0 0 1 0 0 / 1 0 0 5 0 2 | 18 19 | S",
            "1",
            Ok("0 1 0 1 0 0 / 1 0 0 0 0 2 | 24 19 | N"),
        );
    }

    #[test]
    fn the_pie_rule_is_open_only_after_the_first_turn() {
        check(
            "kalah pie_rule=true",
            START,
            "1 swap",
            Ok("0 5 5 5 5 4 / 4 4 4 4 4 4 | 0 0 | N"),
        );
        check(
            "kalah pie_rule=true",
            START,
            "3 swap",
            Err(Refusal::TooLateToSwap),
        );
        check(
            "kalah pie_rule=true",
            START,
            "1 1 6 swap",
            Err(Refusal::TooLateToSwap),
        );
        check("kalah", START, "1 swap", Err(Refusal::NotInThisGame));
    }
}
