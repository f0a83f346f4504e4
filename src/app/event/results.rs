//! Entering and correcting results.

use crate::app::storage::write::Write;
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Event, Game, GameAddress, Refusal, Report, Seen};
use crate::domain::id::EntrantId;
use crate::domain::outcome::Outcome;
use crate::domain::role::Role;
use crate::message;
use crate::store::{log, records, submissions};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub address: GameAddress,
    pub report: Report,
    pub seen: Seen,
    /// Needed once later rounds have been paired on the result.
    pub reason: String,
}

/// When this returns, the result is on disk. The answer is the game as saved, with who moves first and second.
pub fn enter(caller: &Caller, slug: &str, entry: &Entry) -> Result<([EntrantId; 2], Game)> {
    caller.change_event(slug, Role::Helper, |event, write| {
        let seats = event.seats_at(entry.address).ok_or(Error::NotFound)?;
        apply(event, write, entry)?;
        // Clearing a play-off's result can do away with the game.
        Ok((
            seats,
            event
                .game(entry.address)
                .map(|(.., game)| game.clone())
                .unwrap_or_default(),
        ))
    })
}

pub(in crate::app) fn apply(event: &mut Event, write: &mut Write<'_>, entry: &Entry) -> Result<()> {
    let result = |event: &Event| event.game(entry.address).and_then(|(.., game)| game.result);
    let was_settled = event.is_correction(entry.address);
    let before = result(event);
    match event.enter_result(entry.address, entry.report, entry.seen) {
        Err(Refusal::StaleResult { saved, yours })
            if let Some(last) = log::of_game(write.db, event.id(), entry.address)?
                .into_iter()
                .next() =>
        {
            let conflict = message!(
                "conflict-result",
                author = last.stamp.author,
                saved = saved.describe(),
                yours = yours.describe()
            );
            return Err(Error::conflict(conflict));
        }
        outcome => outcome?,
    }
    write.give_reason(&entry.reason);
    if was_settled && result(event) != before {
        write.require_reason(&entry.reason)?;
    }
    Ok(())
}

/// Records that the other player moved first. `seen` is who was down to move first and second.
pub fn swap_sides(
    caller: &Caller,
    slug: &str,
    address: GameAddress,
    seen: [EntrantId; 2],
) -> Result<()> {
    caller.change_event(slug, Role::Helper, |event, write| {
        let mut waiting = submissions::waiting(write.db, event)?;
        waiting.retain(|sent| sent.address == address && sent.seats == seen);
        event.swap_sides(address, seen)?;
        if !waiting.is_empty() {
            submissions::delete(write.db, event.id(), address)?;
        }
        for sent in waiting {
            submissions::save(write.db, event.id(), sent.flipped())?;
        }
        Ok(records::swap_sides(write.db, event.id(), address, seen)?)
    })
}

/// For an error found too late to change the standings. `None` undoes such a correction.
pub fn correct_for_ratings(
    caller: &Caller,
    slug: &str,
    address: GameAddress,
    outcome: Option<Outcome>,
    reason: &str,
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        write.require_reason(reason)?;
        Ok(event.correct_for_ratings(address, outcome)?)
    })
}
