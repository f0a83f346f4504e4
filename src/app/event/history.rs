//! Reading the change log.

use std::collections::HashMap;

use crate::app::{Caller, NamedChange, Result, Window};
use crate::domain::event::{GameAddress, replace_mentions};
use crate::domain::id::PlayerId;
use crate::domain::role::Role;
pub use crate::store::log::Stamp;
use crate::store::log::{self, Entry};
use crate::store::{Db, players};

/// A log entry with today's names in place of players' ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub stamp: Stamp,
    pub named: NamedChange,
}

pub fn of_event(caller: &Caller, slug: &str, window: Window) -> Result<Vec<Line>> {
    caller.read(|db| {
        let event = caller
            .permitted_event(db, slug, Some(Role::Organiser), None)?
            .event;
        let entries = log::entries(db, Some(event.id()), window)?;
        with_names(db, entries)
    })
}

pub fn of_game(caller: &Caller, slug: &str, address: GameAddress) -> Result<Vec<Line>> {
    caller.read(|db| {
        let event = caller
            .permitted_event(db, slug, Some(Role::Helper), None)?
            .event;
        let entries = log::of_game(db, event.id(), address)?;
        with_names(db, entries)
    })
}

pub fn of_site(caller: &Caller, window: Window) -> Result<Vec<Line>> {
    caller.actor.require_administrator()?;
    caller.read(|db| {
        let entries = log::entries(db, None, window)?;
        with_names(db, entries)
    })
}

fn with_names(db: &mut Db, entries: Vec<Entry>) -> Result<Vec<Line>> {
    let mut ids: Vec<PlayerId> = entries
        .iter()
        .flat_map(|entry| [entry.change.player, entry.change.opponent])
        .flatten()
        .collect();
    for text in entries
        .iter()
        .flat_map(|entry| [&entry.change.before, &entry.change.after])
    {
        replace_mentions(text, |id| {
            ids.push(id);
            String::new()
        });
    }
    let names: HashMap<PlayerId, String> = players::by_ids(db, ids)?
        .into_iter()
        .map(|(id, player)| (id, player.details.name))
        .collect();
    let name = |id: PlayerId| names.get(&id).cloned().unwrap_or_else(|| format!("#{id}"));
    let line = |Entry { stamp, change }: Entry| Line {
        stamp,
        named: NamedChange::new(&change, name),
    };
    Ok(entries.into_iter().map(line).collect())
}
