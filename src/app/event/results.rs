//! Entering and correcting results.

use crate::app::storage::write::Write;
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Event, Game, GameAddress, Report, ResultRefused, Seen};
use crate::domain::id::EntrantId;
use crate::domain::outcome::Outcome;
use crate::domain::role::Role;
use crate::message;
use crate::store::log;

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
    let (was_settled, before) = (event.is_correction(entry.address), result(event));
    if let Err(refusal) = event.enter_result(entry.address, entry.report, entry.seen) {
        return Err(match refusal {
            ResultRefused::Stale(saved) => {
                let last_change = log::of_game(write.db, event.id, entry.address)?
                    .into_iter()
                    .next();
                let conflict = last_change.map_or(message!("conflict-imported"), |change| {
                    message!("conflict-result", author = change.stamp.author)
                });
                Error::Conflict(
                    conflict
                        .with("saved", saved.describe())
                        .with("yours", entry.report.describe()),
                )
            }
            other => other.into(),
        });
    }
    write.give_reason(&entry.reason);
    if was_settled && result(event) != before {
        write.require_reason(&entry.reason)
    } else {
        Ok(())
    }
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

impl From<ResultRefused> for Error {
    fn from(refusal: ResultRefused) -> Self {
        match refusal {
            ResultRefused::NoSuchGame => Self::NotFound,
            ResultRefused::Stale(_) | ResultRefused::Repaired => {
                Self::Conflict(message!("conflict-repaired"))
            }
            ResultRefused::Invalid(message) => message.into(),
        }
    }
}
