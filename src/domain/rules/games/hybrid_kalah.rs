//! Hybrid Kalah: Kalah with the even capture of Togyzkumalak, a reversed sweep, and relays by agreement.

use super::own_seed::OwnSeed;
use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct HybridKalah {
    pub seeds: u16,
    pub first_seed: FirstSeed,
    pub relay: Relay,
    pub own_seed: OwnSeed,
}

#[derive(Clone, Copy, Debug, Default, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum FirstSeed {
    #[default]
    Source,
    Next,
}

/// Which pit is sown on when a lap ends in an occupied pit without a capture.
#[derive(Clone, Copy, Debug, Default, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Relay {
    #[default]
    None,
    Last,
    /// Pussa-kanawa.
    Next,
}

pub fn rules(options: &Ruleset) -> HybridKalah {
    HybridKalah {
        seeds: options.get("seeds"),
        first_seed: options.get("first_seed"),
        relay: options.get("relay"),
        own_seed: options.get("own_seed"),
    }
}

impl HybridKalah {
    /// Settles a lap, and names the pit to sow on from, if any.
    fn after_lap(&self, table: &mut Table, landing: Cell) -> Option<Cell> {
        let mover = table.to_move;
        if landing == store(mover) {
            return None;
        }
        let next = if table[landing] == 1 {
            self.own_seed.capture(table, landing, mover);
            None
        } else if table.owner(landing) != mover && table[landing].is_multiple_of(2) {
            table.capture(landing, mover);
            None
        } else {
            match self.relay {
                Relay::None => None,
                Relay::Last => Some(landing),
                Relay::Next => Some(track::ring(PITS)(landing)).filter(|&pit| table[pit] > 0),
            }
        };
        if next.is_none() {
            table.pass_turn();
        }
        next
    }
}

impl Rules for HybridKalah {
    fn start(&self) -> Position {
        Position::filled(PITS, self.seeds)
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let track = track::ring_with_store(PITS, table.to_move);
        // Only a move's first lap can leave a seed behind.
        table.relay((origin, self.first_seed), |table, (origin, first_seed)| {
            let hand = match first_seed {
                FirstSeed::Source => table.lift_all_but_one(origin),
                FirstSeed::Next => table.lift(origin),
            };
            let landing = table.sow(hand, origin, track);
            Some((self.after_lap(table, landing)?, FirstSeed::Next))
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if let Some(ran_out) = table.empty_side() {
            table.finish_sweeping(|_| ran_out, EndReason::RowEmpty);
        }
    }
}
