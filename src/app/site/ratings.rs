//! Reading rating lists, choosing their systems, and what an event needs to know of them.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDate;

use super::archive;
use super::editions::{self, Edition};
use crate::app::storage::write::Reach;
use crate::app::{Caller, Error, Result};
use crate::domain::archive::{Archive, Listed, Selection};
use crate::domain::country::Country;
use crate::domain::event::{Category, Change, Event, Settings, Topic};
use crate::domain::id::{EditionId, PlayerId};
use crate::domain::rating::{ListId, System};
use crate::domain::{date, name};
use crate::store::{self, ratings};

/// By default: everyone, as of today.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub date: Option<NaiveDate>,
    pub source: Source,
    pub country: Option<Country>,
    pub category: Option<Category>,
    pub only_active: bool,
    /// Narrows the lines without changing their ranks.
    pub search: String,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Source {
    /// What the games now give for the date.
    #[default]
    Games,
    /// The edition in force for the date.
    Published,
    /// One edition, even if it is withdrawn.
    Edition(EditionId),
}

pub struct Reading {
    pub archive: Arc<Archive>,
    pub system: System,
    pub date: NaiveDate,
    pub edition: Option<Edition>,
    pub lines: Vec<Listed>,
}

/// A list in which nobody has played yet is empty.
pub fn read(caller: &Caller, id: &ListId, query: &Query) -> Result<Reading> {
    let archive = archive::view(caller)?;
    let mut date = query.date.unwrap_or(archive.today);
    let edition = find_edition(caller, id, query.source, date)?;
    let (system, lines) = if let Some(edition) = &edition {
        date = edition.date;
        let lines = caller.read(|db| Ok(store::editions::lines(db, edition.id)?))?;
        (edition.system, lines)
    } else {
        date::check(date)?;
        match archive.list(id) {
            Some(list) => (list.system, archive.lines(list, date)),
            None => (System::default(), Vec::new()),
        }
    };
    let selection = Selection {
        country: query.country.as_ref(),
        category: query.category.as_ref(),
        only_active: query.only_active,
    };
    let mut lines = selection.rank(lines);
    let wanted = name::search_key(&query.search);
    if !wanted.is_empty() {
        lines.retain(|line| {
            let profile = archive.profile(line.player);
            profile.is_some_and(|profile| profile.matches(&wanted))
        });
    }
    Ok(Reading {
        archive,
        system,
        date,
        edition,
        lines,
    })
}

fn find_edition(
    caller: &Caller,
    list: &ListId,
    source: Source,
    date: NaiveDate,
) -> Result<Option<Edition>> {
    let visible = || editions::of_list(caller, list).map(Vec::into_iter);
    let found = match source {
        Source::Games => return Ok(None),
        Source::Published => visible()?.find(|edition| edition.date == date && !edition.withdrawn),
        Source::Edition(id) => visible()?.find(|edition| edition.id == id),
    };
    found.map(Some).ok_or(Error::NotFound)
}

pub fn choose_system(caller: &Caller, list: &ListId, system: System) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let before = ratings::systems(write.db)?.remove(list).unwrap_or_default();
        if before != system {
            write.log(
                None,
                Change::new(Topic::Ratings).of(
                    "system",
                    format!("{list}: {before}"),
                    system.to_string(),
                ),
            );
        }
        Ok(ratings::set_system(write.db, list, system)?)
    })
}

/// The entrants whom a starting rating would start off, in at least one of the lists that the event counts for.
/// Call it outside a write.
pub fn newcomers(caller: &Caller, event: &Event) -> Result<HashSet<PlayerId>> {
    Ok(archive::view(caller)?.newcomers(&event.digest()))
}

/// The site's ratings for an event, read before the write that hands them to its entrants.
pub(in crate::app) struct Seeding {
    archive: Arc<Archive>,
    list: ListId,
    date: NaiveDate,
}

impl Seeding {
    pub fn new(caller: &Caller, settings: &Settings) -> Result<Self> {
        let archive = archive::view(caller)?;
        let list = ListId::for_event(&settings.games);
        // Worked out now, so that the write does not wait for them.
        if let Some(list) = archive.list(&list) {
            list.histories();
        }
        Ok(Self {
            archive,
            list,
            date: settings.date.unwrap_or(NaiveDate::MAX),
        })
    }

    pub fn rating_of(&self, player: crate::domain::id::PlayerId) -> Option<u16> {
        let histories = self.archive.list(&self.list)?.histories();
        let status = histories.get(&player)?.on(self.date)?;
        Some(status.rating.round() as u16)
    }
}
