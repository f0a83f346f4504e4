//! The register of players: finding, correcting and merging.

use itertools::Itertools;

use super::events::Summary;
use super::{festivals, minors};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result, Window};
use crate::domain::event::{Change, Entrant, Event, Topic};
use crate::domain::id::{EventId, PlayerId};
use crate::domain::player::{Details, Player};
use crate::domain::{date, name};
use crate::message;
use crate::store::{Db, events, log, players, ratings};

const MOST_ALIASES: usize = 20;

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

fn entered(db: &mut Db, id: PlayerId) -> Result<Vec<Summary>> {
    let ids = players::events_entered(db, id)?;
    Ok(events::summaries(db, &ids)?)
}

/// Events keep the name and the country under which the player was entered.
pub fn update(caller: &Caller, id: PlayerId, details: Details) -> Result<()> {
    caller.actor.require_administrator()?;
    let mut texts = details
        .spellings()
        .map(String::as_str)
        .chain(details.club.as_deref());
    let is_long = |text: &str| text.chars().count() > name::LONGEST;
    if details.name.is_empty()
        || texts.any(is_long)
        || details
            .country
            .iter()
            .any(|country| is_long(country.typed()))
    {
        return Err(message!("refused-name", limit = name::LONGEST).into());
    } else if details.aliases.len() > MOST_ALIASES {
        return Err(message!("refused-aliases", limit = MOST_ALIASES).into());
    }
    drop(texts);
    if let Some(born) = details.born_by() {
        date::check(born)?;
    }
    caller.write(Reach::Broad, |write| {
        let before = players::find(write.db, id)?.ok_or(Error::NotFound)?.details;
        for ((field, old), (_, new)) in facts(&before)
            .into_iter()
            .zip(facts(&details))
            .filter(|(old, new)| old != new)
        {
            write.log(None, about(id).of(field, old, new));
        }
        let is_reborn = before.birth_date != details.birth_date;
        players::update(write.db, &Player { id, details })?;
        if is_reborn {
            write.log(
                None,
                about(id).of("birth-date", String::new(), String::new()),
            );
            for event in entered(write.db, id)?
                .into_iter()
                .filter(|event| !event.finished)
            {
                let before = write.event_by_id(event.id)?.event;
                let mut after = Event::clone(&before);
                for entrant in after
                    .entrants
                    .iter_mut()
                    .filter(|entrant| entrant.player == id)
                {
                    festivals::apply_ages(write.db, event.festival, std::slice::from_mut(entrant))?;
                }
                write.save(&before, after)?;
            }
        }
        Ok(())
    })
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

fn about(player: PlayerId) -> Change {
    Change {
        player: Some(player),
        ..Change::new(Topic::Player)
    }
}

/// What merging one record into another would do.
pub struct Merger {
    pub gone: Player,
    /// With the details it would have afterwards.
    pub kept: Player,
    pub moved: Vec<Summary>,
    /// The events that both are in. While there are any, the two cannot be one person.
    pub shared: Vec<Summary>,
}

pub fn preview_merge(caller: &Caller, gone: PlayerId, kept: PlayerId) -> Result<Merger> {
    caller.actor.require_administrator()?;
    caller.read(|db| merger(db, gone, kept))
}

fn merger(db: &mut Db, gone: PlayerId, kept: PlayerId) -> Result<Merger> {
    let [Some(gone), Some(mut kept)] = [
        players::find(db, gone)?,
        players::find(db, kept)?.filter(|_| kept != gone),
    ] else {
        return Err(Error::NotFound);
    };
    let kept_in = players::events_entered(db, kept.id)?;
    let (shared, moved) = entered(db, gone.id)?
        .into_iter()
        .partition(|event| kept_in.contains(&event.id));
    let (own, other) = (kept.details, &gone.details);
    kept.details = Details {
        aliases: own
            .aliases
            .iter()
            .chain(other.spellings())
            .filter(|alias| **alias != own.name)
            .unique()
            .cloned()
            .collect(),
        country: own.country.or(other.country.clone()),
        club: own.club.or(other.club.clone()),
        birth_date: own.birth_date.or(other.birth_date),
        birth_year: own.birth_year.or(other.birth_year),
        name: own.name,
    };
    Ok(Merger {
        gone,
        kept,
        moved,
        shared,
    })
}

pub fn merge(caller: &Caller, gone: PlayerId, kept: PlayerId) -> Result<()> {
    caller.actor.require_administrator()?;
    caller.write(Reach::Broad, |write| {
        let Merger {
            kept,
            moved,
            shared,
            ..
        } = merger(write.db, gone, kept)?;
        if !shared.is_empty() {
            return Err(message!(
                "refused-merge",
                events = shared.iter().map(|event| &event.name).join(", ")
            )
            .into());
        }
        for event in moved {
            rewrite_entry(write, event.id, gone, |entrant| entrant.player = kept.id)?;
            write.log(
                Some(event.id),
                about(kept.id).of("merged", format!("#{gone}"), format!("#{}", kept.id)),
            );
        }
        ratings::merge_players(write.db, gone, kept.id)?;
        log::merge_players(write.db, gone, kept.id)?;
        players::delete(write.db, gone)?;
        write.log(
            None,
            about(kept.id).of("merged", format!("#{gone}"), format!("#{}", kept.id)),
        );
        Ok(players::update(write.db, &kept)?)
    })
}

fn rewrite_entry(
    write: &mut Write<'_>,
    event: EventId,
    player: PlayerId,
    edit: impl FnMut(&mut Entrant),
) -> Result<()> {
    let before = write.event_by_id(event)?.event;
    let mut after = Event::clone(&before);
    after
        .entrants
        .iter_mut()
        .filter(|entrant| entrant.player == player)
        .for_each(edit);
    write.save_unlogged(&before, after)
}
