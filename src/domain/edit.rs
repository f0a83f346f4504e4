//! A change that says what it saw. Only what its author changed is applied, and only over what they saw.

use super::message::{Argument, Message};
use super::setting::{Declared, Values};
use crate::message;

/// ```
/// # use mancala_arbiter::domain::{edit::Edit, event::Settings};
/// let opened = Settings::new("Invented Open".to_owned());
/// let saved_meanwhile = Settings { public: false, ..opened.clone() };
/// let old_tab = Edit::new(&opened, &Settings { round_minutes: Some(40), ..opened.clone() });
/// let merged = old_tab.apply_to(&saved_meanwhile).unwrap();
/// assert_eq!((merged.public, merged.round_minutes), (false, Some(40)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    seen: Values,
    changed: Values,
}

/// A field that someone else changed while this edit was being made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub key: String,
    pub saved: String,
    pub yours: String,
}

impl Edit {
    pub fn new<T: Declared>(seen: &T, wanted: &T) -> Self {
        let seen = seen.values();
        let changed = wanted.values().differing_from(&seen);
        Self { seen, changed }
    }

    /// As if its author had seen `saved`. It is for showing a form again after a clash.
    pub fn laid_over<T: Declared>(&self, saved: &T) -> T {
        saved
            .clone()
            .with(&self.changed)
            .unwrap_or_else(|_| saved.clone())
    }

    pub fn apply_to<T: Declared>(&self, saved: &T) -> Result<T, Vec<Clash>> {
        let now = saved.values();
        let clash = |key: &str, yours: &str| Clash {
            key: key.to_owned(),
            saved: now.get(key).unwrap_or_default().to_owned(),
            yours: yours.to_owned(),
        };
        let mut clashes = Vec::new();
        for (key, yours) in self.changed.iter() {
            let is_as_seen = now.get(key) == self.seen.get(key);
            if !is_as_seen && now.get(key) != Some(yours) {
                clashes.push(clash(key, yours));
            }
        }
        if !clashes.is_empty() {
            return Err(clashes);
        }
        let merged = saved.clone().with(&self.changed);
        merged.map_err(|unreadable| vec![clash(unreadable.key, &unreadable.text)])
    }
}

impl Clash {
    pub fn message(&self) -> Message {
        let shown = |text: &str| match text {
            "" => "—".to_owned(),
            "on" => "✓".to_owned(),
            _ => text.replace('\n', ", "),
        };
        let field = self
            .key
            .split_once('.')
            .map_or(self.key.as_str(), |(field, _)| field);
        message!(
            "conflict-field",
            field = Argument::Key(format!("field-{field}")),
            saved = shown(&self.saved),
            yours = shown(&self.yours)
        )
    }
}
