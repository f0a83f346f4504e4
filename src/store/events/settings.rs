//! An event's own row, and its settings.

use chrono::NaiveDate;
use diesel::prelude::*;

use crate::domain::event::{Event, FormatKind, Settings};
use crate::domain::id::{EventId, FestivalId};
use crate::domain::name;
use crate::domain::setting::{Declared, Values};
use crate::store::connection::insert_all;
use crate::store::convert::{number, parse, parse_lines, to_lines};
use crate::store::schema::{events, settings};
use crate::store::{Db, Error, Result};

/// The settings that have a column, as lists of events need them.
const IN_THE_ROW: [&str; 8] = [
    "name", "date", "festival", "series", "game", "format", "rated", "public",
];

#[derive(PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = events, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(super) struct EventRow {
    pub id: i32,
    #[diesel(skip_update)]
    pub slug: String,
    pub revision: i64,
    pub name: String,
    pub date: Option<NaiveDate>,
    pub festival_id: Option<i32>,
    pub series: Option<String>,
    pub games: String,
    pub format: String,
    pub rated: bool,
    pub public: bool,
    pub finished: bool,
    pub removed: bool,
    pub search_key: String,
    pub entrant_count: i32,
    pub current_round: i32,
    pub planned_rounds: i32,
    pub last_entrant_id: i32,
}

#[derive(Insertable)]
#[diesel(table_name = settings, treat_none_as_default_value = false)]
struct SettingRow<'a> {
    event_id: i32,
    name: &'a str,
    value: &'a str,
}

impl EventRow {
    pub fn new(event: &Event, revision: i64) -> Result<Self> {
        let settings = event.settings();
        Ok(Self {
            id: event.id().0,
            slug: event.slug().to_owned(),
            revision,
            name: settings.name.clone(),
            date: settings.date,
            festival_id: settings.festival.map(|id| id.0),
            series: settings.series.clone(),
            games: to_lines(&settings.games),
            format: settings.format.kind().to_string(),
            rated: settings.rated,
            public: settings.public,
            finished: event.is_finished(),
            removed: event.is_removed(),
            search_key: name::search_key(&settings.name),
            entrant_count: number(event.entrants().len())?,
            current_round: event.current_round().into(),
            planned_rounds: event.planned_rounds().into(),
            last_entrant_id: event.last_entrant_id().0,
        })
    }
}

pub(super) fn load(db: &mut Db, row: &EventRow) -> Result<Settings> {
    let of_event = settings::table.filter(settings::event_id.eq(row.id));
    let stored: Vec<(String, String)> = of_event
        .select((settings::name, settings::value))
        .load(db)?;
    let in_the_row = Settings {
        date: row.date,
        festival: row.festival_id.map(FestivalId),
        series: row.series.clone(),
        games: parse_lines(&row.games)?,
        format: parse::<FormatKind>(&row.format)?.into(),
        rated: row.rated,
        public: row.public,
        ..Settings::new(row.name.clone())
    };
    in_the_row
        .with(&Values::from_iter(stored))
        .map_err(|unreadable| Error::Corrupt(unreadable.text))
}

/// Every value is written, so that a later version's defaults cannot change an event.
pub(super) fn save(db: &mut Db, event: EventId, saved: &Settings) -> Result<()> {
    diesel::delete(settings::table.filter(settings::event_id.eq(event.0))).execute(db)?;
    let values = saved.values();
    let others = values.iter().filter(|(name, _)| !IN_THE_ROW.contains(name));
    let rows: Vec<SettingRow<'_>> = others
        .map(|(name, value)| SettingRow {
            event_id: event.0,
            name,
            value,
        })
        .collect();
    Ok(insert_all!(db, settings::table, rows)?)
}
