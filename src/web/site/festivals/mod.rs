//! A festival's own pages: its schedule, its medal table and its overall contest.

mod edit;

use askama::Template;
use itertools::Itertools;

use super::medals::MedalTable;
use crate::app::site::events::Summary;
use crate::app::site::{archive, festivals};
use crate::app::{Error, Result};
use crate::cells;
use crate::domain::archive::{Archive, Scope};
use crate::domain::event::Category;
use crate::domain::festival::{Contest, Festival, Slot};
use crate::domain::medals::series::Total;
use crate::formats::table::Table;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/festivals", list);
    edit::routes(routes);
    routes.get("/festivals/{slug}", schedule);
    routes.get("/festivals/{slug}/medals", medals).costly();
    routes.get("/festivals/{slug}/contest", contest).costly();
}

impl Page {
    pub fn festival_choices(&self) -> Result<Vec<(String, String)>> {
        Ok(festivals::list(&self.caller)?
            .into_iter()
            .map(|festival| (festival.id.to_string(), festival.plan.name))
            .collect())
    }

    /// The festival in the path.
    pub fn festival(&self) -> Result<Festival> {
        festivals::find(&self.caller, self.slug())
    }
}

#[derive(Template)]
#[template(path = "festivals/list.html")]
struct List<'a> {
    page: &'a Page,
    festivals: Vec<Festival>,
}

fn list(page: &Page) -> Result<Reply> {
    page.html(&List {
        page,
        festivals: festivals::list(&page.caller)?,
    })
}

#[derive(Template)]
#[template(path = "festivals/schedule.html")]
struct Schedule<'a> {
    page: &'a Page,
    festival: Festival,
    days: Vec<&'a [(Summary, Slot)]>,
}

fn schedule(page: &Page) -> Result<Reply> {
    let festival = page.festival()?;
    let schedule = festivals::schedule(&page.caller, festival.id)?;
    if page.wants_file() {
        let mut table = Table::new(["date", "time", "event", "game", "entrants"]);
        for (event, slot) in &schedule {
            let time = slot.starts.map(|time| time.format("%H.%M").to_string());
            table.push(cells![
                event.date,
                time,
                &event.name,
                page.games(&event.games),
                event.entrants
            ]);
        }
        return page.file("schedule", &table);
    }
    page.html(&Schedule {
        page,
        festival,
        days: schedule
            .chunk_by(|(one, _), (other, _)| one.date == other.date)
            .collect(),
    })
}

#[derive(Template)]
#[template(path = "festivals/medals.html")]
struct Medals<'a> {
    page: &'a Page,
    festival: Festival,
    table: MedalTable<'a>,
}

fn medals(page: &Page) -> Result<Reply> {
    let festival = page.festival()?;
    let archive = &*archive::view(&page.caller)?;
    let scope = Scope {
        festival: Some(festival.id),
        ..Scope::default()
    };
    if page.wants_file() {
        return MedalTable::file(page, archive, &scope);
    }
    page.html(&Medals {
        page,
        festival,
        table: MedalTable::new(page, archive, &scope)?,
    })
}

#[derive(Template)]
#[template(path = "festivals/contest.html")]
struct Standings<'a> {
    page: &'a Page,
    festival: Festival,
    contest: Contest,
    archive: &'a Archive,
    categories: Vec<&'a Category>,
    totals: Paged<Total>,
}

/// The overall standings, of everyone or of `?category=`.
pub fn totals(page: &Page, festival: &Festival, archive: &Archive) -> Result<Vec<Total>> {
    let category: Option<Category> = page.query.optional("category")?;
    let schedule = festivals::schedule(&page.caller, festival.id)?.into_iter();
    let finished = schedule
        .filter_map(|(event, slot)| Some((archive.event(event.id)?, slot)))
        .collect_vec();
    Ok(festival.plan.standings(&finished, |place| {
        category
            .iter()
            .all(|category| place.categories.contains(category))
    }))
}

fn contest(page: &Page) -> Result<Reply> {
    let festival = page.festival()?;
    let archive = &*archive::view(&page.caller)?;
    let contest = festival.plan.contest.ok_or(Error::NotFound)?;
    let totals = totals(page, &festival, archive)?;
    if page.wants_file() {
        let mut table = Table::new(["rank", "name", "points", "events"]);
        for total in &totals {
            table.push(cells![
                total.rank,
                archive.profile(total.player).map(|profile| &profile.name),
                total.points,
                total.counted.len()
            ]);
        }
        return page.file("contest", &table);
    }
    let places = archive
        .events
        .iter()
        .filter(|event| event.festival == Some(festival.id))
        .flat_map(|event| &event.places);
    let categories = places
        .flat_map(|place| &place.categories)
        .unique()
        .sorted()
        .collect();
    page.html(&Standings {
        page,
        festival,
        contest,
        archive,
        categories,
        totals: page.page_of(200, totals)?,
    })
}
