//! The standings that a page asks for, as rows to show.

use itertools::Itertools;

use crate::app::{Error, Result};
use crate::domain::event::{Category, Event, Medal, Ranking, TieSettler};
use crate::domain::standings::{Line, TieBreak};
use crate::message;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};

/// The standings that `?after=` and `?category=` ask for.
pub struct StandingsTable {
    pub after: u16,
    pub category: Option<Category>,
    pub ranking: Ranking,
}

pub struct StandingsRow<'a> {
    pub line: &'a Line,
    pub person: &'a Person<'a>,
    pub medal: Option<Medal>,
    /// Someone else has the same rank.
    pub shared: bool,
    pub is_placed: bool,
    /// What parted them from those who were level.
    pub settled_by: Option<TieSettler>,
}

impl StandingsTable {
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

    pub fn rows<'a>(&'a self, event: &Event, roster: &'a Roster<'a>) -> Vec<StandingsRow<'a>> {
        let row = |line: &'a Line, is_placed: bool, shared: bool| {
            let person = roster.people.get(line.player)?;
            let mut row = StandingsRow {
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
        match &self.category {
            Some(category) => format!("{title} · {}", page.category(category)),
            None => title,
        }
    }

    /// The tie-breaks that some tie had to pass over.
    pub fn skipped(&self) -> Vec<TieBreak> {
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
