//! Finishing, reopening, mending and removing an event.

use askama::Template;

use super::overview::{self, Podium};
use crate::app::event::lifecycle;
use crate::app::site::{events, ratings};
use crate::app::{Result, today};
use crate::domain::event::Event;
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::role::Role;
use crate::web::http::fields::{self, Fields};
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

/// Followed by an entrant's id.
const STARTING_RATING: &str = "starting-rating-";

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/finish", show);
    routes.post("/events/{slug}/finish", finish);
    routes.post("/events/{slug}/reopen", reopen);
    routes.post("/events/{slug}/mend", mend);
    routes.post("/events/{slug}/remove", remove);
    routes.post("/events/{slug}/restore", restore);
}

#[derive(Template)]
#[template(path = "event/finish.html")]
struct Finishing<'a> {
    page: &'a Page,
    event: &'a Event,
    obstacle: Option<Message>,
    podiums: Vec<Podium<'a>>,
    /// Those who will start the rating list here, each with the rating that they will start from.
    newcomers: Vec<(&'a Person<'a>, String)>,
    is_dated_ahead: bool,
    revision: i64,
}

fn show(page: &Page) -> Result<Reply> {
    let loaded = events::view_as(&page.caller, page.slug(), Role::Organiser)?;
    let event = &*loaded.event;
    // What was typed over an older state of the event may be out of date.
    let typed = if page.form.holds("seen", loaded.revision) {
        page.form.clone()
    } else {
        Fields::default()
    };
    // The medals and starting ratings are shown as finishing would fix them.
    let mut preview = event.clone();
    let obstacle = preview.finish().err().map(Message::from);
    let roster = Roster::new(&preview);
    let mut newcomers = Vec::new();
    if obstacle.is_none() && !event.is_finished() {
        let players = ratings::newcomers(&page.caller, event)?;
        for person in roster
            .people
            .iter()
            .filter(|person| players.contains(&person.entrant.player))
        {
            let typed = typed
                .all(&format!("{STARTING_RATING}{}", person.entrant.id))
                .next()
                .map(str::to_owned);
            let fixed = person
                .entrant
                .starting_rating
                .map(|rating| rating.to_string());
            newcomers.push((person, typed.or(fixed).unwrap_or_default()));
        }
    }
    page.html(&Finishing {
        page,
        event,
        obstacle,
        podiums: overview::podiums(&preview, &roster),
        newcomers,
        revision: loaded.revision,
        is_dated_ahead: event.settings().date.is_some_and(|date| date > today()),
    })
}

fn finish(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let finished = starting_ratings(&page.form).and_then(|ratings| {
        lifecycle::finish(
            &page.caller,
            page.slug(),
            page.form.optional("seen")?,
            &ratings,
        )
    });
    page.answer(
        finished,
        Reply::redirect(page.event_urls().overview().done("finished")),
        show,
    )
}

fn starting_ratings(form: &Fields) -> Result<Vec<(EntrantId, Option<u16>)>> {
    let mut ratings = Vec::new();
    for (name, text) in form.pairs() {
        let Some(id) = name
            .strip_prefix(STARTING_RATING)
            .and_then(|id| id.parse().ok())
        else {
            continue;
        };
        let rating = match text.trim() {
            "" => None,
            typed => Some(
                typed
                    .parse()
                    .map_err(|_| fields::invalid("starting-rating", typed))?,
            ),
        };
        ratings.push((EntrantId(id), rating.filter(|rating| *rating > 0)));
    }
    Ok(ratings)
}

fn reopen(page: &Page) -> Result<Reply> {
    let reopened = lifecycle::reopen(&page.caller, page.slug(), page.form.raw("reason"));
    page.answer(
        reopened,
        Reply::redirect(page.event_urls().overview().done("reopened")),
        show,
    )
}

fn mend(page: &Page) -> Result<Reply> {
    page.answer(
        lifecycle::mend(&page.caller, page.slug()),
        Reply::redirect(page.event_urls().overview().done("saved")),
        overview::show,
    )
}

fn remove(page: &Page) -> Result<Reply> {
    let removed = lifecycle::set_removed(&page.caller, page.slug(), true, page.form.raw("reason"));
    page.answer(removed, Reply::redirect(page.event_urls().overview()), show)
}

fn restore(page: &Page) -> Result<Reply> {
    let restored = lifecycle::set_removed(&page.caller, page.slug(), false, "");
    page.answer(
        restored,
        Reply::redirect(page.event_urls().overview().done("restored")),
        overview::show,
    )
}
