//! Workbooks: xlsx, xls and ods.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use chrono::{Datelike, NaiveTime};
use zip::ZipArchive;

use super::grid::too_large;
use super::{Grid, LARGEST_UNPACKED_MB};
use crate::domain::message::Message;
use crate::message;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Hidden sheets are left out.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    if bytes.starts_with(ZIP) {
        check_unpacked_size(bytes)?;
    }
    // The library indexes into some records without checking their length.
    std::panic::catch_unwind(|| sheets(bytes)).unwrap_or_else(|_| Err(damaged("unreadable record")))
}

fn sheets(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let (mut grids, mut size) = (Vec::new(), 0);
    for name in names {
        let mut grid = Grid::of_sheet(name.clone());
        let mut set = |(row, column): (u32, u32), value: Data| {
            grid.set(row.saturating_add(1), column as usize, &text(value))
        };
        if let Sheets::Xlsx(workbook) = &mut workbook {
            // Cell by cell, as a range would also hold every empty cell between two distant ones.
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                set(cell.get_position(), cell.get_value().clone().into())?;
            }
        } else {
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                set((top + row as u32, left + column as u32), value.clone())?;
            }
        }
        size += grid.size() as u64;
        if size > LARGEST_UNPACKED_MB << 20 {
            return Err(too_large());
        }
        grids.push(grid);
    }
    Ok(grids)
}

/// Goes by the sizes that the archive states, having made sure that no part is larger than stated.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = LARGEST_UNPACKED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let stated = part.size();
        left = left.checked_sub(stated).ok_or_else(too_large)?;
        if io::copy(&mut part.take(stated + 1), &mut io::sink()).map_err(damaged)? > stated {
            return Err(too_large());
        }
    }
    Ok(())
}

/// Dates and times are spelt so that they cannot be mistaken for scores.
fn text(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::DateTime(moment) => match moment.as_datetime() {
            Some(moment) if moment.year() < 1905 => moment.time().to_string(),
            Some(moment) if moment.time() == NaiveTime::MIN => moment.date().to_string(),
            Some(moment) => moment.to_string(),
            None => moment.as_f64().to_string(),
        },
        other => other.to_string(),
    }
}

fn damaged(cause: impl ToString) -> Message {
    message!("table-damaged", cause = cause.to_string())
}
