//! What each edge costs in one search for the cheapest matchings. A search asks many times, so the answers are tabled.

use itertools::{Itertools, iproduct};

use super::graph::{Set, set_of};

/// An edge costs what the classes of its ends say, plus a toll for each odd set that it leaves.
pub struct Costs {
    kinds: Vec<Kind>,
    by_class: Table,
    sets_left: Table,
    toll: i64,
}

/// All that the cost of an edge depends on, at one of its ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    class: usize,
    /// Alike for vertices that lie in the same odd sets.
    nest: usize,
}

impl Costs {
    /// `class` gives each vertex a number below `classes`.
    pub fn new(
        class: &[usize],
        classes: usize,
        cost: &dyn Fn(usize, usize) -> usize,
        odd_sets: &[Set],
        toll: usize,
    ) -> Self {
        let mut nests = vec![Set::with_capacity(odd_sets.len())];
        let mut kinds = Vec::with_capacity(class.len());
        for (vertex, &class) in class.iter().enumerate() {
            let around = set_of(odd_sets.len(), odd_sets.iter().positions(|set| set[vertex]));
            let nest = nests
                .iter()
                .position(|nest| *nest == around)
                .unwrap_or(nests.len());
            if nest == nests.len() {
                nests.push(around);
            }
            kinds.push(Kind { class, nest });
        }
        Self {
            kinds,
            by_class: Table::new(classes, cost),
            sets_left: Table::new(nests.len(), |one, other| {
                nests[one].symmetric_difference_count(&nests[other])
            }),
            toll: toll as i64,
        }
    }

    pub fn kind(&self, vertex: usize) -> Kind {
        self.kinds[vertex]
    }

    pub fn between(&self, one: Kind, other: Kind) -> i64 {
        self.by_class.get(one.class, other.class)
            + self.toll * self.sets_left.get(one.nest, other.nest)
    }
}

struct Table {
    size: usize,
    /// No cost is above the number of players, and there can be a class for each of them.
    cells: Vec<u16>,
}

impl Table {
    fn new(size: usize, cell: impl Fn(usize, usize) -> usize) -> Self {
        let cells = iproduct!(0..size, 0..size)
            .map(|(row, column)| cell(row, column).try_into().unwrap_or(u16::MAX));
        Self {
            size,
            cells: cells.collect(),
        }
    }

    fn get(&self, row: usize, column: usize) -> i64 {
        self.cells[row * self.size + column].into()
    }
}
