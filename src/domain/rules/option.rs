//! A point on which the rules of a game differ from place to place.

use itertools::Itertools;

use crate::domain::message::Message;
use crate::message;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct RuleOption {
    /// As in `--rule NAME=VALUE`.
    pub name: &'static str,
    pub(super) label: &'static str,
    pub(super) values: Values,
}

/// What an option may be set to. The default is the first, unless it is named.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Values {
    /// Each code with the key of its label.
    Words(&'static [(&'static str, &'static str)]),
    Numbers(&'static [u8]),
    UpTo {
        most: u8,
        default: u8,
    },
    Switch {
        default: bool,
    },
}

impl Values {
    /// The number at this place in the list, if the values are numbers.
    pub fn number(&self, index: usize) -> Option<u8> {
        match *self {
            Self::Numbers(numbers) => numbers.get(index).copied(),
            Self::UpTo { most, default } => {
                let others = (1..=most).filter(|&value| value != default);
                std::iter::once(default).chain(others).nth(index)
            }
            Self::Words(_) | Self::Switch { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionValue {
    pub code: String,
    pub label: Message,
}

impl RuleOption {
    pub fn label(&self) -> Message {
        Message::new(self.label)
    }

    /// Every allowed value, the default first.
    pub fn values(&self) -> Vec<OptionValue> {
        (0..=u8::MAX).map_while(|index| self.value(index)).collect()
    }

    pub(super) fn value(&self, index: u8) -> Option<OptionValue> {
        let number = |value: u8| OptionValue {
            code: value.to_string(),
            label: message!("rules-number", value = value),
        };
        let index = usize::from(index);
        match self.values {
            Values::Words(words) => words.get(index).map(|&(code, label)| OptionValue {
                code: code.to_owned(),
                label: Message::new(label),
            }),
            Values::Numbers(_) | Values::UpTo { .. } => self.values.number(index).map(number),
            Values::Switch { default } => [default, !default].get(index).map(|&on| OptionValue {
                code: on.to_string(),
                label: if on {
                    message!("rules-yes")
                } else {
                    message!("rules-no")
                },
            }),
        }
    }

    /// The place among [`Self::values`] of a value as someone typed it.
    pub(super) fn index_of(&self, typed: &str) -> Result<u8, Message> {
        let code = as_code(typed);
        let code = match (&self.values, code.as_str()) {
            (Values::Switch { .. }, "on" | "yes" | "1") => "true",
            (Values::Switch { .. }, "off" | "no" | "0") => "false",
            (_, code) => code,
        };
        let values = self.values();
        if let Some((_, index)) = values
            .iter()
            .zip(0..=u8::MAX)
            .find(|(value, _)| value.code == code)
        {
            return Ok(index);
        }
        let allowed = match self.values {
            Values::UpTo { most, .. } => format!("1–{most}"),
            _ => values.iter().map(|value| &value.code).join(", "),
        };
        Err(message!(
            "rules-unknown-value",
            option = self.name,
            value = typed,
            allowed = allowed
        ))
    }
}

/// `Grand-Slam` means `grand_slam`.
pub(super) fn as_code(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['-', ' '], "_")
}
