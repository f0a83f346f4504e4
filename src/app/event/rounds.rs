//! Pairing, changing, publishing and taking back rounds.

use itertools::Itertools;

use crate::app::site::events;
use crate::app::storage::consent::Consent;
use crate::app::storage::write::Write;
use crate::app::{Caller, Error, Result, now};
use crate::domain::event::{Change, Event, Meeting, Refusal, Topic, mention};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;
use crate::domain::pairing::dutch::{Breach, NoPairing, Relax};
use crate::domain::role::Role;
use crate::message;

/// Why no legal pairing exists.
pub struct Blocked {
    pub why: NoPairing,
    /// For each player that `why` speaks of, the index of the entrant.
    pub players: Vec<usize>,
}

/// Pairs round `number` into a draft. If no legal pairing exists, nothing changes and the answer says why.
pub fn pair(caller: &Caller, slug: &str, number: u16, relax: Relax) -> Result<Option<Blocked>> {
    caller.change_event_slowly(slug, Role::Organiser, |event| {
        ensure_next(event, number)?;
        match event.pair(relax) {
            Ok(()) => Ok(None),
            Err(Refusal::NoLegalPairing { blocked, players }) => Ok(Some(Blocked {
                why: *blocked,
                players,
            })),
            Err(refusal) => Err(refusal.into()),
        }
    })
}

/// Pairs an outdated draft again, unless the arbiter has changed it by hand. If that fails it stays marked outdated.
pub(in crate::app) fn refresh_draft(caller: &Caller, slug: &str) -> Result<()> {
    let event = events::view(caller, slug)?.event;
    let Some(draft) = event
        .draft()
        .filter(|draft| draft.outdated && !draft.by_hand)
    else {
        return Ok(());
    };
    match pair(caller, slug, draft.number, Relax::default()) {
        Ok(_) | Err(Error::Invalid(_) | Error::Conflict(_) | Error::Unconfirmed(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

pub fn pair_by_hand(caller: &Caller, slug: &str, number: u16, meetings: &[Meeting]) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| {
        ensure_next(event, number)?;
        Ok(event.pair_by_hand(meetings)?)
    })
}

/// `seen` is the revision of the draft that the arbiter looked at. Without it, a form sent twice would swap back.
pub fn swap(
    caller: &Caller,
    slug: &str,
    seen: i64,
    one: EntrantId,
    other: EntrantId,
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        ensure_seen(write, slug, seen)?;
        Ok(event.swap(one, other)?)
    })
}

pub fn add_table(caller: &Caller, slug: &str, number: u16, seats: [EntrantId; 2]) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        // One of the two usually gives up the bye.
        write.consent = Consent::ToMovePlaces;
        log_new_breaches(event, write, |event| event.add_table(number, seats))
    })
}

pub fn remove_table(caller: &Caller, slug: &str, number: u16, seats: [EntrantId; 2]) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| {
        Ok(event.remove_table(number, seats)?)
    })
}

/// One player's bye in a round that has been paired.
pub struct ByeCorrection {
    pub round: u16,
    pub entrant: EntrantId,
    pub seen: Option<ByeKind>,
    pub wanted: Option<ByeKind>,
}

pub fn correct_bye(caller: &Caller, slug: &str, correction: &ByeCorrection) -> Result<()> {
    let ByeCorrection {
        round,
        entrant,
        seen,
        wanted,
    } = *correction;
    caller.change_event(slug, Role::Organiser, |event, write| {
        let saved = event
            .entrant(entrant)
            .and_then(|entrant| entrant.byes.get(&round).copied());
        if saved != seen && saved != wanted {
            return Err(Error::conflict(message!("conflict-bye")));
        }
        log_new_breaches(event, write, |event| {
            event.correct_bye(round, entrant, wanted)
        })
    })
}

pub fn publish(caller: &Caller, slug: &str, number: u16, seen: i64) -> Result<()> {
    let is_new = caller.change_event(slug, Role::Organiser, |event, write| {
        if number <= event.current_round() {
            return Ok(false);
        }
        ensure_seen(write, slug, seen)?;
        event.publish()?;
        for breach in breaches(event) {
            write.log(Some(event.id()), breach);
        }
        Ok(true)
    })?;
    if is_new {
        caller.app.upkeep.snapshot(format!("{slug}-round-{number}"));
    }
    Ok(())
}

pub fn discard(caller: &Caller, slug: &str, number: u16) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| {
        ensure_next(event, number)?;
        event.discard_draft();
        Ok(())
    })
}

pub fn take_back(caller: &Caller, slug: &str, number: u16) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| {
        Ok(event.take_back(number)?)
    })
}

pub fn set_clock(caller: &Caller, slug: &str, number: u16, running: bool) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| {
        Ok(event.set_clock(number, running.then(now))?)
    })
}

fn ensure_next(event: &Event, number: u16) -> Result<()> {
    if number != event.next_round() {
        return Err(Error::conflict(message!("conflict-round", round = number)));
    }
    Ok(())
}

fn ensure_seen(write: &mut Write<'_>, slug: &str, seen: i64) -> Result<()> {
    if write.event(slug, Role::Organiser)?.revision != seen {
        return Err(Error::conflict(message!("conflict-draft")));
    }
    Ok(())
}

/// A draft's breaches are logged when it is published.
fn log_new_breaches(
    event: &mut Event,
    write: &mut Write<'_>,
    change: impl FnOnce(&mut Event) -> Result<(), Refusal>,
) -> Result<()> {
    let known = breaches(event);
    change(event)?;
    if event.draft().is_none() {
        for breach in breaches(event)
            .into_iter()
            .filter(|breach| !known.contains(breach))
        {
            write.log(Some(event.id()), breach);
        }
    }
    Ok(())
}

/// The rules that the latest round breaks, as lines for the log.
fn breaches(event: &Event) -> Vec<Change> {
    let Some(round) = event.rounds().last() else {
        return Vec::new();
    };
    let line = |rule: &str, who: String| {
        Change::new(Topic::Breach)
            .in_round(round.number)
            .of(rule, String::new(), who)
    };
    let mut lines = Vec::new();
    for explained in event.explain_latest_round() {
        let mention = |player: usize| mention(event.entrants()[explained.players[player]].player);
        for (table, why) in &explained.boards {
            for breach in &why.breaches {
                let rule = match breach {
                    Breach::Rematch { .. } => "rematch",
                    Breach::FirstMoveClash(_) | Breach::WrongSide { .. } => "first-move",
                    Breach::KeptApart { .. } => "kept-apart",
                };
                let seats = why
                    .seats
                    .iter()
                    .map(|seat| mention(seat.player))
                    .join(" – ");
                lines.push(Change {
                    board: Some(*table),
                    ..line(rule, seats)
                });
            }
        }
        let second_byes = explained.byes.iter().filter(|bye| bye.breach.is_some());
        lines.extend(second_byes.map(|bye| line("second-bye", mention(bye.player))));
    }
    lines
}
