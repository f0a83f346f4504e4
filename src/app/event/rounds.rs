//! Pairing, changing, publishing and taking back rounds.

use crate::app::storage::write::Write;
use crate::app::{Caller, Error, Result, now};
use crate::domain::event::{Change, Event, Leeway, NotPaired, Topic, mention};
use crate::domain::id::EntrantId;
use crate::domain::pairing::dutch::{Breach, NoPairing};
use crate::domain::role::Role;
use crate::message;

/// Pairs round `number` into a draft. If no legal pairing exists, nothing changes and the answer says why.
pub fn pair(caller: &Caller, slug: &str, number: u16, leeway: Leeway) -> Result<Option<NoPairing>> {
    caller.change_event_slowly(slug, Role::Organiser, |event| {
        ensure_next(event, number)?;
        match event.pair(leeway) {
            Ok(()) => Ok(None),
            Err(NotPaired::Impossible(why)) => Ok(Some(why)),
            Err(NotPaired::Refused(message)) => Err(message.into()),
        }
    })
}

/// Pairs an outdated draft again, unless the arbiter has changed it by hand. If that fails it stays marked outdated.
pub(in crate::app) fn refresh_draft(caller: &Caller, slug: &str) -> Result<()> {
    let event = crate::app::site::events::view(caller, slug)?.event;
    let Some(draft) = event
        .draft()
        .filter(|draft| draft.outdated && !draft.by_hand)
    else {
        return Ok(());
    };
    match pair(caller, slug, draft.number, Leeway::default()) {
        Ok(_) | Err(Error::Invalid(_) | Error::Conflict(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

pub fn pair_by_hand(
    caller: &Caller,
    slug: &str,
    number: u16,
    meetings: &[[Option<EntrantId>; 2]],
) -> Result<()> {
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

pub fn seat_late(
    caller: &Caller,
    slug: &str,
    number: u16,
    first: EntrantId,
    second: Option<EntrantId>,
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        let known = breaches(event);
        event.seat_late(number, first, second)?;
        let new = breaches(event)
            .into_iter()
            .filter(|breach| event.draft().is_none() && !known.contains(breach));
        new.for_each(|breach| write.log(Some(event.id), breach));
        Ok(())
    })
}

pub fn publish(caller: &Caller, slug: &str, number: u16, seen: i64) -> Result<()> {
    let is_new = caller.change_event(slug, Role::Organiser, |event, write| {
        if number <= event.current_round() {
            return Ok(false);
        }
        ensure_seen(write, slug, seen)?;
        event.publish()?;
        breaches(event)
            .into_iter()
            .for_each(|breach| write.log(Some(event.id), breach));
        Ok(true)
    })?;
    if is_new {
        caller.app.upkeep.snapshot(format!("{slug}-round-{number}"));
    }
    Ok(())
}

pub fn discard(caller: &Caller, slug: &str, number: u16) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, _| {
        ensure_next(event, number).map(|()| event.discard_draft())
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
    if number == event.next_round() {
        Ok(())
    } else {
        Err(Error::Conflict(message!("conflict-round", round = number)))
    }
}

fn ensure_seen(write: &mut Write<'_>, slug: &str, seen: i64) -> Result<()> {
    let unchanged = write.event(slug, Role::Organiser)?.revision == seen;
    if unchanged {
        Ok(())
    } else {
        Err(Error::Conflict(message!("conflict-draft")))
    }
}

/// The rules that the latest round breaks, as lines for the log.
fn breaches(event: &Event) -> Vec<Change> {
    let Some((round, explained)) = event.rounds.last().zip(event.explain_latest_round()) else {
        return Vec::new();
    };
    let line = |rule: &str, who: String| {
        Change::new(Topic::Breach)
            .in_round(round.number)
            .of(rule, String::new(), who)
    };
    let on_boards = round
        .boards
        .iter()
        .zip(&explained.boards)
        .flat_map(|(board, why)| {
            why.breaches.iter().map(move |breach| {
                let rule = match breach {
                    Breach::Rematch { .. } => "rematch",
                    Breach::FirstMoveClash(_) | Breach::WrongSide { .. } => "first-move",
                    Breach::KeptApart { .. } => "kept-apart",
                };
                Change {
                    board: Some(board.number),
                    ..line(rule, event.mention_seats(Some(board)))
                }
            })
        });
    let second_byes = explained
        .byes
        .iter()
        .filter(|bye| bye.breach.is_some())
        .filter_map(|bye| event.entrants.get(bye.player));
    on_boards
        .chain(second_byes.map(|entrant| line("second-bye", mention(entrant.player))))
        .collect()
}
