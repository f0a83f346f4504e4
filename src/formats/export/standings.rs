//! Standings and crosstables. Those who have no place come last, with no rank.

use std::collections::HashSet;

use itertools::Itertools;

use super::{RULING_HEADINGS, ruling_cells};
use crate::cells;
use crate::domain::event::{Event, Ranking};
use crate::domain::points::Points;
use crate::domain::sheet::{self, CellKind};
use crate::domain::standings::{Line, TieBreak};
use crate::formats::rulings::Status;
use crate::formats::table::{Cell, Table};

const FIRST_HEADINGS: [&str; 4] = ["rank", "number", "name", "points"];

/// Of a file that is no event here. `player` gives the start number and the name of a line's player.
pub fn standings<'a>(
    lines: &[Line],
    tiebreaks: &[TieBreak],
    player: impl Fn(usize) -> (usize, &'a str),
) -> Table {
    let mut headings = FIRST_HEADINGS.map(String::from).to_vec();
    headings.extend(tiebreaks.iter().map(ToString::to_string));
    let mut table = Table::new(headings);
    for line in lines {
        let (number, name) = player(line.player);
        let mut row = cells![line.rank, number, name, line.points].to_vec();
        row.extend(tiebreak_cells(line));
        table.push(row);
    }
    table
}

pub fn event_standings(event: &Event, ranking: &Ranking) -> Table {
    let tiebreaks = ranking.tiebreaks.iter().map(ToString::to_string);
    ranked_table(event, ranking, tiebreaks.collect(), tiebreak_cells)
}

/// A round a column, with cells such as `12w1`, as chess programs write them and `import` reads them.
pub fn crosstable(event: &Event, ranking: &Ranking) -> Table {
    let has_unnumbered = event.unnumbered().is_some();
    let rounds = 1..=ranking.sheet.rounds();
    let mut headings = rounds.map(|round| format!("{round}.Rd")).collect_vec();
    if has_unnumbered {
        headings.push("other games".to_owned());
    }
    ranked_table(event, ranking, headings, |line| {
        let row = &ranking.sheet.rows[line.player];
        let mut games = row.rounds.iter().map(game_text).collect_vec();
        if has_unnumbered {
            games.push(row.unnumbered.iter().map(game_text).join(" "));
        }
        games.into_iter().map(Cell::from).collect()
    })
}

/// `middle` gives the cells under `middle_headings`, which stand between the points and the rulings.
fn ranked_table(
    event: &Event,
    ranking: &Ranking,
    middle_headings: Vec<String>,
    middle: impl Fn(&Line) -> Vec<Cell<'static>>,
) -> Table {
    let mut headings = FIRST_HEADINGS.map(String::from).to_vec();
    headings.extend(middle_headings);
    headings.extend(RULING_HEADINGS.map(String::from));
    headings.push("medal".to_owned());
    let mut table = Table::new(headings);

    let has_points = event.has_points();
    let shows_medals = event.is_finished() && ranking.is_final;
    let placed = ranking.lines.iter().map(|line| (line, Some(line.rank)));
    let unlisted = unlisted(event, ranking);
    let unplaced = ranking
        .unplaced
        .iter()
        .chain(&unlisted)
        .map(|line| (line, None));
    for (line, rank) in placed.chain(unplaced) {
        let entrant = &event.entrants()[line.player];
        let statuses = match rank {
            Some(_) => Status::of(entrant),
            None => Status::of_unplaced(entrant, ranking.annulled.contains(&line.player)),
        };
        let adjustment = ranking.sheet.rows[line.player].adjustment;
        let is_settled = ranking.settled.contains(&line.player);
        let medal = match &entrant.placing {
            Some(placing) if shows_medals => placing.medal_in(ranking.category.as_ref()),
            _ => None,
        };
        let points_are_known = has_points && (rank.is_some() || event.has_games());
        let points = points_are_known.then_some(line.points);
        let mut row = cells![rank, line.player + 1, &entrant.name, points].to_vec();
        row.extend(middle(line));
        row.extend(ruling_cells(entrant, &statuses, adjustment, is_settled));
        row.push(medal.map(<&str>::from).into());
        table.push(row);
    }
    table
}

/// Where only places are known, the entrants who were given none.
fn unlisted(event: &Event, ranking: &Ranking) -> Vec<Line> {
    let shown = ranking.lines.iter().chain(&ranking.unplaced);
    let shown: HashSet<usize> = shown.map(|line| line.player).collect();
    let entrants = event.entrants().iter();
    entrants
        .positions(|entrant| entrant.is_in(ranking.category.as_ref()))
        .filter(|index| !shown.contains(index))
        .map(|index| Line::unranked(index, Points::ZERO, ranking.tiebreaks.len()))
        .collect()
}

fn tiebreak_cells(line: &Line) -> Vec<Cell<'static>> {
    line.values.iter().copied().map(Cell::from).collect()
}

fn game_text(cell: &sheet::Cell) -> String {
    let side = cell.side().map_or("/", |side| ["w", "b"][side.index()]);
    match cell.kind {
        CellKind::Played { opponent, .. } => format!("{}{side}{:#}", opponent + 1, cell.points),
        CellKind::Forfeit { opponent, won, .. } => {
            format!("{}{side}{}", opponent + 1, if won { '+' } else { '-' })
        }
        CellKind::Pending { opponent, .. } => format!("{}{side}", opponent + 1),
        CellKind::Bye(kind) => kind.to_string(),
    }
}
