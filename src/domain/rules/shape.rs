//! The kinds of board.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Each store on its owner's right.
    TwoRows,
    /// Each store on its owner's left.
    TwoRowsClockwise,
    /// Each player has the near row and the right half of the middle one.
    ThreeRows,
    FourRows,
    /// Bao la Kiswahili.
    FourRowsWithHands,
    /// A solitaire with its store on the right.
    OneRow,
    /// A solitaire of two rows and no store.
    Loop,
}

impl Shape {
    /// Whether there are two stores, which decide the game.
    pub const fn has_stores(self) -> bool {
        matches!(
            self,
            Self::TwoRows | Self::TwoRowsClockwise | Self::ThreeRows
        )
    }

    pub const fn is_solitaire(self) -> bool {
        matches!(self, Self::OneRow | Self::Loop)
    }
}
