//! Creating and changing a festival.

use std::collections::BTreeMap;

use askama::Template;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::site::events::Summary;
use crate::app::site::festivals;
use crate::app::{Result, today};
use crate::domain::festival::{Contest, Festival, Plan, Programme, Slot};
use crate::domain::setting::{Declared, Values};
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::edits::{self, Form};
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

const SLOT_FIELDS: [&str; 4] = ["starts-at", "weight", "kind-of-game", "field-size"];

pub fn routes(routes: &mut Routes) {
    routes.get("/festivals/new", show_new);
    routes.post("/festivals/new", create);
    routes.get("/festivals/{slug}/settings", show);
    routes.post("/festivals/{slug}/settings", save);
    routes.post("/festivals/{slug}/delete", |page| {
        page.answer(
            festivals::delete(&page.caller, page.slug()),
            Reply::redirect(urls::festivals()),
            show,
        )
    });
}

#[derive(Template)]
#[template(path = "festivals/edit.html")]
struct Edit<'a> {
    page: &'a Page,
    festival: Option<Festival>,
    events: Vec<Summary>,
    values: Fields,
}

impl Form for Programme {
    fn write_own(&self, form: &mut Fields) {
        form.push("place-points", self.plan.place_points.iter().join(" "));
        for (key, text) in self.values().iter().filter(|(key, _)| is_of_a_slot(key)) {
            form.push(key, text);
        }
    }

    fn read_own(&self, form: &Fields, values: &mut Values) -> Result<()> {
        // A comma followed by a space parts two values; one within a number is its decimal point.
        let points = form
            .raw("place-points")
            .replace(", ", " ")
            .replace(';', " ");
        values.set("place-points", points.split_whitespace().join("\n"));
        if !form.flag("ages-on") {
            values.set("ages-on", form.raw("starts"));
        }
        if form.raw("best") == "0" {
            values.set("best", "");
        }
        for (key, text) in form.pairs().filter(|(key, _)| is_of_a_slot(key)) {
            if key.starts_with("weight.") && text.trim().is_empty() {
                values.set(key, Slot::default().weight.to_string());
            } else {
                values.set(key, text);
            }
        }
        Ok(())
    }
}

fn is_of_a_slot(key: &str) -> bool {
    key.contains('.')
}

fn show_new(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let mut values = page.form.clone();
    if !values.flag("starts") {
        values.push("starts", today());
    }
    page.html(&Edit {
        page,
        festival: None,
        events: Vec::new(),
        values,
    })
}

fn show(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let festival = page.festival()?;
    let schedule = festivals::schedule(&page.caller, festival.id)?;
    page.html(&Edit {
        page,
        values: edits::shown(page, &festivals::programme(&page.caller, &festival)?),
        festival: Some(festival),
        events: schedule.into_iter().map(|(event, _)| event).collect(),
    })
}

fn create(page: &Page) -> Result<Reply> {
    let blank = Programme {
        plan: Plan {
            starts: today(),
            ..Plan::default()
        },
        slots: BTreeMap::new(),
    };
    match blank
        .with_fields(&page.form)
        .and_then(|typed| festivals::create(&page.caller, typed.plan))
    {
        Ok(festival) => Ok(Reply::redirect(urls::festival(&festival.slug).schedule())),
        Err(error) => show_new(&page.refused(error)?),
    }
}

fn save(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let id = page.festival()?.id;
    let saved = || festivals::programme(&page.caller, &page.festival()?);
    let edit = edits::sent(page, &saved()?);
    match edit.and_then(|edit| festivals::update(&page.caller, id, &edit)) {
        Ok(()) => Ok(Reply::redirect(
            urls::festival(page.slug()).schedule().done("saved"),
        )),
        Err(error) => show(&edits::refused(page, error, &saved()?)?),
    }
}
