//! Where everything goes on a drawn board, in the units of its SVG.

use std::fmt::Write;

use crate::domain::outcome::Side;
use crate::domain::record::Moment;
use crate::domain::rules::{Board, PitMark, Place};

const CELL: usize = 100;
const HOLLOW: usize = 86;
const MARGIN: usize = 16;
/// The strip beside a row that holds its counts.
const STRIP: usize = 44;
const MOST_SEEDS_DRAWN: u16 = 90;
/// Each seed is turned this far from the last, as in a sunflower, which packs any number evenly.
const GOLDEN_ANGLE: f64 = 2.399_963;

pub struct Drawing {
    pub width: usize,
    pub height: usize,
    pub hollows: Vec<Hollow>,
}

/// A pit or a store.
pub struct Hollow {
    pub place: Place,
    pub count: u16,
    pub x: usize,
    pub y: usize,
    pub height: usize,
    /// The baseline of the count.
    pub count_y: usize,
    pub class: String,
}

impl Drawing {
    /// `is_faulty` marks the pit that the next written move names.
    pub fn new(board: &Board, moment: &Moment, is_faulty: bool) -> Self {
        let rows = board.rows.len();
        let columns = board.rows.first().map_or(0, Vec::len);
        let left = MARGIN + board.left_store.map_or(0, |_| CELL);
        let height = MARGIN + rows * (CELL + STRIP);
        let class = |place: Place, mark: Option<PitMark>| {
            let among = |places: &[(Place, u32)]| places.iter().any(|(other, _)| *other == place);
            let trace = moment.last.as_ref().map(|(_, trace)| trace);
            let classes = [
                (trace.is_some_and(|trace| among(&trace.sown)), "sown"),
                (moment.origin == Some(place), "origin"),
                (trace.is_some_and(|trace| among(&trace.captured)), "taken"),
                (is_faulty && moment.next == Some(place), "faulty"),
                (mark == Some(PitMark::Tuzdyk), "tuzdyk"),
                (mark == Some(PitMark::House), "house"),
                (
                    matches!(mark, Some(PitMark::Blocked | PitMark::Burnt)),
                    "barred",
                ),
            ];
            classes
                .into_iter()
                .filter_map(|(holds, class)| holds.then_some(class))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let mut hollows = Vec::new();
        for (row, pits) in board.rows.iter().enumerate() {
            // The far rows have their counts above them, and the near rows below.
            let top = MARGIN / 2 + row * (CELL + STRIP);
            let (y, count_y) = if row < rows / 2 {
                (top + STRIP + 7, top + STRIP - 4)
            } else {
                (top + 7, top + CELL + 30)
            };
            hollows.extend(pits.iter().enumerate().map(|(column, pit)| {
                let place = pit.place();
                let x = left + column * CELL + 7;
                Hollow {
                    place,
                    count: pit.seeds,
                    x,
                    y,
                    height: HOLLOW,
                    count_y,
                    class: class(place, pit.mark),
                }
            }));
        }
        let right = left + columns * CELL;
        for ((side, count), x) in [(board.left_store, MARGIN), (board.right_store, right)]
            .into_iter()
            .filter_map(|(store, x)| Some((store?, x)))
        {
            let place = Place::Store(side);
            let above = if rows > 1 { STRIP } else { 0 };
            let count_y = if side == Side::First {
                height - MARGIN / 2 - 14
            } else {
                MARGIN / 2 + STRIP - 4
            };
            let y = MARGIN / 2 + above + 7;
            let height = height - MARGIN - STRIP - above - 14;
            hollows.push(Hollow {
                place,
                count,
                x: x + 7,
                y,
                height,
                count_y,
                class: class(place, None) + " store",
            });
        }
        Self {
            width: right + board.right_store.map_or(0, |_| CELL) + MARGIN,
            height,
            hollows,
        }
    }
}

impl Hollow {
    pub const WIDTH: usize = HOLLOW;

    pub fn middle(&self) -> usize {
        self.x + HOLLOW / 2
    }

    pub fn pit(&self) -> Option<(Side, u8)> {
        if let Place::Pit(side, number) = self.place {
            Some((side, number))
        } else {
            None
        }
    }

    /// Seeds shrink when there are too many to fit.
    pub fn seed_size(&self) -> f64 {
        let room = self.height as f64 / HOLLOW as f64;
        (58.0 * (room / f64::from(self.count.clamp(1, MOST_SEEDS_DRAWN))).sqrt())
            .min(19.0)
            .round()
    }

    /// A path of dots, each drawn as a round line end.
    pub fn seeds(&self) -> String {
        let spacing = self.seed_size() * 0.62;
        let stretch = (self.height as f64 / HOLLOW as f64).sqrt();
        let x = self.middle() as f64;
        let y = (self.y + self.height / 2) as f64;
        (0..self.count.min(MOST_SEEDS_DRAWN)).map(f64::from).fold(
            String::new(),
            |mut path, seed| {
                let radius = spacing * (seed + 0.45).sqrt();
                let angle = seed * GOLDEN_ANGLE + x;
                // Writing to a string cannot fail.
                let _ = write!(
                    path,
                    "M{:.0} {:.0}h0",
                    x + radius * angle.cos() / stretch,
                    y + radius * angle.sin() * stretch
                );
                path
            },
        )
    }
}
