//! Hoyito I and II: relay sowing that captures fours in either row.

use super::prelude::*;

const PITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hoyito {
    /// Any seed that makes a four captures it.
    InPassing,
    /// The last seed captures a chain of fours, and earns another move.
    InChains,
}

const VARIANT: Words<Hoyito> = words!("variant", "rules-hoyito-variant", [
    "1" => Hoyito::InPassing,
    "2" => Hoyito::InChains,
]);
pub const OPTIONS: &[RuleOption] = &[VARIANT.option];

pub fn rules(choices: &Choices) -> Hoyito {
    VARIANT.read(choices)
}

/// Captures up to `most_pits` fours, and the last four seeds in play with them.
fn capture_fours(table: &mut Table, pit: Cell, most_pits: usize, hand: &mut u16) {
    let captor = table.to_move;
    table.capture_backwards(pit, most_pits, |seeds| seeds == 4);
    table.last_captor = Some(captor);
    if table.seeds_on_board() + *hand == 4 {
        table[store(captor)] += std::mem::take(hand);
        for pit in 0..2 * PITS {
            table.capture(pit, captor);
        }
    }
}

/// For a game that cannot go on to the last four.
fn give_rest_to_last_captor(table: &mut Table, reason: EndReason) {
    let last_captor = table.last_captor;
    table.finish_sweeping(|owner| last_captor.unwrap_or(owner), reason);
}

impl Rules for Hoyito {
    fn start(&self) -> Position {
        Position::filled(PITS, 4)
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let track = track::unburnt(track::ring(PITS), table.burnt);
        table.relay(origin, |table, origin| {
            let hand = table.lift(origin);
            let landing = table.sow_watching(hand, origin, track, |table, pit, hand| {
                if *self == Self::InPassing && table[pit] == 4 {
                    capture_fours(table, pit, 1, hand);
                }
            });
            match table[landing] {
                0 | 1 => table.pass_turn(),
                4 => capture_fours(table, landing, 2 * PITS, &mut 0),
                _ => return Some(landing),
            }
            None
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if table.seeds_on_board() == 0 {
            table.finish_by_stores(EndReason::BoardEmpty);
        } else if !self.has_move(table) {
            table.pass_turn();
            if !self.has_move(table) {
                give_rest_to_last_captor(table, EndReason::NoMove);
            }
        }
    }

    fn finish_repeated(&self, table: &mut Table) {
        give_rest_to_last_captor(table, EndReason::Repetition);
    }

    fn allows_burnt_pits(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::check;

    #[test]
    fn only_the_first_variant_takes_fours_in_passing() {
        let before = "4 0 0 0 1 3 / 3 3 0 0 1 1 | 16 16 | S";
        check(
            "hoyito",
            before,
            "6",
            Ok("4 0 0 0 1 0 / 0 0 1 0 1 1 | 24 16 | N"),
        );
        check(
            "hoyito variant=2",
            before,
            "6",
            Ok("4 0 0 0 1 0 / 4 4 1 0 1 1 | 16 16 | N"),
        );
    }

    #[test]
    fn a_last_seed_that_captures_earns_another_move_only_in_the_second() {
        let before = "5 0 0 0 1 2 / 3 3 0 0 1 1 | 16 16 | S";
        check(
            "hoyito",
            before,
            "6",
            Ok("5 0 0 0 1 0 / 0 0 0 0 1 1 | 24 16 | N"),
        );
        check(
            "hoyito variant=2",
            before,
            "6",
            Ok("5 0 0 0 1 0 / 0 0 0 0 1 1 | 24 16 | S"),
        );
    }

    #[test]
    fn an_occupied_pit_is_sown_on() {
        check(
            "hoyito",
            "1 1 0 0 0 2 / 0 0 0 0 2 2 | 20 20 | S",
            "1",
            Ok("0 0 1 1 0 2 / 0 0 0 0 2 2 | 20 20 | N"),
        );
    }

    #[test]
    fn a_player_without_seeds_passes() {
        check(
            "hoyito",
            "1 0 5 0 0 2 / 0 0 0 0 0 0 | 20 20 | S",
            "1",
            Ok("0 1 5 0 0 2 / 0 0 0 0 0 0 | 20 20 | S"),
        );
    }

    #[test]
    fn the_last_four_go_to_the_captor_even_from_the_hand() {
        check(
            "hoyito",
            "0 0 0 0 1 3 / 3 3 0 0 1 1 | 20 16 | S",
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 32 16 | 1-0 board_empty"),
        );
    }
}
