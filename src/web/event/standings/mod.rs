//! Standings, the crosstable and the list of entrants.

mod bracket;
mod card;
mod cell;
pub mod table;
mod teams;

use askama::Template;
use cell::{mark, side_mark, tone};
use table::{StandingsRow, StandingsTable};

use crate::app::Result;
use crate::domain::event::Event;
use crate::domain::sheet::Cell;
use crate::domain::standings::TieBreak;
use crate::formats::export;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

/// The largest all-play-all that is drawn as a grid rather than round by round.
const WIDEST_GRID: usize = 24;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/standings", standings);
    routes.get("/events/{slug}/crosstable", crosstable);
    routes.get("/events/{slug}/teams", teams::show);
    routes.get("/events/{slug}/bracket", bracket::show);
    routes.get("/events/{slug}/entrants", entrants);
    routes.get("/events/{slug}/entrants/{entrant}", card::show);
}

#[derive(Template)]
#[template(path = "event/standings.html")]
struct Standings<'a> {
    page: &'a Page,
    event: &'a Event,
    standings: &'a StandingsTable,
    rows: Vec<StandingsRow<'a>>,
}

fn standings(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let standings = &StandingsTable::new(page, event)?;
    let roster = Roster::new(event);
    if page.wants_file() {
        return page.file(
            "standings",
            &export::event_standings(event, &standings.ranking),
        );
    }
    let mut rows = standings.rows(event, &roster);
    page.arrange(&mut rows, |row| row.person);
    page.html(&Standings {
        page,
        event,
        standings,
        rows,
    })
}

#[derive(Template)]
#[template(path = "event/crosstable.html")]
struct Crosstable<'a> {
    page: &'a Page,
    event: &'a Event,
    standings: &'a StandingsTable,
    rows: Vec<StandingsRow<'a>>,
    /// The players of an all-play-all's columns. Empty if the columns are rounds.
    columns: Vec<usize>,
}

impl Crosstable<'_> {
    fn width(&self) -> usize {
        let rounds =
            usize::from(self.standings.after) + usize::from(self.event.unnumbered().is_some());
        4 + if self.columns.is_empty() {
            rounds
        } else {
            self.columns.len()
        }
    }

    fn cells(&self, row: &StandingsRow<'_>) -> &[Cell] {
        &self.standings.ranking.sheet.rows[row.line.player].rounds
    }

    fn unnumbered(&self, row: &StandingsRow<'_>) -> &[Cell] {
        &self.standings.ranking.sheet.rows[row.line.player].unnumbered
    }

    fn meetings(&self, row: &StandingsRow<'_>, opponent: &usize) -> Vec<&Cell> {
        self.standings.ranking.sheet.rows[row.line.player]
            .cells()
            .filter(|cell| cell.opponent() == Some(*opponent))
            .collect()
    }
}

fn crosstable(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let standings = &StandingsTable::new(page, event)?;
    let roster = Roster::new(event);
    if page.wants_file() {
        return page.file("crosstable", &export::crosstable(event, &standings.ranking));
    }
    let mut rows = standings.rows(event, &roster);
    let all_play_all = event.settings().format.is_all_play_all() || event.rounds().is_empty();
    let is_grid = all_play_all && rows.len() <= WIDEST_GRID && standings.category.is_none();
    let columns = if is_grid {
        rows.iter().map(|row| row.line.player).collect()
    } else {
        Vec::new()
    };
    page.arrange(&mut rows, |row| row.person);
    page.html(&Crosstable {
        page,
        event,
        standings,
        rows,
        columns,
    })
}

#[derive(Template)]
#[template(path = "event/entrants.html")]
struct Entrants<'a> {
    page: &'a Page,
    event: &'a Event,
    people: Vec<&'a Person<'a>>,
}

fn entrants(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    if page.wants_file() {
        return page.file("entrants", &export::entrants(event));
    }
    let roster = Roster::new(event);
    let mut people = roster.people.iter().collect();
    page.arrange(&mut people, |person| person);
    page.html(&Entrants {
        page,
        event,
        people,
    })
}
