//! Togyzkumalak: capture even pits, and win a tuzdyk with a three. Bestemshe is the small form, without tuzdyks.

use super::prelude::*;

/// `PITS` pits a side, with as many seeds in each.
#[derive(Debug)]
pub struct Togyz<const PITS: usize> {
    tuzdyks: bool,
}

pub fn rules(_: &Ruleset) -> Togyz<9> {
    Togyz { tuzdyks: true }
}

pub fn bestemshe(_: &Ruleset) -> Togyz<5> {
    Togyz { tuzdyks: false }
}

/// A player gets one tuzdyk, never in the last pit, nor in the pit of the same number as the opponent's.
pub fn may_become_tuzdyk(position: &Position, pit: Cell, owner: Side) -> bool {
    let number = position.number(pit);
    position.tuzdyks[owner.index()].is_none()
        && number != position.width
        && position.tuzdyks[owner.other().index()]
            .is_none_or(|theirs| position.number(theirs) != number)
}

impl<const PITS: usize> Rules for Togyz<PITS> {
    fn start(&self) -> Position {
        Position::filled(PITS, PITS as u16)
    }

    #[inline]
    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        let hand = table.lift_all_but_one(origin);
        let landing = table.sow(hand, origin, track::ring(PITS));
        for owner in Side::BOTH {
            if let Some(tuzdyk) = table.tuzdyks[owner.index()] {
                table.collect(tuzdyk, owner);
            }
        }
        if table.owner(landing) != mover {
            if table[landing].is_multiple_of(2) {
                table.capture(landing, mover);
            } else if table[landing] == 3
                && self.tuzdyks
                && may_become_tuzdyk(table, landing, mover)
            {
                table.capture(landing, mover);
                table.tuzdyks[mover.index()] = Some(landing);
                table.notes.tuzdyk = true;
            }
        }
        table.pass_turn();
        Ok(())
    }

    #[inline]
    fn judge(&self, table: &mut Table, _: Side) {
        if table.is_empty(table.to_move) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        } else if table.a_store_holds((PITS * PITS + 1) as u16) {
            table.finish_by_stores(EndReason::Majority);
        }
    }

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }

    fn allows_tuzdyks(&self) -> bool {
        self.tuzdyks
    }
}
