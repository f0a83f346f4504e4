//! Das Bohnenspiel: capture twos, fours and sixes in either row.

use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Bohnenspiel;

pub fn rules(_: &Choices) -> Bohnenspiel {
    Bohnenspiel
}

impl Rules for Bohnenspiel {
    fn start(&self) -> Position {
        Position::filled(PITS, 6)
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let landing = table.lap(origin, track::ring(PITS));
        table.capture_backwards(landing, 2 * PITS, |seeds| matches!(seeds, 2 | 4 | 6));
        table.pass_turn();
        Ok(())
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if table.is_empty(table.to_move) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::check;

    #[test]
    fn twos_fours_and_sixes_are_taken_in_a_chain_through_both_rows() {
        check(
            "bohnenspiel",
            "0 0 0 1 3 1 / 3 5 0 0 0 2 | 28 29 | S",
            "5",
            Ok("0 0 0 1 0 0 / 0 0 0 0 0 2 | 40 29 | N"),
        );
        check(
            "bohnenspiel",
            "1 7 0 0 0 0 / 0 0 0 0 2 3 | 30 29 | N",
            "5",
            Ok("0 7 0 0 0 0 / 0 0 0 0 0 0 | 30 35 | S"),
        );
    }

    #[test]
    fn an_eight_stays() {
        check(
            "bohnenspiel",
            "1 7 0 0 0 0 / 0 0 0 0 2 3 | 30 29 | S",
            "1",
            Ok("0 8 0 0 0 0 / 0 0 0 0 2 3 | 30 29 | N"),
        );
    }

    #[test]
    fn when_a_player_has_no_seeds_the_other_keeps_the_rest() {
        check(
            "bohnenspiel",
            "3 0 0 0 0 1 / 1 0 0 0 0 0 | 32 35 | S",
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 37 35 | 1-0 no_move"),
        );
    }

    #[test]
    fn a_position_ends_the_game_when_it_stands_for_the_third_time() {
        check(
            "bohnenspiel",
            "1 0 0 0 0 0 / 1 0 0 0 0 0 | 35 35 | S",
            "1 1 2 2 3 3 4 4 5 5 6 6 1 1 2 2 3 3 4 4 5 5 6 6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 36 36 | 1/2-1/2 repetition"),
        );
    }
}
