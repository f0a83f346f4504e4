//! Kalah: sow through your own store, move again from it, capture from your own empty pits.

use super::own_seed::OwnSeed;
use super::prelude::*;

const PITS: usize = 6;

#[derive(Debug)]
pub struct Kalah {
    seeds: u16,
    capture: OwnSeed,
    end_when: EndWhen,
    stop_at_majority: bool,
    pie_rule: bool,
}

#[derive(Clone, Copy, Debug, Default, EnumString)]
#[strum(serialize_all = "snake_case")]
enum EndWhen {
    #[default]
    AnyRowEmpty,
    PlayerToMoveEmpty,
}

pub fn rules(options: &Ruleset) -> Kalah {
    Kalah {
        seeds: options.get("seeds"),
        capture: options.get("capture"),
        end_when: options.get("end_when"),
        stop_at_majority: options.get("stop_at_majority"),
        pie_rule: options.get("pie_rule"),
    }
}

impl Rules for Kalah {
    fn start(&self) -> Position {
        let mut start = Position::filled(PITS, self.seeds);
        start.opening = self.pie_rule.into();
        start
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        if mover == Side::Second {
            table.opening = 0;
        }
        let landing = table.lap(origin, track::ring_with_store(PITS, mover));
        if landing != store(mover) {
            self.capture.capture(table, landing, mover);
            table.pass_turn();
        }
        Ok(())
    }

    /// The pie rule: North's first move may be to take over South. The board stays as it is.
    fn play_special(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        if *chosen != Move::Swap || !self.pie_rule {
            return Err(Refusal::NotInThisGame);
        }
        if table.opening == 0 || table.to_move == Side::First {
            return Err(Refusal::TooLateToSwap);
        }
        (table.opening, table.swapped) = (0, true);
        Ok(())
    }

    fn candidates(&self, position: &Position) -> Vec<Move> {
        each_pit(position)
            .chain(self.pie_rule.then_some(Move::Swap))
            .collect()
    }

    fn judge(&self, table: &mut Table, _: Side) {
        let out_of_seeds = match self.end_when {
            EndWhen::AnyRowEmpty => table.empty_side().is_some(),
            EndWhen::PlayerToMoveEmpty => table.is_empty(table.to_move),
        };
        if out_of_seeds {
            table.finish_sweeping_own_rows(EndReason::RowEmpty);
        } else if self.stop_at_majority && table.a_store_holds(PITS as u16 * self.seeds + 1) {
            table.finish_by_stores(EndReason::Majority);
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}
