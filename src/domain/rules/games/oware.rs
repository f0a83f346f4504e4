//! Oware (abapa): capture twos and threes in the opposing row, and never starve the opponent.

use super::prelude::*;

const PITS: usize = 6;
const MAJORITY: u16 = 25;

#[derive(Debug)]
pub struct Oware {
    grand_slam: GrandSlam,
    repetition: Repetition,
}

/// What becomes of a move that would capture all the opponent's seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "snake_case")]
enum GrandSlam {
    #[default]
    NoCapture,
    Forbidden,
    Capture,
    RestToOpponent,
    SpareFirst,
    SpareLast,
}

pub fn rules(options: &Ruleset) -> Oware {
    Oware {
        grand_slam: options.get("grand_slam"),
        repetition: options.get("repetition"),
    }
}

impl Oware {
    #[inline]
    fn sow_and_capture(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        let landing = table.lap(origin, track::skipping(track::ring(PITS), origin));
        let mut chain = table.opposing_chain(landing, |seeds| matches!(seeds, 2 | 3));
        let slam = table.is_grand_slam(chain.clone());
        if slam {
            match self.grand_slam {
                GrandSlam::NoCapture => chain.end = chain.start,
                GrandSlam::Forbidden => return Err(Refusal::GrandSlam),
                GrandSlam::Capture | GrandSlam::RestToOpponent => {}
                GrandSlam::SpareFirst => chain.end -= 1,
                GrandSlam::SpareLast => chain.start += 1,
            }
        }
        chain.rev().for_each(|pit| table.capture(pit, mover));
        if slam && self.grand_slam == GrandSlam::RestToOpponent {
            table.finish_sweeping(|_| mover.other(), EndReason::GrandSlam);
        }
        table.pass_turn();
        Ok(())
    }
}

impl Rules for Oware {
    fn start(&self) -> Position {
        Position::filled(PITS, 4)
    }

    #[inline]
    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        if table.is_empty(table.to_move.other()) && !table.reaches_opponent(origin) {
            Err(Refusal::MustFeed)
        } else if self.grand_slam == GrandSlam::Forbidden {
            table.attempt(|table| self.sow_and_capture(table, origin))
        } else {
            self.sow_and_capture(table, origin)
        }
    }

    #[inline]
    fn judge(&self, table: &mut Table, _: Side) {
        let any_pit_will_do =
            table.empty_side().is_none() && self.grand_slam != GrandSlam::Forbidden;
        if table.a_store_holds(MAJORITY) {
            table.finish_by_stores(EndReason::Majority);
        } else if !any_pit_will_do && !self.has_move(table) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        }
    }

    fn repetition(&self) -> Repetition {
        self.repetition
    }

    fn allows_agreed_cycle(&self, position: &Position) -> bool {
        position.empty_side().is_none()
    }
}
