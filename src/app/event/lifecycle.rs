//! Creating, configuring, finishing and removing an event.

use chrono::Datelike;

use super::rounds;
use crate::app::site::ratings::Seeding;
use crate::app::site::{ages, events, merges};
use crate::app::storage::consent::Consent;
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result, Window};
use crate::domain::edit::Edit;
use crate::domain::event::{Event, Refusal, Settings};
use crate::domain::id::EntrantId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
use crate::store::events::Filter;
use crate::store::{self, accounts};

/// Addresses under `/events/` that are pages of their own.
const RESERVED_SLUGS: [&str; 2] = ["new", "import"];

/// Returns the new event's slug. The same form sent twice gives the first event again: its lot is its mark.
pub fn create(caller: &Caller, settings: Settings) -> Result<String> {
    caller.actor.require_organiser()?;
    let mut problems = settings.problems();
    if problems.is_empty() {
        problems = settings.absurdities();
    }
    if !problems.is_empty() {
        return Err(problems.into());
    }
    caller.write(Reach::Narrow, |write| {
        let namesakes = Filter {
            search: settings.name.clone(),
            hidden_except: caller.actor.own_events(),
            ..Filter::default()
        };
        for other in store::events::list(write.db, &namesakes, Window::first(100))? {
            let is_alike = other.name == settings.name && other.date == settings.date;
            if is_alike && *write.event_by_id(other.id)?.event.settings() == settings {
                return Ok(other.slug);
            }
        }
        register(caller, write, Event::new(settings))
    })
}

/// Saves a new event under a fresh id and a free slug, which it returns.
pub(in crate::app) fn register(
    caller: &Caller,
    write: &mut Write<'_>,
    mut event: Event,
) -> Result<String> {
    caller.actor.require_organiser()?;
    ages::apply(write.db, &mut event)?;
    let id = store::events::next_id(write.db)?;
    let mut stem = name::slug(&event.settings().name);
    if stem.is_empty() {
        "event".clone_into(&mut stem);
    }
    let dated = event
        .settings()
        .date
        .map(|date| format!("{stem}-{}", date.year()));
    let numbered = (id.0..).map(|number| format!("{stem}-{number}"));
    let mut slug = stem.clone();
    for next in dated.into_iter().chain(numbered) {
        if !RESERVED_SLUGS.contains(&slug.as_str())
            && store::events::version(write.db, &slug)?.is_none()
        {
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
    event.register(id, slug.clone());
    write.create(event)?;
    Ok(slug)
}

pub fn configure(caller: &Caller, slug: &str, edit: &Edit) -> Result<()> {
    let edited = |event: &Event| edit.apply_to(event.settings()).map_err(Refusal::from);
    let seeding = Seeding::new(
        caller,
        &edited(&events::view_as(caller, slug, Role::Organiser)?.event)?,
    )?;
    caller.change_event(slug, Role::Organiser, |event, write| {
        let before = event.settings().clone();
        event.configure(edited(event)?)?;
        if event.settings().games != before.games || event.settings().date != before.date {
            event.set_site_ratings(|player| seeding.rating_of(player));
        }
        if event.settings().festival != before.festival {
            ages::apply(write.db, event)?;
        }
        Ok(())
    })?;
    rounds::refresh_draft(caller, slug)
}

/// `seen` is the revision whose medals the organiser was shown.
/// `starting_ratings` are those that the organiser has chosen for newcomers to the rating list.
pub fn finish(
    caller: &Caller,
    slug: &str,
    seen: Option<i64>,
    starting_ratings: &[(EntrantId, Option<u16>)],
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        if event.is_finished() {
            let is_saved = |(id, rating): &(EntrantId, Option<u16>)| {
                event
                    .entrant(*id)
                    .is_some_and(|entrant| entrant.starting_rating == *rating)
            };
            if starting_ratings.iter().all(is_saved) {
                return Ok(());
            }
            return Err(Refusal::Finished.into());
        }
        if let Some(seen) = seen
            && write.event(slug, Role::Organiser)?.revision != seen
        {
            return Err(Error::conflict(message!("conflict-finish")));
        }
        event.finish()?;
        for (entrant, rating) in starting_ratings {
            event.set_starting_rating(*entrant, *rating)?;
        }
        Ok(())
    })
}

pub fn reopen(caller: &Caller, slug: &str, reason: &str) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        write.require_reason(reason)?;
        write.consent = Consent::ToAnything;
        event.reopen();
        Ok(())
    })
}

/// Puts right the faults that an older version saved.
pub fn mend(caller: &Caller, slug: &str) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| Ok(event.mend()?))?;
    rounds::refresh_draft(caller, slug)
}

/// Hides the event everywhere, with its medals and its games, or brings it back.
pub fn set_removed(caller: &Caller, slug: &str, removed: bool, reason: &str) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        let id = write.event(slug, Role::Organiser)?.event.id();
        if !removed {
            merges::separate_entries(write, id)?;
        }
        let before = write.event_by_id(id)?.event;
        let mut after = Event::clone(&before);
        after.set_removed(removed);
        write.give_reason(reason);
        write.save(&before, after)
    })
}

/// A fresh lot, for a new event.
pub fn draw_lot() -> Result<u32> {
    Ok(getrandom::u32()?)
}
