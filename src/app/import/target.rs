//! Which event a file is about: what to call it, and whether it is here already.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::Options;
use crate::app::site::events::Summary;
use crate::app::{Caller, Result};
use crate::domain::event::Event;
use crate::domain::id::EventId;
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::role::Role;
use crate::formats::import::{FileEvent, Findings};
use crate::message;
use crate::store::{Db, events};

/// An entry list or an earlier round may be dated this much apart from the rest of its event.
const DAYS_APART: i64 = 180;

pub struct Title {
    pub name: String,
    pub series: Option<String>,
}

/// `count` is the number of events in the file.
pub fn title(file: &FileEvent, count: usize, options: &Options) -> Result<Title, Message> {
    let given = options
        .event
        .as_deref()
        .map(name::tidy)
        .filter(|name| !name.is_empty());
    if count > 1 && (options.into.is_some() || given.is_some() && file.name.is_some()) {
        return Err(message!("import-many-events", count = count));
    }
    let stem = given
        .clone()
        .or_else(|| file.name.as_deref().map(name::tidy))
        .filter(|name| !name.is_empty());
    let is_named_in_full = count == 1 && given.is_some();
    let edition = if is_named_in_full {
        None
    } else {
        file.edition.as_ref()
    };
    let name = stem.iter().chain(edition).join(" ");
    if name.is_empty() && options.into.is_none() {
        return Err(message!("import-name-the-event"));
    }
    let series = if edition.is_some() { stem } else { None };
    Ok(Title { name, series })
}

/// Only an event that the caller organises, and that no other part of the file has `taken`.
pub fn existing(
    caller: &Caller,
    db: &mut Db,
    writing: Option<i64>,
    (file, title): (&FileEvent, &Title),
    options: &Options,
    taken: &HashSet<EventId>,
    findings: &mut Findings,
) -> Result<Option<Arc<Event>>> {
    let slug = match &options.into {
        Some(slug) => Some(slug.clone()),
        None => {
            let mut namesakes = events::named(db, &title.name)?;
            // Names in which nothing is a letter or a digit all have one key.
            namesakes
                .retain(|event| !name::slug(&event.name).is_empty() || event.name == title.name);
            if namesakes.is_empty() && options.event.is_some() {
                let by_slug = events::version(db, &title.name)?.map(|version| version.id);
                namesakes = events::summaries(db, by_slug.as_slice())?;
            }
            namesakes.retain(|event| !event.removed && !taken.contains(&event.id));
            namesakes.retain(|event| caller.actor.role_in(event.id) == Some(Role::Organiser));
            choose(namesakes, (file, title), options, findings)
        }
    };
    let event = slug
        .map(|slug| caller.permitted_event(db, &slug, Some(Role::Organiser), writing))
        .transpose()?;
    if event
        .as_ref()
        .is_some_and(|loaded| loaded.event.is_removed())
    {
        return Err(message!("refused-removed").into());
    }
    Ok(event.map(|loaded| loaded.event))
}

fn choose(
    mut namesakes: Vec<Summary>,
    (file, title): (&FileEvent, &Title),
    options: &Options,
    findings: &mut Findings,
) -> Option<String> {
    if let Some(date) = options.date.or(file.date) {
        let goes_on = file.boards.first().is_some_and(|board| board.round > 1);
        let is_near = |event: &Summary| {
            event
                .date
                .is_none_or(|own| (own - date).num_days().abs() <= DAYS_APART)
        };
        let is_waiting =
            |event: &Summary| !event.finished && event.current_round == 0 && !file.listed;
        if namesakes.iter().any(|event| event.date == Some(date)) {
            namesakes.retain(|event| event.date == Some(date));
        } else {
            namesakes.retain(|event| {
                event.date.is_none() || is_near(event) && (goes_on || is_waiting(event))
            });
        }
    }
    if namesakes.len() < 2 {
        return namesakes.pop().map(|event| event.slug);
    }
    let choices = namesakes.into_iter().map(|event| {
        let label = message!(
            "import-choice-event",
            name = event.name,
            date = event.date.iter().join(""),
            slug = event.slug.as_str()
        );
        (event.slug.clone(), label, Some(event.slug))
    });
    let choices = choices.chain([("new".to_owned(), message!("import-choice-new-event"), None)]);
    findings.ask(
        &format!("event-{}", name::slug(&title.name)),
        message!("import-ask-event", name = &title.name),
        choices,
    )?
}
