//! Excel's workbooks from 1993 to 2003. No count or dimension that a record declares is used.

use std::io::Read;

use cfb::CompoundFile;

use super::biff::{Record, Texts};
use super::metered;
use super::numbers::Numbers;
use super::sheets::{MOST_SHEETS, Position, Sheets, too_many_sheets};
use crate::domain::message::Message;
use crate::formats::table::Grid;
use crate::formats::table::grid::{damaged, too_large};
use crate::message;

/// The records are held whole, beside the file.
const LARGEST_STREAM_MB: u64 = 32;

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CODE_PAGE: u16 = 0x0042;
const DATE_SYSTEM: u16 = 0x0022;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const SHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00FC;

const NUMBER: u16 = 0x0203;
const PACKED_NUMBER: u16 = 0x027E;
const PACKED_NUMBERS: u16 = 0x00BD;
const TEXT: u16 = 0x0204;
const RICH_TEXT: u16 = 0x00D6;
const SHARED_TEXT: u16 = 0x00FD;
const FLAG_OR_ERROR: u16 = 0x0205;
const FORMULA: u16 = 0x0006;
const FORMULA_TEXT: u16 = 0x0207;

const EXCEL_5: u16 = 0x0500;

pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    let stream = records(bytes)?;
    let mut book = Book {
        sheets: Sheets::default(),
        numbers: Numbers::default(),
        texts: Texts::Unicode,
        shown: Vec::new(),
        last_formula: Position::default(),
    };
    book.read_preamble(&stream)?;
    let mut bytes_read = 0;
    for (name, offset) in std::mem::take(&mut book.shown) {
        bytes_read += book.read_sheet(whole(stream.get(offset..))?)?;
        if bytes_read > stream.len() {
            return Err(damaged("sheets overlap"));
        }
        book.sheets.end_sheet(&name)?;
    }
    Ok(book.sheets.into_grids())
}

fn records(bytes: &[u8]) -> Result<Vec<u8>, Message> {
    let mut file = metered::open(bytes, CompoundFile::open).map_err(damaged)?;
    let Some(name) = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name))
    else {
        return Err(message!("table-other-kind"));
    };
    let mut stream = file.open_stream(name).map_err(damaged)?;
    if stream.len() > LARGEST_STREAM_MB << 20 {
        return Err(too_large(LARGEST_STREAM_MB));
    }
    let mut records = Vec::new();
    stream.read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

struct Book {
    sheets: Sheets,
    numbers: Numbers,
    texts: Texts,
    /// Each sheet's name, and where its records start.
    shown: Vec<(String, usize)>,
    /// A formula's text follows it in a record of its own.
    last_formula: Position,
}

impl Book {
    fn read_preamble(&mut self, mut stream: &[u8]) -> Result<(), Message> {
        loop {
            let mut record = whole(Record::split_off(&mut stream))?;
            match record.kind {
                END => return Ok(()),
                PASSWORD => return Err(message!("table-other-kind")),
                SHARED_STRINGS => self.read_shared_strings(record)?,
                _ => whole(self.read_setting(&mut record))?,
            }
            if self.shown.len() > MOST_SHEETS {
                return Err(too_many_sheets());
            }
        }
    }

    fn read_setting(&mut self, record: &mut Record<'_>) -> Option<()> {
        let is_unicode = matches!(self.texts, Texts::Unicode);
        match record.kind {
            BEGIN => {
                self.texts = match record.u16()? {
                    EXCEL_5 => Texts::CodePage(encoding_rs::WINDOWS_1252),
                    _ => Texts::Unicode,
                };
            }
            CODE_PAGE if !is_unicode => {
                if let Some(encoding) = codepage::to_encoding(record.u16()?) {
                    self.texts = Texts::CodePage(encoding);
                }
            }
            DATE_SYSTEM => self.numbers.from_1904 = record.u16()? == 1,
            FORMAT => {
                let id = record.u16()?;
                let length = if is_unicode {
                    record.u16()?
                } else {
                    record.u8()?.into()
                };
                let code = record.text(length, self.texts)?;
                self.numbers.add_format(id, &code);
            }
            STYLE => {
                let _font = record.u16()?;
                self.numbers.add_style(record.u16()?);
            }
            SHEET => {
                let offset = record.u32()? as usize;
                let [hiding, kind, length] = record.bytes()?;
                let name = record.text(length.into(), self.texts)?;
                let is_shown_worksheet = hiding & 3 == 0 && kind == 0;
                if is_shown_worksheet {
                    self.shown.push((name, offset));
                }
            }
            _ => {}
        }
        Some(())
    }

    fn read_shared_strings(&mut self, mut record: Record<'_>) -> Result<(), Message> {
        let _counts: [u8; 8] = whole(record.bytes())?;
        while record.has_more() {
            let length = whole(record.u16())?;
            let text = whole(record.text(length, Texts::Unicode))?;
            self.sheets.share(&text)?;
        }
        Ok(())
    }

    /// Returns how many bytes the sheet takes.
    fn read_sheet(&mut self, start: &[u8]) -> Result<usize, Message> {
        let mut stream = start;
        // A chart on the sheet has a beginning, an end and cells of its own.
        let mut depth = 0;
        loop {
            let mut record = whole(Record::split_off(&mut stream))?;
            match record.kind {
                BEGIN => depth += 1,
                END if depth <= 1 => return Ok(start.len() - stream.len()),
                END => depth -= 1,
                _ if depth > 1 => {}
                FORMULA_TEXT => {
                    let text = whole(self.text(&mut record))?;
                    self.sheets.put(self.last_formula, &text)?;
                }
                NUMBER | PACKED_NUMBER | PACKED_NUMBERS | TEXT | RICH_TEXT | SHARED_TEXT
                | FLAG_OR_ERROR | FORMULA => self.read_cells(record)?,
                _ => {}
            }
        }
    }

    fn read_cells(&mut self, mut record: Record<'_>) -> Result<(), Message> {
        let mut at = Position {
            row: whole(record.u16())?.into(),
            column: whole(record.u16())?.into(),
        };
        match record.kind {
            SHARED_TEXT => {
                let _style = record.u16();
                self.sheets.put_shared(at, whole(record.u32())? as usize)
            }
            PACKED_NUMBER | PACKED_NUMBERS => {
                while let (Some(style), Some(number)) = (record.u16(), record.packed_number()) {
                    let text = self.numbers.text(number, style.into());
                    self.sheets.put(at, &text)?;
                    at.column += 1;
                }
                Ok(())
            }
            kind => {
                if kind == FORMULA {
                    self.last_formula = at;
                }
                let text = whole(self.value(&mut record))?;
                self.sheets.put(at, &text)
            }
        }
    }

    fn value(&self, record: &mut Record<'_>) -> Option<String> {
        let style = record.u16()?.into();
        let number = |bytes| self.numbers.text(f64::from_le_bytes(bytes), style);
        Some(match record.kind {
            NUMBER => number(record.bytes()?),
            FLAG_OR_ERROR => match record.bytes()? {
                [flag, 0] => (flag != 0).to_string(),
                [code, _] => error_text(code).to_owned(),
            },
            FORMULA => match record.bytes::<8>()? {
                [1, _, flag, .., 0xFF, 0xFF] => (flag != 0).to_string(),
                [2, _, code, .., 0xFF, 0xFF] => error_text(code).to_owned(),
                [.., 0xFF, 0xFF] => String::new(),
                bytes => number(bytes),
            },
            _ => self.text(record)?,
        })
    }

    fn text(&self, record: &mut Record<'_>) -> Option<String> {
        let length = record.u16()?;
        record.text(length, self.texts)
    }
}

fn error_text(code: u8) -> &'static str {
    match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        0x2A => "#N/A",
        _ => "#VALUE!",
    }
}

fn whole<T>(read: Option<T>) -> Result<T, Message> {
    read.ok_or_else(|| damaged("a record is cut short"))
}
