//! Line charts, as the numbers that an SVG template needs.

use itertools::{Itertools, MinMaxResult};

pub const WIDTH: f64 = 560.0;
pub const HEIGHT: f64 = 200.0;
const LEFT: f64 = 48.0;
const RIGHT: f64 = WIDTH - 10.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 28.0;

pub struct Chart {
    x: (f64, f64),
    y: (f64, f64),
    step: f64,
}

impl Chart {
    /// Axes that hold all the points, the vertical one between round numbers.
    pub fn around(points: impl Iterator<Item = (f64, f64)>) -> Self {
        let (xs, ys): (Vec<f64>, Vec<f64>) = points.unzip();
        let span = |values: Vec<f64>| match values.into_iter().minmax() {
            MinMaxResult::MinMax(least, most) => (least, most.max(least + 1.0)),
            MinMaxResult::OneElement(only) => (only, only + 1.0),
            MinMaxResult::NoElements => (0.0, 1.0),
        };
        let x = span(xs);
        let (low, high) = span(ys);
        let steps = (0..6).flat_map(|power| [1.0, 2.0, 5.0].map(|unit| unit * 10_f64.powi(power)));
        let step = steps
            .into_iter()
            .find(|step| (high - low) / step <= 5.0)
            .unwrap_or(high - low);
        Self {
            x,
            y: ((low / step).floor() * step, (high / step).ceil() * step),
            step,
        }
    }

    pub fn x(&self, value: f64) -> f64 {
        (LEFT + (value - self.x.0) / (self.x.1 - self.x.0) * (RIGHT - LEFT)).round()
    }

    fn y(&self, value: f64) -> f64 {
        (BOTTOM - (value - self.y.0) / (self.y.1 - self.y.0) * (BOTTOM - TOP)).round()
    }

    /// For a `points` attribute.
    pub fn points(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        points
            .map(|(x, y)| (self.x(x), self.y(y)))
            .dedup()
            .map(|(x, y)| format!("{x},{y}"))
            .join(" ")
    }

    /// Each gridline's value and height.
    pub fn levels(&self) -> Vec<(f64, f64)> {
        let values = (0..=7)
            .map(|count| self.y.0 + f64::from(count) * self.step)
            .take_while(|value| *value <= self.y.1);
        values.map(|value| (value, self.y(value))).collect()
    }
}
