//! Pages for the playing hall: finding one's table, and the projector.

use askama::Template;

use super::rounds::{Clock, Lineup, Place};
use super::standings::table::{StandingsRow, StandingsTable};
use crate::app::Result;
use crate::domain::event::Event;
use crate::domain::outcome::Side;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

/// Without JavaScript the projector cannot measure its screen, so it shows this many lines at a time.
const LINES_A_SCREEN: usize = 24;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/find", find);
    routes.get("/events/{slug}/projector", projector);
}

fn current_places<'a>(
    event: &'a Event,
    roster: &'a Roster<'a>,
) -> Vec<(&'a Person<'a>, Place<'a>)> {
    event
        .published_rounds()
        .last()
        .map(|round| Lineup::new(event, round, roster).by_name(roster))
        .unwrap_or_default()
}

fn current_clock(event: &Event) -> Option<Clock> {
    Clock::of(event, event.published_rounds().last()?)
}

#[derive(Template)]
#[template(path = "event/find.html")]
struct Find<'a> {
    page: &'a Page,
    event: &'a Event,
    found: Vec<(&'a Person<'a>, Place<'a>)>,
    clock: Option<Clock>,
}

fn find(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let roster = Roster::new(event);
    let wanted = page.wanted();
    let found = current_places(event, &roster)
        .into_iter()
        .filter(|(person, _)| page.query.flag("q") && wanted(person));
    page.html(&Find {
        page,
        event,
        found: found.take(20).collect(),
        clock: current_clock(event),
    })
}

#[derive(Template)]
#[template(path = "event/projector.html")]
struct Projector<'a> {
    page: &'a Page,
    event: &'a Event,
    /// While a round is being played, where everyone sits.
    places: Vec<(&'a Person<'a>, Place<'a>)>,
    /// Otherwise, the standings.
    rows: Vec<StandingsRow<'a>>,
    title: String,
    clock: Option<Clock>,
    screen: usize,
}

impl Projector<'_> {
    fn screens(&self) -> usize {
        self.places
            .len()
            .max(self.rows.len())
            .div_ceil(LINES_A_SCREEN)
            .max(1)
    }

    fn is_shown(&self, line: &usize) -> bool {
        line / LINES_A_SCREEN == self.screen % self.screens()
    }

    fn next_screen(&self) -> String {
        self.page.link("screen", (self.screen + 1) % self.screens())
    }
}

fn projector(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let roster = Roster::new(event);
    let standings = StandingsTable::new(page, event)?;
    let playing = event
        .published_rounds()
        .last()
        .is_some_and(|round| round.open_boards().next().is_some());
    let mut places = Vec::new();
    let mut rows = Vec::new();
    if playing && page.query.raw("show") != "standings" {
        places.extend(
            current_places(event, &roster)
                .into_iter()
                .filter(|(_, place)| !matches!(place, Place::Unpaired)),
        );
    } else {
        rows = standings.rows(event, &roster);
    }
    let screen = page.query.optional::<u16>("screen")?.unwrap_or(0).into();
    page.html(&Projector {
        page,
        event,
        places,
        rows,
        title: standings.title(page, event),
        clock: current_clock(event),
        screen,
    })
}
