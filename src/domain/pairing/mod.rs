//! Who meets whom in the next round.

pub mod dutch;

mod matching;
pub mod round_robin;
