//! Reading players, ratings, medals and festivals.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::document::{Failures, Unchanged};
use super::shapes::{EventSummary, Rating, number};
use super::{Listing, PAGE_SIZE, Paging, listing};
use crate::app::site::archive;
use crate::app::{self, Result};
use crate::domain::archive::Archive;
use crate::domain::country::Country;
use crate::domain::festival::Festival;
use crate::domain::id::PlayerId;
use crate::domain::medals::{Count, Row};
use crate::domain::player::Player;
use crate::web;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;

#[derive(Serialize, ToSchema)]
struct Person {
    id: i32,
    name: String,
    aliases: Vec<String>,
    country: Option<String>,
    club: Option<String>,
}

impl From<Player> for Person {
    fn from(Player { id, details }: Player) -> Self {
        let country = details
            .country
            .as_ref()
            .map(Country::code)
            .map(str::to_owned);
        Self {
            id: id.0,
            name: details.name,
            aliases: details.aliases,
            country,
            club: details.club,
        }
    }
}

fn name(archive: &Archive, player: PlayerId) -> String {
    archive
        .profile(player)
        .map(|profile| profile.name.clone())
        .unwrap_or_default()
}

/// Find players
#[utoipa::path(get, path = "/api/v1/players", params(Paging, ("q" = Option<String>, Query, description = "Part of a name, in any script")),
    responses((status = OK, body = Listing<Person>, description = "A page of players"), Unchanged, Failures))]
pub fn players(page: &Page) -> Result<Reply> {
    listing(
        page.paged(PAGE_SIZE, |window| {
            app::site::players::search(&page.caller, page.query.raw("q"), window)
        })?,
        Person::from,
    )
}

#[derive(Serialize, ToSchema)]
struct Career {
    #[serde(flatten)]
    person: Person,
    /// By list.
    ratings: BTreeMap<String, Rating>,
    placings: Vec<Placing>,
}

#[derive(Serialize, ToSchema)]
struct Placing {
    event: String,
    rank: u32,
    medal: Option<&'static str>,
}

/// Read a player, with their ratings and placings
#[utoipa::path(get, path = "/api/v1/players/{player}", params(("player" = i32, Path)),
    responses((status = OK, body = Career, description = "The player"),
        (status = MOVED_PERMANENTLY, description = "The record was merged into the player at `Location`"),
        Unchanged, Failures))]
pub fn player(page: &Page) -> Result<Reply> {
    let id = PlayerId(page.parameter("player")?);
    if let Some(redirect) = web::site::players::redirect_if_merged(page, id)? {
        return Ok(redirect);
    }
    let player = app::site::players::view(&page.caller, id)?;
    let archive = archive::view(&page.caller)?;
    let ratings = archive.lists().filter_map(|list| {
        Some((
            list.id.to_string(),
            list.histories().get(&player.id)?.on(archive.today)?.into(),
        ))
    });
    let places = archive
        .profile(player.id)
        .map(|profile| archive.career(profile).places)
        .unwrap_or_default()
        .into_iter();
    let placings = places.filter_map(|(event, place)| {
        Some(Placing {
            event: event.slug.clone(),
            rank: place.rank()?,
            medal: place.medal().map(Into::into),
        })
    });
    Reply::json(&Career {
        ratings: ratings.collect(),
        placings: placings.collect(),
        person: player.into(),
    })
}

#[derive(Serialize, ToSchema)]
struct Rated {
    rank: u32,
    player: i32,
    name: String,
    #[serde(flatten)]
    rating: Rating,
}

/// Read a rating list
#[utoipa::path(get, path = "/api/v1/ratings",
    params(Paging, ("list" = Option<String>, Query, description = "A game's id, or `all`"), ("date" = Option<NaiveDate>, Query),
        ("published" = Option<String>, Query, description = "Any value: the edition frozen for `date`"),
        ("country" = Option<String>, Query), ("category" = Option<String>, Query)),
    responses((status = OK, body = Listing<Rated>, description = "A page of the list"), Unchanged, Failures))]
pub fn ratings(page: &Page) -> Result<Reply> {
    let (list, query) = web::site::ratings::requested(page)?;
    let app::site::ratings::Reading { archive, lines, .. } =
        app::site::ratings::read(&page.caller, &list, &query)?;
    listing(page.page_of(PAGE_SIZE, lines)?, |line| Rated {
        rank: line.rank,
        player: line.player.0,
        name: name(&archive, line.player),
        rating: line.status.into(),
    })
}

#[derive(Serialize, ToSchema)]
struct Medals {
    rank: u32,
    /// The country's code or the player's name. Null for medals won under no country.
    name: Option<String>,
    gold: u32,
    silver: u32,
    bronze: u32,
}

/// Read a medal table
#[utoipa::path(get, path = "/api/v1/medals",
    params(Paging, ("by" = Option<String>, Query, description = "`country` or `player`"), ("festival" = Option<String>, Query),
        ("game" = Option<String>, Query), ("united" = Option<String>, Query, description = "Any value: home nations count as Great Britain")),
    responses((status = OK, body = Listing<Medals>, description = "A page of the table"), Unchanged, Failures))]
pub fn medals(page: &Page) -> Result<Reply> {
    let (archive, scope) = (
        archive::view(&page.caller)?,
        web::site::medals::scope(page)?,
    );
    let rows: Vec<Row<Option<String>>> = if page.query.raw("by") == "player" {
        archive
            .medals_by_player(&scope)
            .iter()
            .map(|row| row.with_key(Some(name(&archive, row.key))))
            .collect()
    } else {
        let rows = archive.medals_by_country(&scope, page.query.flag("united"));
        rows.iter()
            .map(|row| row.with_key(row.key.as_ref().map(|country| country.code().to_owned())))
            .collect()
    };
    listing(
        page.page_of(PAGE_SIZE, rows)?,
        |Row {
             key: name,
             rank,
             medals:
                 Count {
                     gold,
                     silver,
                     bronze,
                 },
             ..
         }| Medals {
            rank,
            name,
            gold,
            silver,
            bronze,
        },
    )
}

#[derive(Serialize, ToSchema)]
struct FestivalSummary {
    slug: String,
    name: String,
    starts: NaiveDate,
    venue: Option<String>,
}

impl From<Festival> for FestivalSummary {
    fn from(Festival { slug, plan, .. }: Festival) -> Self {
        Self {
            slug,
            name: plan.name,
            starts: plan.starts,
            venue: plan.venue,
        }
    }
}

/// List festivals, the latest first
#[utoipa::path(get, path = "/api/v1/festivals", params(Paging),
    responses((status = OK, body = Listing<FestivalSummary>, description = "A page of festivals"), Unchanged, Failures))]
pub fn festivals(page: &Page) -> Result<Reply> {
    listing(
        page.page_of(PAGE_SIZE, app::site::festivals::list(&page.caller)?)?,
        FestivalSummary::from,
    )
}

#[derive(Serialize, ToSchema)]
struct FestivalDetails {
    #[serde(flatten)]
    summary: FestivalSummary,
    events: Vec<EventSummary>,
    /// The standings of its Pentamind or Grand Prix, if it has one.
    contest: Vec<Contender>,
}

#[derive(Serialize, ToSchema)]
struct Contender {
    rank: u32,
    player: i32,
    name: String,
    points: f64,
}

/// Read a festival
#[utoipa::path(get, path = "/api/v1/festivals/{slug}", params(("slug" = String, Path)),
    responses((status = OK, body = FestivalDetails, description = "The festival"), Unchanged, Failures))]
pub fn festival(page: &Page) -> Result<Reply> {
    let (festival, archive) = (page.festival()?, archive::view(&page.caller)?);
    let contest = web::site::festivals::totals(page, &festival, &archive)?
        .into_iter()
        .map(|total| Contender {
            rank: total.rank,
            player: total.player.0,
            name: name(&archive, total.player),
            points: number(total.points),
        });
    let events = app::site::festivals::schedule(&page.caller, festival.id)?
        .into_iter()
        .map(|(event, _)| event.into())
        .collect();
    Reply::json(&FestivalDetails {
        events,
        contest: contest.collect(),
        summary: festival.into(),
    })
}
