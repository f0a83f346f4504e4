//! Turns messages into English or Russian. The texts are in `templates/locales`, a file per feature.

use std::collections::HashMap;
use std::fmt;

use chrono::{Datelike, NaiveDate};
use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, langid, static_loader};
use strum::{Display, EnumString, VariantArray};

use crate::domain::country::Country;
use crate::domain::message::{Argument, Message};
use crate::message;

static_loader! {
    static LOCALES = {
        locales: "./templates/locales",
        fallback_language: "en",
        // Isolation marks would end up in terminals and files. Pages isolate names with markup instead.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

static ENGLISH: LanguageIdentifier = langid!("en");
static RUSSIAN: LanguageIdentifier = langid!("ru");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "ru")]
    Russian,
}

impl Language {
    pub fn say(self, message: &Message) -> String {
        let arguments = message.arguments.iter().map(|(name, argument)| {
            let value = match argument {
                Argument::Text(text) => FluentValue::from(text.as_str()),
                Argument::Number(number) => FluentValue::from(number),
                Argument::Message(inner) => FluentValue::from(self.say(inner)),
                Argument::Key(key) => FluentValue::from(self.get(key)),
            };
            (*name, value)
        });
        self.look_up(message.key, Some(&arguments.collect()))
    }

    /// A text without arguments.
    pub fn get(self, key: &str) -> String {
        self.look_up(key, None)
    }

    /// For a key that came from outside, and may be no text's.
    pub fn find(self, key: &str) -> Option<String> {
        LOCALES
            .lookup_single_language::<&str>(self.identifier(), key, None)
            .ok()
    }

    pub fn date(self, date: NaiveDate) -> String {
        self.say(&message!(
            "date-long",
            day = date.day(),
            month = date.month(),
            year = date.year().to_string()
        ))
    }

    pub fn country(self, country: &Country) -> &str {
        match self {
            Self::English => country.english(),
            Self::Russian => country.russian(),
        }
    }

    fn look_up(self, key: &str, arguments: Option<&HashMap<&str, FluentValue<'_>>>) -> String {
        // The brackets are what the tests look for on every page they open.
        LOCALES
            .lookup_single_language(self.identifier(), key, arguments)
            .unwrap_or_else(|_| format!("⟦{key}⟧"))
    }

    fn identifier(self) -> &'static LanguageIdentifier {
        match self {
            Self::English => &ENGLISH,
            Self::Russian => &RUSSIAN,
        }
    }
}

/// A text on its way into a page: `{{ page.t("round-title").with("round", 3) }}`.
pub struct Phrase(pub(in crate::web) Language, pub(in crate::web) Message);

impl Phrase {
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Self {
        Self(self.0, self.1.with(name, value))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.say(&self.1))
    }
}
