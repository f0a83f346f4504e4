//! Pallanguzhi: sow on from the next pit, capture beyond a gap, and take fours in passing.

use super::prelude::*;

const PITS: usize = 7;

#[derive(Debug)]
pub struct Pallanguzhi {
    seeds: u16,
    fours: Fours,
}

/// Who gets a pit that a dropped seed makes exactly four.
#[derive(Clone, Copy, Debug, Default, EnumString)]
#[strum(serialize_all = "snake_case")]
enum Fours {
    #[default]
    Owner,
    Sower,
    None,
}

pub fn rules(options: &Ruleset) -> Pallanguzhi {
    Pallanguzhi {
        seeds: options.get("seeds"),
        fours: options.get("fours"),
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
