//! Pages made to be printed: a round's lists and slips, scoresheets, the poster and certificates.

use askama::Template;
use itertools::Itertools;

use super::overview::{Podium, podiums};
use super::rounds::{Lineup, Place, Table};
use crate::app::event::submissions::Slips;
use crate::app::{Error, Result};
use crate::domain::event::{Event, Round};
use crate::domain::outcome::Side;
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::qr::Qr;
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/print", index);
    routes.get("/events/{slug}/print/round", round);
    routes.get("/events/{slug}/print/scoresheet", scoresheet);
    routes.get("/events/{slug}/print/poster", poster);
    routes.get("/events/{slug}/print/certificates", certificates);
}

#[derive(Template)]
#[template(path = "print/index.html")]
struct Index<'a> {
    page: &'a Page,
    event: &'a Event,
    has_address: bool,
}

impl Index<'_> {
    /// Each game of the event, under the first round in which it is played.
    fn games(&self) -> Vec<(u16, &Ruleset)> {
        (1..=u16::MAX)
            .zip(&self.event.settings().games)
            .unique_by(|(_, game)| game.game_id())
            .collect()
    }
}

fn index(page: &Page) -> Result<Reply> {
    page.html(&Index {
        page,
        event: &*page.event_as(Role::Helper)?,
        has_address: page.hall_address()?.is_some(),
    })
}

#[derive(Template)]
#[template(path = "print/round.html")]
struct RoundPack<'a> {
    page: &'a Page,
    event: &'a Event,
    round: &'a Round,
    lineup: &'a Lineup<'a>,
    places: Vec<(&'a Person<'a>, Place<'a>)>,
    /// The site's address and the signer of the slips' links, if players' phones can reach the event.
    links: Option<(String, Slips)>,
}

impl RoundPack<'_> {
    fn includes(&self, part: &str) -> bool {
        !self.page.query.flag("part") || self.page.query.holds("part", part)
    }

    fn codes(&self, table: &Table<'_>) -> [Option<Qr>; 2] {
        Side::BOTH.map(|seat| {
            let (address, slips) = self.links.as_ref()?;
            let players = table.seats.map(|person| person.entrant.player);
            let code = slips.code(self.round.number, table.board.number, players, seat);
            Qr::new(format!("{address}{}", urls::slip(&code)))
        })
    }
}

fn round(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let number = page
        .query
        .optional("round")?
        .unwrap_or(event.current_round());
    let round = event
        .published_rounds()
        .iter()
        .find(|round| round.number == number)
        .ok_or(Error::NotFound)?;
    let roster = &Roster::new(event);
    let lineup = &Lineup::new(event, round, roster);
    let slips = Slips::of(&page.caller, page.slug())?;
    let links = match page.hall_address()? {
        Some(address) if event.settings().public => Some((address, slips)),
        _ => None,
    };
    page.html(&RoundPack {
        page,
        event,
        round,
        lineup,
        places: lineup.by_name(roster),
        links,
    })
}

#[derive(Template)]
#[template(path = "print/scoresheet.html")]
struct Scoresheet<'a> {
    page: &'a Page,
    event: &'a Event,
    game: Option<&'a Ruleset>,
}

impl Scoresheet<'_> {
    const LINES: usize = 30;

    /// Togyz players write both stores beside each move, which leaves room for fewer columns.
    fn has_totals(&self) -> bool {
        self.game
            .is_some_and(|game| ["togyzkumalak", "bestemshe"].contains(&game.game_id()))
    }

    fn columns(&self) -> usize {
        if self.has_totals() { 3 } else { 4 }
    }

    fn how_to_write(&self) -> String {
        let own = self.game.and_then(|game| {
            self.page
                .language
                .find(&format!("scoresheet-{}", game.game_id()))
        });
        own.unwrap_or_else(|| self.page.t("scoresheet-pits").to_string())
    }
}

fn scoresheet(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    page.html(&Scoresheet {
        page,
        event,
        game: event
            .settings()
            .game_in_round(page.query.optional("round")?.unwrap_or(1)),
    })
}

#[derive(Template)]
#[template(path = "print/poster.html")]
struct Poster<'a> {
    page: &'a Page,
    event: &'a Event,
    code: Option<Qr>,
}

fn poster(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let code = page
        .hall_address()?
        .and_then(|address| Qr::new(format!("{address}{}", urls::event(event.slug()).find())));
    page.html(&Poster { page, event, code })
}

#[derive(Template)]
#[template(path = "print/certificates.html")]
struct Certificates<'a> {
    page: &'a Page,
    event: &'a Event,
    podiums: Vec<Podium<'a>>,
}

fn certificates(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    page.html(&Certificates {
        page,
        event,
        podiums: podiums(event, &Roster::new(event)),
    })
}
