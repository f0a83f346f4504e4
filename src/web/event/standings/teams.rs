//! Standings of clubs or countries.

use askama::Template;

use super::table::StandingsTable;
use crate::app::Result;
use crate::cells;
use crate::domain::event::{Entrant, Event};
use crate::domain::name;
use crate::domain::standings::{self, Team};
use crate::formats::table::Table;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::Roster;
use crate::web::view::urls;

#[derive(Template)]
#[template(path = "event/teams.html")]
struct Teams<'a> {
    page: &'a Page,
    event: &'a Event,
    standings: &'a StandingsTable,
    roster: Roster<'a>,
    teams: Vec<Team<String>>,
}

/// The teams that `?by=` asks for, each under its name as its best player wrote it.
pub fn ranked(page: &Page, event: &Event, standings: &StandingsTable) -> Vec<Team<String>> {
    let by_club = page.query.raw("by") == "club";
    let label = |entrant: &Entrant| {
        if by_club {
            entrant.club.clone()
        } else {
            Some(page.country(entrant.country.as_ref()?).to_owned())
        }
    };
    let label_of = |player: usize| label(event.entrants().get(player)?);
    let scores = standings.ranking.lines.iter().filter_map(|line| {
        Some((
            name::search_key(&label_of(line.player)?),
            line.player,
            line.points,
        ))
    });
    let named = |team: Team<String>| {
        Some(Team {
            key: label_of(team.members.first()?.0)?,
            ..team
        })
    };
    standings::teams(scores, event.settings().team_size.into())
        .into_iter()
        .filter_map(named)
        .collect()
}

pub fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let standings = &StandingsTable::new(page, event)?;
    let teams = ranked(page, event, standings);
    if page.wants_file() {
        let mut table = Table::new(["rank", "team", "points"]);
        for team in &teams {
            table.push(cells![team.rank, &team.key, team.points]);
        }
        return page.file("teams", &table);
    }
    page.html(&Teams {
        page,
        event,
        standings,
        roster: Roster::new(event),
        teams,
    })
}
