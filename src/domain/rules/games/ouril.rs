//! Ouril, as played in Cape Verde: Oware in which single seeds wait and a grand slam must be fed at once.

use super::prelude::*;

const PITS: usize = 6;
const MAJORITY: u16 = 25;

#[derive(Debug)]
pub struct Ouril;

pub fn rules(_: &Choices) -> Ouril {
    Ouril
}

impl Rules for Ouril {
    fn start(&self) -> Position {
        Position::filled(PITS, 4)
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        if table[origin] == 1 && table.row(mover).iter().any(|&seeds| seeds > 1) {
            return Err(Refusal::SingleSeed);
        }
        if table.is_empty(mover.other()) && !table.reaches_opponent(origin) {
            return Err(Refusal::MustFeed);
        }
        let landing = table.lap(origin, track::skipping(track::ring(PITS), origin));
        let chain = table.opposing_chain(landing, |seeds| matches!(seeds, 2 | 3));
        for pit in chain.rev() {
            table.capture(pit, mover);
        }
        if !table.is_empty(mover.other()) {
            table.pass_turn();
        }
        Ok(())
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if table.a_store_holds(MAJORITY) {
            table.finish_by_stores(EndReason::Majority);
        } else if !self.has_move(table) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn a_single_seed_waits_for_the_larger_pits() {
        check(
            "ouril",
            "1 0 0 2 0 0 / 1 0 0 0 0 3 | 20 21 | S",
            "1",
            Err(Refusal::SingleSeed),
        );
        check(
            "ouril",
            "1 0 0 1 0 0 / 1 0 0 0 0 3 | 21 21 | S",
            "1",
            Ok("0 1 0 1 0 0 / 1 0 0 0 0 3 | 21 21 | N"),
        );
    }

    #[test]
    fn twos_and_threes_are_taken_in_a_chain() {
        check(
            "ouril",
            "2 0 0 0 0 3 / 3 2 1 0 0 2 | 17 18 | S",
            "6",
            Ok("2 0 0 0 0 0 / 4 0 0 0 0 2 | 22 18 | N"),
        );
        check(
            "ouril",
            "2 0 0 0 0 3 / 3 2 1 0 0 2 | 20 15 | S",
            "6",
            Ok("2 0 0 0 0 0 / 4 0 0 0 0 2 | 25 15 | 1-0 majority"),
        );
    }

    #[test]
    fn a_grand_slam_stands_and_the_captor_must_feed_at_once() {
        let before = "2 0 0 4 0 2 / 1 2 0 0 0 0 | 17 20 | S";
        check(
            "ouril",
            before,
            "6",
            Ok("2 0 0 4 0 0 / 0 0 0 0 0 0 | 22 20 | S"),
        );
        check("ouril", before, "6 1", Err(Refusal::MustFeed));
    }

    #[test]
    fn a_captor_who_cannot_feed_keeps_their_row() {
        check(
            "ouril",
            "2 0 0 0 0 2 / 1 1 0 0 0 0 | 18 24 | S",
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 24 24 | 1/2-1/2 no_move"),
        );
    }
}
