//! Ouril, as played in Cape Verde: Oware in which single seeds wait and a grand slam must be fed at once.

use super::prelude::*;

const PITS: usize = 6;
const MAJORITY: u16 = 25;

#[derive(Debug)]
pub struct Ouril;

pub fn rules(_: &Ruleset) -> Ouril {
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
        chain.rev().for_each(|pit| table.capture(pit, mover));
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
