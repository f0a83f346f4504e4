//! Bao la Kujifunza, learners' Bao: the mtaji stage alone, with no seeds in hand, no house and no takasia.

use super::bao::Bao;
use super::prelude::*;

#[derive(Debug)]
pub struct BaoKujifunza(Bao);

pub fn rules(_: &Ruleset) -> BaoKujifunza {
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
