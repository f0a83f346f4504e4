//! Three-row Gabata: a last seed in an own empty pit takes the opposing pits of its column, and is sown on.

use super::prelude::*;

const PITS: usize = 9;

/// For own pits 1 to 9, the numbers of the opposing pits in the same column.
const COLUMNS: [&[usize]; PITS] = [
    &[6, 7],
    &[5, 8],
    &[4, 9],
    &[3],
    &[2],
    &[1],
    &[1],
    &[2],
    &[3],
];

#[derive(Debug)]
pub struct Gabata;

pub fn rules(_: &Choices) -> Gabata {
    Gabata
}

impl Rules for Gabata {
    fn start(&self) -> Position {
        Position::filled(PITS, 3)
    }

    fn shape(&self) -> Shape {
        Shape::ThreeRows
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        let mover = table.to_move;
        let first_opposing = table.pits(mover.other()).start;
        table.relay(origin, |table, origin| {
            let landing = table.lap(origin, track::ring(PITS));
            if table[landing] > 1 {
                return Some(landing);
            }
            let column = COLUMNS[table.number(landing) - 1]
                .iter()
                .map(|number| first_opposing + number - 1);
            if table.owner(landing) == mover && column.clone().any(|pit| table[pit] > 0) {
                for pit in column {
                    table.capture(pit, mover);
                }
                return Some(landing);
            }
            table.pass_turn();
            None
        })
    }

    fn judge(&self, table: &mut Table, _: Side) {
        if table.empty_side().is_some() {
            table.finish_sweeping_own_rows(EndReason::RowEmpty);
        } else if !self.has_move(table) {
            table.finish_sweeping_own_rows(EndReason::NoMove);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::worked::check;

    #[test]
    fn an_own_empty_pit_takes_its_column_and_the_seed_is_sown_on() {
        check(
            "gabata",
            "1 0 0 0 0 0 0 0 0 / 1 0 0 0 2 0 0 3 0 | 23 24 | S",
            "1",
            Ok("0 0 1 0 0 0 0 0 0 / 1 0 0 0 0 0 0 0 0 | 28 24 | N"),
        );
    }

    #[test]
    fn the_seed_sown_on_may_capture_again() {
        check(
            "gabata",
            "0 0 1 0 0 0 0 0 0 / 1 2 3 0 0 0 0 0 4 | 21 22 | S",
            "3",
            Ok("0 0 0 0 0 0 1 0 0 / 0 0 0 0 0 0 0 0 4 | 27 22 | N"),
        );
    }

    #[test]
    fn an_occupied_pit_is_sown_on_and_an_opposing_empty_pit_ends_the_turn() {
        check(
            "gabata",
            "2 0 0 0 0 0 0 0 1 / 1 0 0 0 0 0 0 0 0 | 25 25 | S",
            "9",
            Ok("2 0 0 0 0 0 0 0 0 / 0 1 1 0 0 0 0 0 0 | 25 25 | N"),
        );
    }

    #[test]
    fn an_empty_side_ends_the_game_and_each_keeps_their_own() {
        check(
            "gabata",
            "1 0 0 0 0 0 0 0 2 / 0 0 0 0 3 0 0 0 0 | 22 26 | S",
            "1",
            Ok("0 0 0 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0 0 | 28 26 | 1-0 row_empty"),
        );
    }
}
