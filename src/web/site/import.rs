//! Importing a file: choosing it, the preview with its questions, and the confirmation.

use askama::Template;
use strum::VariantArray;

use crate::app::import::{self, ListKind, Options, Report, Status};
use crate::app::site::demo;
use crate::app::storage::uploads::{self, Upload};
use crate::app::{Error, Result};
use crate::domain::id::FestivalId;
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::formats::import::{Column, ColumnRead};
use crate::formats::table::{Table, column_letters};
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;

/// Each blank file's name and headings.
const TEMPLATES: [(&str, &str); 5] = [
    (
        "entrants",
        "Name,Country,Club,Rating,Category,Date of birth",
    ),
    (
        "results",
        "Round,Board,First,Second,Result,First seeds,Second seeds",
    ),
    ("placings", "Place,Name,Country,Medal"),
    ("ratings", "Name,Country,Rating"),
    ("history", "Event,Date,Variant,Round,First,Second,Result"),
];
const EVENTS_SHOWN: usize = 100;

pub fn routes(routes: &mut Routes) {
    routes.get("/import", choose);
    routes.post("/import", send);
    routes.get("/import/templates/{kind}", template);
    routes.post("/import/olympiad-medals", |page| {
        page.answer(
            demo::add_olympiad_medals(&page.caller),
            Reply::redirect(urls::medals().done("imported")),
            choose,
        )
    });
}

fn template(page: &Page) -> Result<Reply> {
    let (name, headings) = TEMPLATES
        .iter()
        .find(|(name, _)| *name == page.raw_parameter("kind"))
        .ok_or(Error::NotFound)?;
    page.file(name, &Table::new(headings.split(',')))
}

#[derive(Template)]
#[template(path = "import/choose.html")]
struct Choose<'a> {
    page: &'a Page,
    values: Fields,
    /// The name of the event to import into.
    into: Option<String>,
}

fn target(page: &Page) -> Result<Option<String>> {
    match page.fields().text("into") {
        Some(slug) => Ok(Some(
            crate::app::site::events::view_as(&page.caller, &slug, Role::Organiser)?
                .event
                .settings()
                .name
                .clone(),
        )),
        None => page.caller.actor.require_organiser().map(|()| None),
    }
}

fn choose(page: &Page) -> Result<Reply> {
    let mut values = page.fields().clone();
    if page.query.holds("list-kind", ListKind::Placings) {
        values.push(
            "cells",
            page.t("import-placings-start").to_string() + "\n1; \n2; \n3; ",
        );
    }
    page.html(&Choose {
        page,
        into: target(page)?,
        values,
    })
}

#[derive(Template)]
#[template(path = "import/preview.html")]
struct Preview<'a> {
    page: &'a Page,
    upload: &'a Upload,
    into: Option<String>,
    report: Report,
    festivals: Vec<(String, String)>,
}

impl Preview<'_> {
    fn column_choices(&self) -> Vec<(String, String)> {
        Column::all()
            .map(|column| {
                (
                    column.to_string(),
                    self.page.say(column.label(self.report.layout)),
                )
            })
            .collect()
    }

    fn heading(&self, index: &usize, column: &ColumnRead) -> String {
        format!("{} · {}", column_letters(*index), column.heading)
    }

    fn has_no_games(&self) -> bool {
        self.report.events.iter().all(|event| event.boards == 0) || self.page.form.flag("list-kind")
    }

    fn changes_nothing(&self) -> bool {
        let Report {
            findings,
            events,
            ratings,
            ..
        } = &self.report;
        findings.is_clear()
            && events.iter().all(|event| event.status == Status::Unchanged)
            && ratings.iter().all(|(_, count)| *count == 0)
    }
}

fn send(page: &Page) -> Result<Reply> {
    let into = target(page)?;
    let upload = match receive(page) {
        Ok(upload) => upload,
        Err(error) => return choose(&page.refused(error)?),
    };
    let run = |options: Options| match page.form.flag("apply")
        && page.form.raw("previewed") == settings(&page.form)
    {
        true => import::apply(&page.caller, &upload.name, &upload.bytes, &options)
            .map(|report| (report.findings.is_clear(), report)),
        // What is applied must be what was shown, so a changed form is previewed again.
        false => {
            import::preview(&page.caller, &upload.bytes, &options).map(|report| (false, report))
        }
    };
    let (page, report) = match options(&page.form).and_then(run) {
        Ok((true, report)) => {
            return uploads::discard(&page.caller, &upload).map(|()| onwards(&report));
        }
        Ok((false, report)) => (page.clone(), report),
        Err(error) => (page.refused(error)?, Report::default()),
    };
    page.html(&Preview {
        page: &page,
        upload: &upload,
        into,
        report,
        festivals: page.festival_choices()?,
    })
}

/// What the form says about the file, as a text to compare.
fn settings(form: &Fields) -> String {
    let names = [
        "event-name",
        "game",
        "date",
        "festival",
        "finish",
        "list-kind",
    ];
    let mut chosen = Fields::default();
    for name in names {
        chosen.push(name, form.raw(name));
    }
    for (index, column) in chosen_columns(form) {
        chosen.push(&index.to_string(), column);
    }
    chosen.encode()
}

/// Only those that the organiser has set, now or earlier: the others are worked out afresh.
fn chosen_columns(form: &Fields) -> impl Iterator<Item = (usize, Column)> {
    form.pairs().filter_map(|(name, value)| {
        Some((
            name.strip_prefix("column-")?.parse().ok()?,
            value.parse().ok()?,
        ))
    })
}

fn receive(page: &Page) -> Result<Upload> {
    match (
        page.form.text("ticket"),
        &page.upload,
        page.form.raw("cells"),
    ) {
        (Some(ticket), ..) => uploads::fetch(&page.caller, &ticket),
        (None, Some(file), _) => {
            uploads::keep(&page.caller, file.name.clone(), file.bytes.to_vec())
        }
        (None, None, cells) if cells.trim().is_empty() => {
            Err(message!("import-nothing-sent").into())
        }
        (None, None, cells) => uploads::keep(
            &page.caller,
            page.t("import-pasted").to_string(),
            cells.into(),
        ),
    }
}

pub fn options(form: &Fields) -> Result<Options> {
    let answers = form.pairs().filter_map(|(name, answer)| {
        Some((name.strip_prefix("answer-")?.to_owned(), answer.to_owned()))
    });
    Ok(Options {
        event: form.text("event-name"),
        into: form.text("into"),
        game: form.optional::<Ruleset>("game")?,
        date: form.optional("date")?,
        festival: form.optional("festival")?.map(FestivalId),
        finish: form.flag("finish"),
        list: form.optional("list-kind")?,
        columns: chosen_columns(form).collect(),
        answers: answers.collect(),
    })
}

fn onwards(report: &Report) -> Reply {
    let url = match (report.events.as_slice(), &report.ratings) {
        ([event], _) if event.boards == 0 && !event.finished => urls::event(&event.slug).entries(),
        ([event], _) => urls::event(&event.slug).overview(),
        (_, Some((list, _))) => urls::rating_list(list),
        _ => urls::events(),
    };
    Reply::redirect(url.done("imported"))
}
