//! Changing things: one transaction that takes the lock, makes the change and logs it.

use std::sync::Arc;

use crate::app::{Caller, Error, Loaded, Result, now};
use crate::domain::event::{Change, Event, Topic};
use crate::domain::id::EventId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
use crate::store::log::{self, Stamp};
use crate::store::{Db, events, site};

const LONGEST_REASON: usize = 500;

/// Which cached pages a write can outdate, besides the site's lists and the events that it saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Reach {
    /// Any event's pages, and the archive: they show something that this write changes.
    Broad,
    Narrow,
}

pub(in crate::app) struct Write<'a> {
    pub db: &'a mut Db,
    pub revision: i64,
    caller: &'a Caller,
    reach: Reach,
    reason: Option<String>,
    changes: Vec<(Option<EventId>, Change)>,
    saved: Vec<Loaded>,
}

impl Caller {
    /// All of `work` is saved and logged, or none of it.
    pub(in crate::app) fn write<T>(
        &self,
        reach: Reach,
        work: impl FnOnce(&mut Write<'_>) -> Result<T>,
    ) -> Result<T> {
        let (value, saved) = self.app.store.write(|db, revision| {
            let mut write = Write {
                db,
                revision,
                caller: self,
                reach,
                reason: None,
                changes: Vec::new(),
                saved: Vec::new(),
            };
            let value = work(&mut write)?;
            let Write {
                db,
                reach,
                reason,
                changes,
                saved,
                ..
            } = write;
            log::append(
                db,
                &Stamp {
                    revision,
                    at: now(),
                    author: self.actor.name(),
                    reason,
                },
                changes,
            )?;
            if reach == Reach::Broad {
                site::mark_broad(db)?;
            }
            Ok::<_, Error>((value, saved))
        })?;
        saved
            .into_iter()
            .for_each(|loaded| self.app.events.keep(loaded));
        Ok(value)
    }

    /// Lets the domain change one event. Whatever differs afterwards is saved and logged.
    pub(in crate::app) fn change_event<T>(
        &self,
        slug: &str,
        role: Role,
        decide: impl FnOnce(&mut Event, &mut Write<'_>) -> Result<T>,
    ) -> Result<T> {
        self.write(Reach::Narrow, |write| {
            let before = write.event(slug, role)?.event;
            if before.removed {
                return Err(message!("refused-removed").into());
            }
            let mut after = Event::clone(&before);
            let value = decide(&mut after, write)?;
            write.save(&before, after)?;
            Ok(value)
        })
    }

    /// For slow decisions, which must not hold the lock. If the event changes meanwhile, `decide` runs again.
    pub(in crate::app) fn change_event_slowly<T>(
        &self,
        slug: &str,
        role: Role,
        decide: impl Fn(&mut Event) -> Result<T>,
    ) -> Result<T> {
        for _ in 0..5 {
            let before = self
                .read(|db| self.permitted_event(db, slug, Some(role), None))?
                .event;
            let mut after = Event::clone(&before);
            let value = decide(&mut after)?;
            let unchanged = |event: &mut Event, _: &mut Write<'_>| {
                Ok((*event == *before).then(|| *event = after).is_some())
            };
            if self.change_event(slug, role, unchanged)? {
                return Ok(value);
            }
        }
        Err(Error::Conflict(message!("conflict-busy")))
    }
}

impl Write<'_> {
    pub fn event(&mut self, slug: &str, role: Role) -> Result<Loaded> {
        self.caller
            .permitted_event(self.db, slug, Some(role), Some(self.revision))
    }

    /// With no check of the caller's role: the use case has made its own.
    pub fn event_by_id(&mut self, id: EventId) -> Result<Loaded> {
        let version = events::version_of(self.db, id)?.ok_or(Error::NotFound)?;
        self.caller
            .app
            .events
            .load(self.db, version, Some(self.revision))
    }

    pub fn create(&mut self, event: Event) -> Result<()> {
        self.log(Some(event.id), Change::new(Topic::Created));
        self.store(None, event)
    }

    pub fn save(&mut self, before: &Event, after: Event) -> Result<()> {
        if *before == after {
            return Ok(());
        }
        self.changes.extend(
            after
                .changes_since(before)
                .into_iter()
                .map(|change| (Some(after.id), change)),
        );
        self.store(Some(before), after)
    }

    /// For a change whose values must not be kept in the log. The use case logs that it happened.
    pub fn save_unlogged(&mut self, before: &Event, after: Event) -> Result<()> {
        self.store(Some(before), after)
    }

    /// For what is not a difference between two states of an event.
    pub fn log(&mut self, event: Option<EventId>, change: Change) {
        self.changes.push((event, change));
    }

    pub fn give_reason(&mut self, reason: &str) {
        let reason: String = name::tidy(reason).chars().take(LONGEST_REASON).collect();
        self.reason = Some(reason).filter(|reason| !reason.is_empty());
    }

    pub fn require_reason(&mut self, reason: &str) -> Result<()> {
        self.give_reason(reason);
        self.reason
            .as_ref()
            .map(drop)
            .ok_or(message!("refused-no-reason").into())
    }

    /// Outdates an event's pages, for a change to something that they show and the event does not hold.
    pub fn touch(&mut self, event: &Arc<Event>) -> Result<()> {
        events::touch(self.db, event.id, self.revision)?;
        self.saved.push(Loaded {
            event: Arc::clone(event),
            revision: self.revision,
        });
        Ok(())
    }

    pub fn broaden(&mut self) {
        self.reach = Reach::Broad;
    }

    fn store(&mut self, before: Option<&Event>, after: Event) -> Result<()> {
        if after.finished || before.is_some_and(|before| before.finished) {
            self.broaden();
        }
        events::save(self.db, before, &after, self.revision)?;
        self.saved.push(Loaded {
            event: Arc::new(after),
            revision: self.revision,
        });
        Ok(())
    }
}
