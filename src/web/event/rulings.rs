//! Rulings on entrants, and settling shared places by play-off or lot.

use askama::Template;
use strum::VariantArray;

use crate::app::event::rulings::{self, Settlement};
use crate::app::{Error, Result};
use crate::domain::event::{Entrant, Event, MedalRuling, Rulings};
use crate::domain::id::EntrantId;
use crate::domain::role::Role;
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::edits::{self, Form};
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

/// Shared places are offered from the top down. Those further down rarely need settling.
const TIES_OFFERED: usize = 5;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/rulings", show);
    routes.post("/events/{slug}/rulings", rule);
    routes.post("/events/{slug}/rulings/ties", settle_tie);
}

impl Form for Rulings {}

#[derive(Template)]
#[template(path = "event/rulings.html")]
struct RulingsPage<'a> {
    page: &'a Page,
    event: &'a Event,
    roster: &'a Roster<'a>,
    /// The entrant whose rulings are open for changing, with that form.
    chosen: Option<(&'a Person<'a>, Fields)>,
    ties: Vec<SharedPlace<'a>>,
    more_ties: usize,
}

struct SharedPlace<'a> {
    rank: u32,
    people: Vec<&'a Person<'a>>,
}

impl RulingsPage<'_> {
    fn ruled_on(&self) -> Vec<&Person<'_>> {
        let people = self.roster.people.iter();
        people
            .filter(|person| person.entrant.rulings != Rulings::default())
            .collect()
    }

    fn everyone(&self) -> Vec<(String, String)> {
        self.roster.choices(|_| true)
    }
}

impl SharedPlace<'_> {
    fn is_settled(&self) -> bool {
        self.people
            .iter()
            .all(|person| person.entrant.tie_order.is_some())
    }
}

fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let roster = &Roster::new(event);
    let chosen = page
        .query
        .optional("entrant")?
        .and_then(|id| roster.get(EntrantId(id)));
    let shared_place = |(rank, tied): (u32, Vec<&Entrant>)| {
        let mut people: Vec<_> = tied
            .iter()
            .filter_map(|entrant| roster.get(entrant.id))
            .collect();
        people.sort_by_key(|person| person.entrant.tie_order.map(|order| order.place));
        SharedPlace { rank, people }
    };
    let mut ties: Vec<SharedPlace<'_>> = event.ties().into_iter().map(shared_place).collect();
    let offered = if page.query.flag("all-ties") {
        ties.len()
    } else {
        TIES_OFFERED
    };
    let more_ties = ties.len().saturating_sub(offered);
    ties.truncate(offered);
    page.html(&RulingsPage {
        page,
        event,
        roster,
        chosen: chosen.map(|person| (person, edits::shown(page, &person.entrant.rulings))),
        ties,
        more_ties,
    })
}

fn rule(page: &Page) -> Result<Reply> {
    let saved = || -> Result<(EntrantId, Rulings)> {
        let event = page.event_as(Role::Organiser)?;
        let entrant = event
            .entrant(EntrantId(page.query.required("entrant")?))
            .ok_or(Error::NotFound)?;
        Ok((entrant.id, entrant.rulings.clone()))
    };
    let (id, current) = saved()?;
    let ruled = edits::sent(page, &current).and_then(|edit| {
        rulings::rule_on(
            &page.caller,
            page.slug(),
            id,
            &edit,
            page.form.raw("reason"),
        )
    });
    match ruled {
        Ok(()) => Ok(Reply::redirect(page.event_urls().rulings().done("saved"))),
        Err(error) => show(&edits::refused(page, error, &saved()?.1)?),
    }
}

fn settle_tie(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let settled = settlement(&page.form).and_then(|settlement| {
        rulings::settle_tie(
            &page.caller,
            page.slug(),
            &settlement,
            page.form.raw("reason"),
        )
    });
    page.answer(
        settled,
        Reply::redirect(page.event_urls().rulings().done("saved")),
        show,
    )
}

fn settlement(form: &Fields) -> Result<Settlement> {
    let tied: Vec<EntrantId> = form.list("tied")?.into_iter().map(EntrantId).collect();
    match form.raw("by") {
        "lot" => Ok(Settlement::Lot(tied)),
        "sharing" => Ok(Settlement::Shared(tied)),
        _ => {
            let places: Vec<u16> = form.list("play-off-place")?;
            if places.len() != tied.len() {
                return Err(message!("rulings-place-each").into());
            }
            Ok(Settlement::PlayOff(tied.into_iter().zip(places).collect()))
        }
    }
}
