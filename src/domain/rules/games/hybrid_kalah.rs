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

#[derive(Clone, Copy, Debug)]
pub enum FirstSeed {
    Source,
    Next,
}

/// Which pit is sown on when a lap ends in an occupied pit without a capture.
#[derive(Clone, Copy, Debug)]
pub enum Relay {
    None,
    Last,
    /// Pussa-kanawa.
    Next,
}

const SEEDS: Number = Number::among("seeds", "rules-seeds", &[4, 6]);
const FIRST_SEED: Words<FirstSeed> = words!("first_seed", "rules-hybrid-first", [
    "source" => FirstSeed::Source,
    "next" => FirstSeed::Next,
]);
const RELAY: Words<Relay> = words!("relay", "rules-hybrid-relay", [
    "none" => Relay::None,
    "last" => Relay::Last,
    "next" => Relay::Next,
]);
const OWN_SEED: Words<OwnSeed> = words!("own_seed", "rules-own-seed", [
    "always" => OwnSeed::AlwaysTaken,
    "with_capture" => OwnSeed::TakenWithCapture,
]);
pub const OPTIONS: &[RuleOption] = &[
    SEEDS.option,
    FIRST_SEED.option,
    RELAY.option,
    OWN_SEED.option,
];

pub fn rules(choices: &Choices) -> HybridKalah {
    HybridKalah {
        seeds: SEEDS.read(choices).into(),
        first_seed: FIRST_SEED.read(choices),
        relay: RELAY.read(choices),
        own_seed: OWN_SEED.read(choices),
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
                Relay::Next => {
                    let pit = track::ring(PITS)(landing);
                    if table[pit] > 0 { Some(pit) } else { None }
                }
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

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn the_first_seed_goes_back_or_by_option_onward() {
        check(
            "hybrid_kalah",
            START,
            "1",
            Ok("1 5 5 5 4 4 / 4 4 4 4 4 4 | 0 0 | N"),
        );
        check(
            "hybrid_kalah first_seed=next",
            START,
            "1",
            Ok("0 5 5 5 5 4 / 4 4 4 4 4 4 | 0 0 | N"),
        );
    }

    #[test]
    fn a_last_seed_in_the_store_earns_another_move() {
        check(
            "hybrid_kalah seeds=6",
            START,
            "2",
            Ok("6 1 7 7 7 7 / 6 6 6 6 6 6 | 1 0 | S"),
        );
    }

    #[test]
    fn one_even_opposing_pit_is_taken_before_any_relay() {
        let before = "1 0 0 0 0 4 / 3 5 0 0 0 1 | 17 17 | S";
        check(
            "hybrid_kalah",
            before,
            "6",
            Ok("1 0 0 0 0 1 / 4 0 0 0 0 1 | 24 17 | N"),
        );
        check(
            "hybrid_kalah relay=last",
            before,
            "6",
            Ok("1 0 0 0 0 1 / 4 0 0 0 0 1 | 24 17 | N"),
        );
    }

    #[test]
    fn a_last_seed_that_faces_an_empty_pit_is_taken_unless_by_option() {
        let before = "0 2 0 0 0 1 / 1 0 0 0 0 1 | 21 22 | S";
        check(
            "hybrid_kalah",
            before,
            "2",
            Ok("0 1 0 0 0 1 / 1 0 0 0 0 1 | 22 22 | N"),
        );
        check(
            "hybrid_kalah own_seed=with_capture",
            before,
            "2",
            Ok("0 1 1 0 0 1 / 1 0 0 0 0 1 | 21 22 | N"),
        );
    }

    #[test]
    fn a_relay_lifts_the_whole_of_the_last_pit_or_of_the_next() {
        let before = "2 1 3 0 0 0 / 1 0 4 0 0 1 | 18 18 | S";
        check(
            "hybrid_kalah",
            before,
            "1",
            Ok("1 2 3 0 0 0 / 1 0 4 0 0 1 | 18 18 | N"),
        );
        check(
            "hybrid_kalah relay=last",
            before,
            "1",
            Ok("1 0 4 0 0 0 / 1 0 0 0 0 1 | 23 18 | N"),
        );
        check(
            "hybrid_kalah relay=next",
            before,
            "1",
            Ok("1 2 0 1 1 0 / 0 0 4 0 0 1 | 20 18 | N"),
        );
    }

    #[test]
    fn whoever_runs_out_takes_the_other_row() {
        check(
            "hybrid_kalah",
            "0 0 0 0 0 1 / 2 0 0 3 0 0 | 19 23 | S",
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 25 23 | 1-0 row_empty"),
        );
    }
}
