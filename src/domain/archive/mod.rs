//! All the finished events together, and what they add up to: rating lists, medal tables and careers.

mod career;
mod collection;
mod honours;
mod lines;
mod list;
mod profile;

pub use career::{Career, Encounter, Tally};
pub use collection::Archive;
pub use honours::{Honour, Scope};
pub use lines::{Line, Listed, Selection};
pub use list::List;
pub use profile::Profile;
