//! What someone may do in an event.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Each role includes the one before it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// Enters results.
    Helper,
    /// Runs the event.
    Organiser,
}
