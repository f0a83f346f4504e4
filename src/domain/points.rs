//! Tournament points, and what each kind of result is worth.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::str::FromStr;

use super::message::Argument;
use super::outcome::{ByeKind, Fate};

/// A whole number of hundredths of a point, so that equal scores are exactly equal.
///
/// ```
/// # use mancala_arbiter::domain::points::Points;
/// let points: Points = "4½".parse().unwrap();
/// assert_eq!("4,5".parse(), Ok(points));
/// assert_eq!(points.to_string(), "4.5");
/// assert_eq!(format!("{points:#}"), "4½");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const HALF: Self = Self(50);
    pub const ONE: Self = Self(100);

    pub const fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }
}

/// A decimal number; with `{:#}`, halves are written `½`.
impl fmt::Display for Points {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let size = self.0.unsigned_abs();
        match (size / 100, size % 100) {
            (whole, 0) => write!(formatter, "{sign}{whole}"),
            (0, 50) if formatter.alternate() => write!(formatter, "{sign}½"),
            (whole, 50) if formatter.alternate() => write!(formatter, "{sign}{whole}½"),
            (whole, part) if part % 10 == 0 => write!(formatter, "{sign}{whole}.{}", part / 10),
            (whole, part) => write!(formatter, "{sign}{whole}.{part:02}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a number of points")]
pub struct NotPoints;

/// Reads `4`, `4.5`, `4,5`, `4½` and `1/2`. A finer fraction than hundredths is refused, not rounded.
impl FromStr for Points {
    type Err = NotPoints;

    fn from_str(text: &str) -> Result<Self, NotPoints> {
        let text = text.trim();
        let half = text.strip_suffix('½').or_else(|| text.strip_suffix(" 1/2"));
        let (whole, fraction) = match half {
            Some(whole) => (whole.trim_end(), "5"),
            None if text == "1/2" => ("", "5"),
            None => text.split_once(['.', ',']).unwrap_or((text, "")),
        };
        let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let blank = whole.is_empty() && fraction.is_empty();
        let fraction = fraction.trim_end_matches('0');
        if blank || !digits(whole) || !digits(fraction) || whole.len() > 6 || fraction.len() > 2 {
            return Err(NotPoints);
        }
        let hundredths = whole
            .bytes()
            .chain(fraction.bytes().chain([b'0'; 2]).take(2));
        Ok(Self(
            hundredths.fold(0, |sum, digit| sum * 10 + i32::from(digit - b'0')),
        ))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i32> for Points {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl From<Points> for Argument {
    fn from(points: Points) -> Self {
        Self::Text(format!("{points:#}"))
    }
}

impl From<&Points> for Argument {
    fn from(points: &Points) -> Self {
        Self::from(*points)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    /// A loss over the board.
    pub loss: Points,
    /// The bye that the pairing gives in an odd field.
    pub bye: Points,
    /// A forfeit loss or an absence.
    pub absent: Points,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            win: Points::ONE,
            draw: Points::HALF,
            loss: Points::ZERO,
            bye: Points::ONE,
            absent: Points::ZERO,
        }
    }
}

impl Scoring {
    pub fn played(&self, fate: Fate) -> Points {
        match fate {
            Fate::Win => self.win,
            Fate::Draw => self.draw,
            Fate::Loss => self.loss,
        }
    }

    pub fn forfeit(&self, won: bool) -> Points {
        if won { self.win } else { self.absent }
    }

    pub fn unpaired(&self, kind: ByeKind) -> Points {
        match kind {
            ByeKind::Allocated => self.bye,
            ByeKind::Full => self.win,
            ByeKind::Half => self.draw,
            ByeKind::Absent => self.absent,
        }
    }
}
