//! A table to be downloaded, as CSV or xlsx.

use std::borrow::Cow;
use std::fmt::Write as _;

use chrono::NaiveDate;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::guard;
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::points::Points;
use crate::domain::standings::Value;
use crate::message;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Numbers stay numbers in a spreadsheet, and text stays text.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell<'a> {
    Empty,
    Text(Cow<'a, str>),
    Whole(i64),
    Points(Points),
    Decimal(f64),
    Date(NaiveDate),
}

/// ```
/// # use mancala_arbiter::{cells, formats::table::Table};
/// let mut table = Table::new(["rank", "name", "rating"]);
/// table.push(cells![1, "=1+1", None::<u16>]);
/// assert_eq!(table.to_csv(), b"rank,name,rating\n1,'=1+1,\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Table {
    width: usize,
    text: String,
    /// Where each cell ends in `text`, and whether it is text. The headings come first.
    cells: Vec<(usize, bool)>,
}

/// A row for [`Table::push`], from values of different types.
#[macro_export]
macro_rules! cells {
    ($($value:expr),* $(,)?) => { [$($crate::formats::table::Cell::from($value)),*] };
}

impl Table {
    pub fn new(headings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let headings: Vec<Cell<'_>> = headings
            .into_iter()
            .map(|heading| Cell::from(heading.into()))
            .collect();
        let mut table = Self {
            width: headings.len().max(1),
            ..Self::default()
        };
        table.push(headings);
        table
    }

    /// A short row is filled with empty cells.
    pub fn push<'a>(&mut self, row: impl IntoIterator<Item = Cell<'a>>) {
        for cell in row
            .into_iter()
            .chain(std::iter::repeat(Cell::Empty))
            .take(self.width)
        {
            // Writing to a string cannot fail.
            let _ = match &cell {
                Cell::Empty => Ok(()),
                Cell::Text(text) => self.text.write_str(&name::without_noncharacters(text)),
                Cell::Whole(number) => write!(self.text, "{number}"),
                Cell::Points(points) => write!(self.text, "{points}"),
                Cell::Decimal(number) => write!(self.text, "{number}"),
                Cell::Date(date) => write!(self.text, "{date}"),
            };
            self.cells
                .push((self.text.len(), matches!(cell, Cell::Text(_))));
        }
    }

    /// UTF-8, with the mark that Excel needs if any letter is beyond ASCII.
    pub fn to_csv(&self) -> Vec<u8> {
        let mark = if self.text.is_ascii() {
            ""
        } else {
            BYTE_ORDER_MARK
        };
        let mut writer = csv::Writer::from_writer(Vec::from(mark));
        for (_, column, text, is_text) in self.cells() {
            let text = if is_text && guard::is_needed(text) {
                Cow::from(format!("'{text}"))
            } else {
                Cow::from(text)
            };
            // The rows are equally long and go to memory, so these cannot fail.
            let _ = writer.write_field(text.as_bytes());
            if column + 1 == self.width {
                let _ = writer.write_record(None::<&[u8]>);
            }
        }
        writer.into_inner().unwrap_or_default()
    }

    /// # Errors
    /// If the table has more rows than a sheet can hold.
    pub fn to_xlsx(&self) -> Result<Vec<u8>, Message> {
        self.workbook()
            .map_err(|cause| message!("export-xlsx", cause = cause.to_string()))
    }

    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        let (heading, plain) = (Format::new().set_bold(), Format::new().set_num_format("@"));
        let mut widths = vec![6; self.width];
        for (row, column, text, is_text) in self.cells().filter(|(_, _, text, _)| !text.is_empty())
        {
            widths[column] = widths[column].max(text.chars().count().min(50));
            let (row, column) = (u32::try_from(row).unwrap_or(u32::MAX), column as u16);
            match text.parse::<f64>() {
                _ if row == 0 => sheet.write_string_with_format(row, column, text, &heading)?,
                Ok(number) if !is_text => sheet.write_number(row, column, number)?,
                _ => sheet.write_string(row, column, text)?,
            };
        }
        for (column, width) in (0..).zip(widths) {
            sheet.set_column_width(column, width as f64 + 2.0)?;
            // A blank template takes whatever is typed as text, so that `1-2` does not become a date.
            if self.cells.len() == self.width {
                sheet.set_column_format(column, &plain)?;
            }
        }
        sheet.set_freeze_panes(1, 0)?;
        workbook.save_to_buffer()
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize, &str, bool)> {
        let starts = std::iter::once(0).chain(self.cells.iter().map(|(end, _)| *end));
        (starts.zip(&self.cells).enumerate()).map(|(place, (start, &(end, is_text)))| {
            (
                place / self.width,
                place % self.width,
                &self.text[start..end],
                is_text,
            )
        })
    }
}

macro_rules! conversions {
    ($($from:ty => |$value:ident| $cell:expr;)*) => {$(
        impl<'a> From<$from> for Cell<'a> {
            fn from($value: $from) -> Self {
                $cell
            }
        }
    )*};
}

conversions! {
    &'a str => |text| Self::Text(text.into());
    &'a String => |text| Self::Text(text.into());
    String => |text| Self::Text(text.into());
    bool => |holds| Self::Text(if holds { "true" } else { "false" }.into());
    u8 => |number| Self::Whole(number.into());
    u16 => |number| Self::Whole(number.into());
    u32 => |number| Self::Whole(number.into());
    i32 => |number| Self::Whole(number.into());
    i64 => |number| Self::Whole(number);
    usize => |number| Self::Whole(i64::try_from(number).unwrap_or(i64::MAX));
    f64 => |number| Self::Decimal(number);
    Points => |points| Self::Points(points);
    Value => |value| value.to_string().parse().map_or(Self::Empty, Self::Decimal);
    NaiveDate => |date| Self::Date(date);
}

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
