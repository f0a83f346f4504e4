//! The site's one row, and the counters that ids come from.

use std::ops::RangeInclusive;

use diesel::prelude::*;

use super::connection::on_backend;
use super::convert::number;
use super::schema::{counters, events, site};
use super::{Db, Error, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq, Queryable, AsChangeset)]
#[diesel(table_name = site, treat_none_as_null = true)]
pub struct Site {
    /// The address that phones use, where the server cannot know it: behind a proxy, say.
    pub public_address: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Queryable)]
pub struct Revisions {
    /// Raised by every write. It falls if the database is restored under a running server.
    pub latest: i64,
    /// The last write that could have changed any page, rather than one event's.
    pub broad: i64,
}

pub fn load(db: &mut Db) -> Result<Site> {
    Ok(site::table.select((site::public_address,)).first(db)?)
}

pub fn save(db: &mut Db, settings: &Site) -> Result<()> {
    diesel::update(site::table).set(settings).execute(db)?;
    Ok(())
}

pub fn revisions(db: &mut Db) -> Result<Revisions> {
    Ok(site::table
        .select((site::revision, site::broad_revision))
        .first(db)?)
}

/// Each event's slug and revision.
pub fn event_revisions(db: &mut Db) -> Result<Vec<(String, i64)>> {
    Ok(events::table
        .select((events::slug, events::revision))
        .load(db)?)
}

pub(super) fn raise_revision(db: &mut Db) -> Result<i64> {
    let raise =
        diesel::update(site::table).set(site::revision.eq(site::revision + revision_step()));
    Ok(raise.returning(site::revision).get_result(db)?)
}

/// Random, so that a database which is put back to an earlier state does not go through the same numbers again.
/// A revision therefore stands for one state, and is safe as the key of any cache.
fn revision_step() -> i64 {
    fastrand::i64(1..1 << 24)
}

/// Whether someone has been erased from the rows, but not yet from the files around them.
pub fn is_wipe_due(db: &mut Db) -> Result<bool> {
    Ok(site::table.select(site::wipe_due).first(db)?)
}

pub fn set_wipe_due(db: &mut Db, due: bool) -> Result<()> {
    diesel::update(site::table)
        .set(site::wipe_due.eq(due))
        .execute(db)?;
    Ok(())
}

/// Says that this write may have changed any page.
pub fn mark_broad(db: &mut Db) -> Result<()> {
    diesel::update(site::table)
        .set(site::broad_revision.eq(site::revision))
        .execute(db)?;
    Ok(())
}

pub fn secret(db: &mut Db) -> Result<String> {
    Ok(site::table.select(site::secret).first(db)?)
}

/// SQL has no portable source of random numbers, so the migration leaves the secret empty.
pub(super) fn ensure_secret(db: &mut Db) -> Result<()> {
    if secret(db)?.is_empty() {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|error| Error::Open(error.to_string()))?;
        diesel::update(site::table.filter(site::secret.eq("")))
            .set(site::secret.eq(hex::encode(bytes)))
            .execute(db)?;
    }
    Ok(())
}

/// Reserves ids for a table. None is ever given twice, even after its row is deleted.
pub(super) fn next_ids(db: &mut Db, table: &str, count: usize) -> Result<RangeInclusive<i32>> {
    let count: i32 = number(count)?;
    let last: i32 = on_backend!(db, |connection| diesel::insert_into(counters::table)
        .values((counters::name.eq(table), counters::last_id.eq(count)))
        .on_conflict(counters::name)
        .do_update()
        .set(counters::last_id.eq(counters::last_id + count))
        .returning(counters::last_id)
        .get_result(connection))?;
    Ok(last - count + 1..=last)
}

pub(super) fn next_id(db: &mut Db, table: &str) -> Result<i32> {
    Ok(*next_ids(db, table, 1)?.end())
}

/// After a restore: moves past every revision that either database has known.
pub(super) fn pass_revision(db: &mut Db, known: i64) -> Result<()> {
    let next = revisions(db)?.latest.max(known) + revision_step();
    diesel::update(site::table)
        .set((site::revision.eq(next), site::broad_revision.eq(next)))
        .execute(db)?;
    Ok(())
}
