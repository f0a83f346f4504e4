//! Every column in which people write freely, and so may have written someone's name.

use diesel::prelude::*;

use super::convert::number;
use super::schema::{log, records, submissions};
use super::{Db, Result};
use crate::domain::id::{EntrantId, EventId};

/// The game that a scoresheet was sent for. Its board may have been paired again since.
#[derive(Clone, Copy, Debug)]
pub struct SheetOrigin {
    pub round: u16,
    pub seats: [EntrantId; 2],
}

/// The events that have a reason in their history or a scoresheet. `None` is the site's own history.
pub fn events_with_any(db: &mut Db) -> Result<Vec<Option<EventId>>> {
    let mut events: Vec<Option<i32>> = log::table
        .filter(log::reason.is_not_null())
        .select(log::event_id)
        .distinct()
        .load(db)?;
    let with_records = records::table.select(records::event_id.nullable());
    events.extend(with_records.distinct().load::<Option<i32>>(db)?);
    let with_submissions = submissions::table.select(submissions::event_id.nullable());
    events.extend(with_submissions.distinct().load::<Option<i32>>(db)?);
    events.sort_unstable();
    events.dedup();
    Ok(events.into_iter().map(|id| id.map(EventId)).collect())
}

/// Replaces each reason in an event's history, or the site's, for which `rewrite` gives another.
pub fn rewrite_reasons(
    db: &mut Db,
    event: Option<EventId>,
    rewrite: impl Fn(&str) -> Option<String>,
) -> Result<()> {
    let with_reason = log::table.filter(log::reason.is_not_null()).into_boxed();
    let with_reason = match event {
        Some(event) => with_reason.filter(log::event_id.eq(event.0)),
        None => with_reason.filter(log::event_id.is_null()),
    };
    let reasons: Vec<(i64, String)> = with_reason
        .select((log::revision, log::reason.assume_not_null()))
        .distinct()
        .load(db)?;
    for (revision, reason) in reasons {
        if let Some(reason) = rewrite(&reason) {
            diesel::update(log::table.filter(log::revision.eq(revision)))
                .set(log::reason.eq(reason))
                .execute(db)?;
        }
    }
    Ok(())
}

/// Replaces each text of an event's records and submissions for which `rewrite` gives another.
pub fn rewrite_scoresheets(
    db: &mut Db,
    event: EventId,
    rewrite: impl Fn(SheetOrigin, &str) -> Option<String>,
) -> Result<()> {
    // The four columns differ in nothing but their names.
    macro_rules! rewrite_column {
        ($table:ident :: $column:ident) => {
            let of_event = $table::table.filter($table::event_id.eq(event.0));
            let key = ($table::round, $table::first_id, $table::second_id);
            let rows: Vec<((i32, i32, i32), Option<String>)> = of_event
                .select((key, $table::$column.nullable()))
                .load(db)?;
            for ((round, first, second), text) in rows {
                let Some(text) = text else { continue };
                let origin = SheetOrigin {
                    round: number(round)?,
                    seats: [first, second].map(EntrantId),
                };
                if let Some(rewritten) = rewrite(origin, &text) {
                    let same = of_event
                        .filter($table::round.eq(round).and($table::first_id.eq(first)))
                        .filter($table::$column.eq(&text));
                    diesel::update(same)
                        .set($table::$column.eq(rewritten))
                        .execute(db)?;
                }
            }
        };
    }
    rewrite_column!(records::moves);
    rewrite_column!(records::original);
    rewrite_column!(submissions::moves);
    rewrite_column!(submissions::original);
    Ok(())
}
