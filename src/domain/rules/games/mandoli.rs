//! Mandoli, reconstructed from a traveller's note of 1810: capture up to two even pits in either row.

use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Mandoli;

pub fn rules(_: &Choices) -> Mandoli {
    Mandoli
}

impl Rules for Mandoli {
    fn start(&self) -> Position {
        let mut start = Position::filled(PITS, 6);
        start.opening = 2;
        start
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let landing = table.lap(origin, track::ring(PITS));
        match table.opening {
            0 => table.capture_backwards(landing, 2, |seeds| seeds.is_multiple_of(2)),
            _ => table.opening -= 1,
        }
        table.pass_turn();
        Ok(())
    }

    /// The seeds left count for nobody.
    fn judge(&self, table: &mut Table, _: Side) {
        if table.is_empty(table.to_move) {
            table.finish_by_stores(EndReason::NoMove);
        }
    }

    fn finish_repeated(&self, table: &mut Table) {
        table.finish_by_stores(EndReason::Repetition);
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn a_first_move_captures_nothing() {
        check(
            "mandoli",
            START,
            "1 1",
            Ok("1 8 7 7 7 7 / 0 7 7 7 7 7 | 0 0 | S"),
        );
    }

    #[test]
    fn at_most_two_even_pits_are_taken_in_either_row() {
        check(
            "mandoli",
            START,
            "1 1 3",
            Ok("1 8 0 8 8 8 / 1 8 0 0 7 7 | 16 0 | N"),
        );
        check(
            "mandoli",
            "1 3 0 0 0 1 / 1 0 0 0 0 0 | 33 33 | S",
            "1",
            Ok("0 0 0 0 0 1 / 1 0 0 0 0 0 | 37 33 | N"),
        );
    }

    #[test]
    fn the_seeds_left_count_for_nobody() {
        check(
            "mandoli",
            "5 0 0 0 0 1 / 1 0 0 0 0 0 | 31 34 | S",
            "6",
            Ok("5 0 0 0 0 0 / 0 0 0 0 0 0 | 33 34 | 0-1 no_move"),
        );
    }
}
