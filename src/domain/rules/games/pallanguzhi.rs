//! Pallanguzhi: sow on from the next pit, capture beyond a gap, and take fours in passing.

use super::prelude::*;

const PITS: usize = 7;

#[derive(Debug)]
pub struct Pallanguzhi {
    seeds: u16,
    fours: Fours,
}

/// Who gets a pit that a dropped seed makes exactly four.
#[derive(Clone, Copy, Debug)]
enum Fours {
    Owner,
    Sower,
    None,
}

const SEEDS: Number = Number::among("seeds", "rules-seeds", &[6, 5, 4]);
const FOURS: Words<Fours> = words!("fours", "rules-pallanguzhi-fours", [
    "owner" => Fours::Owner,
    "sower" => Fours::Sower,
    "none" => Fours::None,
]);
pub const OPTIONS: &[RuleOption] = &[SEEDS.option, FOURS.option];

pub fn rules(choices: &Choices) -> Pallanguzhi {
    Pallanguzhi {
        seeds: SEEDS.read(choices).into(),
        fours: FOURS.read(choices),
    }
}

impl Rules for Pallanguzhi {
    fn start(&self) -> Position {
        Position::filled(PITS, self.seeds)
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        let track = track::unburnt(track::ring(PITS), table.burnt);
        table.relay(origin, |table, origin| {
            let hand = table.lift(origin);
            let landing =
                table.sow_watching(hand, origin, track, |table, pit, _| match self.fours {
                    Fours::Owner if table[pit] == 4 => table.collect(pit, table.owner(pit)),
                    Fours::Sower if table[pit] == 4 => table.capture(pit, mover),
                    _ => {}
                });
            let next = track(landing);
            if table[next] > 0 {
                return Some(next);
            }
            table.capture(track(next), mover);
            table.pass_turn();
            None
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if !self.has_move(table) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        }
    }

    fn allows_burnt_pits(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::check;

    #[test]
    fn the_next_pit_is_sown_on_and_the_pit_beyond_a_gap_is_taken() {
        check(
            "pallanguzhi",
            "2 0 0 1 0 0 5 / 1 0 0 0 0 0 2 | 36 37 | S",
            "1",
            Ok("0 1 1 0 1 0 0 / 1 0 0 0 0 0 2 | 41 37 | N"),
        );
    }

    #[test]
    fn a_pit_that_is_made_four_goes_to_its_owner_the_sower_or_nobody() {
        let before = "1 0 0 0 0 0 2 / 3 0 0 0 0 0 1 | 38 39 | S";
        check(
            "pallanguzhi",
            before,
            "7",
            Ok("1 0 0 0 0 0 0 / 0 1 0 0 0 0 1 | 38 43 | N"),
        );
        check(
            "pallanguzhi fours=sower",
            before,
            "7",
            Ok("1 0 0 0 0 0 0 / 0 1 0 0 0 0 1 | 42 39 | N"),
        );
        check(
            "pallanguzhi fours=none",
            before,
            "7",
            Ok("1 0 0 0 0 0 0 / 4 1 0 0 0 0 1 | 38 39 | N"),
        );
    }

    #[test]
    fn a_pit_that_already_holds_four_stays() {
        check(
            "pallanguzhi seeds=4",
            "1 0 0 0 4 0 0 / 4 0 0 0 0 0 0 | 23 24 | S",
            "1",
            Ok("0 1 0 0 4 0 0 / 4 0 0 0 0 0 0 | 23 24 | N"),
        );
    }

    #[test]
    fn a_burnt_pit_is_no_gap() {
        check(
            "pallanguzhi",
            "1 0 0 0 0 1 0 / x 0 3 0 0 0 1 | 39 39 | S",
            "6",
            Ok("1 0 0 0 0 0 1 / x 0 0 0 0 0 1 | 42 39 | N"),
        );
    }

    #[test]
    fn with_no_move_left_each_keeps_their_own() {
        check(
            "pallanguzhi",
            "0 3 0 0 0 1 0 / 0 2 0 0 0 0 0 | 38 40 | S",
            "6",
            Ok("0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 | 44 40 | 1-0 no_move"),
        );
    }
}
