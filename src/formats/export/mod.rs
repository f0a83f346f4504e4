//! An event as tables and as other programs' files. None of them holds a date of birth.

mod results;
mod standings;
mod swiss_manager;
mod trf;

use itertools::Itertools;
pub use results::{results, results_of};
pub use standings::{crosstable, event_standings, standings};
pub use swiss_manager::swiss_manager;
pub use trf::trf;

use super::rulings::Status;
use super::table::{Cell, Table};
use crate::cells;
use crate::domain::archive::{Archive, Listed};
use crate::domain::country::Country;
use crate::domain::event::{Entrant, Event};
use crate::domain::id::PlayerId;
use crate::domain::medals::Row;
use crate::domain::points::Points;

const RULING_HEADINGS: [&str; 4] = ["status", "adjustment", "medal_ruling", "tie_order"];

/// The cells under [`RULING_HEADINGS`]. `is_settled` says that the entrant's play-off or lot still orders a tie.
fn ruling_cells(
    entrant: &Entrant,
    statuses: &[Status],
    adjustment: Points,
    is_settled: bool,
) -> [Cell<'static>; 4] {
    let tie_order = match entrant.tie_order {
        Some(order) if is_settled => format!("{} {}", order.by, order.place),
        _ => String::new(),
    };
    cells![
        statuses.iter().join(", "),
        (adjustment != Points::ZERO).then_some(adjustment),
        entrant.rulings.medal.map(<&str>::from),
        tie_order,
    ]
}

/// Each entrant's cells under [`RULING_HEADINGS`], in order of start number.
fn current_rulings(event: &Event) -> Vec<[Cell<'static>; 4]> {
    let settled = event.standings().settled;
    let cells = |(index, entrant): (usize, &Entrant)| {
        let adjustment = entrant.rulings.adjustment.unwrap_or_default();
        ruling_cells(
            entrant,
            &Status::of(entrant),
            adjustment,
            settled.contains(&index),
        )
    };
    event.entrants().iter().enumerate().map(cells).collect()
}

pub fn entrants(event: &Event) -> Table {
    let headings = [
        "id",
        "number",
        "name",
        "country",
        "club",
        "rating",
        "categories",
    ];
    let mut table = Table::new(headings.into_iter().chain(RULING_HEADINGS));
    for (index, (entrant, rulings)) in event
        .entrants()
        .iter()
        .zip(current_rulings(event))
        .enumerate()
    {
        let particulars = cells![
            entrant.player.0,
            index + 1,
            &entrant.name,
            entrant.country.as_ref().map(Country::typed),
            entrant.club.as_ref(),
            entrant.seeding_rating(event.settings().seeding),
            entrant.categories.iter().join(", "),
        ];
        table.push(particulars.into_iter().chain(rulings));
    }
    table
}

/// Junior medals have columns only if someone has won one.
pub fn medals<'a, K>(heading: &str, rows: &'a [Row<K>], name: impl Fn(&'a K) -> &'a str) -> Table {
    let mut headings = vec!["rank", heading, "gold", "silver", "bronze"];
    if rows.iter().any(|row| row.junior.total() > 0) {
        headings.extend(["junior_gold", "junior_silver", "junior_bronze"]);
    }
    let mut table = Table::new(headings);
    for Row {
        key,
        rank,
        medals,
        junior,
    } in rows
    {
        table.push(cells![
            *rank,
            name(key),
            medals.gold,
            medals.silver,
            medals.bronze,
            junior.gold,
            junior.silver,
            junior.bronze
        ]);
    }
    table
}

pub fn medals_by_country(rows: &[Row<Option<Country>>]) -> Table {
    medals("country", rows, |country| {
        country.as_ref().map_or("Other", Country::english)
    })
}

pub fn medals_by_player(rows: &[Row<PlayerId>], archive: &Archive) -> Table {
    medals("name", rows, |player| {
        archive.profile(*player).map_or("", |profile| &profile.name)
    })
}

pub fn ratings(lines: &[Listed], archive: &Archive) -> Table {
    let mut table = Table::new([
        "rank",
        "id",
        "name",
        "country",
        "rating",
        "deviation",
        "games",
        "last_played",
        "provisional",
        "inactive",
    ]);
    for Listed {
        rank,
        player,
        status,
        country,
    } in lines
    {
        let profile = archive.profile(*player);
        table.push(cells![
            *rank,
            player.0,
            profile.map(|profile| &profile.name),
            country.as_ref().map(Country::code),
            status.rating.round(),
            status.deviation.map(f64::round),
            status.games,
            status.last_played,
            status.provisional,
            status.inactive,
        ]);
    }
    table
}
