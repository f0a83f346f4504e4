//! Festivals: their details, their schedules and their age limits.

use super::ages;
use super::events::{self, Filter, Summary};
use crate::app::storage::write::Reach;
use crate::app::{Caller, Error, Result, Window};
use crate::domain::edit::Edit;
use crate::domain::event::{Change, Event, Settings, Topic};
use crate::domain::festival::{Festival, Plan, Programme, Slot};
use crate::domain::id::{EventId, FestivalId};
use crate::domain::name;
use crate::store::{self, Db, festivals};

const MOST_EVENTS: i64 = 1_000;

pub fn list(caller: &Caller) -> Result<Vec<Festival>> {
    caller.read(|db| Ok(festivals::all(db)?))
}

pub fn find(caller: &Caller, slug: &str) -> Result<Festival> {
    list(caller)?
        .into_iter()
        .find(|festival| festival.slug == slug)
        .ok_or(Error::NotFound)
}

/// The events that the caller may see, in the order in which they start.
pub fn schedule(caller: &Caller, festival: FestivalId) -> Result<Vec<(Summary, Slot)>> {
    let events = events::list(
        caller,
        Filter {
            festival: Some(festival),
            ..Filter::default()
        },
        Window::first(MOST_EVENTS),
    )?;
    let mut slots =
        caller.read(|db| Ok(festivals::slots(db, events.iter().map(|event| event.id))?))?;
    let mut schedule: Vec<_> = events
        .into_iter()
        .map(|event| (slots.remove(&event.id).unwrap_or_default(), event))
        .collect();
    schedule.sort_by_key(|(slot, event)| (event.date.is_none(), event.date, slot.starts, event.id));
    Ok(schedule
        .into_iter()
        .map(|(slot, event)| (event, slot))
        .collect())
}

/// The same form sent twice gives the first festival again.
pub fn create(caller: &Caller, plan: Plan) -> Result<Festival> {
    caller.actor.require_administrator()?;
    plan.check()?;
    caller.write(Reach::Narrow, |write| {
        let all = festivals::all(write.db)?;
        if let Some(same) = all.iter().find(|festival| festival.plan == plan) {
            return Ok(same.clone());
        }
        let id = festivals::next_id(write.db)?;
        let stem = name::slug(&plan.name);
        let is_free = |slug: &String| {
            !["", "new"].contains(&slug.as_str()) && all.iter().all(|other| other.slug != *slug)
        };
        let slug = [stem.clone()]
            .into_iter()
            .chain((id.0..).map(|number| format!("{stem}-{number}")))
            .find(is_free);
        let festival = Festival {
            id,
            slug: slug.unwrap_or(stem),
            plan,
        };
        write.log(
            None,
            Change::new(Topic::Festival).of("", String::new(), festival.plan.name.clone()),
        );
        festivals::save(write.db, &festival)?;
        Ok(festival)
    })
}

pub fn programme(caller: &Caller, festival: &Festival) -> Result<Programme> {
    caller.actor.require_administrator()?;
    caller.read(|db| programme_of(db, festival))
}

fn programme_of(db: &mut Db, festival: &Festival) -> Result<Programme> {
    let events: Vec<EventId> = members(db, festival.id)?
        .iter()
        .map(|event| event.id)
        .collect();
    let mut saved = festivals::slots(db, events.iter().copied())?;
    let slots = events
        .into_iter()
        .map(|id| (id, saved.remove(&id).unwrap_or_default()));
    Ok(Programme {
        plan: festival.plan.clone(),
        slots: slots.collect(),
    })
}

/// New age limits apply to the events that are not finished.
pub fn update(caller: &Caller, id: FestivalId, edit: &Edit) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let before = festivals::find(write.db, id)?.ok_or(Error::NotFound)?;
        let programme = edit.apply_to(&programme_of(write.db, &before)?)?;
        programme.check()?;
        let after = Festival {
            plan: programme.plan,
            ..before.clone()
        };
        write.log(
            None,
            Change::new(Topic::Festival).of("", before.plan.name.clone(), after.plan.name.clone()),
        );
        festivals::save(write.db, &after)?;
        for (event, slot) in &programme.slots {
            festivals::save_slot(write.db, *event, slot)?;
        }
        for member in members(write.db, id)? {
            if !member.finished && after.plan.ages != before.plan.ages {
                let saved = write.event_by_id(member.id)?.event;
                let mut event = Event::clone(&saved);
                ages::apply(write.db, &mut event)?;
                write.save(&saved, event)?;
            }
        }
        Ok(())
    })
}

/// Its events stay, on their own.
pub fn delete(caller: &Caller, slug: &str) -> Result<()> {
    caller.actor.require_administrator()?;
    let festival = find(caller, slug)?;
    caller.write(Reach::Broad, |write| {
        for member in members(write.db, festival.id)? {
            let saved = write.event_by_id(member.id)?.event;
            let mut event = Event::clone(&saved);
            event.adopt_settings(Settings {
                festival: None,
                ..saved.settings().clone()
            })?;
            write.save(&saved, event)?;
        }
        write.log(
            None,
            Change::new(Topic::Festival).of("", festival.plan.name.clone(), String::new()),
        );
        Ok(festivals::delete(write.db, festival.id)?)
    })
}

/// Hidden and removed events included.
fn members(db: &mut Db, festival: FestivalId) -> Result<Vec<Summary>> {
    let mut of = |removed: bool| {
        store::events::list(
            db,
            &Filter {
                festival: Some(festival),
                removed,
                ..Filter::default()
            },
            Window::first(i64::MAX),
        )
    };
    Ok([of(false)?, of(true)?].concat())
}
