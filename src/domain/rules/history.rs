//! The positions of a game so far, for the repetition rules.

use super::position::Position;

#[derive(Clone, Debug, Default)]
pub struct History {
    fingerprints: Vec<u32>,
    /// Both rows of each position, end to end, to confirm a matching fingerprint.
    rows: Vec<u16>,
    point: Point,
}

/// How far a history has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    positions: usize,
    /// Stores never shrink, so no position from before they last changed can return.
    first_comparable: usize,
    stores: [u16; 2],
}

impl History {
    /// Adds a position, and tells how many times it stood before.
    pub fn add(&mut self, position: &Position) -> usize {
        let rows = position.both_rows();
        let point = &mut self.point;
        if point.stores != position.stores() {
            point.stores = position.stores();
            point.first_comparable = point.positions;
        }
        // A rewind only moves the point, so what lies beyond it goes now.
        self.fingerprints.truncate(point.positions);
        self.rows.truncate(point.positions * rows.len());

        let hash = rows.iter().fold(0u32, |hash, &seeds| {
            hash.wrapping_mul(33).wrapping_add(seeds.into())
        });
        let fingerprint = hash << 1 | position.to_move.index() as u32;
        let comparable = &self.fingerprints[point.first_comparable..];
        let times = if comparable.contains(&fingerprint) {
            let earlier = comparable
                .iter()
                .zip(self.rows.chunks(rows.len()).skip(point.first_comparable));
            earlier
                .filter(|&earlier| earlier == (&fingerprint, rows))
                .count()
        } else {
            0
        };
        self.fingerprints.push(fingerprint);
        self.rows.extend_from_slice(rows);
        point.positions += 1;
        times
    }

    /// How many positions the next one is compared with.
    pub const fn comparable(&self) -> usize {
        self.point.positions - self.point.first_comparable
    }

    pub const fn point(&self) -> Point {
        self.point
    }

    pub fn rewind(&mut self, point: Point) {
        self.point = if point.positions <= self.fingerprints.len() {
            point
        } else {
            Point::default()
        };
    }
}
