//! Places, by points and then by the announced tie-breaks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    DirectEncounter,
}
