//! Omweso: captured seeds are sown again from where the capturing lap began, and the left end may sow backwards.

use super::four_rows::{Facing, Lap, facing, lose_without_move};
use super::prelude::*;

const PITS: usize = 16;
// The ends of the front row.
const RIGHT_HEAD: usize = 9;
const LEFT_HEAD: usize = 16;

#[derive(Debug)]
pub struct Omweso {
    reverse: bool,
    two_heads: bool,
}

const REVERSE: Switch = Switch::on("reverse", "rules-omweso-reverse");
const TWO_HEADS: Switch = Switch::on("two_heads", "rules-omweso-two-heads");
pub const OPTIONS: &[RuleOption] = &[REVERSE.option, TWO_HEADS.option];

pub fn rules(choices: &Choices) -> Omweso {
    Omweso {
        reverse: REVERSE.read(choices),
        two_heads: TWO_HEADS.read(choices),
    }
}

/// The two pits that a lap takes by landing here, if the landing pit was occupied.
fn prey(position: &Position, landing: Cell) -> Option<Facing> {
    facing(position, landing).filter(|pits| position[pits.front] > 0 && position[pits.back] > 0)
}

impl Omweso {
    /// A lap from the four leftmost pits may run clockwise if that very lap captures.
    fn may_reverse(&self, position: &Position, origin: Cell, hand: u16) -> bool {
        let index = position.number(origin) - 1;
        let hand = usize::from(hand);
        let landing = origin - index + (index + PITS - hand % PITS) % PITS;
        self.reverse
            && matches!(position.number(origin), 1 | 2 | 15 | 16)
            && (position[landing] > 0 || hand > PITS)
            && prey(position, landing).is_some()
    }

    fn sow(&self, table: &mut Table, origin: Cell, reverses: &[bool]) -> Result<(), Refusal> {
        if table[origin] < 2 {
            return Err(Refusal::SingleSeed);
        }
        let mover = table.to_move;
        let mut reverses = reverses.iter();
        let mut undecided = false;
        let mut took_right_head = false;
        let mut took_left_head = false;
        table.relay(Lap::Lift(origin), |table, lap| {
            let origin = lap.origin();
            let hand = lap.take_in_hand(table);
            let mut way = Way::Anticlockwise;
            if self.may_reverse(table, origin, hand) {
                match reverses.next() {
                    Some(true) => way = Way::Clockwise,
                    Some(false) => {}
                    None => {
                        undecided = true;
                        return None;
                    }
                }
            }
            let landing = table.sow(hand, origin, track::own_pits(PITS, mover, way));
            if table[landing] == 1 {
                return None;
            }
            let Some(prey) = prey(table, landing) else {
                return Some(Lap::Lift(landing));
            };
            took_right_head |= table.number(landing) == RIGHT_HEAD;
            took_left_head |= table.number(landing) == LEFT_HEAD;
            Some(Lap::Captured {
                seeds: prey.seize(table),
                from: origin,
            })
        })?;
        if undecided {
            return Err(Refusal::ChoiceMissing(mover));
        }
        if reverses.next().is_some() {
            return Err(Refusal::ChoiceSurplus);
        }
        if self.two_heads && took_right_head && took_left_head {
            table.finish(Outcome::won_by(mover), EndReason::TwoHeads);
        }
        table.pass_turn();
        Ok(())
    }
}

impl Rules for Omweso {
    /// The players choose their own set-ups. This is how the seeds are counted out beforehand.
    fn start(&self) -> Position {
        let mut start = Position::filled(PITS, 4);
        for side in Side::BOTH {
            start.row_mut(side)[PITS / 2..].fill(0);
        }
        start
    }

    fn needs_setup(&self) -> bool {
        true
    }

    fn shape(&self) -> Shape {
        Shape::FourRows
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        table.attempt(|table| self.sow(table, origin, &[]))
    }

    fn play_special(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        let Move::Reversing { pit, reverses } = chosen else {
            return Err(Refusal::NotInThisGame);
        };
        table.attempt(|table| self.sow(table, table.origin(table.to_move, *pit)?, reverses))
    }

    fn judge(&self, table: &mut Table, _: Side) {
        lose_without_move(self, table);
    }

    fn finish_repeated(&self, table: &mut Table) {
        table.finish(Outcome::Draw, EndReason::Repetition);
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::outcome::Side;
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn both_facing_pits_are_taken_and_sown_from_where_the_lap_began() {
        check(
            "omweso",
            "4:28 8:2 10:1 / 2:1 5:30 15:2 | 0 0 | S",
            "8",
            Ok("4:28 9:2 10:3 11:1 / 5:30 | 0 0 | N"),
        );
    }

    #[test]
    fn one_facing_pit_is_not_enough_and_a_single_seed_cannot_start() {
        let before = "4:28 8:2 10:1 / 5:31 15:2 | 0 0 | S";
        check(
            "omweso",
            before,
            "8",
            Ok("4:28 9:1 11:1 12:1 / 5:31 15:2 | 0 0 | N"),
        );
        check("omweso", before, "10", Err(Refusal::SingleSeed));
    }

    #[test]
    fn a_lap_from_the_left_end_may_run_backwards_to_capture() {
        let before = "1:2 5:28 15:1 / 5:30 7:1 10:2 | 0 0 | S";
        check(
            "omweso",
            before,
            "1r",
            Ok("2:1 3:1 4:1 5:28 15:2 16:1 / 5:30 | 0 0 | N"),
        );
        check(
            "omweso",
            before,
            "1f",
            Ok("2:1 3:1 5:28 15:1 / 5:30 7:1 10:2 | 0 0 | N"),
        );
        check(
            "omweso",
            before,
            "1",
            Err(Refusal::ChoiceMissing(Side::First)),
        );
        check(
            "omweso reverse=false",
            before,
            "1r",
            Err(Refusal::ChoiceSurplus),
        );
    }

    #[test]
    fn capturing_at_both_ends_in_one_move_wins() {
        // Pit 9 takes nine seeds, which reach pit 16. Its two reach pit 9, and the relay runs by 13 and 15 to pit 1.
        let before = "3:20 7:2 9:1 16:1 / 1:4 4:29 8:1 9:1 16:5 | 0 0 | S";
        check(
            "omweso",
            before,
            "7",
            Ok("1:1 3:20 8:3 10:2 11:2 12:2 14:2 16:3 / 4:29 | 0 0 | 1-0 two_heads"),
        );
        check(
            "omweso two_heads=false",
            before,
            "7",
            Ok("1:1 3:20 8:3 10:2 11:2 12:2 14:2 16:3 / 4:29 | 0 0 | N"),
        );
    }

    #[test]
    fn a_player_left_with_single_seeds_loses() {
        check(
            "omweso",
            "4:57 8:2 10:1 / 2:1 5:1 15:2 | 0 0 | S",
            "8",
            Ok("4:57 9:2 10:3 11:1 / 5:1 | 0 0 | 1-0 no_move"),
        );
    }
}
