//! Publishing a rating list, withdrawing it and bringing it back.

use chrono::NaiveDate;

use super::archive;
use crate::app::storage::write::Reach;
use crate::app::{Caller, Error, Result, today};
use crate::domain::date;
use crate::domain::event::{Change, Topic};
use crate::domain::id::EditionId;
use crate::domain::rating::ListId;
use crate::message;
pub use crate::store::editions::Edition;
use crate::store::{Db, editions};

/// The latest first. Only an administrator is given those that are withdrawn.
pub fn of_list(caller: &Caller, list: &ListId) -> Result<Vec<Edition>> {
    let mut found = caller.read(|db| Ok(editions::all(db)?))?;
    found.retain(|edition| edition.list == *list);
    if !caller.actor.is_administrator() {
        found.retain(|edition| !edition.withdrawn);
    }
    Ok(found)
}

/// Freezes the list as it reads on a date, with each player's country and categories.
pub fn publish(caller: &Caller, id: &ListId, date: NaiveDate) -> Result<()> {
    caller.actor.require_administrator()?;
    date::check(date)?;
    let archive = archive::view(caller)?;
    let nobody_is_rated = || Error::from(message!("refused-empty-list"));
    let list = archive.list(id).ok_or_else(nobody_is_rated)?;
    let mut lines = archive.lines(list, date);
    if lines.is_empty() {
        return Err(nobody_is_rated());
    }
    // Ratings are stored rounded, and their order with them.
    lines.sort_by(|one, other| other.status.rating.total_cmp(&one.status.rating));
    caller.write(Reach::Broad, |write| {
        ensure_publishable(write.db, id, date)?;
        write.log(None, logged("published", id, date));
        Ok(editions::create(write.db, id, date, list.system, &lines)?)
    })
}

/// Hides an edition from all but administrators, and frees its date for another.
pub fn withdraw(caller: &Caller, id: EditionId, reason: &str) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let edition = find(write.db, id)?;
        if edition.withdrawn {
            return Ok(());
        }
        write.require_reason(reason)?;
        write.log(None, logged("withdrawn", &edition.list, edition.date));
        Ok(editions::set_withdrawn(write.db, id, true)?)
    })
}

pub fn restore(caller: &Caller, id: EditionId) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let edition = find(write.db, id)?;
        if !edition.withdrawn {
            return Ok(());
        }
        ensure_publishable(write.db, &edition.list, edition.date)?;
        write.log(None, logged("restored", &edition.list, edition.date));
        Ok(editions::set_withdrawn(write.db, id, false)?)
    })
}

fn find(db: &mut Db, id: EditionId) -> Result<Edition> {
    let found = editions::all(db)?
        .into_iter()
        .find(|edition| edition.id == id);
    found.ok_or(Error::NotFound)
}

fn ensure_publishable(db: &mut Db, list: &ListId, date: NaiveDate) -> Result<()> {
    if date > today() {
        return Err(message!("refused-future-list", date = date.to_string()).into());
    }
    let is_taken = editions::all(db)?
        .iter()
        .any(|other| other.list == *list && other.date == date && !other.withdrawn);
    if is_taken {
        return Err(Error::conflict(message!(
            "conflict-published",
            date = date.to_string()
        )));
    }
    Ok(())
}

fn logged(what: &str, list: &ListId, date: NaiveDate) -> Change {
    Change::new(Topic::Ratings).of(what, String::new(), format!("{list}: {date}"))
}
