//! How one game or bye is shown in a crosstable or on a card.

use crate::domain::outcome::{ByeKind, Fate, Side};
use crate::domain::sheet::{Cell, CellKind};

/// A cell's points, or its sign if the game was not played.
pub fn mark(cell: &Cell) -> String {
    match cell.kind {
        CellKind::Played { .. } => format!("{:#}", cell.points),
        CellKind::Forfeit { won, .. } => if won { "+" } else { "−" }.to_owned(),
        CellKind::Pending { .. } => "…".to_owned(),
        CellKind::Bye(ByeKind::Absent) if cell.points.hundredths() == 0 => "–".to_owned(),
        CellKind::Bye(_) => format!("({:#})", cell.points),
    }
}

/// A cell's class in the stylesheet.
pub fn tone(cell: &Cell) -> &'static str {
    match cell.kind {
        CellKind::Played {
            fate: Fate::Win, ..
        } => "won",
        CellKind::Played {
            fate: Fate::Loss, ..
        } => "lost",
        _ => "",
    }
}

pub fn side_mark(cell: &Cell) -> &'static str {
    match cell.side() {
        Some(Side::First) => "○",
        Some(Side::Second) => "●",
        None => "·",
    }
}
