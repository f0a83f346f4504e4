//! Changing things: one transaction that takes the lock, makes the change and logs it.

use std::sync::Arc;

use super::consent::Consent;
use crate::app::site::ages;
use crate::app::{Caller, Error, Loaded, Result, now};
use crate::domain::event::{Change, Difference, Event, Topic};
use crate::domain::id::EventId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
use crate::store::log::{self, Stamp};
use crate::store::{Db, events, site};

const LONGEST_REASON: usize = 500;
const MOST_FAULTS_NAMED: usize = 5;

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
    pub consent: Consent,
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
                consent: self.consent.clone(),
                caller: self,
                reach,
                reason: None,
                changes: Vec::new(),
                saved: Vec::new(),
            };
            write.give_reason(&self.reason);
            let value = work(&mut write)?;
            Ok::<_, Error>((value, write.commit()?))
        })?;
        for loaded in saved {
            self.app.events.keep(loaded);
        }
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
            if before.is_removed() {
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
            let is_saved = self.change_event(slug, role, |event, _| {
                if *event != *before {
                    return Ok(false);
                }
                *event = after;
                Ok(true)
            })?;
            if is_saved {
                return Ok(value);
            }
        }
        Err(Error::conflict(message!("conflict-busy")))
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
        ensure_no_new_fault(None, &event)?;
        self.log(Some(event.id()), Change::new(Topic::Created));
        self.store(None, event)
    }

    /// Refuses a change that would leave a fault, or whose consequences its author has not confirmed.
    pub fn save(&mut self, before: &Event, after: Event) -> Result<()> {
        if *before == after {
            return Ok(());
        }
        ensure_no_new_fault(Some(before), &after)?;
        let difference = Difference::between(before, &after);
        if let Some(proposal) =
            self.consent
                .withheld_from(&difference, [before, &after], self.reason.is_some())
        {
            return Err(Error::Unconfirmed(Box::new(proposal)));
        }
        let id = after.id();
        self.changes.extend(
            difference
                .changes
                .into_iter()
                .map(|change| (Some(id), change)),
        );
        self.store(Some(before), after)
    }

    /// For a change whose values must not be kept in the log. The use case logs that it happened.
    pub fn save_unlogged(&mut self, before: &Event, after: Event) -> Result<()> {
        ensure_no_new_fault(Some(before), &after)?;
        self.store(Some(before), after)
    }

    /// For what is not a difference between two states of an event.
    pub fn log(&mut self, event: Option<EventId>, change: Change) {
        self.changes.push((event, change));
    }

    pub fn give_reason(&mut self, reason: &str) {
        let reason: String = name::tidy(reason).chars().take(LONGEST_REASON).collect();
        if !reason.is_empty() {
            self.reason = Some(reason);
        }
    }

    pub fn require_reason(&mut self, reason: &str) -> Result<()> {
        self.give_reason(reason);
        if self.reason.is_none() {
            return Err(message!("refused-no-reason").into());
        }
        Ok(())
    }

    /// Outdates an event's pages, for a change to something that they show and the event does not hold.
    pub fn touch(&mut self, event: &Arc<Event>) -> Result<()> {
        events::touch(self.db, event.id(), self.revision)?;
        self.saved.push(Loaded {
            event: Arc::clone(event),
            revision: self.revision,
        });
        Ok(())
    }

    pub fn broaden(&mut self) {
        self.reach = Reach::Broad;
    }

    /// Returns the events that it saved.
    fn commit(self) -> Result<Vec<Loaded>> {
        let stamp = Stamp {
            revision: self.revision,
            at: now(),
            author: self.caller.actor.name(),
            reason: self.reason,
        };
        log::append(self.db, &stamp, self.changes)?;
        if self.reach == Reach::Broad {
            site::mark_broad(self.db)?;
        }
        Ok(self.saved)
    }

    fn store(&mut self, before: Option<&Event>, mut after: Event) -> Result<()> {
        if after.is_finished() && !before.is_some_and(Event::is_finished) {
            ages::mark_juniors(self.db, &mut after, before)?;
        }
        if after.is_finished() || before.is_some_and(Event::is_finished) {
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

fn ensure_no_new_fault(before: Option<&Event>, after: &Event) -> Result<()> {
    let faults = after.faults_since(before);
    if faults.is_empty() {
        return Ok(());
    }
    let named = faults
        .iter()
        .take(MOST_FAULTS_NAMED)
        .map(|fault| fault.message(after));
    Err(Error::Invalid(
        [message!("refused-fault")]
            .into_iter()
            .chain(named)
            .collect(),
    ))
}
