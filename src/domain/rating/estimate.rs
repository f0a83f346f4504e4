//! The scale that all systems share.

/// Where a newcomer starts.
pub const FIRST_RATING: f64 = 1500.0;

/// The deviation of a rating about which nothing is known.
pub(super) const LARGEST_DEVIATION: f64 = 350.0;

/// What a system believes of a player at one moment, in rating points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub rating: f64,
    pub deviation: Option<f64>,
    /// The deviation that one idle month adds.
    pub drift: f64,
}
