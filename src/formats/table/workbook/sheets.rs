//! Gathers a workbook's filled cells into grids, within limits that hold for all its sheets together.

use std::ops::Range;

use crate::domain::message::Message;
use crate::domain::name;
use crate::formats::table::grid::damaged;
use crate::formats::table::{Grid, MOST_COLUMNS};
use crate::message;

pub const MOST_SHEETS: usize = 1_000;
const MOST_ROWS: usize = 250_000;
/// An empty cell counts if a filled one follows it in its row.
const MOST_CELLS: usize = 2_000_000;
/// A text counts each time that it is used.
const MOST_TEXT_MB: usize = 25;
/// More cells than this beyond a sheet's last column are part of its table, and not slips of the hand.
const MOST_STRAYS: usize = 100;

/// From 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub row: u32,
    pub column: u32,
}

#[derive(Clone)]
struct Cell {
    at: Position,
    text: Range<u32>,
}

#[derive(Default)]
pub struct Sheets {
    grids: Vec<Grid>,
    text: String,
    shared: Vec<Range<u32>>,
    /// Of the sheet being read, in the file's order.
    cells: Vec<Cell>,
    used_text: usize,
    used_rows: usize,
    used_cells: usize,
}

impl Sheets {
    /// Counts text that a reader keeps for itself.
    pub fn count_text(&mut self, length: usize) -> Result<(), Message> {
        self.used_text += length;
        if self.used_text > MOST_TEXT_MB << 20 {
            return Err(message!("table-too-much-text", megabytes = MOST_TEXT_MB));
        }
        Ok(())
    }

    /// Adds to a text that a file gives in pieces.
    pub fn append(&self, text: &mut String, piece: &str) -> Result<(), Message> {
        if self.used_text + text.len() + piece.len() > MOST_TEXT_MB << 20 {
            return Err(message!("table-too-much-text", megabytes = MOST_TEXT_MB));
        }
        text.push_str(piece);
        Ok(())
    }

    /// Adds to the list of texts that cells refer to by number.
    pub fn share(&mut self, text: &str) -> Result<(), Message> {
        self.count_text(size_of::<Range<u32>>() + text.len())?;
        let kept = self.keep(text);
        self.shared.push(kept);
        Ok(())
    }

    pub fn put_shared(&mut self, at: Position, index: usize) -> Result<(), Message> {
        match self.shared.get(index) {
            Some(text) => self.place(at, text.clone()),
            None => Err(damaged("a cell's text is missing")),
        }
    }

    pub fn put(&mut self, at: Position, text: &str) -> Result<(), Message> {
        let kept = self.keep(text);
        self.place(at, kept)
    }

    /// Puts a text into `count` cells, from `first` rightwards.
    pub fn fill(&mut self, first: Position, count: u32, text: &str) -> Result<(), Message> {
        let columns = first.column..first.column.saturating_add(count);
        if columns.is_empty() || text.trim().is_empty() {
            return Ok(());
        }
        let kept = self.keep(text);
        for column in columns {
            self.place(Position { column, ..first }, kept.clone())?;
        }
        Ok(())
    }

    /// Copies the row that was last written to, if it is `row`, until there are `count` of it.
    pub fn repeat_row(&mut self, row: u32, count: u32) -> Result<(), Message> {
        let end = self.cells.len();
        let in_row = self.cells.iter().rev();
        let width = in_row.take_while(|cell| cell.at.row == row).count();
        if width == 0 {
            return Ok(());
        }
        for row in row.saturating_add(1)..row.saturating_add(count) {
            for index in end - width..end {
                let Cell { at, text } = self.cells[index].clone();
                self.place(Position { row, ..at }, text)?;
            }
        }
        Ok(())
    }

    /// Makes a grid of the cells put since the last one.
    pub fn end_sheet(&mut self, name: &str) -> Result<(), Message> {
        if self.grids.len() == MOST_SHEETS {
            return Err(too_many_sheets());
        }
        let mut grid = Grid::of_sheet(name.chars().take(name::LONGEST).collect());
        let mut cells = std::mem::take(&mut self.cells);
        cells.sort_by_key(|cell| cell.at);
        for row in cells.chunk_by(|one, other| one.at.row == other.at.row) {
            self.add_row(&mut grid, row)?;
        }
        self.grids.push(grid);
        Ok(())
    }

    pub fn into_grids(self) -> Vec<Grid> {
        self.grids
    }

    fn add_row(&mut self, grid: &mut Grid, cells: &[Cell]) -> Result<(), Message> {
        let mut width = 0;
        // Of cells written to one position, the last stands.
        let by_position = cells.chunk_by(|one, other| one.at == other.at);
        for Cell { at, text } in by_position.filter_map(<[Cell]>::last) {
            let row = at.row.saturating_add(1);
            let column = at.column as usize;
            if column >= MOST_COLUMNS && grid.strays.len() < MOST_STRAYS {
                grid.strays.push(row);
                continue;
            }
            let text = &self.text[text.start as usize..text.end as usize];
            grid.set(row, column, text)?;
            width = column + 1;
        }
        self.used_rows += 1;
        self.used_cells += width.max(cells.len());
        if self.used_rows > MOST_ROWS {
            return Err(message!("table-too-many-filled-rows", limit = MOST_ROWS));
        }
        if self.used_cells > MOST_CELLS {
            return Err(too_many_cells());
        }
        Ok(())
    }

    /// The caller counts it.
    fn keep(&mut self, text: &str) -> Range<u32> {
        let start = self.text.len() as u32;
        self.text.push_str(text.trim());
        start..self.text.len() as u32
    }

    fn place(&mut self, at: Position, text: Range<u32>) -> Result<(), Message> {
        if text.is_empty() {
            return Ok(());
        }
        self.count_text(text.len())?;
        if self.used_cells + self.cells.len() >= MOST_CELLS {
            return Err(too_many_cells());
        }
        self.cells.push(Cell { at, text });
        Ok(())
    }
}

pub fn too_many_sheets() -> Message {
    message!("table-too-many-sheets", limit = MOST_SHEETS)
}

fn too_many_cells() -> Message {
    message!("table-too-many-cells", limit = MOST_CELLS)
}
