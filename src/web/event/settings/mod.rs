//! Creating an event and changing its settings.

mod form;

use askama::Template;

use strum::VariantArray;

use crate::app::event::lifecycle;
use crate::app::site::events;
use crate::app::{Result, today};
use crate::domain::event::{Event, Format, MOST_ROUNDS, Settings};
use crate::domain::id::FestivalId;
use crate::domain::message::Message;
use crate::domain::role::Role;
use crate::domain::rules::{self, Ruleset, Variant};
use crate::domain::setting::{Control, Declaration, Section};
use crate::domain::standings::{Preset, TieBreak};
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::edits::{self, Form};
use crate::web::view::page::{Page, Routes};
use crate::web::view::urls;
pub use form::{categories, chosen_rules, option_field, push_categories, push_rules};
use itertools::Itertools;

/// Rows offered for a mixed event's games, and for an order of tie-breaks.
const ROWS: usize = 6;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/new", new_event);
    routes.post("/events/new", create);
    routes.get("/events/{slug}/settings", edit);
    routes.post("/events/{slug}/settings", save);
}

type Choices = Vec<(String, String)>;

/// The settings that the template lays out by name. It draws all others from their declarations.
const HAND_DRAWN: [&str; 3] = ["name", "date", "series"];

struct Field {
    key: &'static str,
    control: Control,
    choices: Choices,
    /// The formats that have this setting. Empty if every event has it.
    formats: String,
}

#[derive(Template)]
#[template(path = "event/settings-form.html")]
struct SettingsForm<'a> {
    page: &'a Page,
    values: Fields,
    /// How many rounds can each be given a game.
    rounds: usize,
    series: Vec<String>,
    festivals: Choices,
}

impl<'a> SettingsForm<'a> {
    fn new(page: &'a Page, values: Fields, rounds: usize) -> Result<Self> {
        Ok(Self {
            page,
            values,
            rounds,
            series: events::series(&page.caller)?,
            festivals: page.festival_choices()?,
        })
    }

    /// The settings of some sections that a plain field can hold: the checkboxes, or all the others.
    fn fields(&self, sections: &[Section], checks: bool) -> Vec<Field> {
        let formats = Format::all();
        let mut declared = Settings::all_declarations();
        declared.retain(|declared| {
            sections.contains(&declared.section)
                && declared.control != Control::Own
                && (declared.control == Control::Check) == checks
                && !HAND_DRAWN.contains(&declared.key)
        });
        let field = |declared: Declaration| {
            let having = formats
                .iter()
                .filter(|format| format.declarations().contains(&declared));
            let choices = match &declared.control {
                Control::Choice { set, codes } => self.page.choices(set, codes),
                _ => Vec::new(),
            };
            Field {
                key: declared.key,
                formats: having.map(Format::kind).join(" "),
                control: declared.control,
                choices,
            }
        };
        declared.sort_by_key(|declared| {
            sections
                .iter()
                .position(|section| *section == declared.section)
        });
        declared.into_iter().map(field).collect()
    }

    fn games(&self) -> Choices {
        let known = self.page.game_choices().into_iter();
        let named = self.values.all("game").filter_map(|code| {
            let game = code
                .parse::<rules::Ruleset>()
                .ok()
                .filter(|game| game.variant().is_none())?;
            Some((code.to_owned(), self.page.say(game.title())))
        });
        known
            .chain(named)
            .chain([(
                form::OTHER_GAME.to_owned(),
                self.page.t("settings-other-game").to_string(),
            )])
            .collect()
    }

    fn games_with_options(&self) -> Vec<&'static Variant> {
        rules::catalogue()
            .into_iter()
            .filter(|game| !game.options.is_empty())
            .collect()
    }

    /// The values of a repeated field, and blank rows to add more.
    fn rows(&self, name: &str, at_least: usize) -> Vec<&str> {
        let mut rows: Vec<&str> = self.values.all(name).collect();
        rows.resize(
            rows.iter()
                .rposition(|value| !value.is_empty())
                .map_or(0, |last| last + 2)
                .max(at_least)
                .max(ROWS),
            "",
        );
        rows
    }

    fn game_rows(&self) -> Vec<&str> {
        self.rows("game", self.rounds)
    }

    fn presets(&self) -> Choices {
        self.labelled(Preset::VARIANTS, Preset::label)
    }

    fn tiebreaks(&self) -> Choices {
        self.labelled(&TieBreak::ALL, TieBreak::label)
    }

    fn labelled<T: Copy + ToString>(&self, values: &[T], label: fn(T) -> Message) -> Choices {
        values
            .iter()
            .map(|value| (value.to_string(), self.page.say(label(*value))))
            .collect()
    }
}

#[derive(Template)]
#[template(path = "event/new.html")]
struct NewEvent<'a> {
    page: &'a Page,
    form: SettingsForm<'a>,
}

fn new_event(page: &Page) -> Result<Reply> {
    page.caller.actor.require_organiser()?;
    let values = if page.is_answer() {
        page.form.clone()
    } else {
        let usual = Settings {
            date: Some(today()),
            games: rules::catalogue()
                .first()
                .map(|game| Ruleset::standard(game))
                .into_iter()
                .collect(),
            festival: page.query.optional("festival")?.map(FestivalId),
            ..Settings::default()
        };
        let mut values = usual.to_fields();
        values.push("lot", lifecycle::draw_lot()?);
        values
    };
    page.html(&NewEvent {
        page,
        form: SettingsForm::new(page, values, ROWS)?,
    })
}

fn create(page: &Page) -> Result<Reply> {
    let create = || {
        let lot = page
            .form
            .optional("lot")?
            .map_or_else(lifecycle::draw_lot, Ok)?;
        lifecycle::create(
            &page.caller,
            Settings {
                lot,
                ..Settings::default()
            }
            .with_fields(&page.form)?,
        )
    };
    match create() {
        Ok(slug) => Ok(Reply::redirect(urls::event(&slug).entries())),
        Err(error) => new_event(&page.refused(error)?),
    }
}

#[derive(Template)]
#[template(path = "event/settings.html")]
struct Edit<'a> {
    page: &'a Page,
    event: &'a Event,
    form: SettingsForm<'a>,
}

fn edit(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let rounds = usize::from(event.planned_rounds().min(MOST_ROUNDS));
    let form = SettingsForm::new(page, edits::shown(page, event.settings()), rounds)?;
    page.html(&Edit { page, event, form })
}

fn save(page: &Page) -> Result<Reply> {
    let saved = || -> Result<Settings> { Ok(page.event_as(Role::Organiser)?.settings().clone()) };
    match edits::sent(page, &saved()?)
        .and_then(|edit| lifecycle::configure(&page.caller, page.slug(), &edit))
    {
        Ok(()) => Ok(Reply::redirect(page.event_urls().settings().done("saved"))),
        Err(error) => edit(&edits::refused(page, error, &saved()?)?),
    }
}
