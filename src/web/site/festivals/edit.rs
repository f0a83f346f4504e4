//! Creating and changing a festival.

use std::collections::HashMap;

use askama::Template;
use chrono::NaiveTime;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::site::events::Summary;
use crate::app::site::festivals;
use crate::app::{Result, today};
use crate::domain::festival::{Contest, Festival, Plan, Slot};
use crate::domain::id::EventId;
use crate::domain::medals::AgeLimits;
use crate::domain::name;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

const SLOT_FIELDS: [&str; 4] = ["starts-at", "weight", "kind-of-game", "field-size"];

pub fn routes(routes: &mut Routes) {
    routes.get("/festivals/new", show);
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

fn show(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let festival = if page.slug().is_empty() {
        None
    } else {
        Some(page.festival()?)
    };
    let schedule = festival
        .as_ref()
        .map(|festival| festivals::schedule(&page.caller, festival.id))
        .transpose()?
        .unwrap_or_default();
    let mut values = page.form.clone();
    if !page.form.flag("starts") {
        match &festival {
            Some(festival) => write(&mut values, &festival.plan, &schedule),
            None => values.push("starts", today()),
        }
    }
    page.html(&Edit {
        page,
        festival,
        events: schedule.into_iter().map(|(event, _)| event).collect(),
        values,
    })
}

fn write(form: &mut Fields, plan: &Plan, schedule: &[(Summary, Slot)]) {
    form.push("title", &plan.name);
    form.push("starts", plan.starts);
    form.push_some("venue", plan.venue.as_ref());
    form.push("ages-on", plan.ages.on);
    form.push_some("junior-up-to", plan.ages.junior_up_to);
    form.push_some("senior-from", plan.ages.senior_from);
    form.push_some("contest", plan.contest);
    form.push_some("best", plan.best);
    form.push("place-points", plan.place_points.iter().join(" "));
    for (event, slot) in schedule {
        let texts = [
            slot.starts.map(|time| time.format("%H:%M").to_string()),
            Some(slot.weight.to_string()),
            slot.category.clone(),
            slot.field.map(|size| size.to_string()),
        ];
        for (name, text) in SLOT_FIELDS.iter().zip(texts) {
            form.push_some(&format!("{name}.{}", event.id), text);
        }
    }
}

fn read(form: &Fields) -> Result<Plan> {
    let starts = form.required("starts")?;
    // A comma followed by a space parts two values; one within a number is its decimal point.
    let mut points = Fields::default();
    let typed = form.raw("place-points").replace(", ", " ");
    for value in typed.split([' ', ';']) {
        points.push("place-points", value);
    }
    Ok(Plan {
        name: form.required("title")?,
        starts,
        venue: form.text("venue"),
        ages: AgeLimits {
            on: form.optional("ages-on")?.unwrap_or(starts),
            junior_up_to: form.optional("junior-up-to")?,
            senior_from: form.optional("senior-from")?,
        },
        contest: form.optional("contest")?,
        best: form.optional("best")?.filter(|best| *best > 0),
        place_points: points.list("place-points")?,
    })
}

/// A slot's fields end in their event's id, as in `weight.12`.
fn slots(form: &Fields) -> Result<HashMap<EventId, Slot>> {
    let mut rows: HashMap<EventId, Fields> = HashMap::new();
    for (field, value) in form.pairs() {
        if let Some((name, id)) = field.split_once('.')
            && let Ok(id) = id.parse()
        {
            rows.entry(EventId(id)).or_default().push(name, value);
        }
    }
    let slot = |(id, row): (EventId, Fields)| {
        let category = row
            .text("kind-of-game")
            .map(|text| text.chars().take(name::LONGEST).collect());
        let weight = row
            .optional::<u8>("weight")?
            .map_or(Slot::default().weight, u16::from);
        Ok((
            id,
            Slot {
                starts: row.optional::<NaiveTime>("starts-at")?,
                weight,
                category,
                field: row.optional("field-size")?,
            },
        ))
    };
    rows.into_iter().map(slot).collect()
}

fn create(page: &Page) -> Result<Reply> {
    match read(&page.form).and_then(|plan| festivals::create(&page.caller, plan)) {
        Ok(festival) => Ok(Reply::redirect(urls::festival(&festival.slug).schedule())),
        Err(error) => show(&page.refused(error)?),
    }
}

fn save(page: &Page) -> Result<Reply> {
    let save = || {
        festivals::update(
            &page.caller,
            page.slug(),
            read(&page.form)?,
            &slots(&page.form)?,
        )
    };
    page.answer(
        save(),
        Reply::redirect(urls::festival(page.slug()).schedule().done("saved")),
        show,
    )
}
