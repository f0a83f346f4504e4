//! A position as it is drawn, whatever the game.

use super::games::bao;
use super::position::{Cell, Place, Position};
use super::shape::Shape;
use crate::domain::outcome::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub shape: Shape,
    /// From the far row to the near one and from left to right, as South sees them. All have one length.
    pub rows: Vec<Vec<Pit>>,
    /// The store at each end of the board, with its owner.
    pub left_store: Option<(Side, u16)>,
    pub right_store: Option<(Side, u16)>,
    /// Bao: South's and North's seeds still to be entered.
    pub hands: Option<[u16; 2]>,
    /// Nobody, once the game is over.
    pub to_move: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pit {
    pub side: Side,
    /// From 1, in the owner's sowing order.
    pub number: u8,
    pub seeds: u16,
    pub mark: Option<PitMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PitMark {
    /// Owned by the player across the board.
    Tuzdyk,
    /// A Bao house that is still owned.
    House,
    /// By Bao's takasia, for one move.
    Blocked,
    Burnt,
}

impl Pit {
    pub const fn place(&self) -> Place {
        Place::Pit(self.side, self.number)
    }
}

impl Board {
    pub(super) fn new(position: &Position, shape: Shape) -> Self {
        let pit = |cell| Pit {
            side: position.owner(cell),
            number: position.number(cell) as u8,
            seeds: position[cell],
            mark: mark(position, shape, cell),
        };
        let rows = arrange(shape, position.width)
            .into_iter()
            .map(|row| row.into_iter().map(pit).collect())
            .collect();
        let [south, north] = Side::BOTH.map(|side| Some((side, position.stores()[side.index()])));
        let (left_store, right_store) = match shape {
            Shape::TwoRows | Shape::ThreeRows => (north, south),
            Shape::TwoRowsClockwise => (south, north),
            Shape::OneRow => (None, south),
            Shape::FourRows | Shape::FourRowsWithHands | Shape::Loop => (None, None),
        };
        let hands = (shape == Shape::FourRowsWithHands).then(|| position.stores());
        Self {
            shape,
            rows,
            left_store,
            right_store,
            hands,
            to_move: match position.end {
                None => Some(position.to_move),
                Some(_) => None,
            },
        }
    }
}

fn arrange(shape: Shape, width: usize) -> Vec<Vec<Cell>> {
    let rightwards = |from, to| (from..to).collect::<Vec<Cell>>();
    let leftwards = |from, to| (from..to).rev().collect::<Vec<Cell>>();
    let half = width / 2;
    let all = 2 * width;
    match shape {
        Shape::TwoRows => vec![leftwards(width, all), rightwards(0, width)],
        Shape::TwoRowsClockwise => vec![rightwards(width, all), leftwards(0, width)],
        Shape::ThreeRows => vec![
            leftwards(9, 15),
            [rightwards(15, 18), leftwards(6, 9)].concat(),
            rightwards(0, 6),
        ],
        Shape::FourRows | Shape::FourRowsWithHands => {
            vec![
                leftwards(width, width + half),
                rightwards(width + half, all),
                leftwards(half, width),
                rightwards(0, half),
            ]
        }
        Shape::OneRow => vec![rightwards(0, width)],
        Shape::Loop => vec![leftwards(half, width), rightwards(0, half)],
    }
}

fn mark(position: &Position, shape: Shape, pit: Cell) -> Option<PitMark> {
    let owner = position.owner(pit);
    if position.tuzdyks.contains(&Some(pit)) {
        Some(PitMark::Tuzdyk)
    } else if shape == Shape::FourRowsWithHands && position.marked == Some(pit) {
        Some(PitMark::Blocked)
    } else if position.houses[owner.index()] && pit == bao::house(owner) {
        Some(PitMark::House)
    } else if position.is_burnt(pit) {
        Some(PitMark::Burnt)
    } else {
        None
    }
}
