//! Excel's workbooks since 2007. No count or dimension that a part declares is used.

use std::collections::HashMap;

use super::numbers::Numbers;
use super::package::{Attributes, Node, Package};
use super::sheets::{MOST_SHEETS, Position, Sheets, too_many_sheets};
use crate::domain::message::Message;
use crate::formats::table::Grid;
use crate::formats::table::grid::damaged;
use crate::message;

pub const RELATIONSHIPS: &str = "_rels/.rels";
const LONGEST_PATH: usize = 500;

pub fn read(package: &mut Package<'_>) -> Result<Vec<Grid>, Message> {
    let Some(workbook) = Parts::read(package, "")?.workbook else {
        return Err(message!("table-other-kind"));
    };
    // An xlsb file is the same package with binary parts.
    if workbook.ends_with(".bin") {
        return Err(message!("table-other-kind"));
    }
    let parts = Parts::read(package, &workbook)?;
    let mut sheets = Sheets::default();
    let mut numbers = Numbers::default();
    let mut shown = Vec::new();
    package.walk(&workbook, |node| {
        match node {
            Node::Open("workbookPr", attributes) => {
                numbers.from_1904 |=
                    matches!(attributes.get("date1904").as_deref(), Some("1" | "true"));
            }
            Node::Open("sheet", attributes) => {
                let [name, id, state] = attributes
                    .pick(["name", "id", "state"])
                    .map(Option::unwrap_or_default);
                let is_hidden = matches!(&*state, "hidden" | "veryHidden");
                if let Some(part) = parts.worksheets.get(&*id)
                    && !is_hidden
                {
                    sheets.count_text(name.len())?;
                    shown.push((name.into_owned(), part));
                }
                if shown.len() > MOST_SHEETS {
                    return Err(too_many_sheets());
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    if let Some(part) = parts.styles.as_ref().filter(|part| package.has(part)) {
        read_styles(package, part, &mut numbers)?;
    }
    if let Some(part) = parts.strings.as_ref().filter(|part| package.has(part)) {
        read_shared_strings(package, part, &mut sheets)?;
    }
    for (name, part) in shown {
        read_cells(package, part, &numbers, &mut sheets)?;
        sheets.end_sheet(&name)?;
    }
    Ok(sheets.into_grids())
}

/// The paths that one part, or the package itself, refers to.
#[derive(Default)]
struct Parts {
    workbook: Option<String>,
    styles: Option<String>,
    strings: Option<String>,
    /// By the id of the reference.
    worksheets: HashMap<String, String>,
}

impl Parts {
    fn read(package: &mut Package<'_>, source: &str) -> Result<Self, Message> {
        let (folder, file) = source.split_at(source.rfind('/').map_or(0, |slash| slash + 1));
        let mut parts = Self::default();
        package.walk(&format!("{folder}_rels/{file}.rels"), |node| match node {
            Node::Open("Relationship", attributes) => parts.add(folder, &attributes),
            _ => Ok(()),
        })?;
        Ok(parts)
    }

    fn add(&mut self, folder: &str, attributes: &Attributes<'_>) -> Result<(), Message> {
        let [id, kind, target] = attributes
            .pick(["Id", "Type", "Target"])
            .map(Option::unwrap_or_default);
        if id.len() + target.len() > LONGEST_PATH {
            return Err(damaged("a part's name is too long"));
        }
        let path = match target.strip_prefix('/') {
            Some(path) => path.to_owned(),
            None => format!("{folder}{target}"),
        };
        match kind.rsplit('/').next() {
            Some("officeDocument") => self.workbook = Some(path),
            Some("styles") => self.styles = Some(path),
            Some("sharedStrings") => self.strings = Some(path),
            Some("worksheet") if self.worksheets.len() == MOST_SHEETS => {
                return Err(too_many_sheets());
            }
            Some("worksheet") => _ = self.worksheets.insert(id.into_owned(), path),
            _ => {}
        }
        Ok(())
    }
}

fn read_styles(
    package: &mut Package<'_>,
    part: &str,
    numbers: &mut Numbers,
) -> Result<(), Message> {
    let format_id = |attributes: &Attributes<'_>| attributes.get("numFmtId")?.parse().ok();
    // Elements of the same names stand in other lists too.
    let (mut in_formats, mut in_styles) = (false, false);
    package.walk(part, |node| {
        match node {
            Node::Open("numFmts", _) => in_formats = true,
            Node::Close("numFmts") => in_formats = false,
            Node::Open("cellXfs", _) => in_styles = true,
            Node::Close("cellXfs") => in_styles = false,
            Node::Open("numFmt", format) if in_formats => {
                if let (Some(id), Some(code)) = (format_id(&format), format.get("formatCode")) {
                    numbers.add_format(id, &code);
                }
            }
            Node::Open("xf", style) if in_styles => {
                numbers.add_style(format_id(&style).unwrap_or(0));
            }
            _ => {}
        }
        Ok(())
    })
}

fn read_shared_strings(
    package: &mut Package<'_>,
    part: &str,
    sheets: &mut Sheets,
) -> Result<(), Message> {
    let mut value = Value::default();
    package.walk(part, |node| match node {
        Node::Close("si") => sheets.share(&value.take()),
        node => value.visit(&node, sheets),
    })
}

fn read_cells(
    package: &mut Package<'_>,
    part: &str,
    numbers: &Numbers,
    sheets: &mut Sheets,
) -> Result<(), Message> {
    let mut at = Position::default();
    let (mut kind, mut style) = (Kind::Number, 0);
    let mut value = Value::default();
    package.walk(part, |node| {
        match node {
            Node::Open("row", attributes) => {
                if let Some(number) = attributes.get("r") {
                    at.row = row_index(&number).ok_or_else(|| damaged("a row has no number"))?;
                }
                at.column = 0;
            }
            Node::Close("row") => at.row = at.row.saturating_add(1),
            Node::Open("c", attributes) => {
                let [address, stated_kind, stated_style] = attributes.pick(["r", "t", "s"]);
                if let Some(address) = address {
                    at = position(&address).ok_or_else(|| damaged("a cell has no address"))?;
                }
                kind = Kind::of(stated_kind.as_deref());
                style = stated_style.and_then(|id| id.parse().ok()).unwrap_or(0);
            }
            Node::Close("c") => {
                let text = value.take();
                match (kind, text.trim()) {
                    (_, "") => {}
                    (Kind::Shared, index) => {
                        sheets.put_shared(at, index.parse().map_err(damaged)?)?
                    }
                    (Kind::Flag, "0") => sheets.put(at, "false")?,
                    (Kind::Flag, "1") => sheets.put(at, "true")?,
                    (Kind::Number, text) if let Ok(number) = text.parse() => {
                        sheets.put(at, &numbers.text(number, style))?;
                    }
                    (_, text) => sheets.put(at, text)?,
                }
                at.column = at.column.saturating_add(1);
            }
            node => value.visit(&node, sheets)?,
        }
        Ok(())
    })
}

#[derive(Clone, Copy)]
enum Kind {
    Number,
    Shared,
    Flag,
    Text,
}

impl Kind {
    fn of(stated: Option<&str>) -> Self {
        match stated {
            None | Some("n") => Self::Number,
            Some("s") => Self::Shared,
            Some("b") => Self::Flag,
            Some(_) => Self::Text,
        }
    }
}

/// What a cell or a shared string holds, which may come in several runs.
#[derive(Default)]
struct Value {
    text: String,
    in_text: bool,
    /// Japanese workbooks say how a text is pronounced.
    in_pronunciation: bool,
}

impl Value {
    fn visit(&mut self, node: &Node<'_>, sheets: &Sheets) -> Result<(), Message> {
        match node {
            Node::Open("is", _) => self.text.clear(),
            Node::Open("v", _) => self.in_text = self.text.is_empty(),
            Node::Open("t", _) => self.in_text = !self.in_pronunciation,
            Node::Close("v" | "t") => self.in_text = false,
            Node::Open("rPh", _) => self.in_pronunciation = true,
            Node::Close("rPh") => self.in_pronunciation = false,
            Node::Text(piece) if self.in_text => sheets.append(&mut self.text, piece)?,
            _ => {}
        }
        Ok(())
    }

    /// Excel writes a character that XML cannot hold as `_x000D_`.
    fn take(&mut self) -> String {
        let written = std::mem::take(&mut self.text);
        let mut rest = written.as_str();
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once("_x") {
            text.push_str(before);
            if let Some((letter, after)) = escaped_letter(after) {
                text.push(letter);
                rest = after;
            } else {
                text.push_str("_x");
                rest = after;
            }
        }
        if text.is_empty() {
            written
        } else {
            text + rest
        }
    }
}

fn escaped_letter(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text.split_at_checked(4)?;
    let letter = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
    Some((letter, rest.strip_prefix('_')?))
}

fn row_index(number: &str) -> Option<u32> {
    number.parse::<u32>().ok()?.checked_sub(1)
}

/// Reads `AB12`.
fn position(address: &str) -> Option<Position> {
    let (letters, number) = address.split_at(address.find(|sign: char| sign.is_ascii_digit())?);
    let mut column: u32 = 0;
    for letter in letters.chars() {
        let value = letter.to_digit(36)? - 9;
        column = column.checked_mul(26)?.checked_add(value)?;
    }
    Some(Position {
        row: row_index(number)?,
        column: column.checked_sub(1)?,
    })
}
