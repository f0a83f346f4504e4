//! Reading rating lists, choosing their systems and publishing them.

use std::sync::Arc;

use chrono::NaiveDate;

use super::archive;
use crate::app::storage::write::Reach;
use crate::app::{Caller, Error, Result, today};
use crate::domain::archive::Archive;
use crate::domain::country::Country;
use crate::domain::event::{Category, Change, Entrant, Settings, Topic};
use crate::domain::rating::{self, ListId, Listed, System};
use crate::domain::{date, name};
use crate::message;
use crate::store::ratings;
pub use crate::store::ratings::Edition;

/// By default: everyone, as of now.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub date: Option<NaiveDate>,
    /// The edition published for that date, rather than what the games now give for it.
    pub published: bool,
    pub country: Option<Country>,
    pub category: Option<Category>,
    pub only_active: bool,
    /// Narrows the lines without changing their ranks.
    pub search: String,
}

pub struct Reading {
    pub archive: Arc<Archive>,
    pub system: System,
    pub date: NaiveDate,
    pub lines: Vec<Listed>,
}

/// A list in which nobody has played yet is empty.
pub fn read(caller: &Caller, id: &ListId, query: &Query) -> Result<Reading> {
    // An edition is found by the date that it was stored with, whatever that is.
    if let Some(date) = query.date
        && !query.published
    {
        date::check(date)?;
    }
    let archive = archive::view(caller)?;
    let list = archive.list(id);
    let date = query
        .date
        .or_else(|| Some(list?.present(today())))
        .unwrap_or_else(today);
    let (system, mut rated) = if query.published {
        let edition = editions(caller, id)?
            .into_iter()
            .find(|edition| edition.date == date)
            .ok_or(Error::NotFound)?;
        (
            edition.system,
            caller.read(|db| Ok(ratings::lines(db, edition)?))?,
        )
    } else {
        list.map(|list| (list.system, list.on(date).collect()))
            .unwrap_or_default()
    };
    rated.retain(|(_, status)| !(query.only_active && status.inactive));
    if query.country.is_some() || query.category.is_some() {
        let is_from = |own: &Country| {
            query
                .country
                .iter()
                .all(|wanted| wanted == own || *wanted == own.united())
        };
        rated.retain(|(player, _)| {
            archive.profile(*player).is_some_and(|profile| {
                profile
                    .country
                    .as_ref()
                    .map_or(query.country.is_none(), is_from)
                    && query
                        .category
                        .iter()
                        .all(|category| profile.categories.contains(category))
            })
        });
    }
    let (mut lines, wanted) = (rating::list(rated), name::search_key(&query.search));
    lines.retain(|line| {
        wanted.is_empty()
            || archive
                .profile(line.player)
                .is_some_and(|profile| profile.matches(&wanted))
    });
    Ok(Reading {
        archive,
        system,
        date,
        lines,
    })
}

pub fn editions(caller: &Caller, list: &ListId) -> Result<Vec<Edition>> {
    caller.read(|db| Ok(ratings::editions(db, list)?))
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

/// Freezes the list as it reads on a date. Later corrections leave this edition alone.
pub fn publish(caller: &Caller, list: &ListId, date: NaiveDate) -> Result<()> {
    caller.actor.require_administrator()?;
    let Reading { system, lines, .. } = read(
        caller,
        list,
        &Query {
            date: Some(date),
            ..Query::default()
        },
    )?;
    if lines.is_empty() {
        return Err(message!("refused-empty-list").into());
    }
    let lines: Vec<_> = lines
        .into_iter()
        .map(|line| (line.player, line.status))
        .collect();
    caller.write(Reach::Broad, |write| {
        if ratings::editions(write.db, list)?
            .iter()
            .any(|edition| edition.date == date)
        {
            return Err(Error::conflict(message!(
                "conflict-published",
                date = date.to_string()
            )));
        }
        write.log(
            None,
            Change::new(Topic::Ratings).of("published", String::new(), format!("{list}: {date}")),
        );
        Ok(ratings::publish(write.db, list, date, system, &lines)?)
    })
}

/// The site's ratings for an event, read before the write that hands them to its entrants.
pub(in crate::app) struct Seeding {
    archive: Arc<Archive>,
    list: ListId,
    date: NaiveDate,
}

impl Seeding {
    pub fn new(caller: &Caller, settings: &Settings) -> Result<Self> {
        let (archive, list) = (archive::view(caller)?, ListId::for_event(&settings.games));
        archive.list(&list).map(|list| list.histories());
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
