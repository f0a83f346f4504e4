//! Pairing a round: the draft and its explanation, attendance, and what to do when no pairing is legal.

mod attendance;
mod by_hand;
mod reasons;

use std::collections::HashSet;

use askama::Template;

use super::rounds::Lineup;
use crate::app::Result;
use crate::app::event::rounds;
use crate::app::site::events;
use crate::domain::event::{Event, Format, Leeway, MOST_ROUNDS};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::ByeKind;
use crate::domain::pairing::dutch::{NoPairing, Relax, Remedy};
use crate::domain::role::Role;
use crate::web::Routes;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};
use attendance::Away;
use reasons::Reasons;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/pairing", show);
    routes.post("/events/{slug}/pairing", pair);
    routes.post("/events/{slug}/pairing/publish", publish);
    routes.post("/events/{slug}/pairing/discard", discard);
    routes.post("/events/{slug}/pairing/swap", swap);
    routes.post("/events/{slug}/pairing/by-hand", by_hand::pair);
    routes.post("/events/{slug}/pairing/take-back", take_back);
    routes.post("/events/{slug}/pairing/seat", seat_late);
    routes.post("/events/{slug}/pairing/clock", set_clock);
    routes.post("/events/{slug}/attendance", attendance::change);
}

#[derive(Template)]
#[template(path = "event/pairing.html")]
struct Pairing<'a> {
    page: &'a Page,
    event: &'a Event,
    /// The state of the event that this page shows.
    revision: i64,
    roster: &'a Roster<'a>,
    draft: Option<Lineup<'a>>,
    reasons: Reasons,
    obstacle: Option<Message>,
    impossible: Option<NoPairing>,
    away: Vec<Away<'a>>,
}

impl Pairing<'_> {
    fn is_swiss(&self) -> bool {
        self.event.settings.format == Format::Swiss
    }

    fn who_blocks(&self, why: &NoPairing) -> Message {
        why.message(|player| {
            self.roster
                .people
                .get(player)
                .map(Person::label)
                .unwrap_or_default()
        })
    }

    /// The rules that a remedy bends, as [`pair`] reads them.
    fn bent(&self, Remedy { relax }: &Remedy) -> Vec<&'static str> {
        let rules = [
            ("first-move", relax.first_move),
            ("rematch", relax.rematch),
            ("second-bye", relax.second_bye),
            ("kept-apart", relax.kept_apart),
        ];
        rules
            .into_iter()
            .filter_map(|(rule, is_bent)| is_bent.then_some(rule))
            .collect()
    }

    fn rounds_to_come(&self) -> Vec<(String, String)> {
        let rounds = self.event.next_round()..=self.event.planned_rounds().min(MOST_ROUNDS);
        rounds
            .map(|round| (round.to_string(), round.to_string()))
            .collect()
    }

    fn not_withdrawn(&self) -> Vec<(String, String)> {
        self.roster.choices(|entrant| !entrant.withdrawn)
    }

    fn available(&self) -> Vec<(String, String)> {
        let next = self.event.next_round();
        self.roster.choices(|entrant| entrant.is_available(next))
    }

    fn without_board(&self) -> Vec<(String, String)> {
        let free: HashSet<EntrantId> = self
            .event
            .without_board()
            .iter()
            .map(|entrant| entrant.id)
            .collect();
        self.roster.choices(|entrant| free.contains(&entrant.id))
    }
}

fn show(page: &Page) -> Result<Reply> {
    show_with(page, None)
}

fn show_with(page: &Page, impossible: Option<NoPairing>) -> Result<Reply> {
    let loaded = events::view_as(&page.caller, page.slug(), Role::Organiser)?;
    let event = &*loaded.event;
    let roster = &Roster::new(event);
    page.html(&Pairing {
        page,
        event,
        revision: loaded.revision,
        roster,
        draft: event.draft().map(|draft| Lineup::new(event, draft, roster)),
        reasons: Reasons::new(event, roster),
        obstacle: event.ready_to_pair().err(),
        impossible,
        away: attendance::away(event, roster),
    })
}

/// Carries out a form about the round that it names, and comes back to this page.
fn act(page: &Page, then: &str, action: impl FnOnce(u16) -> Result<()>) -> Result<Reply> {
    page.answer(
        page.form.required("round").and_then(action),
        page.back_or(page.to_event(then)),
        show,
    )
}

fn pair(page: &Page) -> Result<Reply> {
    let bent = |rule: &str| page.form.holds("bend", rule);
    let relax = Relax {
        first_move: bent("first-move"),
        rematch: bent("rematch"),
        second_bye: bent("second-bye"),
        kept_apart: bent("kept-apart"),
    };
    let leeway = Leeway { relax };
    match page
        .form
        .required("round")
        .and_then(|round| rounds::pair(&page.caller, page.slug(), round, leeway))
    {
        Ok(None) => Ok(page.to_event("/pairing")),
        Ok(impossible) => show_with(page, impossible),
        Err(error) => show(&page.refused(error)?),
    }
}

fn publish(page: &Page) -> Result<Reply> {
    let desk = format!(
        "/rounds/{}/desk?done=published",
        page.form
            .optional::<u16>("round")
            .ok()
            .flatten()
            .unwrap_or(1)
    );
    act(page, &desk, |round| {
        rounds::publish(
            &page.caller,
            page.slug(),
            round,
            page.form.required("seen")?,
        )
    })
}

fn discard(page: &Page) -> Result<Reply> {
    act(page, "/pairing", |round| {
        rounds::discard(&page.caller, page.slug(), round)
    })
}

fn take_back(page: &Page) -> Result<Reply> {
    act(page, "/pairing?done=taken-back", |round| {
        rounds::take_back(&page.caller, page.slug(), round)
    })
}

fn set_clock(page: &Page) -> Result<Reply> {
    act(page, "/pairing", |round| {
        rounds::set_clock(&page.caller, page.slug(), round, page.form.flag("running"))
    })
}

fn swap(page: &Page) -> Result<Reply> {
    act(page, "/pairing?done=swapped", |_| {
        let (one, other) = (
            EntrantId(page.form.required("swap-one")?),
            EntrantId(page.form.required("swap-other")?),
        );
        rounds::swap(
            &page.caller,
            page.slug(),
            page.form.required("seen")?,
            one,
            other,
        )
    })
}

fn seat_late(page: &Page) -> Result<Reply> {
    act(page, "/pairing?done=seated", |round| {
        let (first, second) = (
            EntrantId(page.form.required("seat-first")?),
            page.form.optional("seat-second")?.map(EntrantId),
        );
        rounds::seat_late(&page.caller, page.slug(), round, first, second)
    })
}
