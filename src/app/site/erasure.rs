//! Erasing a person: from the register, from all that anyone has written, and from the files. Results stay.

use std::collections::HashSet;

use crate::app::storage::upkeep;
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Change, Event, Topic};
use crate::domain::id::{EventId, PlayerId};
use crate::domain::player::{Details, Player};
use crate::domain::redaction::{Person, Redaction};
use crate::formats::records::{self as files, Rules};
use crate::message;
use crate::store::free_text::{self, SheetOrigin};
use crate::store::{log, players, site, uploads};

/// Forgets who the player is. Results stay under a number, with the country that each medal counted for.
pub fn erase(caller: &Caller, id: PlayerId) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let player = players::find(write.db, id)?.ok_or(Error::NotFound)?;
        let mut records = players::remnants_of(write.db, id)?;
        records.push(id);
        for id in records {
            let record = Player {
                id,
                ..player.clone()
            };
            let entered = players::events_entered(write.db, id)?;
            let person = as_ever_known(write, &record, &entered)?;
            erase_from_free_text(write, id, &person, &entered)?;
            erase_details(write, id, &entered)?;
        }
        uploads::delete_all(write.db)?;
        site::set_wipe_due(write.db, true)?;
        let erased = Change {
            player: Some(id),
            ..Change::new(Topic::Player)
        };
        write.log(None, erased.of("erased", String::new(), String::new()));
        Ok(())
    })?;
    wipe_if_due(caller).map_err(|error| {
        tracing::error!(cause = error.cause(), "cannot finish an erasure");
        Error::conflict(message!("player-erase-unfinished"))
    })
}

/// The second half of an erasure. The upkeep calls it too, in case a crash or a lock came between the two.
pub(in crate::app) fn wipe_if_due(caller: &Caller) -> Result<()> {
    let _turn = caller.app.wiping.lock();
    let (is_due, erased_at) =
        caller.read(|db| Ok((site::is_wipe_due(db)?, site::revisions(db)?.broad)))?;
    if !is_due {
        return Ok(());
    }
    if let Some(file) = caller.app.store.file() {
        file.wipe()?;
    }
    caller.write(Reach::Narrow, |write| {
        // Another erasure may have come too late for this wipe.
        let is_still_due = site::revisions(write.db)?.broad != erased_at;
        Ok(site::set_wipe_due(write.db, is_still_due)?)
    })?;
    upkeep::take_snapshot(&caller.app, "after-erasure")
}

fn as_ever_known(write: &mut Write<'_>, player: &Player, entered: &[EventId]) -> Result<Person> {
    let mut names: Vec<String> = player.details.spellings().cloned().collect();
    names.extend(log::past_names(write.db, player.id)?);
    for event in entered {
        let event = write.event_by_id(*event)?.event;
        let entries = event
            .entrants()
            .iter()
            .filter(|entrant| entrant.player == player.id);
        names.extend(entries.map(|entrant| entrant.name.clone()));
    }
    Ok(Person::new(&names, player.details.birth_date))
}

fn erase_details(write: &mut Write<'_>, id: PlayerId, entered: &[EventId]) -> Result<()> {
    let name = format!("#{id}");
    for event in entered {
        let before = write.event_by_id(*event)?.event;
        let mut after = Event::clone(&before);
        after.anonymise(id, &name);
        write.save_unlogged(&before, after)?;
    }
    let details = Details {
        name,
        ..Details::default()
    };
    players::update(write.db, &Player { id, details })?;
    Ok(log::erase_details(write.db, id)?)
}

fn erase_from_free_text(
    write: &mut Write<'_>,
    id: PlayerId,
    person: &Person,
    entered: &[EventId],
) -> Result<()> {
    let mut own_events: HashSet<EventId> = entered.iter().copied().collect();
    own_events.extend(log::events_about(write.db, id)?);
    for event_id in free_text::events_with_any(write.db)? {
        let Some(event_id) = event_id else {
            let redaction = person.redaction(false, []);
            free_text::rewrite_reasons(write.db, None, |reason| redaction.apply(reason))?;
            continue;
        };
        let event = write.event_by_id(event_id)?.event;
        let others = event
            .entrants()
            .iter()
            .filter(|entrant| entrant.player != id);
        let redaction = person.redaction(
            own_events.contains(&event_id),
            others.map(|entrant| entrant.name.as_str()),
        );
        free_text::rewrite_reasons(write.db, Some(event_id), |reason| redaction.apply(reason))?;
        free_text::rewrite_scoresheets(write.db, event_id, |origin, text| {
            redact_scoresheet(&event, id, &redaction, origin, text)
        })?;
    }
    Ok(())
}

/// A heading, a tag or a remark could say anything, so a sheet of theirs keeps only its play.
/// Anyone else's loses only the name.
fn redact_scoresheet(
    event: &Event,
    player: PlayerId,
    redaction: &Redaction<'_>,
    origin: SheetOrigin,
    text: &str,
) -> Option<String> {
    let is_player = |seat| {
        event
            .entrant(seat)
            .is_some_and(|entrant| entrant.player == player)
    };
    let is_theirs = origin.seats.into_iter().any(is_player);
    let without_name = redaction.apply(text);
    if !is_theirs && without_name.is_none() {
        return None;
    }
    let ruleset = event
        .round(origin.round)
        .and_then(|round| round.ruleset.as_ref());
    let rules = ruleset.map_or(
        Rules::AsWritten {
            game: None,
            options: &[],
        },
        Rules::Fixed,
    );
    let Ok(record) = files::read_one(text, rules) else {
        return without_name;
    };
    // A short name could also be two moves written together.
    let keeps_the_moves = |text: &String| {
        files::read_one(text, rules)
            .is_ok_and(|redacted| redacted.verify().plies >= record.verify().plies)
    };
    if !is_theirs && without_name.as_ref().is_some_and(keeps_the_moves) {
        return without_name;
    }
    let play = files::plain(&record, &record);
    // A word that is no move stays among the moves, and could be the name.
    Some(redaction.apply(&play).unwrap_or(play))
}
