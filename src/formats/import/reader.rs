//! Reading a section's cells by what they hold, with what every layout has in common: events, dates and people.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use itertools::Itertools;
use strum::VariantArray;

use super::collector::{Collector, EventKey};
use super::findings::excerpt;
use super::sections::Section;
use super::{Column, Field, Findings, Layout, Person, Place, captions, headings, rulings, values};
use crate::domain::country::Country;
use crate::domain::date::with_years;
use crate::domain::event::{Category, MOST_ENTRANTS};
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::outcome::Side;
use crate::formats::dates::{self, Order, Written};
use crate::formats::table::Row;
use crate::message;

pub struct Reader<'a> {
    pub section: &'a Section<'a>,
    pub findings: &'a mut Findings,
    /// By field and side, the best heading first.
    columns: Vec<[Vec<usize>; 2]>,
    dates: HashMap<&'a str, Option<Written>>,
    order: Option<Order>,
    countries: HashMap<&'a str, Option<Country>>,
    /// Event, edition and year, which are often written on their first row only.
    event: [&'a str; 3],
    date: Option<NaiveDate>,
}

impl<'a> Reader<'a> {
    pub fn new(section: &'a Section<'a>, findings: &'a mut Findings) -> Self {
        let mut columns = vec![[Vec::new(), Vec::new()]; Field::VARIANTS.len()];
        let order = |index: &usize| {
            section
                .headings
                .get(*index)
                .and_then(|text| headings::read(text))
                .map(|heading| heading.order)
        };
        for index in (0..section.columns.len()).sorted_by_key(order) {
            let Column { field, side } = section.columns[index];
            columns[field as usize][side.index()].push(index);
        }
        let mut dates = HashMap::new();
        for &column in [Field::Date, Field::Born]
            .iter()
            .flat_map(|field| &columns[*field as usize][0])
        {
            for cell in section.rows.iter().map(|row| row.cell(column)) {
                dates.entry(cell).or_insert_with(|| dates::read(cell));
            }
        }
        let in_captions = section
            .rows
            .iter()
            .filter(|row| section.is_caption(row))
            .filter_map(|row| dates::find(row.filled().next()?));
        let order = dates::order_of(
            dates
                .values()
                .flatten()
                .copied()
                .chain(section.titles.date)
                .chain(in_captions),
        );
        Self {
            section,
            findings,
            columns,
            dates,
            order,
            countries: HashMap::new(),
            event: [""; 3],
            date: None,
        }
    }

    pub fn columns(&self, field: Field) -> &[usize] {
        &self.columns[field as usize][0]
    }

    pub fn column(&self, field: Field, side: Side) -> Option<usize> {
        self.columns[field as usize][side.index()].first().copied()
    }

    pub fn has(&self, field: Field) -> bool {
        !self.columns(field).is_empty()
    }

    /// Empty if there is no such column.
    pub fn cell(&self, row: &Row<'a>, field: Field) -> &'a str {
        self.cell_of(row, field, Side::First)
    }

    pub fn cell_of(&self, row: &Row<'a>, field: Field, side: Side) -> &'a str {
        self.column(field, side)
            .map_or("", |column| row.cell(column))
    }

    pub fn place(&self, row: &Row<'_>, field: Field, side: Side) -> Place {
        self.section.place(row, self.column(field, side))
    }

    /// Reports `problem`, with the cell's text, if the cell is neither blank nor readable.
    pub fn value<T>(
        &mut self,
        row: &Row<'a>,
        field: Field,
        side: Side,
        problem: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let cell = Some(self.cell_of(row, field, side)).filter(|cell| !cell.is_empty())?;
        let value = read(cell);
        if value.is_none() && !values::is_blank(cell) {
            self.findings.problem(
                &self.place(row, field, side),
                Message::new(problem).with("text", excerpt(cell)),
            );
        }
        value
    }

    /// Says so if the row might have been meant as data.
    pub fn skip(&mut self, row: &Row<'a>) {
        let line = captions::line(*row);
        if !captions::is_small_print(&line)
            || self.name(row, Side::First).contains(char::is_alphabetic)
        {
            self.findings.note(
                &self.section.place(row, None),
                message!("import-note-row-skipped", text = excerpt(&line)),
            );
        }
    }

    /// Asks, once for the file, if nothing shows whether days or months come first.
    pub fn settle(&mut self, written: Written, place: &Place) -> Option<NaiveDate> {
        if let (
            Written::Either {
                day_first,
                month_first,
            },
            None,
        ) = (written, self.order)
        {
            let choice = |order: Order, label: Message, date: NaiveDate| {
                (
                    order.to_string(),
                    label.with("date", date.to_string()),
                    order,
                )
            };
            let choices = [
                choice(Order::DayFirst, message!("import-day-first"), day_first),
                choice(
                    Order::MonthFirst,
                    message!("import-month-first"),
                    month_first,
                ),
            ];
            let question = message!(
                "import-ask-date-order",
                one = day_first.to_string(),
                other = month_first.to_string()
            );
            // While the question is open either order will do, as nothing can be imported.
            self.order = self
                .findings
                .ask("dates", place.locate(question), choices)
                .or(Some(Order::DayFirst));
        }
        written.in_order(self.order)
    }

    pub fn date(&mut self, row: &Row<'a>) -> Option<NaiveDate> {
        let written = self
            .dates
            .get(self.cell(row, Field::Date))
            .copied()
            .flatten();
        let Some(written) = written else {
            let cell = self.cell(row, Field::Date);
            if !values::is_blank(cell) {
                let place = self.place(row, Field::Date, Side::First);
                self.findings
                    .problem(&place, dates::unreadable(&excerpt(cell)));
            }
            return None;
        };
        self.settle(written, &self.place(row, Field::Date, Side::First))
    }

    /// The index of the row's event, and the row's date. `could_open` says that an event could begin with this row.
    pub fn event(
        &mut self,
        row: &Row<'a>,
        could_open: bool,
        collector: &mut Collector,
    ) -> Option<(usize, Option<NaiveDate>)> {
        let stated = [Field::Event, Field::Edition, Field::Year].map(|field| self.cell(row, field));
        if stated
            .iter()
            .zip(self.event)
            .any(|(stated, last)| !stated.is_empty() && *stated != last)
        {
            self.date = None;
        }
        // A new edition under the same event, or a new event in the same year, repeats only what changed.
        self.event = [0, 1, 2].map(|part| {
            if stated[part].is_empty() && (part != 1 || stated == [""; 3]) {
                self.event[part]
            } else {
                stated[part]
            }
        });
        self.date = self.date(row).or(self.date);
        let [name, edition, year] = self.event;
        let year = year.strip_suffix(".0").unwrap_or(year);
        let edition = [
            edition,
            if edition.contains(year) || name.contains(year) {
                ""
            } else {
                year
            },
        ]
        .iter()
        .filter(|part| !part.is_empty())
        .join(" ");
        let titles = &self.section.titles;
        let key = EventKey {
            name: Some(name)
                .filter(|name| !name.is_empty())
                .or(titles.name.as_deref()),
            edition: &edition,
        };
        let Some(index) = collector.event(key, self.date, could_open) else {
            self.findings.give_up(message!(
                "import-too-many-events",
                limit = super::MOST_EVENTS
            ));
            return None;
        };
        let event = &mut collector.events[index].event;
        // A longer list of people may yet be a rating list.
        let is_list = matches!(self.section.layout, Some(Layout::People | Layout::Placings));
        if event.people.len() > MOST_ENTRANTS && !is_list {
            let problem = message!("refused-too-many-entrants", limit = MOST_ENTRANTS);
            self.findings.give_up(problem);
            return None;
        }
        if event.people.is_empty() {
            event.listed = self.event != [""; 3];
            event.title_game = titles.game.clone().or_else(|| captions::game(name));
            event.date = event
                .date
                .or_else(|| self.settle(titles.date?, &Place::default()));
        }
        Some((index, self.date))
    }

    /// The given name, then the surname, if they are in columns of their own.
    pub fn name(&self, row: &Row<'a>, side: Side) -> String {
        match [Field::Name, Field::GivenName, Field::Surname]
            .map(|field| self.cell_of(row, field, side))
        {
            [name, "", ""] | ["", name, ""] | ["", "", name] => name.to_owned(),
            ["", given, surname] => format!("{given} {surname}"),
            [name, ..] => name.to_owned(),
        }
    }

    /// A name that cannot be seen reads as none, which would make a bye of a game.
    pub fn check_name_is_visible(&mut self, row: &Row<'a>, side: Side) {
        let invisible = [Field::Name, Field::Surname, Field::GivenName]
            .into_iter()
            .filter_map(|field| self.column(field, side))
            .find(|column| row.is_invisible(*column));
        if invisible.is_some() && self.name(row, side).is_empty() {
            let place = self.section.place(row, invisible);
            self.findings
                .problem(&place, message!("import-invisible-name"));
        }
    }

    pub fn person(&mut self, row: &Row<'a>, side: Side, name: String) -> Person {
        let column = [Field::Name, Field::Surname, Field::GivenName]
            .into_iter()
            .find_map(|field| self.column(field, side));
        let place = self.section.place(row, column);
        let [id, number, country, club] =
            [Field::Id, Field::StartNumber, Field::Country, Field::Club]
                .map(|field| self.cell_of(row, field, side));
        if [name.as_str(), country, club]
            .iter()
            .any(|text| text.len() > name::LONGEST && text.chars().count() > name::LONGEST)
        {
            self.findings
                .problem(&place, message!("import-long-name", limit = name::LONGEST));
        } else if name.starts_with('#') && name.ends_with(['!', '?']) || name == "#N/A" {
            self.findings
                .problem(&place, message!("import-error-cell", text = &name));
        }
        let stated = |text: &str| (!values::is_blank(text)).then(|| text.to_owned());
        let read_country = || {
            let is_namibia = country == "NA";
            if values::is_blank(country) && !is_namibia {
                return None;
            }
            Country::parse(country)
        };
        let mut person = Person {
            name,
            id: stated(id.strip_suffix(".0").unwrap_or(id)).filter(|id| id != "0"),
            start_number: values::whole(number),
            country: if country.is_empty() {
                None
            } else {
                self.countries
                    .entry(country)
                    .or_insert_with(read_country)
                    .clone()
            },
            club: stated(club),
            rating: self.rating(row, side),
            categories: self.categories(row, side),
            place,
            ..Person::default()
        };
        rulings::read(self, row, side, &mut person);
        person
    }

    fn categories(&self, row: &Row<'a>, side: Side) -> BTreeSet<Category> {
        self.columns[Field::Category as usize][side.index()]
            .iter()
            .map(|column| row.cell(*column))
            .filter(|cell| !values::is_blank(cell) && cell.chars().count() <= name::LONGEST)
            .flat_map(|cell| cell.split([',', ';']))
            .filter_map(values::category)
            .collect()
    }

    /// Everything that a row about one person can say, but for the placing.
    pub fn listed_person(&mut self, row: &Row<'a>, name: String) -> Person {
        let mut person = self.person(row, Side::First, name);
        let cells = |field| {
            self.columns(field)
                .iter()
                .map(|column| row.cell(*column))
                .filter(|cell| !values::is_blank(cell) && cell.chars().count() <= name::LONGEST)
        };
        person.aliases = cells(Field::Alias)
            .filter(|alias| *alias != person.name)
            .map(str::to_owned)
            .collect();
        if cells(Field::Sex).any(values::is_female) {
            person.categories.insert(Category::Women);
        }
        if cells(Field::Junior).any(|cell| values::flag(cell) != Some(false)) {
            person.categories.insert(Category::Junior);
        }

        person.birth_year = cells(Field::BirthYear).find_map(values::birth_year);
        let cell = self.cell(row, Field::Born);
        let place = self.place(row, Field::Born, Side::First);
        match self.dates.get(cell).copied().flatten() {
            Some(born) => person.born = self.settle(born, &place),
            None if values::is_blank(cell) => {}
            None => {
                person.birth_year = values::birth_year(cell).or(person.birth_year);
                let note = message!("import-note-birth-date", text = excerpt(cell));
                self.findings.note(&place, with_years(note));
            }
        }
        person
    }

    /// Of several ratings, the first that is not zero.
    fn rating(&mut self, row: &Row<'a>, side: Side) -> Option<u16> {
        for &column in self.columns[Field::Rating as usize][side.index()]
            .iter()
            .filter(|column| !row.cell(**column).is_empty())
        {
            match values::rating(row.cell(column)) {
                Some(None) => {}
                Some(rating) => return rating,
                None => self.findings.problem(
                    &self.section.place(row, Some(column)),
                    message!("import-bad-rating", text = excerpt(row.cell(column))),
                ),
            }
        }
        None
    }
}
