//! Texts, dates and times in the page's language.

use std::fmt::Display;

use chrono::{Local, NaiveDate, NaiveDateTime, TimeZone};
use itertools::Itertools;

use super::page::Page;
use crate::domain::country::Country;
use crate::domain::event::{Category, UNKNOWN_ROUND};
use crate::domain::message::Message;
use crate::domain::points::Points;
use crate::domain::rules::{self, Ruleset};
use crate::message;
use crate::web::view::i18n::{Language, Phrase};

pub fn round_title(number: u16) -> Message {
    if number == UNKNOWN_ROUND {
        message!("round-unknown")
    } else {
        message!("round-title", round = number)
    }
}

impl Page {
    pub fn t(&self, key: &'static str) -> Phrase {
        Phrase(self.language, Message::new(key))
    }

    pub fn say(&self, message: impl AsRef<Message>) -> String {
        self.language.say(message.as_ref())
    }

    /// The text for one value of a closed set: `word("format", Format::Swiss)` is the text `format-swiss`.
    pub fn word(&self, set: &str, value: impl Display) -> String {
        self.language.get(&format!("{set}-{value}"))
    }

    /// Each value with its text, for a `<select>`.
    pub fn choices(&self, set: &str, values: &[impl Display]) -> Vec<(String, String)> {
        values
            .iter()
            .map(|value| (value.to_string(), self.word(set, value)))
            .collect()
    }

    /// The help under a field, if it has any.
    pub fn hint(&self, field: &str) -> Option<String> {
        self.language.find(&format!("hint-{field}"))
    }

    /// What the last action did, named by `?done=`.
    pub fn notice(&self) -> Option<String> {
        self.language
            .find(&format!("done-{}", self.query.text("done")?))
    }

    pub fn date(&self, date: &NaiveDate) -> String {
        self.language.date(*date)
    }

    /// By the server's clock, which in a hall is the hall's.
    pub fn time(&self, utc: &NaiveDateTime) -> String {
        Local.from_utc_datetime(utc).format("%H:%M").to_string()
    }

    pub fn date_and_time(&self, utc: &NaiveDateTime) -> String {
        format!(
            "{}, {}",
            self.date(&Local.from_utc_datetime(utc).date_naive()),
            self.time(utc)
        )
    }

    pub fn round_title(&self, number: &u16) -> Phrase {
        Phrase(self.language, round_title(*number))
    }

    pub fn country<'a>(&self, country: &'a Country) -> &'a str {
        self.language.country(country)
    }

    pub fn category(&self, category: &Category) -> String {
        match category {
            Category::Named(name) => name.clone(),
            standard => self.word("category", standard),
        }
    }

    /// With its sign.
    pub fn adjustment(&self, points: &Points) -> String {
        let signed = format!("{points:#}");
        let signed = signed
            .strip_prefix('-')
            .map_or_else(|| format!("+{signed}"), |size| format!("−{size}"));
        self.say(message!("ruled-adjustment", points = signed))
    }

    pub fn country_names(&self) -> Vec<String> {
        Country::all()
            .map(|country| self.country(&country).to_owned())
            .sorted()
            .collect()
    }

    pub fn games(&self, games: &[Ruleset]) -> String {
        games
            .iter()
            .map(|game| self.say(game.title()))
            .unique()
            .join(", ")
    }

    /// The games that an event can be held in.
    pub fn game_choices(&self) -> Vec<(String, String)> {
        rules::catalogue()
            .into_iter()
            .map(|game| (game.id.to_owned(), self.say(game.title())))
            .collect()
    }

    pub fn other_language(&self) -> Language {
        match self.language {
            Language::English => Language::Russian,
            Language::Russian => Language::English,
        }
    }
}
