//! Perfect matchings of large, dense graphs. Nothing here knows of tournaments.
//!
//! [`Matchings`] is a set of perfect matchings that can be narrowed, one criterion at a time, without being listed.

mod costs;
mod graph;
mod matchings;
mod maximum;
mod tree;
mod weighted;

pub use graph::{Graph, Set, set_of};
pub use matchings::{Matchings, Shortcuts};
pub use maximum::Obstruction;
