//! Rows and columns: read from delimited text or a workbook, and written for a spreadsheet to open.

mod delimited;
mod grid;
mod guard;
mod workbook;
mod write;

pub use grid::{Grid, Row};
pub use workbook::is_workbook;
pub use write::{Cell, Table};

use crate::domain::message::Message;

pub const MOST_ROWS: usize = 2_000_000;
pub const MOST_COLUMNS: usize = 1_000;
/// Over all the parts of a workbook that are read.
pub const LARGEST_UNPACKED_MB: u64 = 250;

/// A grid for each sheet of a workbook, or one for text.
///
/// # Errors
/// If the file is damaged or beyond the limits.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    if is_workbook(bytes) {
        workbook::read(bytes)
    } else {
        Ok(vec![delimited::read(&super::text::decode(bytes))?])
    }
}

/// A column's name in a spreadsheet: `A` for 0, `AA` for 26.
pub fn column_letters(column: usize) -> String {
    rust_xlsxwriter::utility::column_number_to_name(column.min(MOST_COLUMNS) as u16)
}
