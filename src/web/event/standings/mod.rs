//! Standings, the crosstable and the list of entrants.

mod bracket;
mod card;
mod teams;

use askama::Template;
use itertools::Itertools;

use crate::app::{Error, Result};
use crate::domain::event::{Category, Event, Medal, Ranking, TieSettler};
use crate::domain::outcome::{ByeKind, Fate, Side};
use crate::domain::sheet::{Cell, CellKind};
use crate::domain::standings::{Line, TieBreak};
use crate::formats::export;
use crate::message;
use crate::web::Routes;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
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

/// The standings that `?after=` and `?category=` ask for.
pub struct Asked {
    pub after: u16,
    pub category: Option<Category>,
    pub ranking: Ranking,
}

pub struct Row<'a> {
    pub line: &'a Line,
    pub person: &'a Person<'a>,
    pub medal: Option<Medal>,
    /// Someone else has the same rank.
    pub shared: bool,
    pub is_placed: bool,
    /// What parted them from those who were level.
    pub settled_by: Option<TieSettler>,
}

impl Asked {
    pub fn new(page: &Page, event: &Event) -> Result<Self> {
        let after = page
            .query
            .optional("after")?
            .unwrap_or(u16::MAX)
            .min(event.current_round());
        let category: Option<Category> = page.query.optional("category")?;
        if category
            .as_ref()
            .is_some_and(|category| !event.categories().contains(category))
        {
            return Err(Error::NotFound);
        }
        Ok(Self {
            after,
            ranking: event.standings_after(after, category.as_ref()),
            category,
        })
    }

    pub fn rows<'a>(&'a self, event: &Event, roster: &'a Roster<'a>) -> Vec<Row<'a>> {
        let row = |line: &'a Line, is_placed: bool, shared: bool| {
            let person = roster.people.get(line.player)?;
            let mut row = Row {
                line,
                person,
                is_placed,
                shared,
                medal: None,
                settled_by: None,
            };
            if event.is_finished() && self.ranking.is_final {
                let placing = person.entrant.placing.as_ref();
                row.medal = placing.and_then(|placing| placing.medal_in(self.category.as_ref()));
            }
            if self.ranking.settled.contains(&line.player) {
                row.settled_by = person.entrant.tie_order.map(|order| order.by);
            }
            Some(row)
        };
        let mut rows = Vec::new();
        for tie in self
            .ranking
            .lines
            .chunk_by(|one, other| one.rank == other.rank)
        {
            rows.extend(tie.iter().filter_map(|line| row(line, true, tie.len() > 1)));
        }
        rows.extend(
            self.ranking
                .unplaced
                .iter()
                .filter_map(|line| row(line, false, false)),
        );
        rows
    }

    pub fn title(&self, page: &Page, event: &Event) -> String {
        let unfinished = event
            .round(self.after)
            .is_some_and(|round| round.open_boards().next().is_some());
        let title = page.say(match self.after {
            _ if self.ranking.is_final => message!("standings-final"),
            0 => message!("tab-standings"),
            round if unfinished => message!("standings-during-round", round = round),
            round => message!("standings-after-round", round = round),
        });
        self.category.iter().fold(title, |title, category| {
            format!("{title} · {}", page.category(category))
        })
    }

    /// The tie-breaks that some tie had to pass over.
    fn skipped(&self) -> Vec<TieBreak> {
        let steps = self
            .ranking
            .lines
            .iter()
            .flat_map(|line| &line.skipped)
            .unique()
            .sorted();
        steps
            .filter_map(|step| self.ranking.tiebreaks.get(*step).copied())
            .collect()
    }
}

#[derive(Template)]
#[template(path = "event/standings.html")]
struct Standings<'a> {
    page: &'a Page,
    event: &'a Event,
    asked: &'a Asked,
    rows: Vec<Row<'a>>,
}

fn standings(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let (asked, roster) = (&Asked::new(page, event)?, Roster::new(event));
    if page.wants_file() {
        return page.file("standings", &export::event_standings(event, &asked.ranking));
    }
    let mut rows = asked.rows(event, &roster);
    page.arrange(&mut rows, |row| row.person);
    page.html(&Standings {
        page,
        event,
        asked,
        rows,
    })
}

#[derive(Template)]
#[template(path = "event/crosstable.html")]
struct Crosstable<'a> {
    page: &'a Page,
    event: &'a Event,
    asked: &'a Asked,
    rows: Vec<Row<'a>>,
    /// The players of an all-play-all's columns. Empty if the columns are rounds.
    columns: Vec<usize>,
}

impl Crosstable<'_> {
    fn width(&self) -> usize {
        let rounds = usize::from(self.asked.after) + usize::from(self.event.unnumbered().is_some());
        4 + if self.columns.is_empty() {
            rounds
        } else {
            self.columns.len()
        }
    }

    fn cells(&self, row: &Row<'_>) -> &[Cell] {
        &self.asked.ranking.sheet.rows[row.line.player].rounds
    }

    fn unnumbered(&self, row: &Row<'_>) -> &[Cell] {
        &self.asked.ranking.sheet.rows[row.line.player].unnumbered
    }

    fn meetings(&self, row: &Row<'_>, opponent: &usize) -> Vec<&Cell> {
        self.asked.ranking.sheet.rows[row.line.player]
            .cells()
            .filter(|cell| cell.opponent() == Some(*opponent))
            .collect()
    }
}

/// A cell's points, or its sign if the game was not played.
fn mark(cell: &Cell) -> String {
    match cell.kind {
        CellKind::Played { .. } => format!("{:#}", cell.points),
        CellKind::Forfeit { won, .. } => if won { "+" } else { "−" }.to_owned(),
        CellKind::Pending { .. } => "…".to_owned(),
        CellKind::Bye(ByeKind::Absent) if cell.points.hundredths() == 0 => "–".to_owned(),
        CellKind::Bye(_) => format!("({:#})", cell.points),
    }
}

/// A cell's class in the stylesheet.
fn tone(cell: &Cell) -> &'static str {
    match cell.kind {
        CellKind::Played {
            fate: Fate::Win, ..
        } => "won",
        CellKind::Played {
            fate: Fate::Loss, ..
        } => "lost",
        _ => "",
    }
}

fn side_mark(cell: &Cell) -> &'static str {
    match cell.side() {
        Some(Side::First) => "○",
        Some(Side::Second) => "●",
        None => "·",
    }
}

fn crosstable(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let (asked, roster) = (&Asked::new(page, event)?, Roster::new(event));
    if page.wants_file() {
        return page.file("crosstable", &export::crosstable(event, &asked.ranking));
    }
    let mut rows = asked.rows(event, &roster);
    let all_play_all = event.settings().format.is_all_play_all() || event.rounds().is_empty();
    let is_grid = all_play_all && rows.len() <= WIDEST_GRID && asked.category.is_none();
    let columns = rows
        .iter()
        .filter(|_| is_grid)
        .map(|row| row.line.player)
        .collect();
    page.arrange(&mut rows, |row| row.person);
    page.html(&Crosstable {
        page,
        event,
        asked,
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
