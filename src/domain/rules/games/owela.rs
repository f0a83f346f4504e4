//! Owela or ǁHus: captured seeds are sown on from where they were captured.

use super::four_rows::{Facing, Lap, facing, lose_without_move};
use super::prelude::*;

#[derive(Debug)]
pub struct Owela {
    columns: usize,
    capture: Needs,
}

/// Which facing pits must hold seeds for a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Needs {
    Front,
    Both,
}

const COLUMNS: Number = Number::among(
    "columns",
    "rules-owela-columns",
    &[8, 6, 10, 12, 14, 16, 18, 20, 22, 24],
);
const CAPTURE: Words<Needs> = words!("capture", "rules-owela-capture", [
    "front" => Needs::Front,
    "both" => Needs::Both,
]);
pub const OPTIONS: &[RuleOption] = &[COLUMNS.option, CAPTURE.option];

pub fn rules(choices: &Choices) -> Owela {
    Owela {
        columns: COLUMNS.read(choices).into(),
        capture: CAPTURE.read(choices),
    }
}

impl Owela {
    /// The pits that a lap takes by landing here, if the landing pit was occupied.
    fn prey(&self, position: &Position, landing: Cell) -> Option<Facing> {
        facing(position, landing).filter(|pits| match self.capture {
            Needs::Front => position[pits.front] > 0,
            Needs::Both => position[pits.front] > 0 && position[pits.back] > 0,
        })
    }
}

impl Rules for Owela {
    /// The left half of each front row starts empty.
    fn start(&self) -> Position {
        let mut start = Position::filled(2 * self.columns, 2);
        for side in Side::BOTH {
            start.row_mut(side)[3 * self.columns / 2..].fill(0);
        }
        start
    }

    fn shape(&self) -> Shape {
        Shape::FourRows
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        if table[origin] < 2 {
            return Err(Refusal::SingleSeed);
        }
        let track = track::own_pits(table.width, table.to_move, Way::Anticlockwise);
        table.relay(Lap::Lift(origin), |table, lap| {
            let hand = lap.take_in_hand(table);
            let landing = table.sow(hand, lap.origin(), track);
            if table[landing] == 1 {
                table.pass_turn();
                return None;
            }
            Some(match self.prey(table, landing) {
                Some(prey) => Lap::Captured {
                    seeds: prey.seize(table),
                    from: landing,
                },
                None => Lap::Lift(landing),
            })
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        lose_without_move(self, table);
    }

    fn finish_repeated(&self, table: &mut Table) {
        table.finish(Outcome::Draw, EndReason::Repetition);
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn both_facing_pits_are_taken_and_sown_onward() {
        let before = "3:20 8:2 10:1 / 2:1 5:22 15:2 | 0 0 | S";
        check(
            "owela",
            before,
            "8",
            Ok("3:20 9:1 10:2 11:1 12:1 13:1 / 5:22 | 0 0 | N"),
        );
        check(
            "owela capture=both",
            before,
            "8",
            Ok("3:20 9:1 10:2 11:1 12:1 13:1 / 5:22 | 0 0 | N"),
        );
        check(
            "owela columns=6",
            "2:15 6:2 8:1 / 2:1 4:15 11:2 | 0 0 | S",
            "6",
            Ok("2:15 7:1 8:2 9:1 10:1 11:1 / 4:15 | 0 0 | N"),
        );
    }

    #[test]
    fn the_front_pit_alone_is_enough_unless_by_option() {
        let before = "3:20 8:2 10:1 / 5:23 15:2 | 0 0 | S";
        check(
            "owela",
            before,
            "8",
            Ok("3:20 9:1 10:2 11:1 12:1 / 5:23 | 0 0 | N"),
        );
        check(
            "owela capture=both",
            before,
            "8",
            Ok("3:20 9:1 11:1 12:1 / 5:23 15:2 | 0 0 | N"),
        );
    }

    #[test]
    fn the_back_pit_alone_is_safe_and_a_single_seed_cannot_start() {
        let before = "3:20 8:2 10:1 / 2:2 5:23 | 0 0 | S";
        check(
            "owela",
            before,
            "8",
            Ok("3:20 9:1 11:1 12:1 / 2:2 5:23 | 0 0 | N"),
        );
        check("owela", before, "10", Err(Refusal::SingleSeed));
    }

    #[test]
    fn a_player_left_with_single_seeds_loses() {
        check(
            "owela",
            "3:42 8:2 10:1 / 5:1 15:2 | 0 0 | S",
            "8",
            Ok("3:42 9:1 10:2 11:1 12:1 / 5:1 | 0 0 | 1-0 no_move"),
        );
    }
}
