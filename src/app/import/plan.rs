//! Works out every event as it would be after an import, without saving anything.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::people::Register;
use super::{ListKind, Options, games, lists, rulings, target};
use crate::app::event::lifecycle;
use crate::app::site::events;
use crate::app::site::ratings::Seeding;
use crate::app::{Caller, Result};
use crate::domain::event::{Event, MOST_ENTRANTS, Settings};
use crate::domain::id::PlayerId;
use crate::domain::message::Message;
use crate::domain::rating::ListId;
use crate::formats::import::{Contents, FileEvent, Findings, Layout};
use crate::message;
use crate::store::{Db, ratings};

#[derive(Default)]
pub struct Plan {
    pub register: Register,
    pub events: Vec<Planned>,
    /// Only those that differ from what is stored.
    pub starts: Option<(ListId, Vec<(PlayerId, u16)>)>,
}

pub struct Planned {
    pub before: Option<Arc<Event>>,
    pub after: Event,
}

pub fn make(
    caller: &Caller,
    db: &mut Db,
    writing: Option<i64>,
    contents: &Contents,
    options: &Options,
    findings: &mut Findings,
) -> Result<Plan> {
    if !findings.problems.is_empty() {
        return Ok(Plan::default());
    }
    let names_an_event = options.event.is_some() || options.into.is_some();
    let is_ratings = match options.list {
        Some(list) => list == ListKind::Ratings,
        None => contents.is_rating_list && !names_an_event,
    };
    let is_crowded = |file: &FileEvent| file.people.len() > MOST_ENTRANTS;
    if !is_ratings && contents.events.iter().any(is_crowded) {
        findings.refuse(too_many_entrants());
        return Ok(Plan::default());
    }
    let mut plan = Plan {
        register: Register::new(db, &contents.events)?,
        ..Plan::default()
    };
    if is_ratings {
        caller
            .actor
            .require(caller.actor.is_organiser() && caller.actor.own_events().is_none())?;
        plan.starts = Some(starts(db, &mut plan.register, contents, options, findings)?);
        return Ok(plan);
    }
    let mut taken = HashSet::new();
    for file in &contents.events {
        let title = match target::title(file, contents.events.len(), options) {
            Ok(title) => title,
            Err(problem) => {
                findings.refuse(problem);
                break;
            }
        };
        let before = target::existing(
            caller,
            db,
            writing,
            (file, &title),
            options,
            &taken,
            findings,
        )?;
        taken.extend(before.iter().map(|event| event.id()));
        let players = plan
            .register
            .resolve(&file.people, before.as_deref(), findings);
        let lot = lifecycle::draw_lot()?;
        let mut after = before.as_deref().cloned().unwrap_or_else(|| {
            Event::new(Settings {
                series: title.series,
                lot,
                ..Settings::new(title.name)
            })
        });
        let has_medals = contents.layout == Some(Layout::Medallists)
            || file.people.iter().any(|person| person.medal.is_some());
        if let Err(problem) = merge(
            &mut after,
            before.as_deref(),
            file,
            &players,
            has_medals,
            options,
            findings,
        ) {
            findings.refuse(message!(
                "import-in-event",
                event = &after.settings().name,
                text = problem
            ));
        }
        plan.events.push(Planned { before, after });
    }
    Ok(plan)
}

fn merge(
    event: &mut Event,
    before: Option<&Event>,
    file: &FileEvent,
    players: &[PlayerId],
    has_medals: bool,
    options: &Options,
    findings: &mut Findings,
) -> Result<(), Message> {
    let was_finished = event.is_finished();
    let has_places = file
        .people
        .iter()
        .any(|person| person.rank.is_some() || person.medal.is_some());
    // A ranking sent to an event that is being set up is its entry list.
    let has_start_numbers = file
        .people
        .iter()
        .all(|person| person.start_number.is_some());
    let is_list_of_medallists = has_medals && !has_start_numbers;
    let is_entry_list =
        options.into.is_some() && !was_finished && !is_list_of_medallists && !options.finish;
    let is_placings = options.list.map_or(has_places && !is_entry_list, |list| {
        list == ListKind::Placings
    });
    event.adopt_settings(labelled(event.settings(), file, options))?;
    if file.has_games() {
        event.reopen();
        games::merge(event, file, players, findings)?;
        rulings::merge(event, file, players, findings)?;
    } else if is_placings && !event.has_games() {
        lists::place(event, file, players)?;
    } else {
        if is_placings {
            findings.remark(message!("import-note-places-ignored"));
        }
        lists::enter(event, file, players)?;
        rulings::merge(event, file, players, findings)?;
    }
    if let Some(problem) = event.settings().problems().into_iter().next() {
        return Err(problem);
    }
    // Medals are only ever listed for an event that is over.
    if was_finished || options.finish || has_medals && is_placings && !event.has_games() {
        event.finish()?;
    } else if is_placings || file.has_games() && event.ready_to_finish().is_ok() {
        findings.remark(message!("import-note-unfinished"));
    }
    rulings::settle_ties(event, file, players, findings);
    if event.is_finished() {
        games::compare_podium(event, file, players, findings);
    }
    if let Some(fault) = event.faults_since(before).first() {
        return Err(fault.message(event));
    }
    if event.has_games() && event.settings().date.is_none() {
        findings.remark(message!("import-note-no-date"));
    }
    Ok(())
}

fn too_many_entrants() -> Message {
    message!("refused-too-many-entrants", limit = MOST_ENTRANTS)
}

/// With the file's date, festival and game.
fn labelled(settings: &Settings, file: &FileEvent, options: &Options) -> Settings {
    let mut settings = settings.clone();
    settings.date = options.date.or(settings.date).or(file.date);
    settings.festival = options.festival.or(settings.festival);
    if settings.games.is_empty() {
        let stated = file
            .rulesets
            .values()
            .take(crate::domain::event::MOST_ROUNDS.into())
            .collect_vec();
        let stated = if stated.iter().all_equal() {
            &stated[..stated.len().min(1)]
        } else {
            &stated[..]
        };
        settings.games = stated.iter().copied().cloned().collect();
        if stated.is_empty() {
            let named = options.game.as_ref().or(file.title_game.as_ref());
            settings.games.extend(named.cloned());
        }
    }
    settings
}

fn starts(
    db: &mut Db,
    register: &mut Register,
    contents: &Contents,
    options: &Options,
    findings: &mut Findings,
) -> Result<(ListId, Vec<(PlayerId, u16)>)> {
    let named = contents
        .events
        .iter()
        .find_map(|file| file.rulesets.values().next().or(file.title_game.as_ref()));
    let list = options
        .game
        .as_ref()
        .or(named)
        .map_or(ListId::Overall, ListId::of);
    let mut rated = Vec::new();
    for file in &contents.events {
        let players = register.resolve(&file.people, None, findings);
        rated.extend(
            players
                .into_iter()
                .zip(&file.people)
                .filter_map(|(player, person)| Some((player, person.rating?))),
        );
    }
    if rated.is_empty() {
        findings.refuse(message!("import-no-ratings"));
    }
    let stored = ratings::starts(db)?.remove(&list).unwrap_or_default();
    let changed = rated.into_iter().unique_by(|(player, _)| *player);
    Ok((
        list,
        changed
            .filter(|(player, rating)| {
                stored
                    .get(player)
                    .is_none_or(|start| start.rating != *rating)
            })
            .collect(),
    ))
}

/// The site's ratings, where the file is one event's entry list.
pub struct Seeder(Option<Seeding>);

impl Seeder {
    pub fn new(caller: &Caller, contents: &Contents, options: &Options) -> Result<Self> {
        let [file] = contents.events.as_slice() else {
            return Ok(Self(None));
        };
        let settings = match &options.into {
            _ if file.has_games() || options.finish => return Ok(Self(None)),
            Some(slug) => events::view(caller, slug)?.event.settings().clone(),
            None => Settings::default(),
        };
        Ok(Self(Some(Seeding::new(
            caller,
            &labelled(&settings, file, options),
        )?)))
    }

    pub fn apply(&self, event: &mut Event) {
        if let Some(seeding) = &self.0 {
            event.set_site_ratings(|player| seeding.rating_of(player));
        }
    }
}
