//! Turns messages into English or Russian. The texts are in `templates/locales`, a file per feature.

use std::collections::HashMap;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, langid, static_loader};
use strum::{Display, EnumString, VariantArray};

use crate::domain::country::Country;
use crate::domain::message::{Argument, Message};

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
            };
            (*name, value)
        });
        self.look_up(message.key, Some(&arguments.collect()))
    }

    /// A text without arguments.
    pub fn get(self, key: &str) -> String {
        self.look_up(key, None)
    }

    pub fn country(self, country: &Country) -> &str {
        match self {
            Self::English => country.english(),
            Self::Russian => country.russian(),
        }
    }

    fn look_up(self, key: &str, arguments: Option<&HashMap<&str, FluentValue<'_>>>) -> String {
        let language = match self {
            Self::English => &ENGLISH,
            Self::Russian => &RUSSIAN,
        };
        // The brackets are what the tests look for on every page they open.
        LOCALES.lookup_single_language(language, key, arguments).unwrap_or_else(|_| format!("⟦{key}⟧"))
    }
}
