//! How the verdict on a record is shown.

use crate::domain::record::VerdictKind;

/// A verdict's class in the stylesheet.
pub fn tone(kind: &VerdictKind) -> &'static str {
    match kind {
        VerdictKind::Proved => "good",
        kind if kind.is_failure() => "bad",
        _ => "plain",
    }
}
