//! The cells of one sheet, as text.

use super::{LARGEST_UNPACKED_MB, MOST_COLUMNS, MOST_ROWS};
use crate::domain::message::Message;
use crate::domain::name;
use crate::message;

/// All cells share one buffer, so a grid is little larger than its file. Empty rows are left out.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// `None` unless the file has sheets.
    pub sheet: Option<String>,
    /// The row of each cell that was left out for lying beyond the last column.
    pub strays: Vec<u32>,
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    /// Each row's number in the file, and its first place in `ends`.
    rows: Vec<(u32, u32)>,
    /// The row and the column of each cell that holds only characters that cannot be seen.
    invisible: Vec<(u32, u16)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// As a spreadsheet shows it, from 1.
    pub number: u32,
    grid: &'a Grid,
    start: u32,
    ends: &'a [u32],
}

impl Grid {
    pub fn of_sheet(name: String) -> Self {
        Self {
            sheet: Some(name),
            ..Self::default()
        }
    }

    /// Cells must come in reading order. They are tidied as names are.
    pub(super) fn set(&mut self, row: u32, column: usize, cell: &str) -> Result<(), Message> {
        let text = name::tidied(cell);
        if text.is_empty() {
            if column < MOST_COLUMNS && name::is_invisible(cell) {
                self.invisible.push((row, column as u16));
            }
            return Ok(());
        }
        if self.rows.last().is_none_or(|(number, _)| *number != row) {
            self.rows.push((row, self.ends.len() as u32));
        }
        if self.rows.len() > MOST_ROWS {
            return Err(message!("table-too-many-rows", limit = MOST_ROWS));
        } else if column >= MOST_COLUMNS {
            return Err(message!(
                "table-too-many-columns",
                row = row.to_string(),
                limit = MOST_COLUMNS
            ));
        } else if (self.size() + cell.len()) as u64 > LARGEST_UNPACKED_MB << 20 {
            return Err(too_large(LARGEST_UNPACKED_MB));
        }
        let place = self
            .rows
            .last()
            .map_or(0, |(_, first_cell)| *first_cell as usize)
            + column;
        self.ends
            .resize(place.max(self.ends.len()), self.text.len() as u32);
        self.text.push_str(&text);
        self.ends.push(self.text.len() as u32);
        Ok(())
    }

    /// In bytes.
    fn size(&self) -> usize {
        self.text.len() + size_of_val(self.ends.as_slice())
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.rows
            .iter()
            .enumerate()
            .map(|(index, &(number, first))| {
                let first = first as usize;
                let last = self
                    .rows
                    .get(index + 1)
                    .map_or(self.ends.len(), |(_, next)| *next as usize);
                let start = first.checked_sub(1).map_or(0, |before| self.ends[before]);
                Row {
                    number,
                    grid: self,
                    start,
                    ends: &self.ends[first..last],
                }
            })
    }
}

pub(super) fn too_large(megabytes: u64) -> Message {
    message!("table-unpacks-too-large", megabytes = megabytes)
}

/// A library's account of the cause may quote any amount of the file.
pub(super) fn damaged(cause: impl ToString) -> Message {
    let cause: String = cause.to_string().chars().take(name::LONGEST).collect();
    message!("table-damaged", cause = cause)
}

impl<'a> Row<'a> {
    /// Empty beyond the row's end.
    pub fn cell(&self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else {
            return "";
        };
        let start = column
            .checked_sub(1)
            .map_or(self.start, |before| self.ends[before]);
        &self.grid.text[start as usize..end as usize]
    }

    /// Whether a cell that reads as empty held characters that cannot be seen.
    pub fn is_invisible(&self, column: usize) -> bool {
        let cell = (self.number, column as u16);
        self.grid.invisible.binary_search(&cell).is_ok()
    }

    /// Up to the last cell that holds something.
    pub fn width(&self) -> usize {
        self.ends.len()
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }
}
