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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GrandSlam {
    NoCapture,
    Forbidden,
    Capture,
    RestToOpponent,
    SpareFirst,
    SpareLast,
}

const GRAND_SLAM: Words<GrandSlam> = words!("grand_slam", "rules-oware-slam", [
    "no_capture" => GrandSlam::NoCapture,
    "forbidden" => GrandSlam::Forbidden,
    "capture" => GrandSlam::Capture,
    "rest_to_opponent" => GrandSlam::RestToOpponent,
    "spare_first" => GrandSlam::SpareFirst,
    "spare_last" => GrandSlam::SpareLast,
]);
const REPETITION: Words<Repetition> = words!("repetition", "rules-oware-repetition", [
    "none" => Repetition::Never,
    "first_both_sides" => Repetition::SecondTimeWithSeedsInBothRows,
    "first" => Repetition::SecondTime,
]);
pub const OPTIONS: &[RuleOption] = &[GRAND_SLAM.option, REPETITION.option];

pub fn rules(choices: &Choices) -> Oware {
    Oware {
        grand_slam: GRAND_SLAM.read(choices),
        repetition: REPETITION.read(choices),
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
        for pit in chain.rev() {
            table.capture(pit, mover);
        }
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

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn twos_and_threes_are_taken_back_to_the_first_other_count() {
        check(
            "oware",
            "1 0 0 0 0 4 / 1 4 2 1 0 3 | 16 16 | S",
            "6",
            Ok("1 0 0 0 0 0 / 2 5 0 0 0 3 | 21 16 | N"),
        );
        check(
            "oware",
            "1 0 0 0 0 2 / 1 3 0 0 0 1 | 20 20 | S",
            "6",
            Ok("1 0 0 0 0 0 / 2 4 0 0 0 1 | 20 20 | N"),
        );
    }

    #[test]
    fn a_chain_never_enters_the_own_row() {
        check(
            "oware",
            "0 0 0 0 3 1 / 1 2 0 0 0 4 | 18 19 | S",
            "5",
            Ok("0 0 0 0 0 2 / 0 0 0 0 0 4 | 23 19 | N"),
        );
    }

    #[test]
    fn a_long_lap_skips_its_origin() {
        check(
            "oware",
            "0 0 12 0 0 0 / 1 0 0 0 0 0 | 18 17 | S",
            "3",
            Ok("1 1 0 2 1 1 / 2 1 1 1 1 1 | 18 17 | N"),
        );
    }

    #[test]
    fn each_reading_of_a_grand_slam() {
        let before = "0 3 0 0 0 3 / 2 1 1 0 0 0 | 15 23 | S";
        check(
            "oware",
            before,
            "6",
            Ok("0 3 0 0 0 0 / 3 2 2 0 0 0 | 15 23 | N"),
        );
        check(
            "oware grand_slam=forbidden",
            before,
            "6",
            Err(Refusal::GrandSlam),
        );
        check(
            "oware grand_slam=capture",
            before,
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 25 23 | 1-0 no_move"),
        );
        check(
            "oware grand_slam=rest_to_opponent",
            before,
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 22 26 | 0-1 grand_slam"),
        );
        check(
            "oware grand_slam=spare_first",
            before,
            "6",
            Ok("0 3 0 0 0 0 / 0 0 2 0 0 0 | 20 23 | N"),
        );
        check(
            "oware grand_slam=spare_last",
            before,
            "6",
            Ok("0 3 0 0 0 0 / 3 0 0 0 0 0 | 19 23 | N"),
        );
    }

    #[test]
    fn an_empty_row_must_be_fed() {
        let before = "2 0 0 0 3 0 / 0 0 0 0 0 0 | 21 22 | S";
        check("oware", before, "1", Err(Refusal::MustFeed));
        check(
            "oware",
            before,
            "5",
            Ok("2 0 0 0 0 1 / 1 1 0 0 0 0 | 21 22 | N"),
        );
    }

    #[test]
    fn a_player_who_cannot_feed_keeps_their_row() {
        check(
            "oware",
            "0 0 0 0 0 1 / 0 2 0 0 0 0 | 23 22 | S",
            "6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 23 25 | 0-1 no_move"),
        );
    }

    #[test]
    fn twenty_five_wins_with_no_sweep() {
        check(
            "oware",
            "1 0 0 0 0 1 / 1 0 0 4 0 0 | 23 18 | S",
            "6",
            Ok("1 0 0 0 0 0 / 0 0 0 4 0 0 | 25 18 | 1-0 majority"),
        );
    }

    #[test]
    fn each_reading_of_a_repeated_position() {
        let before = "0 0 0 0 0 0 / 1 0 0 0 0 1 | 23 23 | N";
        check(
            "oware",
            before,
            "6 1 1 2 2 3 3 4 4 5 5 6 6",
            Ok("1 0 0 0 0 0 / 1 0 0 0 0 0 | 23 23 | S"),
        );
        check(
            "oware repetition=first",
            before,
            "6 1 1 2 2 3 3 4 4 5 5 6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 23 25 | 0-1 repetition"),
        );
        check(
            "oware repetition=first_both_sides",
            before,
            "6 1 1 2 2 3 3 4 4 5 5 6 6",
            Ok("0 0 0 0 0 0 / 0 0 0 0 0 0 | 24 24 | 1/2-1/2 repetition"),
        );
    }
}
