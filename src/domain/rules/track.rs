//! The paths that seeds are sown along. A track gives the cell that follows a cell.

use super::moves::Way;
use super::position::{Cell, store};
use crate::domain::outcome::Side;

pub trait Track: Fn(Cell) -> Cell + Copy {}

impl<T: Fn(Cell) -> Cell + Copy> Track for T {}

/// Both rows, without the stores.
pub fn ring(width: usize) -> impl Track {
    move |pit| if pit + 1 == 2 * width { 0 } else { pit + 1 }
}

/// Both rows, with the mover's store after the mover's last pit.
pub fn ring_with_store(width: usize, mover: Side) -> impl Track {
    let last_own = (mover.index() + 1) * width - 1;
    move |cell| match cell {
        _ if cell == last_own => store(mover),
        _ if cell == store(mover) => ring(width)(last_own),
        _ => ring(width)(cell),
    }
}

/// The mover's own pits only.
pub fn own_pits(width: usize, mover: Side, way: Way) -> impl Track {
    let first = mover.index() * width;
    let last = first + width - 1;
    move |pit| match way {
        Way::Anticlockwise if pit == last => first,
        Way::Anticlockwise => pit + 1,
        Way::Clockwise if pit == first => last,
        Way::Clockwise => pit - 1,
    }
}

pub fn skipping(track: impl Track, skipped: Cell) -> impl Track {
    move |cell| {
        let next = track(cell);
        if next == skipped {
            track(skipped)
        } else {
            next
        }
    }
}

/// Passes over burnt pits. A start position leaves each side at least one that is not.
pub fn unburnt(track: impl Track, burnt: u128) -> impl Track {
    move |cell| {
        let mut next = track(cell);
        while burnt >> next & 1 == 1 {
            next = track(next);
        }
        next
    }
}
