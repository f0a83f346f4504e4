//! Das Bohnenspiel: capture twos, fours and sixes in either row.

use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Bohnenspiel;

pub fn rules(_: &Ruleset) -> Bohnenspiel {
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
