//! One entrant's details.

use askama::Template;

use crate::app::event::entries;
use crate::app::{Error, Result};
use crate::domain::event::{Event, Particulars};
use crate::domain::id::EntrantId;
use crate::domain::role::Role;
use crate::domain::setting::{Text, Values};
use crate::web::event::settings;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::edits::{self, Form};
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

impl Form for Particulars {
    fn write_own(&self, form: &mut Fields) {
        settings::push_categories(form, &self.categories);
    }

    fn read_own(&self, form: &Fields, values: &mut Values) -> Result<()> {
        values.set("categories", settings::categories(form)?.to_text());
        // Other programs write 0 for "none".
        for key in ["rating", "fixed-table"] {
            if form.optional::<u16>(key)? == Some(0) {
                values.set(key, "");
            }
        }
        Ok(())
    }
}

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
    let mut values = edits::shown(page, &person.entrant.particulars());
    if !values.flag("number-was") {
        values.push("start-number", person.number);
        values.push("number-was", person.number);
    }
    page.html(&Entry {
        page,
        event,
        person,
        values,
    })
}

pub fn save(page: &Page) -> Result<Reply> {
    let id = EntrantId(page.parameter("entrant")?);
    let saved = || -> Result<Particulars> {
        let event = page.event_as(Role::Organiser)?;
        Ok(event.entrant(id).ok_or(Error::NotFound)?.particulars())
    };
    let save = || {
        let edit = edits::sent(page, &saved()?)?;
        let is_renumbered = page.form.raw("start-number") != page.form.raw("number-was");
        let number = if is_renumbered {
            page.form.optional("start-number")?
        } else {
            None
        };
        entries::edit(&page.caller, page.slug(), id, &edit, number)
    };
    match save() {
        Ok(()) => Ok(Reply::redirect(page.event_urls().entries().done("saved"))),
        Err(error) => show(&edits::refused(page, error, &saved()?)?),
    }
}

pub fn strike_off(page: &Page) -> Result<Reply> {
    let id = EntrantId(page.parameter("entrant")?);
    page.answer(
        entries::strike_off(&page.caller, page.slug(), id),
        Reply::redirect(page.event_urls().entries().done("struck-off")),
        show,
    )
}
