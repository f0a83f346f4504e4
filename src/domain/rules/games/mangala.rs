//! Turkish Mangala: one setting of Hybrid Kalah, with its own options for the end of a set.

use super::hybrid_kalah::{FirstSeed, HybridKalah, Relay};
use super::own_seed::OwnSeed;
use super::prelude::*;

const SOWING: HybridKalah = HybridKalah {
    seeds: 4,
    first_seed: FirstSeed::Source,
    relay: Relay::None,
    own_seed: OwnSeed::TakenWithCapture,
};
const MAJORITY: u16 = 25;

#[derive(Debug)]
pub struct Mangala {
    sweep: Sweep,
    stop_at_majority: bool,
}

#[derive(Clone, Copy, Debug, Default, EnumString)]
#[strum(serialize_all = "snake_case")]
enum Sweep {
    #[default]
    EmptySide,
    Mover,
}

pub fn rules(options: &Ruleset) -> Mangala {
    Mangala {
        sweep: options.get("sweep"),
        stop_at_majority: options.get("stop_at_majority"),
    }
}

impl Rules for Mangala {
    fn start(&self) -> Position {
        SOWING.start()
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        SOWING.play(table, origin)
    }

    fn judge(&self, table: &mut Table, mover: Side) {
        if let Some(ran_out) = table.empty_side() {
            let taker = match self.sweep {
                Sweep::EmptySide => ran_out,
                Sweep::Mover => mover,
            };
            table.finish_sweeping(|_| taker, EndReason::RowEmpty);
        } else if self.stop_at_majority && table.a_store_holds(MAJORITY) {
            table.finish_by_stores(EndReason::Majority);
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}
