//! Creating, reading, finishing and removing events.

use super::{festivals, ratings};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Loaded, Result, Window};
use crate::domain::event::{Event, MedalRuling, Settings};
use crate::domain::id::EntrantId;
use crate::domain::name;
use crate::domain::role::Role;
pub use crate::store::events::{Filter, Progress, Summary};
use crate::store::{accounts, events};

/// Addresses under `/events/` that are pages of their own.
const RESERVED_SLUGS: [&str; 2] = ["new", "import"];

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
        events::summaries(db, &[event.id])?
            .pop()
            .ok_or(crate::app::Error::NotFound)
    })
}

pub fn series(caller: &Caller) -> Result<Vec<String>> {
    caller.read(|db| Ok(events::series(db)?))
}

/// Returns the new event's slug. The same form sent twice gives the first event again: its lot is its mark.
pub fn create(caller: &Caller, settings: Settings) -> Result<String> {
    caller.actor.require_organiser()?;
    caller.write(Reach::Narrow, |write| {
        let namesakes = Filter {
            search: settings.name.clone(),
            hidden_except: caller.actor.own_events(),
            ..Filter::default()
        };
        for other in events::list(write.db, &namesakes, Window::first(100))? {
            if (&other.name, other.date) == (&settings.name, settings.date)
                && write.event_by_id(other.id)?.event.settings == settings
            {
                return Ok(other.slug);
            }
        }
        let event = begin(caller, write, settings)?;
        let slug = event.slug.clone();
        write.create(event)?;
        Ok(slug)
    })
}

/// An empty event with an id and a free slug, for the use case to fill and then pass to [`Write::create`].
pub(in crate::app) fn begin(
    caller: &Caller,
    write: &mut Write<'_>,
    settings: Settings,
) -> Result<Event> {
    caller.actor.require_organiser()?;
    let problems = settings.problems();
    if !problems.is_empty() {
        return Err(problems.into());
    }
    festivals::ensure_exists(write.db, settings.festival)?;
    let id = events::next_id(write.db)?;
    let stem = Some(name::slug(&settings.name))
        .filter(|stem| !stem.is_empty())
        .unwrap_or_else(|| "event".to_owned());
    let dated = settings
        .date
        .map(|date| format!("{stem}-{}", date.format("%Y")));
    let numbered = (id.0..).map(|number| format!("{stem}-{number}"));
    let mut slug = stem.clone();
    for next in dated.into_iter().chain(numbered) {
        if !RESERVED_SLUGS.contains(&slug.as_str()) && events::version(write.db, &slug)?.is_none() {
            break;
        }
        slug = next;
    }
    if let Some(account) = caller
        .actor
        .account()
        .filter(|account| !account.administrator)
    {
        accounts::set_role(write.db, account.id, id, Some(Role::Organiser))?;
    }
    Ok(Event::new(id, slug, settings))
}

/// The lot stays as it was drawn.
pub fn configure(caller: &Caller, slug: &str, settings: Settings) -> Result<()> {
    view_as(caller, slug, Role::Organiser)?;
    let seeding = ratings::Seeding::new(caller, &settings)?;
    caller.change_event(slug, Role::Organiser, |event, write| {
        if !event.has_games()
            && (&settings.games, settings.date) != (&event.settings.games, event.settings.date)
        {
            seeding.apply(&mut event.entrants);
        }
        if settings.festival != event.settings.festival {
            festivals::ensure_exists(write.db, settings.festival)?;
            if !event.finished {
                festivals::apply_ages(write.db, settings.festival, &mut event.entrants)?;
            }
        }
        Ok(event.configure(Settings {
            lot: event.settings.lot,
            ..settings
        })?)
    })
}

pub fn finish(caller: &Caller, slug: &str) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| Ok(event.finish()?))
}

pub fn reopen(caller: &Caller, slug: &str, reason: &str) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        event.reopen();
        write.require_reason(reason)
    })
}

/// Hides the event everywhere, with its medals and its games, or brings it back.
pub fn set_removed(caller: &Caller, slug: &str, removed: bool, reason: &str) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        let id = write.event(slug, Role::Organiser)?.event.id;
        if !removed {
            super::merges::separate_entries(write, id)?;
        }
        let before = write.event_by_id(id)?.event;
        write.give_reason(reason);
        write.save(
            &before,
            Event {
                removed,
                ..Event::clone(&before)
            },
        )
    })
}

pub fn rule_on_medal(
    caller: &Caller,
    slug: &str,
    entrant: EntrantId,
    ruling: Option<MedalRuling>,
    reason: &str,
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        write.require_reason(reason)?;
        Ok(event.rule_on_medal(entrant, ruling)?)
    })
}

/// A fresh lot, for a new event.
pub fn draw_lot() -> Result<u32> {
    Ok(getrandom::u32()?)
}
