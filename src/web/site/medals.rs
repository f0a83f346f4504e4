//! Medal tables and rolls of honour.

use askama::Template;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::site::{archive, demo, festivals};
use crate::app::{Error, Result};
use crate::cells;
use crate::domain::archive::{Archive, Honour, Profile, Scope};
use crate::domain::country::Country;
use crate::domain::event::{Digest, Medal};
use crate::domain::medals::{Count, Row, Title};
use crate::formats::export;
use crate::formats::table::Table;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/medals", show).costly();
    routes.get("/medals/honours", roll_of_honour).costly();
}

/// The events that `?festival=` and `?game=` ask for.
pub fn scope(page: &Page) -> Result<Scope> {
    let festival = page
        .query
        .text("festival")
        .map(|slug| festivals::find(&page.caller, &slug))
        .transpose()?;
    Ok(Scope {
        festival: festival.map(|festival| festival.id),
        game: page.query.text("game"),
        series: None,
    })
}

/// A medal table by country or by player, as `?by=` asks.
#[derive(Template)]
#[template(path = "medals/table.html")]
pub struct MedalTable<'a> {
    page: &'a Page,
    rows: Paged<Row<Holder<'a>>>,
    /// The longest bar.
    most: u32,
    has_juniors: bool,
    has_home_nations: bool,
}

enum Holder<'a> {
    Country(Option<Country>),
    Player(&'a Profile),
}

impl<'a> MedalTable<'a> {
    pub fn new(page: &'a Page, archive: &'a Archive, scope: &Scope) -> Result<Self> {
        let rows: Vec<Row<Holder<'a>>> = if page.query.raw("by") == "player" {
            let rows = archive.medals_by_player(scope).into_iter();
            rows.filter_map(|row| Some(row.with_key(Holder::Player(archive.profile(row.key)?))))
                .collect()
        } else {
            let rows = archive
                .medals_by_country(scope, page.query.flag("united"))
                .into_iter();
            rows.map(|row| row.with_key(Holder::Country(row.key.clone())))
                .collect()
        };
        let is_home_nation = |row: &Row<Holder<'_>>| match &row.key {
            Holder::Country(Some(country)) => country.united() != *country,
            _ => false,
        };
        Ok(Self {
            page,
            most: rows
                .iter()
                .map(|row| row.medals.total())
                .max()
                .unwrap_or(0)
                .max(1),
            has_juniors: rows.iter().any(|row| row.junior.total() > 0),
            has_home_nations: page.query.flag("united") || rows.iter().any(is_home_nation),
            rows: page.page_of(250, rows)?,
        })
    }

    pub fn file(page: &Page, archive: &Archive, scope: &Scope) -> Result<Reply> {
        let table = match page.query.raw("by") {
            "player" => export::medals_by_player(&archive.medals_by_player(scope), archive),
            _ => export::medals_by_country(
                &archive.medals_by_country(scope, page.query.flag("united")),
            ),
        };
        page.file("medals", &table)
    }
}

#[derive(Template)]
#[template(path = "medals/medals.html")]
struct Medals<'a> {
    page: &'a Page,
    archive: &'a Archive,
    table: MedalTable<'a>,
    festivals: Vec<(String, String)>,
}

impl Medals<'_> {
    fn games(&self) -> Vec<(String, String)> {
        let games = self
            .archive
            .events
            .iter()
            .flat_map(|event| &event.games)
            .unique_by(|game| game.game_id());
        games
            .map(|game| (game.game_id().to_owned(), self.page.say(game.title())))
            .sorted()
            .collect()
    }

    fn has_olympiad(&self) -> bool {
        self.archive.series().contains(&demo::OLYMPIAD_SERIES)
    }
}

fn show(page: &Page) -> Result<Reply> {
    let archive = &*archive::view(&page.caller)?;
    let scope = scope(page)?;
    if page.wants_file() {
        return MedalTable::file(page, archive, &scope);
    }
    let festivals = festivals::list(&page.caller)?
        .into_iter()
        .map(|festival| (festival.slug, festival.plan.name))
        .collect();
    page.html(&Medals {
        page,
        archive,
        table: MedalTable::new(page, archive, &scope)?,
        festivals,
    })
}

#[derive(Template)]
#[template(path = "medals/honours.html")]
struct Roll<'a> {
    page: &'a Page,
    series: &'a str,
    editions: Paged<Edition<'a>>,
    titled: Vec<(&'a Profile, Title, Count)>,
}

struct Edition<'a> {
    event: &'a Digest,
    /// Gold, silver and bronze.
    medallists: Vec<Vec<(&'a Profile, Option<Country>)>>,
}

fn roll_of_honour(page: &Page) -> Result<Reply> {
    let archive = &*archive::view(&page.caller)?;
    let series = page.query.raw("series");
    let scope = Scope {
        series: Some(series.to_owned()),
        ..Scope::default()
    };
    let edition = |event| {
        let honours = |event: &'_ Digest, medal: Medal| {
            let honours = event
                .places
                .iter()
                .flat_map(|place| Honour::all_of(event, place));
            let winners =
                honours.filter(|honour| honour.medal == medal && honour.category.is_none());
            winners
                .filter_map(|honour| {
                    Some((
                        archive.profile(honour.place.player)?,
                        honour.place.country.clone(),
                    ))
                })
                .collect()
        };
        Edition {
            event,
            medallists: Medal::VARIANTS
                .iter()
                .map(|medal| honours(event, *medal))
                .collect(),
        }
    };
    let editions = archive
        .events
        .iter()
        .filter(|event| scope.covers(event))
        .map(|event| edition(event.as_ref()))
        .collect_vec();
    if editions.is_empty() {
        return Err(Error::NotFound);
    }
    if page.wants_file() {
        let mut table = Table::new(["event", "date", "gold", "silver", "bronze"]);
        for Edition { event, medallists } in &editions {
            let names = medallists.iter().map(|winners| {
                winners
                    .iter()
                    .map(|(profile, _)| &profile.name)
                    .join("; ")
                    .into()
            });
            table.push(cells![&event.name, event.date].into_iter().chain(names));
        }
        return page.file("honours", &table);
    }
    let titled = archive
        .medals_by_player(&scope)
        .into_iter()
        .filter_map(|row| {
            Some((
                archive.profile(row.key)?,
                Title::earned(row.medals)?,
                row.medals,
            ))
        });
    page.html(&Roll {
        page,
        series,
        editions: page.page_of(100, editions)?,
        titled: titled.take(250).collect(),
    })
}
