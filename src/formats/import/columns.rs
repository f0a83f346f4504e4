//! What each column holds, from all the headings together and the cells beneath, and the layout that makes.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use strum::{Display, VariantArray};

use super::headings::{self, Field, Heading, is_among, key};
use super::{marks, values};
use crate::domain::message::{Argument, Message};
use crate::domain::outcome::Side;
use crate::domain::points::Points;
use crate::formats::table::Row;
use crate::message;

/// In a table with one person a row, every column is about the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub field: Field,
    pub side: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// A game a row: game lists and pairing sheets.
    Games,
    /// A player a row and a round a column.
    Crosstable,
    /// A player a row and an opponent a column.
    Grid,
    People,
    Placings,
    /// An event a row, with a column for each medal.
    Medallists,
}

impl Column {
    pub const IGNORED: Self = Self::of(Field::Ignored);

    pub const fn of(field: Field) -> Self {
        Self {
            field,
            side: Side::First,
        }
    }

    /// Everything that a column can be taken for.
    pub fn all() -> impl Iterator<Item = Self> {
        let seconds = Field::VARIANTS
            .iter()
            .filter(|field| field.is_personal())
            .map(|&field| Self {
                field,
                side: Side::Second,
            });
        Field::VARIANTS.iter().copied().map(Self::of).chain(seconds)
    }

    pub fn label(self, layout: Option<Layout>) -> Message {
        let field = Argument::Key(format!("import-field-{}", self.field));
        match self.side {
            Side::Second => message!("import-column-second", field = field),
            Side::First if layout == Some(Layout::Games) && self.field.is_personal() => {
                message!("import-column-first", field = field)
            }
            Side::First => message!("import-column", field = field),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}",
            if self.side == Side::Second {
                "second-"
            } else {
                ""
            },
            self.field
        )
    }
}

impl FromStr for Column {
    type Err = strum::ParseError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        let code = code.strip_prefix("first-").unwrap_or(code);
        Self::all()
            .find(|column| column.to_string() == code)
            .ok_or(strum::ParseError::VariantNotFound)
    }
}

impl Layout {
    pub fn of(columns: &[Column]) -> Option<Self> {
        let has = |field| columns.contains(&Column::of(field));
        let is_named = |side| {
            [Field::Name, Field::GivenName, Field::Surname]
                .iter()
                .any(|&field| columns.contains(&Column { field, side }))
        };
        Some(match Side::BOTH.map(is_named) {
            [true, true] => Self::Games,
            [true, false] if has(Field::RoundResult) => Self::Crosstable,
            [true, false] if has(Field::GridResult) => Self::Grid,
            [true, false] if has(Field::Rank) || has(Field::Medal) => Self::Placings,
            // Results with one name a row: a column has been misread, and these are not entrants.
            [true, false] if has(Field::Round) && (has(Field::Result) || has(Field::Board)) => {
                return None;
            }
            [true, false] => Self::People,
            [false, false]
                if has(Field::Gold)
                    && [Field::Event, Field::Edition, Field::Year, Field::Date]
                        .into_iter()
                        .any(has) =>
            {
                Self::Medallists
            }
            [false, _] => return None,
        })
    }
}

/// The columns under these headings. `below` is a sample of the rows.
pub fn assign(texts: &[String], below: &[Row<'_>]) -> Vec<Column> {
    let width = below
        .iter()
        .map(Row::width)
        .chain([texts.len()])
        .max()
        .unwrap_or(0);
    let mut draft = Draft {
        texts,
        below,
        headings: texts
            .iter()
            .map(|text| headings::read(text))
            .pad_using(width, |_| None)
            .collect(),
    };
    draft.settle_names();
    draft.settle_opponents();
    if draft.find(Field::Name, Some(Side::Second)).is_some()
        || draft.find(Field::Surname, Some(Side::Second)).is_some()
    {
        draft.settle_game_columns();
    } else {
        draft.settle_list_columns();
    }
    draft.settle_by_cells();
    draft.best_of_each()
}

struct Draft<'a> {
    texts: &'a [String],
    below: &'a [Row<'a>],
    headings: Vec<Option<Heading>>,
}

impl Draft<'_> {
    fn all(&self, field: Field, side: Option<Side>) -> Vec<usize> {
        self.headings
            .iter()
            .positions(|heading| {
                heading.is_some_and(|heading| (heading.field, heading.side) == (field, side))
            })
            .collect()
    }

    fn find(&self, field: Field, side: Option<Side>) -> Option<usize> {
        self.all(field, side).first().copied()
    }

    fn titled(&self, list: &str) -> Option<usize> {
        self.texts
            .iter()
            .position(|text| is_among(&key(text), list))
    }

    fn set(&mut self, column: usize, field: Field, side: Option<Side>) {
        let order = self.headings[column].map_or(0, |heading| heading.order);
        self.headings[column] = Some(Heading {
            field,
            side,
            tells_mover: false,
            order,
        });
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.below
            .iter()
            .filter(|row| row.filled().nth(1).is_some())
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    fn mostly(&self, column: usize, holds: impl Fn(&str) -> bool) -> bool {
        self.cells(column).filter(|cell| holds(cell)).count() * 2 > self.cells(column).count()
    }

    /// "First name" and "Second name" are one person's, unless there is a result beside them.
    fn settle_names(&mut self) {
        let has_result = self.find(Field::Result, None).is_some()
            || self.find(Field::Points, Some(Side::Second)).is_some()
            || self.find(Field::Round, None).is_some();
        match (
            self.titled("firstname"),
            self.titled("secondname"),
            self.find(Field::Surname, None),
        ) {
            (Some(first), Some(_), None) if has_result => {
                self.set(first, Field::Name, Some(Side::First))
            }
            (Some(_), Some(second), None) => self.set(second, Field::Surname, None),
            (Some(_), Some(middle), Some(_)) => self.headings[middle] = None,
            (None, _, Some(_)) => {
                if self.find(Field::GivenName, None).is_none()
                    && let Some(given) = self.titled("first|name|имя")
                {
                    self.set(given, Field::GivenName, None);
                }
            }
            _ => {}
        }
    }

    /// Finds the two players of a game where the headings do not give both their sides.
    fn settle_opponents(&mut self) {
        let names = self.all(Field::Name, None);
        let [first, second] = Side::BOTH.map(|side| self.find(Field::Name, Some(side)));
        match (first, second, &names[..], self.find(Field::Winner, None)) {
            (None, Some(_), [name, ..], _) => self.set(*name, Field::Name, Some(Side::First)),
            (None, Some(_), [], Some(winner)) => self.set(winner, Field::Name, Some(Side::First)),
            (None, None, [one, other], _) if key(&self.texts[*one]) == key(&self.texts[*other]) => {
                self.set(*one, Field::Name, Some(Side::First));
                self.set(*other, Field::Name, Some(Side::Second));
            }
            (None, None, [], Some(winner)) if self.find(Field::Silver, None).is_some() => {
                self.set(winner, Field::Gold, None)
            }
            _ => {}
        }
    }

    fn settle_game_columns(&mut self) {
        // Headed 1 and 2, these are the players' scores.
        if let [first, second] = self.all(Field::GridResult, None)[..] {
            self.set(first, Field::Points, Some(Side::First));
            self.set(second, Field::Points, Some(Side::Second));
        }
        if let [first, second] = self.all(Field::Result, None)[..]
            && key(&self.texts[first]) == key(&self.texts[second])
        {
            self.set(first, Field::Points, Some(Side::First));
            self.set(second, Field::Points, Some(Side::Second));
        }
        for &field in Field::VARIANTS.iter().filter(|field| field.is_personal()) {
            self.share_out(field);
        }
        // "Result" beside "Score": the first says who won, the second gives the seeds.
        if let [_, score] = self
            .all(Field::Result, None)
            .into_iter()
            .sorted_by_key(|column| self.headings[*column].map(|heading| heading.order))
            .collect_vec()[..]
        {
            self.set(score, Field::Seeds, None);
        }
        self.settle_scores();
        for heading in &mut self.headings {
            heading.take_if(|heading| {
                matches!(
                    heading.field,
                    Field::Rank
                        | Field::Medal
                        | Field::RoundResult
                        | Field::GridResult
                        | Field::Sex
                        | Field::Born
                        | Field::BirthYear
                )
            });
        }
        let unheaded = (0..self.headings.len()).filter(|column| self.headings[*column].is_none());
        let result = unheaded
            .into_iter()
            .find(|column| self.mostly(*column, super::scores::is_plainly_a_result));
        if self.find(Field::Result, None).is_none()
            && let Some(column) = result
        {
            self.set(column, Field::Result, None);
        }
    }

    /// A heading that comes twice is about each player in turn.
    fn share_out(&mut self, field: Field) {
        let columns = self.all(field, None);
        let pairs = columns
            .iter()
            .copied()
            .array_combinations()
            .filter(|[one, other]| key(&self.texts[*one]) == key(&self.texts[*other]))
            .take(4)
            .collect_vec();
        let mut sides = Side::BOTH;
        sides.sort_by_key(|side| self.find(Field::Name, Some(*side)));
        for [one, other] in pairs {
            self.set(one, field, Some(sides[0]));
            self.set(other, field, Some(sides[1]));
        }
        for column in self.all(field, None) {
            match field {
                Field::Points
                    if self.find(Field::Result, None).is_none()
                        && self.find(field, Some(Side::Second)).is_none() =>
                {
                    self.set(column, Field::Result, None)
                }
                Field::Points if self.mostly(column, super::scores::is_plainly_a_result) => {
                    self.set(column, Field::Seeds, None)
                }
                Field::Seeds => {}
                _ if self.find(field, Some(Side::Second)).is_some()
                    && self.find(field, Some(Side::First)).is_none() =>
                {
                    self.set(column, field, Some(Side::First))
                }
                _ => self.headings[column] = None,
            }
        }
    }

    /// A score beside each player is seeds if it is too large to be points. Points beside a result are running totals.
    fn settle_scores(&mut self) {
        let [Some(first), Some(second)] =
            Side::BOTH.map(|side| self.find(Field::Points, Some(side)))
        else {
            return;
        };
        let has_result = self.find(Field::Result, None).is_some();
        let is_exact = self.find(Field::Kind, None).is_some()
            || self.find(Field::Seeds, Some(Side::First)).is_some();
        let are_totals = has_result
            && !["score", "счет"]
                .iter()
                .any(|word| key(&self.texts[first]).contains(word));
        let largest = self
            .cells(first)
            .chain(self.cells(second))
            .filter_map(|cell| cell.parse::<Points>().ok())
            .max();
        for (column, side) in [(first, Side::First), (second, Side::Second)] {
            if !is_exact && !are_totals && largest > Some(super::scores::MOST_POINTS) {
                self.set(column, Field::Seeds, Some(side));
            } else if has_result && !is_exact {
                self.headings[column] = None;
            }
        }
    }

    fn settle_list_columns(&mut self) {
        for column in self.all(Field::Status, None) {
            self.set(column, Field::EntrantStatus, None);
        }
        // After "2.Rd", "3.Rd" is a round and not a third place.
        if let Some(third) = self.titled("2rd").and(self.titled("3rd")) {
            self.set(third, Field::RoundResult, None);
        }
        // Whatever a round is headed, its games are not to be lost.
        for column in 0..self.headings.len() {
            if self.mostly(column, marks::is_plainly_a_game) {
                self.set(column, Field::RoundResult, None);
            }
        }
        for heading in &mut self.headings {
            heading.take_if(|heading| heading.side.is_some() && heading.field != Field::Name);
        }
        let numbered = [Field::RoundResult, Field::GridResult]
            .into_iter()
            .flat_map(|field| self.all(field, None))
            .collect_vec();
        let is_split = |column: usize| {
            self.texts.get(column + 1).is_none_or(String::is_empty)
                && self.mostly(column + 1, |cell| values::side(cell).is_some())
        };
        let names_opponents = numbered
            .iter()
            .any(|&column| is_split(column) || self.mostly(column, marks::names_an_opponent));
        for column in numbered {
            match self.headings[column].map(|heading| heading.field) {
                _ if names_opponents => self.set(column, Field::RoundResult, None),
                // Each round's points, with no opponents.
                Some(Field::RoundResult) => self.headings[column] = None,
                _ => {}
            }
        }
        self.settle_grid_of_names();
        if self.all(Field::GridResult, None).len() == 1 {
            for heading in &mut self.headings {
                heading.take_if(|heading| heading.field == Field::GridResult);
            }
        }
        if self.find(Field::Round, None).is_none()
            && let Some(result) = self.find(Field::Result, None)
        {
            let is_medal = self.mostly(result, |cell| {
                cell.contains(char::is_alphabetic) && values::medal(cell).is_some()
            });
            self.set(
                result,
                if is_medal {
                    Field::Medal
                } else {
                    Field::Points
                },
                None,
            );
        }
    }

    /// A grid whose columns are headed by the names in its rows, or whose names have no heading.
    fn settle_grid_of_names(&mut self) {
        let is_words = |column: &usize| {
            self.headings[*column].is_none()
                && self.mostly(*column, |cell| {
                    cell.chars().filter(|letter| letter.is_alphabetic()).count() > 2
                })
        };
        let Some(names) = self
            .find(Field::Name, None)
            .or_else(|| (0..self.headings.len().min(3)).find(is_words))
        else {
            return;
        };
        let keys = self.cells(names).map(key).collect_vec();
        let opponents = self
            .texts
            .iter()
            .positions(|text| !text.is_empty() && keys.contains(&key(text)))
            .filter(|column| *column > names && self.headings[*column].is_none())
            .collect_vec();
        if opponents.len() > 2 {
            opponents
                .into_iter()
                .for_each(|column| self.set(column, Field::GridResult, None));
        }
        let numbers = self
            .all(Field::GridResult, None)
            .into_iter()
            .filter_map(|column| self.headings[column])
            .map(|heading| heading.order)
            .collect_vec();
        if numbers.len() > 2
            && (numbers.starts_with(&[1, 2, 3]) || numbers[0] == 0)
            && self.find(Field::Surname, None).is_none()
        {
            self.set(names, Field::Name, None);
        }
    }

    fn settle_by_cells(&mut self) {
        for column in 0..self.headings.len() {
            let is_number = |cell: &str| values::whole(cell).is_some();
            let field = match self.headings[column].map(|heading| heading.field) {
                Some(Field::GameNumber)
                    if self.mostly(column, |cell| {
                        cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric)
                    }) =>
                {
                    Field::Variant
                }
                Some(Field::Rank)
                    if self.mostly(column, |cell| {
                        values::rank(cell).is_none()
                            && values::medal(cell).is_none()
                            && !values::is_blank(cell)
                    }) =>
                {
                    Field::Ignored
                }
                Some(Field::Date)
                    if self.mostly(column, |cell| cell.len() == 4 && is_number(cell)) =>
                {
                    Field::Year
                }
                Some(Field::Date) if self.mostly(column, |cell| values::flag(cell).is_some()) => {
                    Field::Ignored
                }
                Some(Field::Gold | Field::Silver | Field::Bronze)
                    if self.mostly(column, is_number) =>
                {
                    Field::Ignored
                }
                _ => continue,
            };
            self.set(column, field, None);
        }
    }

    fn best_of_each(&self) -> Vec<Column> {
        let column = |heading: &Heading| Column {
            field: heading.field,
            side: heading.side.unwrap_or(Side::First),
        };
        let found = self
            .headings
            .iter()
            .enumerate()
            .filter_map(|(index, heading)| Some((index, (*heading)?)));
        let mut columns = vec![Column::IGNORED; self.headings.len()];
        let is_empty = |index: usize| self.cells(index).next().is_none();
        for (index, heading) in
            found.sorted_by_key(|(index, heading)| (is_empty(*index), heading.order))
        {
            if heading.field.can_repeat() || !columns.contains(&column(&heading)) {
                columns[index] = column(&heading);
            }
        }
        columns
    }
}
