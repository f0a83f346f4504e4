//! The register of players: finding and correcting.

use super::{ages, minors};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result, Window, today};
use crate::domain::edit::Edit;
use crate::domain::event::{Change, Event, Topic};
use crate::domain::id::PlayerId;
use crate::domain::name;
use crate::domain::player::{Details, Player};
use crate::store::events::Summary;
use crate::store::{Db, events, players};

/// Visitors find only those who are in a public event or a rating list.
pub fn search(caller: &Caller, text: &str, window: Window) -> Result<Vec<Player>> {
    caller.read(|db| {
        let found = players::search(db, text, !caller.actor.is_organiser(), window)?;
        as_seen(caller, db, found)
    })
}

pub fn view(caller: &Caller, id: PlayerId) -> Result<Player> {
    caller.read(|db| {
        let is_shown = caller.actor.is_organiser() || players::has_public_page(db, id)?;
        if !is_shown {
            return Err(Error::NotFound);
        }
        let found = Vec::from_iter(players::find(db, id)?);
        as_seen(caller, db, found)?.pop().ok_or(Error::NotFound)
    })
}

/// Every record that a visitor is given passes through here. Only an administrator sees a date of birth, and only an
/// organiser the club or school of someone under 18.
fn as_seen(caller: &Caller, db: &mut Db, mut people: Vec<Player>) -> Result<Vec<Player>> {
    if !caller.actor.is_organiser() {
        let in_clubs = people.iter().filter(|player| player.details.club.is_some());
        let minors = minors::among(db, in_clubs)?;
        for player in &mut people {
            if minors.contains(&player.id) {
                player.details.club = None;
            }
        }
    }
    for Player { id, details } in &mut people {
        details.name = name::legible(&details.name, *id);
        if !caller.actor.is_administrator() {
            details.birth_date = None;
            details.birth_year = None;
        }
    }
    Ok(people)
}

/// The events that the player is entered in and the caller may see, the latest first.
pub fn events(caller: &Caller, id: PlayerId) -> Result<Vec<Summary>> {
    let mut entered = caller.read(|db| entered(db, id))?;
    entered.retain(|event| {
        !event.removed && (event.public || caller.actor.role_in(event.id).is_some())
    });
    entered.sort_by_key(|event| std::cmp::Reverse((event.date, event.id)));
    Ok(entered)
}

pub(super) fn entered(db: &mut Db, id: PlayerId) -> Result<Vec<Summary>> {
    let ids = players::events_entered(db, id)?;
    Ok(events::summaries(db, &ids)?)
}

/// Events keep the name and the country under which the player was entered.
pub fn update(caller: &Caller, id: PlayerId, edit: &Edit) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let before = players::find(write.db, id)?.ok_or(Error::NotFound)?.details;
        let details = edit.apply_to(&before)?;
        details.check(today())?;
        for ((field, old), (_, new)) in facts(&before).into_iter().zip(facts(&details)) {
            if old != new {
                write.log(None, about(id).of(field, old, new));
            }
        }
        let birth_date_changed = before.birth_date != details.birth_date;
        let birth_year_changed = before.birth_year != details.birth_year;
        players::update(write.db, &Player { id, details })?;
        // The history says that a birth changed, and never to what.
        if birth_year_changed {
            write.log(
                None,
                about(id).of("birth-year", String::new(), String::new()),
            );
        }
        if birth_date_changed {
            write.log(
                None,
                about(id).of("birth-date", String::new(), String::new()),
            );
            update_age_categories(write, id)?;
        }
        Ok(())
    })
}

/// In the player's events that are not finished.
fn update_age_categories(write: &mut Write<'_>, id: PlayerId) -> Result<()> {
    for event in entered(write.db, id)? {
        if event.finished {
            continue;
        }
        let before = write.event_by_id(event.id)?.event;
        let mut after = Event::clone(&before);
        ages::apply(write.db, &mut after)?;
        write.save(&before, after)?;
    }
    Ok(())
}

fn facts(details: &Details) -> [(&'static str, String); 4] {
    [
        ("name", details.name.clone()),
        ("aliases", details.aliases.join("; ")),
        (
            "country",
            details
                .country
                .iter()
                .map(|country| country.typed())
                .collect(),
        ),
        ("club", details.club.clone().unwrap_or_default()),
    ]
}

pub(super) fn about(player: PlayerId) -> Change {
    Change {
        player: Some(player),
        ..Change::new(Topic::Player)
    }
}
