//! OpenDocument spreadsheets, in which a row, a cell or a space can say how many times it is repeated.

use std::collections::HashSet;

use super::package::{Attributes, Node, Package};
use super::sheets::{Position, Sheets};
use crate::domain::message::Message;
use crate::formats::table::Grid;
use crate::formats::table::grid::damaged;

pub const CONTENT: &str = "content.xml";

pub fn read(package: &mut Package<'_>) -> Result<Vec<Grid>, Message> {
    let mut content = Content::default();
    package.walk(CONTENT, |node| content.visit(node))?;
    Ok(content.sheets.into_grids())
}

#[derive(Default)]
struct Content {
    sheets: Sheets,
    /// The style being read.
    style: String,
    hidden_styles: HashSet<String>,
    /// How many elements are open within one that is being passed over, itself included.
    passing_over: usize,
    sheet: String,
    at: Position,
    row_repeats: u32,
    cell: Option<Cell>,
}

struct Cell {
    repeats: u32,
    text: String,
    /// How many of its paragraphs and their parts are open.
    depth: usize,
    /// The paragraphs then only show the value in some format.
    has_value: bool,
}

impl Content {
    fn visit(&mut self, node: Node<'_>) -> Result<(), Message> {
        if self.passing_over > 0 {
            match node {
                Node::Open(..) => self.passing_over += 1,
                Node::Close(_) => self.passing_over -= 1,
                Node::Text(_) => {}
            }
            return Ok(());
        }
        match self.cell.take() {
            Some(cell) => self.visit_in_cell(cell, node),
            None => self.visit_outside_cells(node),
        }
    }

    fn visit_outside_cells(&mut self, node: Node<'_>) -> Result<(), Message> {
        match node {
            Node::Open("style", attributes) => {
                self.style = attributes.get("name").unwrap_or_default().into_owned();
            }
            Node::Open("table-properties", attributes) => {
                if attributes.get("display").as_deref() == Some("false") {
                    self.sheets
                        .count_text(size_of::<String>() * 4 + self.style.len())?;
                    self.hidden_styles.insert(std::mem::take(&mut self.style));
                }
            }
            Node::Open("table", attributes) => self.open_sheet(&attributes),
            Node::Close("table") => self.sheets.end_sheet(&self.sheet)?,
            Node::Open("table-row", attributes) => {
                self.row_repeats = repeats(attributes.get("number-rows-repeated").as_deref())?;
                self.at.column = 0;
            }
            Node::Close("table-row") => {
                self.sheets.repeat_row(self.at.row, self.row_repeats)?;
                self.at.row = (self.at.row.checked_add(self.row_repeats))
                    .ok_or_else(|| damaged("a row has no number"))?;
            }
            Node::Open("table-cell" | "covered-table-cell", attributes) => {
                self.cell = Some(Cell::new(&attributes)?);
            }
            Node::Open("shapes" | "tracked-changes", _) => self.passing_over = 1,
            _ => {}
        }
        Ok(())
    }

    /// A table with no name is the cache of a link.
    fn open_sheet(&mut self, attributes: &Attributes<'_>) {
        let [name, style] = attributes.pick(["name", "style-name"]);
        let is_hidden = style.is_some_and(|style| self.hidden_styles.contains(&*style));
        match name {
            Some(name) if !is_hidden => {
                self.sheet = name.into_owned();
                self.at = Position::default();
            }
            _ => self.passing_over = 1,
        }
    }

    fn visit_in_cell(&mut self, mut cell: Cell, node: Node<'_>) -> Result<(), Message> {
        match node {
            Node::Close(_) if cell.depth == 0 => {
                self.sheets.fill(self.at, cell.repeats, &cell.text)?;
                self.at.column = self.at.column.saturating_add(cell.repeats);
                return Ok(());
            }
            Node::Close(_) => cell.depth -= 1,
            Node::Open(..) if cell.has_value => self.passing_over = 1,
            Node::Open("annotation" | "frame" | "custom-shape", _) => self.passing_over = 1,
            // However many spaces it stands for, a grid keeps one.
            Node::Open("p" | "s" | "tab" | "line-break", _) => {
                self.sheets.append(&mut cell.text, " ")?;
                cell.depth += 1;
            }
            Node::Open(..) if cell.depth == 0 => self.passing_over = 1,
            Node::Open(..) => cell.depth += 1,
            Node::Text(text) if cell.depth > 0 => self.sheets.append(&mut cell.text, text)?,
            Node::Text(_) => {}
        }
        self.cell = Some(cell);
        Ok(())
    }
}

impl Cell {
    fn new(attributes: &Attributes<'_>) -> Result<Self, Message> {
        let [repeated, number, date, time, flag, string] = attributes.pick([
            "number-columns-repeated",
            "value",
            "date-value",
            "time-value",
            "boolean-value",
            "string-value",
        ]);
        let text = match number {
            Some(number) => number.parse::<f64>().map_err(damaged)?.to_string(),
            None => (date.or(time).or(flag).or(string).unwrap_or_default()).into_owned(),
        };
        Ok(Self {
            repeats: repeats(repeated.as_deref())?,
            has_value: !text.is_empty(),
            text,
            depth: 0,
        })
    }
}

fn repeats(stated: Option<&str>) -> Result<u32, Message> {
    match stated.map(str::parse) {
        None => Ok(1),
        Some(Ok(count @ 1..)) => Ok(count),
        Some(_) => Err(damaged("a count of repeats is no number")),
    }
}
