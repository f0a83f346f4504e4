//! CSV, TSV and cells pasted from a spreadsheet or a web page.

use csv::{ReaderBuilder, StringRecord};
use csv_nose::Sniffer;

use super::grid::damaged;
use super::{Grid, MOST_ROWS, guard};
use crate::domain::message::Message;
use crate::message;

const SAMPLE: usize = 16 << 10;

pub fn read(text: &str) -> Result<Grid, Message> {
    if text.bytes().filter(|byte| *byte == b'\n').count() > MOST_ROWS {
        return Err(message!("table-too-many-rows", limit = MOST_ROWS));
    }
    let mut reader = ReaderBuilder::new()
        .delimiter(separator(text))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut grid, mut record, mut number) = (Grid::default(), StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(damaged)? {
        // The reader passes over empty lines, which a spreadsheet counts as rows.
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        number += 1 + empty_lines(text.as_bytes(), start);
        for (column, cell) in record.iter().enumerate() {
            grid.set(number, column, guard::remove(cell))?;
        }
    }
    Ok(grid)
}

fn empty_lines(text: &[u8], start: usize) -> u32 {
    let breaks = text
        .iter()
        .skip(start)
        .take_while(|byte| matches!(byte, b'\r' | b'\n'));
    let ends_last_line = start > 0 && text.get(start - 1..=start) == Some(b"\r\n");
    breaks.filter(|byte| **byte == b'\n').count() as u32 - u32::from(ends_last_line)
}

/// A single column has no separator, and its spaces must not be taken for one.
fn separator(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let sniffed = Sniffer::new()
        .sniff_bytes(sample.as_bytes())
        .map(|found| found.dialect.delimiter);
    sniffed
        .ok()
        .filter(|separator| b",;\t|".contains(separator))
        .unwrap_or(b',')
}
