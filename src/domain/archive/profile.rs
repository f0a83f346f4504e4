//! What anyone may know of a player.

use crate::domain::country::Country;
use crate::domain::id::PlayerId;
use crate::domain::name;

#[derive(Debug)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    /// The register's, or else the one last entered under.
    pub country: Option<Country>,
    pub(super) search_key: String,
    /// The place among all the names in alphabetical order.
    pub(super) alphabetical: usize,
    /// The latest first.
    pub(super) places: Vec<PlaceIndex>,
}

/// Where the archive keeps one place of one event.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlaceIndex {
    pub event: usize,
    pub place: usize,
}

impl Profile {
    pub fn matches(&self, search_key: &str) -> bool {
        name::matches(&self.search_key, search_key)
    }
}
