//! The rules of each mancala game.

/// A game with its options chosen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset(String);

impl Ruleset {
    /// Names the game, and so its rating list.
    pub fn game_id(&self) -> &str {
        &self.0
    }
}
