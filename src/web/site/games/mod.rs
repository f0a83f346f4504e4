//! Games on the screen: their rules, their records, and a board to replay or enter one on.

mod attached;
mod batch;
mod bench;
mod drawing;
mod library;
mod viewer;

use crate::domain::record::VerdictKind;
use crate::web::Routes;

pub fn routes(routes: &mut Routes) {
    library::routes(routes);
    attached::routes(routes);
    batch::routes(routes);
}

/// A verdict's class in the stylesheet.
pub fn tone(kind: &VerdictKind) -> &'static str {
    match kind {
        VerdictKind::Proved => "good",
        kind if kind.is_failure() => "bad",
        _ => "plain",
    }
}
