//! Ayoayo, the relay game of the game books. The Yoruba ayò is usually Oware.

use super::own_seed::OwnSeed;
use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Ayoayo {
    own_seed: OwnSeed,
}

pub fn rules(options: &Ruleset) -> Ayoayo {
    Ayoayo {
        own_seed: options.get("own_seed"),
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
