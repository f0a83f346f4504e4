//! Loading an event for a caller. Copies are kept by revision, so one is never out of date.

use std::sync::Arc;

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, Weighter};

use crate::app::{Actor, Caller, Error, Result};
use crate::domain::event::Event;
use crate::domain::id::EventId;
use crate::domain::role::Role;
use crate::store::Db;
use crate::store::events::{self, Version};

#[derive(Clone, Debug)]
pub struct Loaded {
    pub event: Arc<Event>,
    pub revision: i64,
}

/// Entrants and boards, over all the events kept: about 30 MB.
const ROWS_KEPT: u64 = 200_000;

pub(in crate::app) struct EventCache(Cache<EventId, Loaded, ByRows>);

#[derive(Clone)]
struct ByRows;

impl Weighter<EventId, Loaded> for ByRows {
    fn weight(&self, _: &EventId, Loaded { event, .. }: &Loaded) -> u64 {
        let boards: usize = event.all_rounds().map(|round| round.boards.len()).sum();
        (10 + event.entrants().len() + boards) as u64
    }
}

impl Default for EventCache {
    fn default() -> Self {
        // Expecting few items gives a single shard, in which the largest event still fits.
        Self(Cache::with(
            32,
            ROWS_KEPT,
            ByRows,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        ))
    }
}

impl EventCache {
    /// Only for what has been committed.
    pub fn keep(&self, loaded: Loaded) {
        self.0.insert(loaded.event.id(), loaded);
    }

    /// `writing` is the revision of the write in progress, whose changes may yet be rolled back.
    pub fn load(&self, db: &mut Db, version: Version, writing: Option<i64>) -> Result<Loaded> {
        if let Some(kept) = self
            .0
            .get(&version.id)
            .filter(|kept| kept.revision == version.revision)
        {
            return Ok(kept);
        }
        let loaded = Loaded {
            event: Arc::new(events::load(db, version.id)?),
            revision: version.revision,
        };
        if writing != Some(version.revision) {
            self.keep(loaded.clone());
        }
        Ok(loaded)
    }
}

impl Caller {
    /// The event as the caller may see it: only its organisers see a draft.
    pub(in crate::app) fn visible_event(&self, db: &mut Db, slug: &str) -> Result<Loaded> {
        let mut loaded = self.permitted_event(db, slug, None, None)?;
        if loaded.event.draft().is_some()
            && self.actor.role_in(loaded.event.id()) != Some(Role::Organiser)
        {
            loaded.event = Arc::new(loaded.event.without_draft());
        }
        Ok(loaded)
    }

    /// The whole event, if the caller may see it and has the role.
    pub(in crate::app) fn permitted_event(
        &self,
        db: &mut Db,
        slug: &str,
        role: Option<Role>,
        writing: Option<i64>,
    ) -> Result<Loaded> {
        // Before the look-up, so that a visitor cannot tell a hidden event from none.
        self.actor
            .require(role.is_none() || !matches!(self.actor, Actor::Visitor))?;
        let version = events::version(db, slug)?.ok_or(Error::NotFound)?;
        let loaded = self.app.events.load(db, version, writing)?;
        if !self.actor.may_see(&loaded.event) {
            return Err(Error::NotFound);
        }
        self.actor.require(self.actor.role_in(version.id) >= role)?;
        Ok(loaded)
    }
}
