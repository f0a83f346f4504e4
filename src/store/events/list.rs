//! Lists of events, without their entrants and rounds.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;

use super::settings::EventRow;
use crate::domain::event::FormatKind;
use crate::domain::id::{EventId, FestivalId};
use crate::domain::name;
use crate::domain::rules::Ruleset;
use crate::store::connection::CHUNK;
use crate::store::convert::{number, parse, parse_lines, word_patterns};
use crate::store::schema::events;
use crate::store::{Db, Result, Window};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: EventId,
    pub slug: String,
    pub name: String,
    pub date: Option<NaiveDate>,
    pub festival: Option<FestivalId>,
    pub series: Option<String>,
    pub games: Vec<Ruleset>,
    pub format: FormatKind,
    pub public: bool,
    pub finished: bool,
    pub removed: bool,
    pub entrants: usize,
    pub current_round: u16,
    pub planned_rounds: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Coming,
    Playing,
    Finished,
}

/// By default: every event that has not been removed.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub search: String,
    pub progress: Option<Progress>,
    pub festival: Option<FestivalId>,
    /// Only removed events, rather than none of them.
    pub removed: bool,
    /// Leaves out the events that are unpublished or removed, but for these.
    pub hidden_except: Option<Vec<EventId>>,
}

/// The latest first; events with no date last.
pub fn list(db: &mut Db, filter: &Filter, window: Window) -> Result<Vec<Summary>> {
    let mut query = events::table
        .filter(events::removed.eq(filter.removed))
        .into_boxed();
    for pattern in word_patterns(&name::search_key(&filter.search)) {
        query = query.filter(events::search_key.like(pattern));
    }
    if let Some(festival) = filter.festival {
        query = query.filter(events::festival_id.eq(festival.0));
    }
    if let Some(own) = &filter.hidden_except {
        let own: Vec<i32> = own.iter().map(|id| id.0).collect();
        query = query.filter(
            events::public
                .and(events::removed.eq(false))
                .or(events::id.eq_any(own)),
        );
    }
    query = match filter.progress {
        None => query,
        Some(Progress::Coming) => {
            query.filter(events::finished.eq(false).and(events::current_round.eq(0)))
        }
        Some(Progress::Playing) => {
            query.filter(events::finished.eq(false).and(events::current_round.gt(0)))
        }
        Some(Progress::Finished) => query.filter(events::finished),
    };
    let order = (
        events::date.is_null(),
        events::date.desc(),
        events::id.desc(),
    );
    let rows: Vec<EventRow> = query
        .order(order)
        .limit(window.limit)
        .offset(window.offset)
        .load(db)?;
    rows.into_iter().map(summary).collect()
}

/// The events with this name, whatever its case and accents, unless they are removed.
pub fn named(db: &mut Db, name: &str) -> Result<Vec<Summary>> {
    let same = events::search_key
        .eq(name::search_key(name))
        .and(events::removed.eq(false));
    events::table
        .filter(same)
        .order(events::id)
        .load(db)?
        .into_iter()
        .map(summary)
        .collect()
}

pub fn summaries(db: &mut Db, ids: &[EventId]) -> Result<Vec<Summary>> {
    let mut rows = Vec::new();
    for ids in ids.chunks(CHUNK) {
        rows.extend(
            events::table
                .filter(events::id.eq_any(ids.iter().map(|id| id.0)))
                .load::<EventRow>(db)?,
        );
    }
    rows.into_iter().map(summary).collect()
}

pub fn names(db: &mut Db, ids: impl Iterator<Item = EventId>) -> Result<HashMap<EventId, String>> {
    let rows: Vec<(i32, String)> = events::table
        .filter(events::id.eq_any(ids.map(|id| id.0)))
        .select((events::id, events::name))
        .load(db)?;
    Ok(rows
        .into_iter()
        .map(|(id, name)| (EventId(id), name))
        .collect())
}

/// The titles of the recurring events that anyone may see.
pub fn series(db: &mut Db) -> Result<Vec<String>> {
    let shown = events::table.filter(events::public.and(events::removed.eq(false)));
    let titles: Vec<Option<String>> = shown.select(events::series).distinct().load(db)?;
    Ok(titles.into_iter().flatten().collect())
}

fn summary(row: EventRow) -> Result<Summary> {
    Ok(Summary {
        id: EventId(row.id),
        slug: row.slug,
        name: row.name,
        date: row.date,
        festival: row.festival_id.map(FestivalId),
        series: row.series,
        games: parse_lines(&row.games)?,
        format: parse(&row.format)?,
        public: row.public,
        finished: row.finished,
        removed: row.removed,
        entrants: number(row.entrant_count)?,
        current_round: number(row.current_round)?,
        planned_rounds: number(row.planned_rounds)?,
    })
}
