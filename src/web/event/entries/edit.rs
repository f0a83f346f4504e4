//! One entrant's details.

use askama::Template;

use crate::app::event::entries;
use crate::app::{Error, Result};
use crate::domain::event::Event;
use crate::domain::id::EntrantId;
use crate::domain::role::Role;
use crate::web::event::settings;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};

#[derive(Template)]
#[template(path = "event/entry.html")]
struct Entry<'a> {
    page: &'a Page,
    event: &'a Event,
    person: &'a Person<'a>,
    values: Fields,
}

pub fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let roster = Roster::new(event);
    let person = roster
        .get(EntrantId(page.parameter("entrant")?))
        .ok_or(Error::NotFound)?;
    let values = if page.form.flag("number-was") {
        page.form.clone()
    } else {
        fields(person)
    };
    page.html(&Entry {
        page,
        event,
        person,
        values,
    })
}

fn fields(person: &Person<'_>) -> Fields {
    let (entrant, mut form) = (person.entrant, Fields::default());
    form.push("name", &entrant.name);
    form.push_some(
        "country",
        entrant.country.as_ref().map(|country| country.typed()),
    );
    form.push_some("club", entrant.club.as_ref());
    form.push_some("family", entrant.family.as_ref());
    form.push_some("rating", entrant.rating);
    form.push_some("fixed-table", entrant.fixed_table);
    form.push("start-number", person.number);
    form.push("number-was", person.number);
    settings::push_categories(&mut form, &entrant.categories);
    form
}

pub fn save(page: &Page) -> Result<Reply> {
    let save = || {
        let number = page
            .form
            .optional("start-number")?
            .filter(|_| page.form.raw("start-number") != page.form.raw("number-was"));
        entries::edit(
            &page.caller,
            page.slug(),
            EntrantId(page.parameter("entrant")?),
            super::particulars(&page.form)?,
            number,
        )
    };
    page.answer(save(), page.to_event("/entries?done=saved"), show)
}

pub fn strike_off(page: &Page) -> Result<Reply> {
    let id = EntrantId(page.parameter("entrant")?);
    page.answer(
        entries::strike_off(&page.caller, page.slug(), id),
        page.to_event("/entries?done=struck-off"),
        show,
    )
}
