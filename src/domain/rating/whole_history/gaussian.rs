//! Normal distributions, in the two forms that the fit needs.

use std::ops::{Add, AddAssign, Sub};

/// What is believed of a strength.
#[derive(Clone, Copy, Debug, Default)]
pub struct Belief {
    pub mean: f64,
    pub variance: f64,
}

/// A belief in the form in which independent sources add up. The default is no evidence at all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    pub precision: f64,
    /// The mean times the precision.
    pub pull: f64,
}

impl Belief {
    pub fn evidence(self) -> Evidence {
        let precision = self.variance.recip();
        Evidence {
            precision,
            pull: self.mean * precision,
        }
    }

    /// The belief on the far side of a random step.
    pub fn after(self, step: Self) -> Self {
        Self {
            mean: self.mean + step.mean,
            variance: self.variance + step.variance,
        }
    }
}

impl Evidence {
    pub fn belief(self) -> Belief {
        let variance = self.precision.recip();
        Belief {
            mean: self.pull * variance,
            variance,
        }
    }

    /// What this says about the strength on the near side of a random step.
    pub fn before(self, step: Belief) -> Self {
        let kept = (1.0 + self.precision * step.variance).recip();
        Self {
            precision: self.precision * kept,
            pull: (self.pull - self.precision * step.mean) * kept,
        }
    }
}

impl Add for Evidence {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            precision: self.precision + other.precision,
            pull: self.pull + other.pull,
        }
    }
}

impl AddAssign for Evidence {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Evidence {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            precision: self.precision - other.precision,
            pull: self.pull - other.pull,
        }
    }
}
