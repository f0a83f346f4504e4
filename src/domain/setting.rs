//! Settings, declared once. Forms, the history, the database and files all go by the declaration, and hold each setting
//! as a key and a text.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::str::FromStr;

use chrono::{NaiveDate, NaiveTime};
use itertools::Itertools;

use super::country::Country;
use super::name;
use super::points::Points;

/// What a setting is about, which decides where a form shows it and what changing it can affect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// What the thing is called, when it is held and who sees it.
    General,
    /// What it belongs to.
    Listing,
    Format,
    Scoring,
    Pairing,
    Ranking,
    /// Set by the program.
    Internal,
}

/// How a form asks for a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Check,
    Number,
    Decimal,
    Text,
    Date,
    /// One of these codes. Their texts have keys that begin with `set`.
    Choice {
        set: &'static str,
        codes: Vec<&'static str>,
    },
    /// The form has a part of its own for it.
    Own,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub key: &'static str,
    pub section: Section,
    pub control: Control,
}

/// Settings as texts, by key. A list has an item a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values(Vec<(String, String)>);

impl Values {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter()
            .find(|(known, _)| *known == key)
            .map(|(_, text)| text)
    }

    pub fn set(&mut self, key: &str, text: impl Into<String>) {
        self.0.retain(|(known, _)| known != key);
        self.0.push((key.to_owned(), text.into()));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// Those that `other` lacks or has another text for.
    #[must_use]
    pub fn differing_from(&self, other: &Self) -> Self {
        self.iter()
            .filter(|(key, text)| other.get(key) != Some(text))
            .collect()
    }
}

impl<K: Into<String>, T: Into<String>> FromIterator<(K, T)> for Values {
    fn from_iter<I: IntoIterator<Item = (K, T)>>(pairs: I) -> Self {
        Self(
            pairs
                .into_iter()
                .map(|(key, text)| (key.into(), text.into()))
                .collect(),
        )
    }
}

/// A text that is no value of its setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub key: &'static str,
    pub text: String,
}

/// A struct made by [`declare!`](crate::declare).
pub trait Declared: Clone {
    fn declarations() -> Vec<Declaration>;

    fn values(&self) -> Values;

    /// Takes the settings that `values` has, and leaves the others.
    fn take(&mut self, values: &Values) -> Result<(), Unreadable>;

    fn with(mut self, values: &Values) -> Result<Self, Unreadable> {
        self.take(values)?;
        Ok(self)
    }
}

/// The type of a declared field.
pub trait Setting {
    fn control() -> Control;

    fn write(&self, key: &'static str, values: &mut Values);

    fn read(&mut self, key: &'static str, values: &Values) -> Result<(), Unreadable>;
}

/// A value that is one text.
pub trait Text: Sized {
    fn control() -> Control;

    fn to_text(&self) -> String;

    fn from_text(text: &str) -> Option<Self>;
}

impl<T: Text> Setting for T {
    fn control() -> Control {
        <T as Text>::control()
    }

    fn write(&self, key: &'static str, values: &mut Values) {
        values.set(key, self.to_text());
    }

    fn read(&mut self, key: &'static str, values: &Values) -> Result<(), Unreadable> {
        if let Some(text) = values.get(key) {
            *self = T::from_text(text.trim()).ok_or_else(|| Unreadable {
                key,
                text: text.to_owned(),
            })?;
        }
        Ok(())
    }
}

/// Declares a struct whose every field is a setting, with its key, its section and its default.
#[macro_export]
macro_rules! declare {
    ($(#[$about:meta])* pub struct $name:ident {
        $($(#[$field_about:meta])* $field:ident: $kind:ty = $default:expr => $key:literal in $section:ident,)+
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            $($(#[$field_about])* pub $field: $kind,)+
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl $crate::domain::setting::Declared for $name {
            fn declarations() -> Vec<$crate::domain::setting::Declaration> {
                use $crate::domain::setting::{Declaration, Section, Setting};
                vec![$(Declaration { key: $key, section: Section::$section, control: <$kind as Setting>::control() },)+]
            }

            fn values(&self) -> $crate::domain::setting::Values {
                let mut values = $crate::domain::setting::Values::default();
                $($crate::domain::setting::Setting::write(&self.$field, $key, &mut values);)+
                values
            }

            fn take(
                &mut self,
                values: &$crate::domain::setting::Values,
            ) -> Result<(), $crate::domain::setting::Unreadable> {
                $($crate::domain::setting::Setting::read(&mut self.$field, $key, values)?;)+
                Ok(())
            }
        }
    };
}

/// Lets an enum with codes be a setting. Its cases are labelled by the texts `SET-CODE`.
#[macro_export]
macro_rules! choice {
    ($kind:ty, $set:literal) => {
        impl $crate::domain::setting::Text for $kind {
            fn control() -> $crate::domain::setting::Control {
                let cases = <Self as strum::VariantArray>::VARIANTS.iter();
                $crate::domain::setting::Control::Choice {
                    set: $set,
                    codes: cases.map(Into::into).collect(),
                }
            }

            fn to_text(&self) -> String {
                self.to_string()
            }

            fn from_text(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    };
}

macro_rules! parsed {
    ($($kind:ty => $control:ident),+) => {$(
        impl Text for $kind {
            fn control() -> Control {
                Control::$control
            }

            fn to_text(&self) -> String {
                self.to_string()
            }

            fn from_text(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )+};
}

parsed!(u8 => Number, u16 => Number, u32 => Number, i32 => Number, NaiveDate => Date);

/// With a sign, as an adjustment has.
impl Text for Points {
    fn control() -> Control {
        Control::Decimal
    }

    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        match text.strip_prefix(['-', '−', '–']) {
            Some(size) => Some(Self::ZERO - size.parse().ok()?),
            None => text.strip_prefix('+').unwrap_or(text).parse().ok(),
        }
    }
}

impl Text for NaiveTime {
    fn control() -> Control {
        Control::Text
    }

    fn to_text(&self) -> String {
        self.format("%H:%M").to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Text for bool {
    fn control() -> Control {
        Control::Check
    }

    fn to_text(&self) -> String {
        if *self { "on" } else { "" }.to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        match text {
            "on" | "true" => Some(true),
            "" | "false" => Some(false),
            _ => None,
        }
    }
}

impl Text for String {
    fn control() -> Control {
        Control::Text
    }

    fn to_text(&self) -> String {
        self.clone()
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(name::tidy(text))
    }
}

impl Text for Country {
    fn control() -> Control {
        Control::Text
    }

    fn to_text(&self) -> String {
        self.typed().to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::parse(text)
    }
}

/// Blank is `None`.
impl<T: Text> Text for Option<T> {
    fn control() -> Control {
        <T as Text>::control()
    }

    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        if name::tidied(text).is_empty() {
            return Some(None);
        }
        T::from_text(text).map(Some)
    }
}

impl<T: Display + FromStr> Text for Vec<T> {
    fn control() -> Control {
        Control::Own
    }

    fn to_text(&self) -> String {
        self.iter().join("\n")
    }

    fn from_text(text: &str) -> Option<Self> {
        text.lines().map(|line| line.parse().ok()).collect()
    }
}

impl<T: Display + FromStr + Ord> Text for BTreeSet<T> {
    fn control() -> Control {
        Control::Own
    }

    fn to_text(&self) -> String {
        self.iter().join("\n")
    }

    fn from_text(text: &str) -> Option<Self> {
        Some(Vec::from_text(text)?.into_iter().collect())
    }
}
