//! Importing a file: all of it or nothing, and the same through the page, the command and the API.

mod games;
mod lists;
mod people;
mod plan;
mod rulings;
mod target;

use std::collections::BTreeMap;

use super::event::lifecycle;
use super::site::{ages, events};
use super::storage::write::{Reach, Write};
use super::{Caller, Consent, NamedChange, Result};
use crate::domain::date;
use crate::domain::event::{Change, Difference, Topic};
use crate::domain::id::{FestivalId, PlayerId};
use crate::domain::rating::ListId;
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::formats::import::{
    self as files, Answers, Column, ColumnRead, Contents, Findings, Layout,
};
use crate::store::{players, ratings};
use chrono::NaiveDate;
use itertools::Itertools;
pub use people::People;
use plan::{Plan, Planned};
use strum::{Display, EnumString, VariantArray};

/// Differences listed for one event.
const MOST_CHANGES: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The event's name, or the title that a file's editions share.
    pub event: Option<String>,
    /// The slug of the event to import into, whatever the file calls it.
    pub into: Option<String>,
    pub game: Option<Ruleset>,
    pub date: Option<NaiveDate>,
    pub festival: Option<FestivalId>,
    pub finish: bool,
    /// What a list of people is, where the file does not show it.
    pub list: Option<ListKind>,
    pub columns: BTreeMap<usize, Column>,
    pub answers: Answers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ListKind {
    Entrants,
    Placings,
    /// Starting ratings, for no event.
    Ratings,
}

/// What an import did, or would do.
#[derive(Debug, Default)]
pub struct Report {
    /// Nothing is saved unless these are clear.
    pub findings: Findings,
    pub layout: Option<Layout>,
    pub columns: Vec<ColumnRead>,
    pub people: People,
    pub events: Vec<EventReport>,
    /// The list, and how many starting ratings in it are set or changed.
    pub ratings: Option<(ListId, usize)>,
}

#[derive(Debug)]
pub struct EventReport {
    pub name: String,
    /// Empty for a new event that has not been saved.
    pub slug: String,
    pub date: Option<NaiveDate>,
    pub games: Vec<Ruleset>,
    pub status: Status,
    pub entrants: usize,
    pub boards: usize,
    pub finished: bool,
    /// The first of them.
    pub changes: Vec<NamedChange>,
    pub more_changes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    New,
    Changed,
    Unchanged,
}

pub fn preview(caller: &Caller, bytes: &[u8], options: &Options) -> Result<Report> {
    let (contents, mut findings) = read(caller, bytes, options)?;
    let plan = caller.read(|db| plan::make(caller, db, None, &contents, options, &mut findings))?;
    Ok(report(contents, findings, &plan))
}

/// `source` names the file in the history.
pub fn apply(caller: &Caller, source: &str, bytes: &[u8], options: &Options) -> Result<Report> {
    let (contents, mut findings) = read(caller, bytes, options)?;
    let seeder = plan::Seeder::new(caller, &contents, options)?;
    caller.write(Reach::Narrow, |write| {
        let mut plan = plan::make(
            caller,
            write.db,
            Some(write.revision),
            &contents,
            options,
            &mut findings,
        )?;
        let mut report = report(contents, findings, &plan);
        if report.findings.is_clear() {
            write.give_reason(source);
            write.consent = Consent::ToAnything;
            save_players(write, &mut plan)?;
            for (planned, report) in plan.events.into_iter().zip(&mut report.events) {
                report.slug = save_event(caller, write, planned, &seeder)?;
            }
        }
        Ok(report)
    })
}

fn read(caller: &Caller, bytes: &[u8], options: &Options) -> Result<(Contents, Findings)> {
    match &options.into {
        Some(slug) => drop(events::view_as(caller, slug, Role::Organiser)?),
        None => caller.actor.require_organiser()?,
    }
    if let Some(date) = options.date {
        date::check(date)?;
    }
    let mut findings = Findings::new(options.answers.clone());
    let contents = files::read(bytes, &options.columns, &mut findings);
    crate::app::site::future_dates::refuse_births(&contents, &mut findings);
    Ok((contents, findings))
}

/// Registers the new players, and puts their ids in place of the plan's stand-ins.
fn save_players(write: &mut Write<'_>, plan: &mut Plan) -> Result<()> {
    let ids = players::create(write.db, &plan.register.newcomers)?;
    let real = |player: PlayerId| {
        people::newcomer_index(player)
            .and_then(|index| ids.get(index).copied())
            .unwrap_or(player)
    };
    for planned in &mut plan.events {
        planned.after.reassign_players(real);
    }
    for player in plan.register.enriched.values() {
        write.broaden();
        players::update(write.db, player)?;
    }
    if let Some((list, starts)) = plan
        .starts
        .as_mut()
        .filter(|(_, starts)| !starts.is_empty())
    {
        starts
            .iter_mut()
            .for_each(|(player, _)| *player = real(*player));
        write.broaden();
        write.log(
            None,
            Change::new(Topic::Ratings).of(
                "imported",
                String::new(),
                format!("{list}: {}", starts.len()),
            ),
        );
        ratings::set_starts(write.db, list, starts)?;
    }
    Ok(())
}

fn save_event(
    caller: &Caller,
    write: &mut Write<'_>,
    planned: Planned,
    seeder: &plan::Seeder,
) -> Result<String> {
    let Planned { before, mut after } = planned;
    if before.as_deref() != Some(&after) && !after.is_finished() && !after.has_games() {
        seeder.apply(&mut after);
        ages::apply(write.db, &mut after)?;
    }
    match before {
        Some(before) => {
            write.save(&before, after)?;
            Ok(before.slug().to_owned())
        }
        None => lifecycle::register(caller, write, after),
    }
}

fn report(contents: Contents, findings: Findings, plan: &Plan) -> Report {
    Report {
        findings,
        layout: contents.layout,
        columns: contents.columns,
        people: plan.register.people.clone(),
        events: plan.events.iter().map(event_report).collect(),
        ratings: plan
            .starts
            .as_ref()
            .map(|(list, starts)| (list.clone(), starts.len())),
    }
}

fn event_report(Planned { before, after }: &Planned) -> EventReport {
    let mut changes = Vec::new();
    let mut more_changes = 0;
    if let Some(before) = before {
        // What it undoes comes first, so that it is never among those left unlisted.
        let Difference {
            changes: all,
            consequences,
        } = Difference::between(before, after);
        let mut all = consequences.into_iter().chain(all).unique().collect_vec();
        more_changes = all.len().saturating_sub(MOST_CHANGES);
        all.truncate(MOST_CHANGES);
        changes = NamedChange::all(&all, [before, after]);
    }
    EventReport {
        name: after.settings().name.clone(),
        slug: after.slug().to_owned(),
        date: after.settings().date,
        games: after.settings().games.clone(),
        status: match before.as_deref() {
            None => Status::New,
            Some(before) if before == after => Status::Unchanged,
            Some(_) => Status::Changed,
        },
        entrants: after.entrants().len(),
        boards: after.all_rounds().map(|round| round.boards.len()).sum(),
        finished: after.is_finished(),
        changes,
        more_changes,
    }
}
