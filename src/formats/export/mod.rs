//! An event as tables and as other programs' files. None of them holds a date of birth.

mod results;
mod swiss_manager;
mod trf;

use itertools::Itertools;
pub use results::{results, results_of};
pub use swiss_manager::swiss_manager;
pub use trf::trf;

use super::table::{Cell, Table};
use crate::cells;
use crate::domain::archive::{Archive, Listed};
use crate::domain::country::Country;
use crate::domain::event::{Event, Ranking};
use crate::domain::id::PlayerId;
use crate::domain::medals::Row;
use crate::domain::sheet::{self, CellKind};
use crate::domain::standings::{Line, TieBreak};

pub fn entrants(event: &Event) -> Table {
    let mut table = Table::new([
        "id",
        "number",
        "name",
        "country",
        "club",
        "rating",
        "categories",
    ]);
    for (index, entrant) in event.entrants().iter().enumerate() {
        table.push(cells![
            entrant.player.0,
            index + 1,
            &entrant.name,
            entrant.country.as_ref().map(Country::typed),
            entrant.club.as_ref(),
            entrant.seeding_rating(event.settings().seeding),
            entrant.categories.iter().join(", "),
        ]);
    }
    table
}

/// `player` gives the start number and the name of a line's player.
pub fn standings<'a>(
    lines: &[Line],
    tiebreaks: &[TieBreak],
    has_points: bool,
    player: impl Fn(usize) -> (usize, &'a str),
) -> Table {
    let headings = ["rank", "number", "name", "points"].map(String::from);
    let mut table = Table::new(
        headings
            .into_iter()
            .chain(tiebreaks.iter().map(ToString::to_string)),
    );
    for line in lines {
        let (number, name) = player(line.player);
        let cells = cells![line.rank, number, name, has_points.then_some(line.points)];
        table.push(
            cells
                .into_iter()
                .chain(line.values.iter().map(|value| Cell::from(*value))),
        );
    }
    table
}

/// A round a column, with cells such as `12w1`, as chess programs write them and `import` reads them.
pub fn crosstable(event: &Event, ranking: &Ranking) -> Table {
    let rounds = (1..=ranking.sheet.rounds()).map(|round| format!("{round}.Rd"));
    let unnumbered = event.unnumbered().map(|_| "other games".to_owned());
    let mut table = Table::new(
        ["rank", "number", "name", "points"]
            .map(String::from)
            .into_iter()
            .chain(rounds)
            .chain(unnumbered),
    );
    let text = |cell: &sheet::Cell| {
        let side = cell.side().map_or("/", |side| ["w", "b"][side.index()]);
        match cell.kind {
            CellKind::Played { opponent, .. } => format!("{}{side}{:#}", opponent + 1, cell.points),
            CellKind::Forfeit { opponent, won, .. } => {
                format!("{}{side}{}", opponent + 1, if won { '+' } else { '-' })
            }
            CellKind::Pending { opponent, .. } => format!("{}{side}", opponent + 1),
            CellKind::Bye(kind) => kind.to_string(),
        }
    };
    for line in &ranking.lines {
        let row = &ranking.sheet.rows[line.player];
        let games = row
            .rounds
            .iter()
            .map(text)
            .chain([row.unnumbered.iter().map(text).join(" ")])
            .map(Cell::from);
        table.push(
            cells![
                line.rank,
                line.player + 1,
                &event.entrants()[line.player].name,
                line.points
            ]
            .into_iter()
            .chain(games),
        );
    }
    table
}

pub fn event_standings(event: &Event, ranking: &Ranking) -> Table {
    standings(
        &ranking.lines,
        &ranking.tiebreaks,
        event.has_points(),
        |index| (index + 1, &event.entrants()[index].name),
    )
}

/// Junior medals have columns only if someone has won one.
pub fn medals<'a, K>(heading: &str, rows: &'a [Row<K>], name: impl Fn(&'a K) -> &'a str) -> Table {
    let juniors = ["junior_gold", "junior_silver", "junior_bronze"];
    let juniors = juniors
        .into_iter()
        .filter(|_| rows.iter().any(|row| row.junior.total() > 0));
    let mut table = Table::new(
        ["rank", heading, "gold", "silver", "bronze"]
            .into_iter()
            .chain(juniors),
    );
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
