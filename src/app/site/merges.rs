//! Making one player of two records.
//!
//! Two entrants of one event are never one player. A removed event that has both keeps its two entries apart, and if
//! it is restored the entry of the record that went becomes a player of its own.

use itertools::Itertools;

use super::players::{about, entered, view};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Change, Event};
use crate::domain::id::{EventId, PlayerId};
use crate::domain::player::{Details, Player};
use crate::message;
use crate::store::events::Summary;
use crate::store::{Db, editions, log, players, ratings};

/// What merging one record into another would do.
pub struct Merger {
    pub gone: Player,
    /// With the details it would have afterwards.
    pub kept: Player,
    pub moved: Vec<Summary>,
    /// The events that both are in. While there are any, the two cannot be one person.
    pub shared: Vec<Summary>,
    /// The removed events that both are in, which stay as they are.
    pub left_alone: Vec<Summary>,
}

pub fn preview(caller: &Caller, gone: PlayerId, kept: PlayerId) -> Result<Merger> {
    caller.actor.require_administrator()?;
    caller.read(|db| plan(db, gone, kept))
}

fn plan(db: &mut Db, gone: PlayerId, kept: PlayerId) -> Result<Merger> {
    if gone == kept {
        return Err(Error::NotFound);
    }
    let gone = players::find(db, gone)?.ok_or(Error::NotFound)?;
    let mut kept = players::find(db, kept)?.ok_or(Error::NotFound)?;
    kept.details = kept.details.merged_with(&gone.details);
    let kept_in = players::events_entered(db, kept.id)?;
    let (with_both, moved): (Vec<_>, _) = entered(db, gone.id)?
        .into_iter()
        .partition(|event| kept_in.contains(&event.id));
    let (left_alone, shared) = with_both.into_iter().partition(|event| event.removed);
    Ok(Merger {
        gone,
        kept,
        moved,
        shared,
        left_alone,
    })
}

pub fn merge(caller: &Caller, gone: PlayerId, kept: PlayerId) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let merger = plan(write.db, gone, kept)?;
        if !merger.shared.is_empty() {
            let events = merger.shared.iter().map(|event| &event.name).join(", ");
            return Err(message!("refused-merge", events = events).into());
        }
        for event in merger.moved {
            move_entry(write, event.id, gone, kept)?;
            write.log(Some(event.id), logged("merged", gone, kept));
        }
        ratings::merge_players(write.db, gone, kept)?;
        editions::merge_players(write.db, gone, kept)?;
        log::merge_players(write.db, gone, kept)?;
        players::merge(write.db, gone, kept)?;
        write.log(None, logged("merged", gone, kept));
        Ok(players::update(write.db, &merger.kept)?)
    })
}

/// The player who now stands for a record that was merged away, if the caller may see them.
pub fn successor(caller: &Caller, gone: PlayerId) -> Result<Option<PlayerId>> {
    match caller.read(|db| Ok(players::merged_into(db, gone)?))? {
        Some(kept) => Ok(Some(view(caller, kept)?.id)),
        None => Ok(None),
    }
}

/// For an event that is being restored: registers anew each entrant whose record was merged away meanwhile.
pub(in crate::app) fn separate_entries(write: &mut Write<'_>, id: EventId) -> Result<()> {
    let event = write.event_by_id(id)?.event;
    for entrant in event.entrants() {
        if players::merged_into(write.db, entrant.player)?.is_none() {
            continue;
        }
        let details = Details {
            name: entrant.name.clone(),
            country: entrant.country.clone(),
            ..Details::default()
        };
        for player in players::create(write.db, &[details])? {
            move_entry(write, id, entrant.player, player)?;
            write.log(Some(id), logged("separated", entrant.player, player));
        }
    }
    Ok(())
}

fn move_entry(write: &mut Write<'_>, event: EventId, from: PlayerId, to: PlayerId) -> Result<()> {
    let before = write.event_by_id(event)?.event;
    let mut after = Event::clone(&before);
    after.reassign_players(|player| if player == from { to } else { player });
    write.save_unlogged(&before, after)
}

fn logged(what: &str, from: PlayerId, to: PlayerId) -> Change {
    about(to).of(what, format!("#{from}"), format!("#{to}"))
}
