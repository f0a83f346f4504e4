//! The rules of each mancala game.

mod catalogue;
mod option;
mod ruleset;

pub use catalogue::{Kind, Variant, catalogue, title_of, variant, variants};
pub use option::{OptionValue, RuleOption};
pub use ruleset::Ruleset;
