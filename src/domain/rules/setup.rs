//! A start position as someone wrote it down, not yet checked against a game.

use super::engine::Rules;
use super::games::{bao, togyzkumalak};
use super::position::{Position, store};
use super::shape::Shape;
use crate::domain::message::Message;
use crate::domain::outcome::Side;
use crate::message;

/// Every pair is South's, then North's. Pits are numbered from 1 in sowing order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// In a solitaire the second is empty.
    pub rows: [Vec<u16>; 2],
    /// In Bao, the seeds in hand.
    pub stores: [u16; 2],
    pub to_move: Side,
    /// The pit that each side owns in the other's row.
    pub tuzdyks: [Option<u8>; 2],
    pub burnt: Vec<(Side, u8)>,
    /// Who owns their Bao house.
    pub houses: [bool; 2],
}

impl Setup {
    /// Empty stores, South to move.
    pub const fn new(south: Vec<u16>, north: Vec<u16>) -> Self {
        let rows = [south, north];
        Self {
            rows,
            stores: [0; 2],
            to_move: Side::First,
            tuzdyks: [None; 2],
            burnt: Vec::new(),
            houses: [false; 2],
        }
    }

    pub(super) fn to_position(&self, rules: &dyn Rules) -> Result<Position, Message> {
        let usual = rules.start();
        let mut position = self.lay_out(&usual, rules.shape())?;
        self.add_tuzdyks(&mut position, rules)?;
        self.burn_pits(&mut position, rules)?;
        if rules.shape() == Shape::FourRowsWithHands {
            position.houses =
                Side::BOTH.map(|side| self.houses[side.index()] && position[bao::house(side)] > 0);
        }
        if position != usual {
            position.opening = 0;
        }
        Ok(position)
    }

    fn lay_out(&self, usual: &Position, shape: Shape) -> Result<Position, Message> {
        let lengths = [
            usual.width,
            if shape.is_solitaire() { 0 } else { usual.width },
        ];
        if self.rows.each_ref().map(Vec::len) != lengths {
            return Err(message!("rules-setup-pits", pits = usual.width));
        }
        let found: u64 = self
            .rows
            .iter()
            .flatten()
            .chain(&self.stores)
            .copied()
            .map(u64::from)
            .sum();
        if found != u64::from(usual.total_seeds()) {
            return Err(message!(
                "rules-setup-seeds",
                found = found,
                expected = usual.total_seeds()
            ));
        }
        let fits = match shape {
            Shape::FourRows => self.stores == [0; 2],
            Shape::OneRow => self.stores[1] == 0 && self.to_move == Side::First,
            Shape::Loop => self.rows[0] == usual.row(Side::First) && self.to_move == Side::First,
            _ => true,
        };
        if !fits {
            return Err(message!("rules-setup-other-game"));
        }
        let mut position = usual.clone();
        position.to_move = self.to_move;
        for (side, row) in Side::BOTH.into_iter().zip(&self.rows) {
            for (pit, &seeds) in position.row_mut(side).iter_mut().zip(row) {
                *pit = seeds;
            }
            position[store(side)] = self.stores[side.index()];
        }
        Ok(position)
    }

    fn add_tuzdyks(&self, position: &mut Position, rules: &dyn Rules) -> Result<(), Message> {
        for owner in Side::BOTH {
            let Some(number) = self.tuzdyks[owner.index()] else {
                continue;
            };
            let refused = || message!("rules-setup-tuzdyk", pit = number);
            let pit = position.cell(owner.other(), number).ok_or_else(refused)?;
            let is_allowed = rules.allows_tuzdyks()
                && position[pit] == 0
                && togyzkumalak::may_become_tuzdyk(position, pit, owner);
            if !is_allowed {
                return Err(refused());
            }
            position.tuzdyks[owner.index()] = Some(pit);
        }
        Ok(())
    }

    fn burn_pits(&self, position: &mut Position, rules: &dyn Rules) -> Result<(), Message> {
        for &(side, number) in &self.burnt {
            let refused = || message!("rules-setup-burnt", pit = number);
            let pit = position.cell(side, number).ok_or_else(refused)?;
            if !rules.allows_burnt_pits() || position[pit] > 0 {
                return Err(refused());
            }
            position.burnt |= 1 << pit;
            if position.pits(side).all(|pit| position.is_burnt(pit)) {
                return Err(refused());
            }
        }
        Ok(())
    }
}
