//! A form or a query string as it was typed, so that a refused form can be shown again unchanged.
//!
//! A field's name is also its label: `rounds` is labelled by the text `field-rounds`.

use std::fmt::Display;
use std::str::FromStr;

use crate::app::Result;
use crate::domain::message::{Argument, Message};
use crate::domain::name;
use crate::message;

const MOST_FIELDS: usize = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// `None` if there are more fields than any form has.
    pub fn parse(encoded: &[u8]) -> Option<Self> {
        let mut fields = Self::default();
        for (name, value) in form_urlencoded::parse(encoded) {
            if fields.0.len() == MOST_FIELDS {
                return None;
            }
            fields.push(&name, value);
        }
        Some(fields)
    }

    pub fn encode(&self) -> String {
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish()
    }

    pub fn push(&mut self, name: &str, value: impl Display) {
        // PostgreSQL cannot store NUL, and nobody types one.
        self.0
            .push((name.to_owned(), value.to_string().replace('\0', "")));
    }

    pub fn push_some(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.push(name, value);
        }
    }

    /// Sets a checkbox.
    pub fn push_flag(&mut self, name: &str, checked: bool) {
        if checked {
            self.push(name, "on");
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(field, _)| field != name);
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.pairs()
            .filter(move |(field, _)| *field == name)
            .map(|(_, value)| value)
    }

    /// Exactly as sent; empty if it was not.
    pub fn raw(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    pub fn holds(&self, name: &str, value: impl Display) -> bool {
        let value = value.to_string();
        self.all(name).any(|held| held == value)
    }

    /// One tidy line, unless it is blank.
    pub fn text(&self, name: &str) -> Option<String> {
        Some(name::tidy(self.raw(name))).filter(|text| !text.is_empty())
    }

    pub fn flag(&self, name: &str) -> bool {
        !matches!(self.raw(name), "" | "false")
    }

    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        Ok(self.text(name).map(|text| parse(name, &text)).transpose()?)
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.optional(name)?
            .ok_or_else(|| message!("error-field-missing", field = label(name)).into())
    }

    /// Every value of a repeated field that is not blank.
    pub fn list<T: FromStr>(&self, name: &str) -> Result<Vec<T>> {
        Ok(self
            .all(name)
            .map(str::trim)
            .filter(|text| !text.is_empty())
            .map(|text| parse(name, text))
            .collect::<Result<_, _>>()?)
    }
}

fn parse<T: FromStr>(name: &str, text: &str) -> Result<T, Message> {
    text.parse().map_err(|_| invalid(name, text))
}

/// Says that a field cannot hold what was typed into it.
pub fn invalid(name: &str, text: &str) -> Message {
    let value: String = text.chars().take(40).collect();
    message!("error-field-invalid", field = label(name), value = value)
}

fn label(name: &str) -> Argument {
    Argument::Key(format!("field-{name}"))
}
