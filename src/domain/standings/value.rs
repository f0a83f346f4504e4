//! The value of a tie-break.

use std::cmp::Ordering;
use std::fmt;

use crate::domain::message::Argument;
use crate::domain::points::Points;

/// An exact fraction, so that rounding never makes or breaks a tie. It is shown to two decimals.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    numerator: i64,
    /// Above zero.
    denominator: i64,
}

impl Value {
    pub const fn whole(number: i64) -> Self {
        Self::ratio(number, 1)
    }

    pub(super) const fn ratio(numerator: i64, denominator: i64) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The nearest whole number of parts, of which `parts` make one. Halves go up.
    pub(super) fn rounded(self, parts: i64) -> i64 {
        let denominator = i128::from(self.denominator);
        let nearest = (2 * i128::from(self.numerator) * i128::from(parts) + denominator)
            .div_euclid(2 * denominator);
        i64::try_from(nearest).unwrap_or(i64::MAX)
    }

    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Self {
        Self::ratio(points.hundredths().into(), 100)
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross =
            |one: &Self, other: &Self| i128::from(one.numerator) * i128::from(other.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

/// As [`Points`] are written: with `{:#}`, halves are `½`.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match i32::try_from(self.rounded(100)) {
            Ok(hundredths) => Points::from_hundredths(hundredths).fmt(formatter),
            Err(_) => write!(formatter, "{:.2}", self.to_f64()),
        }
    }
}

impl From<Value> for Argument {
    fn from(value: Value) -> Self {
        Self::Text(value.to_string())
    }
}
