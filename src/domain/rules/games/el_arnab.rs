//! El Arnab, "the rabbit": a relay that never ends and has no choices. Here each lap is a ply, to step through.

use super::prelude::*;

/// Anticlockwise from the head.
const START: [u16; 8] = [3, 2, 1, 2, 1, 2, 1, 2];

#[derive(Debug)]
pub struct ElArnab;

pub fn rules(_: &Choices) -> ElArnab {
    ElArnab
}

impl Rules for ElArnab {
    fn start(&self) -> Position {
        let mut start = Position::filled(START.len(), 0);
        start.row_mut(Side::First).copy_from_slice(&START);
        start.marked = Some(START.len() - 1);
        start
    }

    fn shape(&self) -> Shape {
        Shape::Loop
    }

    fn play(&self, table: &mut Table, origin: Cell) -> Result<(), Refusal> {
        if table.marked != Some(origin) {
            return Err(Refusal::NotTheLandingPit);
        }
        table.marked = Some(table.lap(
            origin,
            track::own_pits(START.len(), Side::First, Way::Anticlockwise),
        ));
        Ok(())
    }

    fn judge(&self, _: &mut Table, _: Side) {}

    fn repetition(&self) -> Repetition {
        Repetition::Never
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::rules::Refusal;
    use crate::domain::rules::worked::{START, check};

    #[test]
    fn each_lap_starts_where_the_last_one_ended() {
        check("el_arnab", START, "8", Ok("4 3 1 2 1 2 1 0 | 0 0 | S"));
        check("el_arnab", START, "8 2", Ok("4 0 2 3 2 2 1 0 | 0 0 | S"));
        check("el_arnab", START, "8 1", Err(Refusal::NotTheLandingPit));
    }
}
