//! Finds the tables in a file: each is a row of headings, the titles above it and the rows below.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use super::captions::{self, Titles};
use super::columns::{self, Column, Layout};
use super::headings::{self, Field, key};
use super::{Findings, Place};
use crate::domain::outcome::Side;
use crate::formats::table::{Grid, Row};
use crate::message;

const MOST_TITLE_ROWS: usize = 100;
const SAMPLE: usize = 300;

pub struct Section<'a> {
    pub sheet: Option<Arc<str>>,
    pub titles: Titles,
    pub headings: Vec<String>,
    pub columns: Vec<Column>,
    pub layout: Option<Layout>,
    /// Captions and footers included; repeated headings left out.
    pub rows: Vec<Row<'a>>,
}

impl Section<'_> {
    pub fn place(&self, row: &Row<'_>, column: Option<usize>) -> Place {
        Place {
            sheet: self.sheet.clone(),
            row: row.number,
            column: column.map(|column| column as u16),
        }
    }

    /// One cell alone, in a table that has more.
    pub fn is_caption(&self, row: &Row<'_>) -> bool {
        self.headings.len() > 1 && row.filled().nth(1).is_none()
    }

    pub fn is_rating_list(&self) -> bool {
        let says_so = self.titles.is_rating_list
            || self
                .headings
                .iter()
                .any(|heading| headings::is_among(&key(heading), "newrating|новыйрейтинг"));
        says_so
            && matches!(self.layout, Some(Layout::People | Layout::Placings))
            && !self.columns.contains(&Column::of(Field::Points))
    }

    /// Whether the headings say who moved first, as "White" does and "Winner" does not.
    pub fn tells_mover(&self) -> bool {
        let of_second = self
            .headings
            .iter()
            .zip(&self.columns)
            .filter(|(_, column)| column.side == Side::Second);
        of_second
            .filter_map(|(heading, _)| headings::read(heading))
            .any(|heading| heading.tells_mover)
    }

    fn has_games(&self) -> bool {
        matches!(
            self.layout,
            Some(Layout::Games | Layout::Crosstable | Layout::Grid)
        )
    }
}

/// If no sheet has headings, the first is given as it is, for someone to say what its columns hold.
pub fn find<'a>(
    grids: &'a [Grid],
    chosen: &BTreeMap<usize, Column>,
    findings: &mut Findings,
) -> Vec<Section<'a>> {
    let grids = grids
        .iter()
        .filter(|grid| grid.rows().len() > 0)
        .collect_vec();
    let mut sections = Vec::new();
    let mut passed_over = Vec::new();
    for grid in &grids {
        let sheet = match grids.len() {
            1 => None,
            _ => grid.sheet.as_deref().map(Arc::from),
        };
        let found = in_sheet(&grid.rows().collect_vec(), sheet.as_ref());
        if found.is_empty() {
            passed_over.extend(sheet);
        }
        sections.extend(found);
    }
    if sections.is_empty() {
        sections.extend(grids.first().map(|grid| unrecognised(grid)));
    } else {
        passed_over.iter().for_each(|sheet| {
            findings.remark(message!("import-note-sheet-skipped", sheet = &**sheet))
        });
    }
    keep_one_account_of_the_games(&mut sections, findings);
    name_by_sheets(&mut sections);
    let first_headings = sections.first().map(|first| first.headings.clone());
    for section in sections
        .iter_mut()
        .filter(|section| Some(&section.headings) == first_headings.as_ref())
    {
        for (index, column) in chosen.range(..section.columns.len()) {
            section.columns[*index] = *column;
        }
        section.layout = Layout::of(&section.columns);
    }
    sections
}

fn in_sheet<'a>(rows: &[Row<'a>], sheet: Option<&Arc<str>>) -> Vec<Section<'a>> {
    let top = 0..rows.len().min(MOST_TITLE_ROWS);
    let first_with = |known: usize| {
        top.clone()
            .find_map(|index| Some((index, headed(&rows[index..], known)?)))
    };
    let Some((index, (mut section, height))) = first_with(2).or_else(|| first_with(1)) else {
        return Vec::new();
    };
    section.titles = Titles::read(&rows[..index]);
    let mut sections = Vec::new();
    let (mut heading, mut next) = (rows[index], index + height);
    while let Some(row) = rows.get(next) {
        let above = rows[next - 1];
        let is_repeat = row.cells().eq(heading.cells());
        let is_after_gap = above.number + 1 < row.number || section.is_caption(&above);
        let captions = || {
            section
                .rows
                .iter()
                .rev()
                .take(8)
                .take_while(|row| section.is_caption(row))
                .count()
        };
        let titles = || Titles::read(&section.rows[section.rows.len() - captions()..]);
        let goes_on =
            is_repeat && (titles().name.is_none() || titles().name == section.titles.name);
        match (!goes_on && (is_repeat || is_after_gap))
            .then(|| headed(&rows[next..], 2))
            .flatten()
        {
            Some((mut following, height)) => {
                following.titles = titles();
                section.rows.truncate(section.rows.len() - captions());
                if following.titles.name.is_none() {
                    following.titles = Titles {
                        round: following.titles.round,
                        ..section.titles.clone()
                    };
                }
                sections.push(std::mem::replace(&mut section, following));
                (heading, next) = (*row, next + height);
            }
            None => {
                section.rows.extend((!is_repeat).then_some(*row));
                next += 1;
            }
        }
    }
    sections.push(section);
    sections
        .iter_mut()
        .for_each(|section| section.sheet = sheet.cloned());
    sections
}

/// The section that starts at the first row, if at least `known` of its cells are headings, and how many rows those take.
fn headed<'a>(rows: &[Row<'a>], known: usize) -> Option<(Section<'a>, usize)> {
    let (row, below) = rows.split_first()?;
    let count = |row: &Row<'_>| {
        row.filled()
            .filter_map(headings::read)
            .filter(|heading| heading.field != Field::GridResult)
            .count()
    };
    // A grid may have nothing but numbers or names over its columns.
    let could_be_grid = known == 1 && row.filled().count() > 2;
    if count(row) < known && !could_be_grid {
        return None;
    }
    let is_all_headings =
        |row: &&Row<'_>| count(row) > 1 && row.filled().all(|cell| headings::read(cell).is_some());
    let lower = below
        .first()
        .filter(is_all_headings)
        .filter(|lower| !lower.cells().eq(row.cells()));
    let headings = lower.map_or_else(
        || row.cells().map(str::to_owned).collect(),
        |lower| stacked(row, lower),
    );
    let height = 1 + usize::from(lower.is_some());
    let sample = rows[height..]
        .iter()
        .take(SAMPLE)
        .filter(|other| !other.cells().eq(row.cells()))
        .copied()
        .collect_vec();
    let columns = columns::assign(&headings, &sample);
    let layout =
        Layout::of(&columns).filter(|layout| count(row) >= known || *layout == Layout::Grid)?;
    Some((
        Section {
            sheet: None,
            titles: Titles::default(),
            headings,
            columns,
            layout: Some(layout),
            rows: Vec::new(),
        },
        height,
    ))
}

/// Two rows of headings as one. An upper heading spans the empty cells to its right.
fn stacked(upper: &Row<'_>, lower: &Row<'_>) -> Vec<String> {
    let mut group = "";
    let heading = |column| {
        let (above, own) = (upper.cell(column), lower.cell(column));
        group = if above.is_empty() { group } else { above };
        let both = format!("{group} {own}");
        match own {
            "" => above.to_owned(),
            _ if headings::read(&both).is_some() => both,
            _ => own.to_owned(),
        }
    };
    (0..upper.width().max(lower.width())).map(heading).collect()
}

/// The likeliest row of headings is the one with most known words, if any has some.
fn unrecognised(grid: &Grid) -> Section<'_> {
    let mut rows = grid.rows().collect_vec();
    let known = |row: &Row<'_>| {
        row.filled()
            .filter_map(headings::read)
            .filter(|heading| heading.field != Field::GridResult && heading.side.is_none())
            .count()
    };
    let best = rows
        .iter()
        .take(MOST_TITLE_ROWS)
        .map(known)
        .enumerate()
        .filter(|(_, known)| *known > 0)
        .min_by_key(|(_, known)| usize::MAX - known);
    let above = rows
        .drain(..best.map_or(0, |(index, _)| index + 1))
        .collect_vec();
    let (headings, titles) = match above.split_last() {
        Some((row, titles)) => (
            row.cells().map(str::to_owned).collect(),
            Titles::read(titles),
        ),
        None => (Vec::new(), Titles::default()),
    };
    let columns = columns::assign(&headings, &rows[..rows.len().min(SAMPLE)]);
    Section {
        sheet: None,
        titles,
        headings,
        columns,
        layout: None,
        rows,
    }
}

/// Pairings and a crosstable of one event tell of the same games. The layout that says most is kept.
fn keep_one_account_of_the_games(sections: &mut Vec<Section<'_>>, findings: &mut Findings) {
    let with_games = sections
        .iter()
        .filter(|section| section.layout == Some(Layout::Games));
    let listed: std::collections::HashSet<_> = with_games
        .map(|section| section.titles.name.clone())
        .collect();
    for section in sections
        .iter_mut()
        .filter(|section| section.has_games() && section.layout != Some(Layout::Games))
    {
        if listed.contains(&section.titles.name) {
            let results = section
                .columns
                .iter_mut()
                .filter(|column| matches!(column.field, Field::RoundResult | Field::GridResult));
            results.for_each(|column| *column = Column::IGNORED);
            section.layout = Layout::of(&section.columns);
            findings.remark(message!("import-note-crosstable-skipped"));
        }
    }
    // Lists first, as they say most about each person.
    sections.sort_by_key(Section::has_games);
}

/// A sheet's name is its round, or else its event if it has no title and other sheets are like it.
fn name_by_sheets(sections: &mut [Section<'_>]) {
    let sheets = sections
        .iter()
        .map(|section| (section.layout, section.sheet.clone()))
        .unique()
        .map(|(layout, _)| layout)
        .counts();
    let only_title = sections
        .iter()
        .filter_map(|section| section.titles.name.clone())
        .unique()
        .exactly_one()
        .ok();
    for section in sections {
        let Some(sheet) = section.sheet.as_deref() else {
            continue;
        };
        let round = captions::round(sheet);
        section.titles.round = section.titles.round.or(round.map(|round| (round, None)));
        let stands_alone = section.titles.round.is_none() && sheets[&section.layout] > 1;
        section.titles.name = section.titles.name.take().or_else(|| {
            if stands_alone {
                Some(sheet.to_owned())
            } else {
                only_title.clone()
            }
        });
    }
}
