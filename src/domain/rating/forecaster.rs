//! What a system must do to be compared with the others.

use super::timeline::{Fixture, Month};

pub(super) trait Forecaster {
    /// Months come in order.
    fn learn(&mut self, month: &Month<'_>);

    /// Does any work that was put off while nobody asked for predictions.
    fn prepare(&mut self) {}

    /// The first player's expected score in a month not yet learnt.
    fn predict(&self, game: &Fixture, month: i32) -> f64;
}
