//! Events. One is loaded whole, and saved as the difference from what was loaded.

mod entrants;
mod list;
mod rounds;
mod settings;
mod stages;

use diesel::prelude::*;

pub use list::{Filter, Progress, Summary, list, named, names, series, summaries};
use settings::EventRow;

use super::schema::events;
use super::{Db, Result, site};
use crate::domain::event::{Event, Stored};
use crate::domain::id::{EntrantId, EventId};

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
    let stored: EventRow = events::table.find(event.id().0).first(db)?;
    Ok(EventRow::new(event, stored.revision)? == stored)
}

pub fn next_id(db: &mut Db) -> Result<EventId> {
    site::next_id(db, "events").map(EventId)
}

pub fn load(db: &mut Db, id: EventId) -> Result<Event> {
    let row: EventRow = events::table.find(id.0).first(db)?;
    Ok(Event::from(Stored {
        id,
        settings: settings::load(db, &row)?,
        slug: row.slug,
        finished: row.finished,
        removed: row.removed,
        entrants: entrants::load(db, id)?,
        last_entrant_id: EntrantId(row.last_entrant_id),
        stages: stages::load(db, id)?,
        rounds: rounds::load(db, id)?,
    }))
}

/// Writes only the rows that differ. `before` is `None` for a new event.
pub fn save(db: &mut Db, before: Option<&Event>, after: &Event, revision: i64) -> Result<()> {
    let id = after.id();
    let row = EventRow::new(after, revision)?;
    match before {
        None => diesel::insert_into(events::table)
            .values(&row)
            .execute(db)?,
        Some(_) => diesel::update(events::table.find(id.0))
            .set(&row)
            .execute(db)?,
    };
    if before.map(Event::settings) != Some(after.settings()) {
        settings::save(db, id, after.settings())?;
    }
    entrants::save(
        db,
        id,
        before.map_or(&[], Event::entrants),
        after.entrants(),
    )?;
    if before.map(Event::stages) != Some(after.stages()) {
        stages::save(db, id, after.stages())?;
    }
    rounds::save(db, before, after)
}
