//! What an organiser's file says about events, people and games, whatever its layout.
//!
//! A sheet is cut into [`sections`], each a table under its headings. The headings decide the layout, and the layout's
//! reader hands what it finds to one [`collector`]. Nothing is guessed: what is in doubt becomes a [`Question`].

mod captions;
mod collector;
mod columns;
mod crosstable;
mod findings;
mod games;
mod headings;
mod limits;
mod lists;
mod marks;
mod reader;
mod rulings;
mod scores;
mod seating;
mod sections;
pub mod system;
mod trf;
mod values;

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use itertools::Itertools;

pub use columns::{Column, Layout};
pub use findings::{Answers, Findings, Place, Question};
pub use headings::Field;
pub use seating::bye_label;

use super::table::{self, Grid};
use super::text;
use crate::domain::country::Country;
use crate::domain::event::{Category, Game, Medal, Rulings, Settings, TieSettler};
use crate::domain::outcome::ByeKind;
use crate::domain::points::Points;
use crate::domain::rules::Ruleset;
use crate::message;
use collector::Collector;
use reader::Reader;
use sections::Section;

pub const MOST_EVENTS: usize = 50_000;
const SAMPLES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub events: Vec<FileEvent>,
    /// Of the first table. `None` if there is none, or the file is a TRF.
    pub layout: Option<Layout>,
    pub columns: Vec<ColumnRead>,
    /// The titles or headings say that this is a rating list, not an event.
    pub is_rating_list: bool,
}

/// What a column was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnRead {
    pub heading: String,
    pub taken_as: Column,
    pub samples: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct FileEvent {
    pub name: Option<String>,
    /// What tells this event from others of its name, such as a year.
    pub edition: Option<String>,
    /// A column names the event, as in a history of many.
    pub listed: bool,
    pub date: Option<NaiveDate>,
    /// By round.
    pub rulesets: BTreeMap<u16, Ruleset>,
    /// The game that the title mentions.
    pub title_game: Option<Ruleset>,
    /// The format and scoring that the file states or shows.
    pub settings: Option<Settings>,
    /// It states a system but no tie-breaks, as the exports of 0.1.0 do.
    pub implies_olympiad_tiebreaks: bool,
    pub people: Vec<Person>,
    /// In order of round.
    pub boards: Vec<FileBoard>,
    pub byes: Vec<FileBye>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    /// The file's own, which tells namesakes apart.
    pub id: Option<String>,
    pub start_number: Option<u32>,
    pub country: Option<Country>,
    pub club: Option<String>,
    pub rating: Option<u16>,
    pub born: Option<NaiveDate>,
    /// Where the file gives no more of the date.
    pub birth_year: Option<i32>,
    pub aliases: Vec<String>,
    pub categories: BTreeSet<Category>,
    pub rank: Option<u32>,
    pub points: Option<Points>,
    pub medal: Option<Medal>,
    /// The first round, if the file shows a late entry.
    pub joined: Option<u16>,
    pub rulings: Rulings,
    pub withdrawn: bool,
    /// The file says why they have no place.
    pub unplaced: bool,
    /// Their place in a play-off or a lot.
    pub tie_order: Option<(TieSettler, u16)>,
    /// The first mention.
    pub place: Place,
}

/// People are known by their index in [`FileEvent::people`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileBoard {
    /// [`UNKNOWN_ROUND`](crate::domain::event::UNKNOWN_ROUND) if the file has no rounds.
    pub round: u16,
    pub number: Option<u32>,
    pub seats: [usize; 2],
    pub sides_known: bool,
    pub date: Option<NaiveDate>,
    pub games: Vec<Game>,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileBye {
    pub round: u16,
    pub person: usize,
    pub kind: ByeKind,
    pub place: Place,
}

impl FileEvent {
    pub fn has_games(&self) -> bool {
        !self.boards.is_empty() || !self.byes.is_empty()
    }
}

/// Reads as much as it can. The contents are only to be used if `findings` has no problem or open question afterwards.
/// `chosen` overrides what the first table's columns are taken for.
pub fn read(bytes: &[u8], chosen: &BTreeMap<usize, Column>, findings: &mut Findings) -> Contents {
    let contents = read_any_kind(bytes, chosen, findings);
    for event in &contents.events {
        limits::check(event, findings);
    }
    contents
}

fn read_any_kind(
    bytes: &[u8],
    chosen: &BTreeMap<usize, Column>,
    findings: &mut Findings,
) -> Contents {
    if !table::is_workbook(bytes) {
        let text = text::decode(bytes);
        if super::trf::looks_like(&text) {
            return Contents {
                events: trf::read(&text, findings).into_iter().collect(),
                ..Contents::default()
            };
        }
    }
    let grids = table::read(bytes).map_err(|problem| findings.refuse(problem));
    grids
        .map(|grids| read_grids(&grids, chosen, findings))
        .unwrap_or_default()
}

fn read_grids(
    grids: &[Grid],
    chosen: &BTreeMap<usize, Column>,
    findings: &mut Findings,
) -> Contents {
    note_strays(grids, findings);
    let sections = sections::find(grids, chosen, findings);
    let Some(first) = sections.first() else {
        findings.refuse(message!("import-empty"));
        return Contents::default();
    };
    let mut collector = Collector::default();
    for section in &sections {
        let mut reader = Reader::new(section, findings);
        match section.layout {
            Some(Layout::Games) => games::read(&mut reader, &mut collector),
            Some(Layout::Crosstable | Layout::Grid) => {
                crosstable::read(&mut reader, &mut collector)
            }
            Some(Layout::People | Layout::Placings | Layout::Medallists) => {
                lists::read(&mut reader, &mut collector)
            }
            None => findings.refuse(message!("import-no-headings")),
        }
    }
    let events = collector.finish(findings);
    if events.is_empty() && findings.is_clear() {
        findings.refuse(message!("import-no-rows"));
    }
    Contents {
        events,
        layout: first.layout,
        columns: columns_read(first),
        is_rating_list: first.is_rating_list(),
    }
}

fn note_strays(grids: &[Grid], findings: &mut Findings) {
    for grid in grids {
        for &row in &grid.strays {
            let place = Place {
                sheet: grid.sheet.as_deref().map(Into::into),
                row,
                column: None,
            };
            findings.note(
                &place,
                message!("import-note-stray-cell", limit = table::MOST_COLUMNS),
            );
        }
    }
}

fn columns_read(section: &Section<'_>) -> Vec<ColumnRead> {
    let rows = section
        .rows
        .iter()
        .take(50)
        .filter(|row| !section.is_caption(row));
    let read = |(index, column): (usize, &Column)| {
        let samples = rows
            .clone()
            .map(|row| row.cell(index))
            .filter(|cell| !cell.is_empty())
            .take(SAMPLES);
        let heading = section
            .headings
            .get(index)
            .map(|heading| findings::excerpt(heading))
            .unwrap_or_default();
        ColumnRead {
            heading,
            taken_as: *column,
            samples: samples.map(findings::excerpt).collect_vec(),
        }
    };
    section.columns.iter().enumerate().map(read).collect()
}
