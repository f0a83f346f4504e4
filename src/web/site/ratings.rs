//! Rating lists, the comparison of systems, and what an event did to its entrants' ratings.

use std::collections::HashMap;

use askama::Template;
use chrono::NaiveDate;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::site::archive;
use crate::app::site::ratings::{self, Edition, Query, Reading};
use crate::app::{Error, Result};
use crate::cells;
use crate::domain::archive::{Archive, List};
use crate::domain::country::Country;
use crate::domain::event::{Category, Event};
use crate::domain::outcome::Side;
use crate::domain::rating::{self, EventChange, ListId, Listed, System};
use crate::formats::export;
use crate::formats::table::Table;
use crate::web::Routes;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::paging::Paged;
use crate::web::view::roster::{Person, Roster};

pub fn routes(routes: &mut Routes) {
    routes.get("/ratings", show).costly();
    routes.get("/ratings/systems", compare).costly();
    routes.post("/ratings/systems", choose_system);
    routes.post("/ratings/publish", publish);
    routes.get("/events/{slug}/ratings", of_event).costly();
}

fn query_for(list: &ListId) -> String {
    let mut query = Fields::default();
    query.push("list", list);
    query.encode()
}

pub fn address(list: &ListId) -> String {
    format!("/ratings?{}", query_for(list))
}

/// The list and the lines that the address asks for.
pub fn asked(page: &Page) -> Result<(ListId, Query)> {
    let query = Query {
        date: page.query.optional("date")?,
        published: page.query.flag("published"),
        country: Country::parse(page.query.raw("country")),
        category: page.query.optional("category")?,
        only_active: page.query.flag("active"),
        search: page.query.raw("q").to_owned(),
    };
    Ok((
        page.fields().optional("list")?.unwrap_or(ListId::Overall),
        query,
    ))
}

#[derive(Template)]
#[template(path = "ratings/list.html")]
struct ListPage<'a> {
    page: &'a Page,
    id: ListId,
    archive: &'a Archive,
    system: System,
    date: NaiveDate,
    lines: Paged<Listed>,
    editions: Vec<Edition>,
}

impl ListPage<'_> {
    fn categories(&self) -> Vec<(String, String)> {
        self.page.choices(
            "category",
            &[Category::Junior, Category::Women, Category::Senior],
        )
    }

    fn is_filtered(&self) -> bool {
        ["date", "country", "category", "active"]
            .iter()
            .any(|name| self.page.query.flag(name))
    }
}

fn show(page: &Page) -> Result<Reply> {
    let (id, query) = asked(page)?;
    let Reading {
        archive,
        system,
        date,
        lines,
    } = ratings::read(&page.caller, &id, &query)?;
    if page.wants_file() {
        return page.file("ratings", &export::ratings(&lines, &archive));
    }
    let editions = ratings::editions(&page.caller, &id)?;
    page.html(&ListPage {
        page,
        id,
        archive: &archive,
        system,
        date,
        lines: page.page_of(100, lines)?,
        editions,
    })
}

#[derive(Template)]
#[template(path = "ratings/systems.html")]
struct Systems<'a> {
    page: &'a Page,
    list: &'a List,
}

impl Systems<'_> {
    fn score(&self, system: &System) -> Option<(rating::Evaluation, bool)> {
        let all = self.list.comparison();
        let (_, own) = all.iter().find(|(other, _)| other == system)?;
        Some((
            *own,
            all.iter().all(|(_, other)| own.log_loss <= other.log_loss),
        ))
    }
}

fn compare(page: &Page) -> Result<Reply> {
    let (archive, (id, _)) = (archive::view(&page.caller)?, asked(page)?);
    let list = archive.list(&id).ok_or(Error::NotFound)?;
    if page.wants_file() {
        let mut table = Table::new(["system", "games", "log_loss", "accuracy"]);
        list.comparison().iter().for_each(|(system, score)| {
            table.push(cells![
                system.to_string(),
                score.games,
                score.log_loss,
                score.accuracy
            ])
        });
        return page.file("systems", &table);
    }
    page.html(&Systems { page, list })
}

fn choose_system(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let (list, _) = asked(page)?;
    let choose = || ratings::choose_system(&page.caller, &list, page.form.required("system")?);
    page.answer(
        choose(),
        Reply::redirect(format!("{}&done=saved", address(&list))),
        compare,
    )
}

fn publish(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let (list, _) = asked(page)?;
    let publish = || ratings::publish(&page.caller, &list, page.form.required("date")?);
    page.answer(
        publish(),
        Reply::redirect(format!("{}&done=list-published", address(&list))),
        show,
    )
}

#[derive(Template)]
#[template(path = "ratings/event.html")]
struct OfEvent<'a> {
    page: &'a Page,
    event: &'a Event,
    /// The lists that the event counts for.
    lists: Vec<ListId>,
    id: ListId,
    rows: Vec<Moved<'a>>,
}

struct Moved<'a> {
    person: &'a Person<'a>,
    games: usize,
    performance: Option<i64>,
    change: EventChange,
}

fn of_event(page: &Page) -> Result<Reply> {
    let (event, archive) = (&*page.event()?, archive::view(&page.caller)?);
    let (roster, digest) = (Roster::new(event), archive.event(event.id()));
    let id = page
        .query
        .optional("list")?
        .unwrap_or_else(|| ListId::for_event(&event.settings().games));
    let histories = archive.list(&id).map(List::histories);
    let change = |person: &Person<'_>| {
        Some((
            person.entrant.player,
            histories?.get(&person.entrant.player)?.in_event(event.id())?,
        ))
    };
    let changes: HashMap<_, _> = roster.people.iter().filter_map(change).collect();
    let faced = digest
        .iter()
        .flat_map(|digest| digest.rated_games(&id))
        .flat_map(|game| Side::BOTH.map(|side| (game, side)))
        .filter_map(|(game, side)| {
            let opponent = changes
                .get(&game.players[side.other().index()])?
                .before
                .round() as i64;
            Some((
                game.players[side.index()],
                (opponent, game.outcome.fate_of(side)),
            ))
        });
    let faced = faced.into_group_map();
    let moved = roster.people.iter().filter_map(|person| {
        let (change, games) = (
            *changes.get(&person.entrant.player)?,
            faced.get(&person.entrant.player)?,
        );
        Some(Moved {
            person,
            games: games.len(),
            performance: rating::performance_rating(games),
            change,
        })
    });
    let mut rows = moved
        .sorted_by(|one, other| other.change.after.total_cmp(&one.change.after))
        .collect_vec();
    page.arrange(&mut rows, |row| row.person);
    if page.wants_file() {
        let mut table = Table::new(["name", "games", "performance", "before", "change", "after"]);
        for Moved {
            person,
            games,
            performance,
            change,
        } in &rows
        {
            table.push(cells![
                &person.entrant.name,
                *games,
                *performance,
                change.before.round(),
                change.change.round(),
                change.after.round()
            ]);
        }
        return page.file("ratings", &table);
    }
    let lists = digest
        .iter()
        .flat_map(|digest| digest.lists())
        .chain([ListId::Overall])
        .unique()
        .collect();
    page.html(&OfEvent {
        page,
        event,
        lists,
        id,
        rows,
    })
}

/// With its sign, and never as `-0`.
pub fn signed(change: &f64) -> String {
    match change.round() as i64 {
        0 => "0".to_owned(),
        points => format!("{points:+}").replace('-', "−"),
    }
}
