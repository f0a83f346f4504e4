//! Ayoayo, the relay game of the game books. The Yoruba ayò is usually Oware.

use super::own_seed::OwnSeed;
use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Ayoayo {
    own_seed: OwnSeed,
}

const OWN_SEED: Words<OwnSeed> = words!("own_seed", "rules-own-seed", [
    "with_capture" => OwnSeed::TakenWithCapture,
    "never" => OwnSeed::Stays,
]);
pub const OPTIONS: &[RuleOption] = &[OWN_SEED.option];

pub fn rules(choices: &Choices) -> Ayoayo {
    Ayoayo {
        own_seed: OWN_SEED.read(choices),
    }
}

impl Rules for Ayoayo {
    fn start(&self) -> Position {
        Position::filled(PITS, 4)
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        let must_feed = table.is_empty(mover.other());
        table.attempt(|table| {
            table.relay(origin, |table, origin| {
                let landing = table.lap(origin, track::skipping(track::ring(PITS), origin));
                if table[landing] > 1 {
                    return Some(landing);
                }
                self.own_seed.capture(table, landing, mover);
                table.pass_turn();
                None
            })?;
            if must_feed && table.is_empty(mover.other()) {
                Err(Refusal::MustFeed)
            } else {
                Ok(())
            }
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if !self.has_move(table) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn a_relay_that_ends_in_an_own_empty_pit_takes_the_pit_that_faces_it() {
        let before = "1 1 0 0 0 0 / 2 0 5 0 0 0 | 19 20 | S";
        check(
            "ayoayo",
            before,
            "1",
            Ok("0 0 1 0 0 0 / 2 0 0 0 0 0 | 25 20 | N"),
        );
        check(
            "ayoayo own_seed=never",
            before,
            "1",
            Ok("0 0 1 1 0 0 / 2 0 0 0 0 0 | 24 20 | N"),
        );
        check(
            "ayoayo",
            before,
            "2",
            Ok("1 0 1 0 0 0 / 2 0 5 0 0 0 | 19 20 | N"),
        );
    }

    #[test]
    fn a_long_lap_skips_its_origin() {
        // The twelfth seed falls in pit 2. The relay runs by 4, 6, North's 2, 4 and 6, and 3, to pit 6.
        check(
            "ayoayo",
            "12 0 0 0 0 0 / 0 0 0 0 0 1 | 17 18 | S",
            "1",
            Ok("1 1 0 1 3 0 / 0 0 2 0 2 0 | 20 18 | N"),
        );
    }

    #[test]
    fn an_empty_row_must_be_fed() {
        let before = "1 0 0 0 0 1 / 0 0 0 0 0 0 | 23 23 | S";
        check("ayoayo", before, "1", Err(Refusal::MustFeed));
        check(
            "ayoayo",
            before,
            "6",
            Ok("1 0 0 0 0 0 / 1 0 0 0 0 0 | 23 23 | N"),
        );
    }

    #[test]
    fn the_last_opposing_seeds_may_be_taken() {
        check(
            "ayoayo",
            "1 0 0 0 0 2 / 0 0 0 0 3 0 | 19 23 | S",
            "1",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 25 23 | 1-0 no_move"),
        );
    }
}
