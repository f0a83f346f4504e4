//! Togyzkumalak: capture even pits, and win a tuzdyk with a three. Bestemshe is the small form, without tuzdyks.

use super::prelude::*;

/// `PITS` pits a side, with as many seeds in each.
#[derive(Debug)]
pub struct Togyz<const PITS: usize> {
    tuzdyks: bool,
}

pub fn rules(_: &Choices) -> Togyz<9> {
    Togyz { tuzdyks: true }
}

pub fn bestemshe(_: &Choices) -> Togyz<5> {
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

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn one_seed_stays_behind_and_an_even_opposing_pit_is_taken() {
        check(
            "togyzkumalak",
            START,
            "7",
            Ok("9 9 9 9 9 9 1 10 10 / 10 10 10 10 10 0 9 9 9 | 10 0 | N"),
        );
    }

    #[test]
    fn a_single_seed_moves_on_and_an_own_pit_is_never_taken() {
        check(
            "togyzkumalak",
            "1 1 0 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 0 | 79 79 | S",
            "1",
            Ok("0 2 0 0 0 0 0 0 0 / 2 0 0 0 0 0 0 0 0 | 79 79 | N"),
        );
    }

    #[test]
    fn a_three_becomes_a_tuzdyk_even_facing_the_opponents() {
        check(
            "togyzkumalak",
            "1 0 0 0 0 0 t 0 4 / 1 1 2 0 0 0 0 0 5 | 74 74 | S",
            "9",
            Ok("1 0 0 0 0 0 t 0 1 / 2 2 t 0 0 0 0 0 5 | 77 74 | N"),
        );
    }

    #[test]
    fn no_tuzdyk_has_the_number_of_the_opponents() {
        check(
            "togyzkumalak",
            "1 0 t 0 0 0 0 0 4 / 1 1 2 0 0 0 0 0 5 | 74 74 | S",
            "9",
            Ok("1 0 t 0 0 0 0 0 1 / 2 2 3 0 0 0 0 0 5 | 74 74 | N"),
        );
    }

    #[test]
    fn nobody_gets_a_second_tuzdyk() {
        check(
            "togyzkumalak",
            "1 0 0 0 0 0 0 0 4 / 1 1 2 0 t 0 0 0 5 | 74 74 | S",
            "9",
            Ok("1 0 0 0 0 0 0 0 1 / 2 2 3 0 t 0 0 0 5 | 74 74 | N"),
        );
    }

    #[test]
    fn the_ninth_pit_is_never_a_tuzdyk() {
        check(
            "togyzkumalak",
            "0 0 0 0 0 0 0 0 10 / 0 0 0 0 0 0 0 0 2 | 75 75 | S",
            "9",
            Ok("0 0 0 0 0 0 0 0 1 / 1 1 1 1 1 1 1 1 3 | 75 75 | N"),
        );
    }

    #[test]
    fn a_seed_sown_into_a_tuzdyk_can_win_the_game_for_its_owner() {
        check(
            "togyzkumalak",
            "3 t 0 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 | 77 81 | S",
            "1",
            Ok("1 t 1 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 | 77 82 | 0-1 majority"),
        );
    }

    #[test]
    fn when_a_player_has_no_seeds_the_other_keeps_the_rest() {
        check(
            "togyzkumalak",
            "5 0 0 0 0 0 0 0 1 / 1 0 0 0 0 0 0 0 0 | 74 81 | S",
            "9",
            Ok("0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 | 81 81 | 1/2-1/2 no_move"),
        );
    }

    #[test]
    fn bestemshe_takes_one_even_pit_and_is_won_with_twenty_six() {
        check(
            "bestemshe",
            "1 0 0 0 3 / 1 3 0 0 2 | 20 20 | S",
            "5",
            Ok("1 0 0 0 1 / 2 0 0 0 2 | 24 20 | N"),
        );
        check(
            "bestemshe",
            "1 0 0 0 3 / 1 5 0 0 2 | 20 18 | S",
            "5",
            Ok("1 0 0 0 1 / 2 0 0 0 2 | 26 18 | 1-0 majority"),
        );
    }

    #[test]
    fn bestemshe_leaves_a_three_alone() {
        check(
            "bestemshe",
            "1 0 0 0 3 / 1 2 0 0 3 | 20 20 | S",
            "5",
            Ok("1 0 0 0 1 / 2 3 0 0 3 | 20 20 | N"),
        );
    }
}
