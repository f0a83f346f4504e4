//! Finding and reading events.

use crate::app::{Caller, Error, Loaded, Result, Window};
use crate::domain::event::Event;
use crate::domain::role::Role;
use crate::store::events;
pub use crate::store::events::{Filter, Progress, Summary};

pub fn view(caller: &Caller, slug: &str) -> Result<Loaded> {
    caller.read(|db| caller.visible_event(db, slug))
}

/// For pages that only an event's staff may open.
pub fn view_as(caller: &Caller, slug: &str, role: Role) -> Result<Loaded> {
    caller.read(|db| {
        caller.permitted_event(db, slug, Some(role), None)?;
        caller.visible_event(db, slug)
    })
}

pub fn list(caller: &Caller, filter: Filter, window: Window) -> Result<Vec<Summary>> {
    caller
        .actor
        .require(!filter.removed || caller.actor.is_organiser())?;
    let filter = Filter {
        hidden_except: caller.actor.own_events(),
        ..filter
    };
    caller.read(|db| Ok(events::list(db, &filter, window)?))
}

/// Of an event that the caller has been given.
pub fn summary(caller: &Caller, event: &Event) -> Result<Summary> {
    caller.read(|db| {
        events::summaries(db, &[event.id()])?
            .pop()
            .ok_or(Error::NotFound)
    })
}

pub fn series(caller: &Caller) -> Result<Vec<String>> {
    caller.read(|db| Ok(events::series(db)?))
}
