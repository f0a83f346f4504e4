//! The entry list: adding, checking in and editing entrants.

mod edit;

use askama::Template;

use crate::app::Result;
use crate::app::event::entries::{self, Entered, Newcomer, Who};
use crate::domain::event::{Event, Particulars};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::player::{MOST_CANDIDATES, Player};
use crate::domain::role::Role;
use crate::formats::name_list::{self, Listed};
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::edits::Form;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

/// The rest are asked once these are answered.
const MOST_QUESTIONS: usize = 50;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/entries", list);
    routes.post("/events/{slug}/entries", add);
    routes.post("/events/{slug}/entries/known", add_known);
    routes.post("/events/{slug}/entries/check-in", check_in);
    routes.post("/events/{slug}/entries/close-check-in", close_check_in);
    routes.get("/events/{slug}/entries/{entrant}", edit::show);
    routes.post("/events/{slug}/entries/{entrant}", edit::save);
    routes.post("/events/{slug}/entries/{entrant}/delete", edit::strike_off);
}

#[derive(Template)]
#[template(path = "event/entries.html")]
struct Entries<'a> {
    page: &'a Page,
    event: &'a Event,
    people: Vec<&'a Person<'a>>,
    known: Vec<Player>,
    checked_in: usize,
    /// Who was passed over just now, being in the event already.
    already_in: Vec<String>,
}

fn list(page: &Page) -> Result<Reply> {
    list_with(page, Vec::new())
}

fn list_with(page: &Page, already_in: Vec<String>) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let roster = Roster::new(event);
    let mut people = roster.people.iter().collect();
    page.arrange(&mut people, |person| person);
    let known = entries::candidates(&page.caller, page.slug(), page.query.raw("known"))?;
    let checked_in = event
        .entrants()
        .iter()
        .filter(|entrant| entrant.checked_in)
        .count();
    page.html(&Entries {
        page,
        event,
        people,
        known,
        checked_in,
        already_in,
    })
}

#[derive(Template)]
#[template(path = "event/questions.html")]
struct Questions<'a> {
    page: &'a Page,
    event: &'a Event,
    questions: Vec<(usize, &'a Particulars, Vec<Player>)>,
    later: usize,
}

fn add(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let entered = newcomers(&page.form, event).and_then(|newcomers| {
        Ok((
            entries::enter(&page.caller, page.slug(), newcomers.clone())?,
            newcomers,
        ))
    });
    match entered {
        Ok((Entered::Done { already_in, .. }, _)) if already_in.is_empty() => {
            Ok(page.back_or(Reply::redirect(page.event_urls().entries().done("entered"))))
        }
        Ok((Entered::Done { already_in, .. }, _)) => list_with(&page.without_form(), already_in),
        Ok((Entered::Questions(questions), newcomers)) => {
            let about = |(index, candidates): (usize, Vec<Player>)| {
                Some((index, &newcomers.get(index)?.particulars, candidates))
            };
            page.html(&Questions {
                page,
                event,
                later: questions.len().saturating_sub(MOST_QUESTIONS),
                questions: questions
                    .into_iter()
                    .take(MOST_QUESTIONS)
                    .filter_map(about)
                    .collect(),
            })
        }
        Err(error) => list(&page.refused(error)?),
    }
}

/// A pasted list, or one person's form, with any answers to "which of these is it?".
fn newcomers(form: &Fields, event: &Event) -> Result<Vec<Newcomer>> {
    let listed = name_list::read(form.raw("list")).into_iter();
    let mut all: Vec<Particulars> = listed
        .map(
            |Listed {
                 name,
                 country,
                 club,
                 rating,
             }| Particulars {
                name,
                country,
                club,
                rating,
                ..Particulars::default()
            },
        )
        .collect();
    if form.text("name").is_some() {
        all.push(Particulars::default().with_fields(form)?);
    }
    if all.is_empty() {
        return Err(message!("entries-nobody").into());
    }
    let new = Who::New {
        seen: form
            .optional("last-entrant")?
            .map_or(event.last_entrant_id(), EntrantId),
    };
    let unsaid = if form.flag("namesake") {
        new
    } else {
        Who::Unsaid
    };
    let mut newcomers: Vec<Newcomer> = all
        .into_iter()
        .map(|particulars| Newcomer {
            particulars,
            who: unsaid,
        })
        .collect();
    for (name, answer) in form.pairs() {
        if let Some(newcomer) = name
            .strip_prefix("who-")
            .and_then(|index| newcomers.get_mut(index.parse::<usize>().ok()?))
        {
            newcomer.who = answer.parse().map_or(new, |id| Who::Known(PlayerId(id)));
        }
    }
    Ok(newcomers)
}

fn add_known(page: &Page) -> Result<Reply> {
    let add = || {
        let ids: Vec<PlayerId> = page
            .form
            .list("player")?
            .into_iter()
            .map(PlayerId)
            .collect();
        entries::enter_known(&page.caller, page.slug(), &ids).map(drop)
    };
    page.answer(
        add(),
        Reply::redirect(page.event_urls().entries().done("entered")),
        list,
    )
}

fn check_in(page: &Page) -> Result<Reply> {
    let check_in = || {
        entries::check_in(
            &page.caller,
            page.slug(),
            EntrantId(page.form.required("entrant")?),
            page.form.flag("present"),
        )
    };
    page.answer(
        check_in(),
        page.back_or(Reply::redirect(page.event_urls().entries())),
        list,
    )
}

fn close_check_in(page: &Page) -> Result<Reply> {
    page.answer(
        entries::close_check_in(&page.caller, page.slug()),
        Reply::redirect(page.event_urls().pairing()),
        list,
    )
}
