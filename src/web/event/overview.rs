//! An event's front page, and finishing, reopening and removing it.

use askama::Template;
use strum::VariantArray;

use crate::app::Result;
use crate::app::site::{events, festivals};
use crate::domain::event::{Category, Event, Format, Medal, MedalRuling};
use crate::domain::festival::Festival;
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::role::Role;
use crate::message;
use crate::web::Routes;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}", overview);
    routes.get("/events/{slug}/finish", finishing);
    routes.post("/events/{slug}/finish", finish);
    routes.post("/events/{slug}/reopen", reopen);
    routes.post("/events/{slug}/medals", rule_on_medal);
    routes.post("/events/{slug}/remove", remove);
    routes.post("/events/{slug}/restore", restore);
}

pub struct Podium<'a> {
    pub category: Option<&'a Category>,
    pub places: Vec<(Medal, &'a Person<'a>)>,
}

/// The main podium, then each category's. Empty ones are left out.
pub fn podiums<'a>(event: &'a Event, roster: &'a Roster<'a>) -> Vec<Podium<'a>> {
    let podium = |category: Option<&'a Category>| {
        let places = event
            .medallists(category)
            .into_iter()
            .filter_map(|(medal, entrant)| Some((medal, roster.get(entrant.id)?)));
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

/// What the organiser most likely wants to do now, and where.
pub fn next_step(event: &Event) -> Option<(Message, String)> {
    let unfinished = event
        .unnumbered()
        .iter()
        .chain(event.published_rounds())
        .find(|round| round.open_boards().next().is_some());
    Some(match (event.draft(), unfinished) {
        _ if event.is_finished() || event.is_removed() => return None,
        (Some(draft), _) => (
            message!("step-publish", round = draft.number),
            "pairing".to_owned(),
        ),
        (None, Some(round)) => (
            message!("step-results", count = round.open_boards().count()),
            format!("rounds/{}/desk", round.number),
        ),
        _ if event.ready_to_finish().is_ok()
            && (!event.has_games() || event.ready_to_pair().is_err()) =>
        {
            (message!("step-finish"), "finish".to_owned())
        }
        _ if event.entrants().len() < 2 => (message!("step-enter"), "entries".to_owned()),
        _ if event.next_round() > event.planned_rounds() => {
            (message!("step-finish"), "finish".to_owned())
        }
        _ => (
            message!("step-pair", round = event.next_round()),
            "pairing".to_owned(),
        ),
    })
}

#[derive(Template)]
#[template(path = "event/overview.html")]
struct Overview<'a> {
    page: &'a Page,
    event: &'a Event,
    podiums: Vec<Podium<'a>>,
    next_step: Option<(Message, String)>,
    festival: Option<Festival>,
}

fn overview(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let roster = Roster::new(event);
    page.html(&Overview {
        page,
        event,
        podiums: podiums(event, &roster),
        next_step: next_step(event).filter(|_| page.is_organiser(event)),
        festival: festivals::list(&page.caller)?
            .into_iter()
            .find(|festival| Some(festival.id) == event.settings().festival),
    })
}

#[derive(Template)]
#[template(path = "event/finish.html")]
struct Finishing<'a> {
    page: &'a Page,
    event: &'a Event,
    obstacle: Option<Message>,
    podiums: Vec<Podium<'a>>,
    entrants: Vec<(String, String)>,
    rulings: Vec<(String, String)>,
}

fn finishing(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    // The medals are shown as finishing would award them.
    let mut preview = event.clone();
    let obstacle = preview.finish().err();
    let roster = Roster::new(&preview);
    let (entrants, rulings) = (
        roster.choices(|_| true),
        page.choices("medal", MedalRuling::VARIANTS),
    );
    page.html(&Finishing {
        page,
        event,
        obstacle,
        podiums: podiums(&preview, &roster),
        entrants,
        rulings,
    })
}

fn finish(page: &Page) -> Result<Reply> {
    page.answer(
        events::finish(&page.caller, page.slug()),
        page.to_event("?done=finished"),
        finishing,
    )
}

fn reopen(page: &Page) -> Result<Reply> {
    page.answer(
        events::reopen(&page.caller, page.slug(), page.form.raw("reason")),
        page.to_event("?done=reopened"),
        finishing,
    )
}

fn rule_on_medal(page: &Page) -> Result<Reply> {
    let rule = || {
        let (entrant, ruling) = (
            EntrantId(page.form.required("entrant")?),
            page.form.optional("medal-ruling")?,
        );
        events::rule_on_medal(
            &page.caller,
            page.slug(),
            entrant,
            ruling,
            page.form.raw("reason"),
        )
    };
    page.answer(rule(), page.to_event("/finish?done=saved"), finishing)
}

fn remove(page: &Page) -> Result<Reply> {
    page.answer(
        events::set_removed(&page.caller, page.slug(), true, page.form.raw("reason")),
        page.to_event(""),
        finishing,
    )
}

fn restore(page: &Page) -> Result<Reply> {
    page.answer(
        events::set_removed(&page.caller, page.slug(), false, ""),
        page.to_event("?done=restored"),
        overview,
    )
}
