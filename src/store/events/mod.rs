//! Events. One is loaded whole, and saved as the difference from what was loaded.

mod entrants;
mod list;
mod rounds;
mod settings;

use diesel::prelude::*;

pub use list::{Filter, Progress, Summary, list, named, names, series, summaries};
use settings::{EventRow, RegulationsRow};

use super::schema::{events, regulations};
use super::{Db, Result, site};
use crate::domain::event::Event;
use crate::domain::id::EventId;

/// Enough to tell whether a copy of an event is up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable)]
pub struct Version {
    #[diesel(deserialize_as = i32)]
    pub id: EventId,
    pub revision: i64,
}

pub fn version(db: &mut Db, slug: &str) -> Result<Option<Version>> {
    Ok(events::table
        .filter(events::slug.eq(slug))
        .select((events::id, events::revision))
        .first(db)
        .optional()?)
}

pub fn version_of(db: &mut Db, id: EventId) -> Result<Option<Version>> {
    Ok(events::table
        .find(id.0)
        .select((events::id, events::revision))
        .first(db)
        .optional()?)
}

/// Every event, or only those that count for ratings and medals: finished, public and not removed.
pub fn versions(db: &mut Db, only_archived: bool) -> Result<Vec<Version>> {
    let mut query = events::table
        .select((events::id, events::revision))
        .order(events::id)
        .into_boxed();
    if only_archived {
        query = query.filter(
            events::finished
                .and(events::public)
                .and(events::removed.eq(false)),
        );
    }
    Ok(query.load(db)?)
}

pub fn touch(db: &mut Db, id: EventId, revision: i64) -> Result<()> {
    diesel::update(events::table.find(id.0))
        .set(events::revision.eq(revision))
        .execute(db)?;
    Ok(())
}

/// Whether the columns kept for lists of events are what the event itself gives.
pub fn is_listed_truly(db: &mut Db, event: &Event) -> Result<bool> {
    let stored: EventRow = events::table.find(event.id.0).first(db)?;
    Ok(EventRow::new(event, stored.revision)? == stored)
}

pub fn next_id(db: &mut Db) -> Result<EventId> {
    site::next_id(db, "events").map(EventId)
}

pub fn load(db: &mut Db, id: EventId) -> Result<Event> {
    let row: EventRow = events::table.find(id.0).first(db)?;
    let mut event = row.into_event(regulations::table.find(id.0).first(db)?)?;
    event.entrants = entrants::load(db, id)?;
    (event.unnumbered, event.rounds) = rounds::load(db, id)?;
    Ok(event)
}

/// Writes only the rows that differ. `before` is `None` for a new event.
pub fn save(db: &mut Db, before: Option<&Event>, after: &Event, revision: i64) -> Result<()> {
    let (row, rules) = (EventRow::new(after, revision)?, RegulationsRow::new(after));
    match before {
        None => {
            diesel::insert_into(events::table)
                .values(&row)
                .execute(db)?;
            diesel::insert_into(regulations::table)
                .values(&rules)
                .execute(db)?;
        }
        Some(before) => {
            diesel::update(events::table.find(after.id.0))
                .set(&row)
                .execute(db)?;
            if before.settings != after.settings {
                diesel::update(regulations::table.find(after.id.0))
                    .set(&rules)
                    .execute(db)?;
            }
        }
    }
    entrants::save(
        db,
        after.id,
        before.map_or(&[], |event| &event.entrants),
        &after.entrants,
    )?;
    rounds::save(db, before, after)
}
