//! Entering people in an event, and their attendance.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::rounds;
use crate::app::site::ages::Ages;
use crate::app::site::{events, minors, ratings};
use crate::app::storage::write::Write;
use crate::app::{Caller, Error, Result, Window};
use crate::domain::country::Country;
use crate::domain::edit::Edit;
use crate::domain::event::{Attendance, Entrant, Event, MOST_ENTRANTS, Particulars};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::player::{Details, Identity, Player, match_key};
use crate::domain::role::Role;
use crate::domain::{minor, name};
use crate::message;
use crate::store::players;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Newcomer {
    pub particulars: Particulars,
    pub who: Who,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Who {
    /// Go by the name, and ask if that is not enough.
    #[default]
    Unsaid,
    /// Not anyone who was known when the event's last entrant id was `seen`. One who has come since is the same form, sent twice.
    New {
        seen: EntrantId,
    },
    Known(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entered {
    Done {
        added: usize,
        already_in: Vec<String>,
    },
    /// Nobody was entered. Each of these newcomers, by index, could be one of several people.
    Questions(Vec<(usize, Vec<Player>)>),
}

/// Enters everyone or, if a name is ambiguous, nobody.
pub fn enter(caller: &Caller, slug: &str, newcomers: Vec<Newcomer>) -> Result<Entered> {
    let event = events::view_as(caller, slug, Role::Organiser)?.event;
    let seeding = ratings::Seeding::new(caller, event.settings())?;
    let entered = caller.change_event(slug, Role::Organiser, |event, write| {
        if newcomers.len() > MOST_ENTRANTS {
            return Err(message!("refused-too-many-entrants", limit = MOST_ENTRANTS).into());
        }
        newcomers
            .iter()
            .try_for_each(|newcomer| newcomer.particulars.check())?;
        let mut identities = identities(write, &newcomers)?;
        let already_in = repeats(event, &newcomers, &mut identities);
        let questions: Vec<(usize, Vec<Player>)> = (identities.iter().enumerate())
            .filter_map(|(index, identity)| match identity {
                Some(Identity::Ambiguous(candidates)) => Some((index, candidates.clone())),
                _ => None,
            })
            .collect();
        if !questions.is_empty() {
            return Ok(Entered::Questions(questions));
        }
        let settled = newcomers
            .into_iter()
            .zip(identities)
            .filter_map(|(newcomer, identity)| Some((newcomer.particulars, identity?)));
        let mut entrants = to_entrants(write, event, settled.collect())?;
        let ages = Ages::of(write.db, event.settings().festival, &entrants)?;
        for entrant in &mut entrants {
            entrant.site_rating = seeding.rating_of(entrant.player);
            entrant.categories = ages.categories_of(entrant);
        }
        let added = entrants.len();
        event.enter(entrants)?;
        Ok(Entered::Done { added, already_in })
    })?;
    rounds::refresh_draft(caller, slug)?;
    Ok(entered)
}

fn identities(write: &mut Write<'_>, newcomers: &[Newcomer]) -> Result<Vec<Option<Identity>>> {
    let candidates = players::candidates(
        write.db,
        newcomers
            .iter()
            .map(|newcomer| newcomer.particulars.name.as_str()),
    )?;
    let identity = |Newcomer { particulars, who }: &Newcomer| match who {
        Who::New { .. } => Identity::New,
        Who::Known(player) => Identity::Known(*player),
        Who::Unsaid => match candidates.get(&match_key(&particulars.name)) {
            Some(namesakes) => namesakes.identify(
                &particulars.name,
                particulars.country.as_ref(),
                particulars.club.as_deref(),
            ),
            None => Identity::New,
        },
    };
    Ok(newcomers.iter().map(identity).map(Some).collect())
}

/// Strikes out those who are in the event or the list already, and names them.
/// Two entrants whom no list could tell apart are taken for a form sent twice, unless it says otherwise.
fn repeats(
    event: &Event,
    newcomers: &[Newcomer],
    identities: &mut [Option<Identity>],
) -> Vec<String> {
    let mut players: HashSet<PlayerId> = event
        .entrants()
        .iter()
        .map(|entrant| entrant.player)
        .collect();
    fn label(particulars: Particulars) -> (String, Option<Country>, Option<String>) {
        (particulars.name, particulars.country, particulars.club)
    }
    let mut newest_by_label: HashMap<_, EntrantId> = HashMap::new();
    for entrant in event.entrants().iter().sorted_by_key(|entrant| entrant.id) {
        newest_by_label.insert(label(entrant.particulars()), entrant.id);
    }
    let mut names = Vec::new();
    for (Newcomer { particulars, who }, identity) in newcomers.iter().zip(identities) {
        let alike = newest_by_label.get(&label(particulars.clone())).copied();
        let is_new = match (&identity, who) {
            (Some(Identity::Known(player)), _) => players.insert(*player),
            (_, Who::New { seen }) => alike.is_none_or(|alike| alike <= *seen),
            _ => alike.is_none(),
        };
        newest_by_label
            .entry(label(particulars.clone()))
            .or_insert(event.last_entrant_id());
        if !is_new {
            names.push(particulars.name.clone());
            *identity = None;
        }
    }
    names
}

/// Registers the new players, and fills in what was left blank for the known ones.
/// An entry is public, so the school of someone under 18 is not carried into it.
fn to_entrants(
    write: &mut Write<'_>,
    event: &Event,
    settled: Vec<(Particulars, Identity)>,
) -> Result<Vec<Entrant>> {
    let known_id = |identity: &Identity| {
        if let Identity::Known(player) = identity {
            Some(*player)
        } else {
            None
        }
    };
    let known: HashMap<PlayerId, Player> = players::by_ids(
        write.db,
        settled
            .iter()
            .filter_map(|(_, identity)| known_id(identity)),
    )?;
    let minors = minors::among(write.db, known.values())?;
    let unknown = settled
        .iter()
        .filter(|(_, identity)| known_id(identity).is_none());
    let details: Vec<Details> = unknown
        .map(|(new, _)| Details {
            name: new.name.clone(),
            country: new.country.clone(),
            club: new.club.clone(),
            ..Details::default()
        })
        .collect();
    let mut new_ids = players::create(write.db, &details)?.into_iter();
    let entrant = |(mut particulars, identity): (Particulars, Identity)| {
        let player = match known_id(&identity) {
            None => new_ids.next(),
            Some(id) => known.get(&id).map(|Player { details, .. }| {
                particulars.country = particulars
                    .country
                    .take()
                    .or_else(|| details.country.clone());
                let is_young = minors.contains(&id)
                    || details.born_by().is_none()
                        && minor::is_youth_entry(event.settings(), &particulars.categories);
                if particulars.club.is_none() && !is_young {
                    particulars.club.clone_from(&details.club);
                }
                id
            }),
        };
        let mut entrant = Entrant::new(player.ok_or(Error::NotFound)?, String::new());
        entrant.set_particulars(particulars);
        Ok(entrant)
    };
    settled.into_iter().map(entrant).collect()
}

/// Known players who could be entered, for a picker.
pub fn candidates(caller: &Caller, slug: &str, search: &str) -> Result<Vec<Player>> {
    caller.read(|db| {
        let event = caller
            .permitted_event(db, slug, Some(Role::Organiser), None)?
            .event;
        let entered: HashSet<PlayerId> = event
            .entrants()
            .iter()
            .map(|entrant| entrant.player)
            .collect();
        let found = players::search(db, search, false, Window::first(300))?;
        Ok(found
            .into_iter()
            .filter(|player| !entered.contains(&player.id))
            .take(40)
            .collect())
    })
}

pub fn enter_known(caller: &Caller, slug: &str, ids: &[PlayerId]) -> Result<Entered> {
    let known = caller.read(|db| {
        caller.permitted_event(db, slug, Some(Role::Organiser), None)?;
        Ok(players::by_ids(db, ids.iter().copied())?)
    })?;
    let newcomer = |player: &Player| Newcomer {
        particulars: Particulars {
            name: name::legible(&player.details.name, player.id),
            ..Particulars::default()
        },
        who: Who::Known(player.id),
    };
    enter(
        caller,
        slug,
        ids.iter()
            .filter_map(|id| known.get(id))
            .map(newcomer)
            .collect(),
    )
}

/// `edit` is one of the entrant's [`Particulars`]. `start_number` is given only if the arbiter changed it.
pub fn edit(
    caller: &Caller,
    slug: &str,
    id: EntrantId,
    edit: &Edit,
    start_number: Option<usize>,
) -> Result<()> {
    change(caller, slug, |event, write| {
        let before = event.entrant(id).ok_or(Error::NotFound)?.clone();
        event.edit_entrant(id, edit)?;
        if let Some(after) = event.entrant(id).filter(|after| **after != before) {
            correct_register(write, after)?;
        }
        if let Some(number) = start_number {
            event.renumber(id, number)?;
        }
        Ok(())
    })
}

/// A slip made at someone's first entry went into the register too, so its correction does as well.
fn correct_register(write: &mut Write<'_>, after: &Entrant) -> Result<()> {
    let Some(mut player) = players::find(write.db, after.player)? else {
        return Ok(());
    };
    if players::events_entered(write.db, player.id)?.len() == 1 {
        player.details = Details {
            name: after.name.clone(),
            country: after.country.clone(),
            club: after.club.clone(),
            ..player.details
        };
        players::update(write.db, &player)?;
    }
    Ok(())
}

pub fn strike_off(caller: &Caller, slug: &str, id: EntrantId) -> Result<()> {
    change(caller, slug, |event, _| Ok(event.strike_off(id)?))
}

pub fn set_attendance(
    caller: &Caller,
    slug: &str,
    id: EntrantId,
    attendance: Attendance,
) -> Result<()> {
    change(caller, slug, |event, _| {
        Ok(event.set_attendance(id, attendance)?)
    })
}

pub fn check_in(caller: &Caller, slug: &str, id: EntrantId, present: bool) -> Result<()> {
    change(caller, slug, |event, _| Ok(event.check_in(id, present)?))
}

pub fn close_check_in(caller: &Caller, slug: &str) -> Result<()> {
    change(caller, slug, |event, _| Ok(event.close_check_in()?))
}

/// Changes who is to be paired, and pairs any draft again to match.
fn change(
    caller: &Caller,
    slug: &str,
    decide: impl FnOnce(&mut Event, &mut Write<'_>) -> Result<()>,
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, decide)?;
    rounds::refresh_draft(caller, slug)
}
