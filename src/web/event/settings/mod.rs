//! Creating an event and changing its settings.

mod form;

use askama::Template;

use strum::VariantArray;

use crate::app::site::events;
use crate::app::{Result, today};
use crate::domain::event::{
    DrawnMatch, Event, Format, MatchScoring, Seeding, Settings, ThirdPlace,
};
use crate::domain::message::Message;
use crate::domain::role::Role;
use crate::domain::rules::{self, Variant};
use crate::domain::standings::{Preset, TieBreak};
use crate::web::Routes;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
pub use form::{categories, chosen_rules, option_field, push_categories, push_rules};

/// Rows offered for a mixed event's games, and for an order of tie-breaks.
const ROWS: usize = 6;

pub fn routes(routes: &mut Routes) {
    routes.get("/events/new", new_event);
    routes.post("/events/new", create);
    routes.get("/events/{slug}/settings", edit);
    routes.post("/events/{slug}/settings", save);
}

type Choices = Vec<(String, String)>;

#[derive(Template)]
#[template(path = "event/settings-form.html")]
struct SettingsForm<'a> {
    page: &'a Page,
    values: Fields,
    series: Vec<String>,
    festivals: Choices,
}

impl<'a> SettingsForm<'a> {
    /// Shows what was typed if it was refused, and otherwise `saved`.
    fn new(page: &'a Page, saved: impl FnOnce() -> Result<Fields>) -> Result<Self> {
        let values = if page.is_answer() {
            page.form.clone()
        } else {
            saved()?
        };
        Ok(Self {
            page,
            values,
            series: events::series(&page.caller)?,
            festivals: page.festival_choices()?,
        })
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
    fn rows(&self, name: &str) -> Vec<&str> {
        let mut rows: Vec<&str> = self.values.all(name).collect();
        rows.resize(
            rows.iter()
                .rposition(|value| !value.is_empty())
                .map_or(0, |last| last + 2)
                .max(ROWS),
            "",
        );
        rows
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
    let defaults = || {
        let mut values = form::write(&Settings {
            date: Some(today()),
            ..Settings::new(String::new())
        });
        // Left blank, these follow the game and the format that are chosen.
        ["game", "bye", "tiebreak-preset"]
            .iter()
            .for_each(|name| values.remove(name));
        values.push_some("game", rules::catalogue().first().map(|game| game.id));
        values.push_some("festival", page.query.text("festival"));
        values.push("lot", events::draw_lot()?);
        Ok(values)
    };
    page.html(&NewEvent {
        page,
        form: SettingsForm::new(page, defaults)?,
    })
}

fn create(page: &Page) -> Result<Reply> {
    let create = || {
        let lot = page
            .form
            .optional("lot")?
            .map_or_else(events::draw_lot, Ok)?;
        events::create(
            &page.caller,
            form::read(
                &page.form,
                Settings {
                    lot,
                    ..Settings::new(String::new())
                },
            )?,
        )
    };
    match create() {
        Ok(slug) => Ok(Reply::redirect(format!("/events/{slug}/entries"))),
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
    page.html(&Edit {
        page,
        event,
        form: SettingsForm::new(page, || Ok(form::write(event.settings())))?,
    })
}

fn save(page: &Page) -> Result<Reply> {
    let save = || {
        let saved = page.event_as(Role::Organiser)?.settings.clone();
        events::configure(&page.caller, page.slug(), form::read(&page.form, saved)?)
    };
    page.answer(save(), page.to_event("/settings?done=saved"), edit)
}
