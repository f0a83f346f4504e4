//! Bao la Kujifunza, learners' Bao: the mtaji stage alone, with no seeds in hand, no house and no takasia.

use super::bao::Bao;
use super::prelude::*;

#[derive(Debug)]
pub struct BaoKujifunza(Bao);

pub fn rules(_: &Choices) -> BaoKujifunza {
    BaoKujifunza(Bao::default())
}

impl Rules for BaoKujifunza {
    fn start(&self) -> Position {
        Position::filled(16, 2)
    }

    fn shape(&self) -> Shape {
        Shape::FourRows
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        self.0.play(table, origin)
    }

    fn play_special(&self, table: &mut Table, chosen: &Move) -> Result<(), Refusal> {
        self.0.play_special(table, chosen)
    }

    fn candidates(&self, position: &Position) -> Vec<Move> {
        self.0.candidates(position)
    }

    fn judge(&self, table: &mut Table, mover: Side) {
        self.0.judge(table, mover);
    }

    fn finish_repeated(&self, table: &mut Table) {
        table.finish(Outcome::Draw, EndReason::Repetition);
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::check;

    #[test]
    fn a_capture_is_compulsory_and_in_the_middle_keeps_its_direction() {
        let before = "2:25 10:2 12:1 / 3:30 13:3 16:3 | 0 0 | S";
        check(
            "bao_kujifunza",
            before,
            "10+",
            Ok("2:25 9:1 10:1 12:3 13:1 / 3:30 16:3 | 0 0 | N"),
        );
        check("bao_kujifunza", before, "10-", Err(Refusal::MustCapture));
    }

    #[test]
    fn a_capture_near_an_end_enters_at_that_end() {
        check(
            "bao_kujifunza",
            "2:25 13:2 15:1 / 3:30 10:1 16:5 | 0 0 | S",
            "13+",
            Ok("2:25 14:1 15:2 16:1 / 3:30 16:5 | 0 0 | N"),
        );
    }

    #[test]
    fn a_takata_starts_in_front_and_never_captures() {
        let before = "2:25 9:2 11:1 13:1 / 3:30 12:5 | 0 0 | S";
        check(
            "bao_kujifunza",
            before,
            "9+",
            Ok("2:25 10:1 12:1 14:1 15:1 / 3:30 12:5 | 0 0 | N"),
        );
        check(
            "bao_kujifunza",
            before,
            "2+",
            Err(Refusal::MustStartInFront),
        );
    }

    #[test]
    fn a_lone_end_pit_may_not_leave_the_front_row() {
        check(
            "bao_kujifunza",
            "2:30 9:2 / 3:30 12:2 | 0 0 | S",
            "9-",
            Err(Refusal::MustKeepFrontRow),
        );
    }

    #[test]
    fn emptying_the_front_row_wins_at_once() {
        check(
            "bao_kujifunza",
            "2:28 10:2 12:1 / 3:30 13:3 | 0 0 | S",
            "10+",
            Ok("2:28 11:1 12:2 / 3:30 | 0 0 | 1-0 front_row_empty"),
        );
    }
}
