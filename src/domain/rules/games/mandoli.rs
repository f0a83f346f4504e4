//! Mandoli, reconstructed from a traveller's note of 1810: capture up to two even pits in either row.

use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Mandoli;

pub fn rules(_: &Ruleset) -> Mandoli {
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
