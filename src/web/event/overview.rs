//! An event's front page.

use askama::Template;

use crate::app::Result;
use crate::app::site::festivals;
use crate::domain::event::{Category, Event, Medal};
use crate::domain::festival::Festival;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::step::Step;
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}", show);
}

pub struct Podium<'a> {
    pub category: Option<&'a Category>,
    pub places: Vec<(Medal, &'a Person<'a>)>,
}

/// The main podium, then each category's. Empty ones are left out.
pub fn podiums<'a>(event: &'a Event, roster: &'a Roster<'a>) -> Vec<Podium<'a>> {
    let podium = |category: Option<&'a Category>| {
        let medallists = event.medallists(category).into_iter();
        let places =
            medallists.filter_map(|(medal, entrant)| Some((medal, roster.get(entrant.id)?)));
        Podium {
            category,
            places: places.collect(),
        }
    };
    let categories = std::iter::once(None).chain(event.categories().into_iter().map(Some));
    categories
        .map(podium)
        .filter(|podium| !podium.places.is_empty())
        .collect()
}

#[derive(Template)]
#[template(path = "event/overview.html")]
struct Overview<'a> {
    page: &'a Page,
    event: &'a Event,
    podiums: Vec<Podium<'a>>,
    next_step: Option<Step>,
    festival: Option<Festival>,
}

pub fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let roster = Roster::new(event);
    let mut festivals = festivals::list(&page.caller)?.into_iter();
    page.html(&Overview {
        page,
        event,
        podiums: podiums(event, &roster),
        next_step: if page.is_organiser(event) {
            Step::next_in(event)
        } else {
            None
        },
        festival: festivals.find(|festival| Some(festival.id) == event.settings().festival),
    })
}
