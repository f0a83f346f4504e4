//! The options chosen for a game, and how its rules read each as a value of its own type.

use super::option::{RuleOption, Values};

/// Each of a game's options, with the place of its value among [`RuleOption::values`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choices(Vec<(&'static RuleOption, u8)>);

impl Choices {
    pub fn defaults(options: &'static [RuleOption]) -> Self {
        Self(options.iter().map(|option| (option, 0)).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static RuleOption, u8)> {
        self.0.iter().copied()
    }

    pub fn find_mut(&mut self, name: &str) -> Option<&mut (&'static RuleOption, u8)> {
        self.0.iter_mut().find(|(option, _)| option.name == name)
    }

    /// An option that the game does not offer is at its default.
    fn index(&self, wanted: &RuleOption) -> usize {
        let chosen = self.iter().find(|(option, _)| *option == wanted);
        chosen.map_or(0, |(_, index)| index.into())
    }
}

/// An option whose values are words, each standing for a `T`. Made by [`words`].
pub struct Words<T: 'static> {
    pub option: RuleOption,
    /// In the order of the words.
    pub meanings: &'static [T],
}

impl<T: Copy> Words<T> {
    pub fn read(&self, choices: &Choices) -> T {
        self.meanings[choices.index(&self.option)]
    }
}

/// The option's name, the key of its label, and each code with its meaning, the default first.
/// A code's label has the key `LABEL-CODE`.
macro_rules! words {
    ($name:literal, $label:literal, [$($code:literal => $meaning:expr),+ $(,)?]) => {
        $crate::domain::rules::choices::Words {
            option: $crate::domain::rules::option::RuleOption {
                name: $name,
                label: $label,
                values: $crate::domain::rules::option::Values::Words(
                    &[$(($code, concat!($label, "-", $code))),+],
                ),
            },
            meanings: &[$($meaning),+],
        }
    };
}
pub(super) use words;

pub struct Number {
    pub option: RuleOption,
}

impl Number {
    /// The first is the default.
    pub const fn among(name: &'static str, label: &'static str, numbers: &'static [u8]) -> Self {
        let values = Values::Numbers(numbers);
        Self {
            option: RuleOption {
                name,
                label,
                values,
            },
        }
    }

    pub const fn up_to(name: &'static str, label: &'static str, most: u8, default: u8) -> Self {
        let values = Values::UpTo { most, default };
        Self {
            option: RuleOption {
                name,
                label,
                values,
            },
        }
    }

    pub fn read(&self, choices: &Choices) -> u8 {
        self.option
            .values
            .number(choices.index(&self.option))
            .unwrap_or_default()
    }
}

pub struct Switch {
    pub option: RuleOption,
    default: bool,
}

impl Switch {
    pub const fn on(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, true)
    }

    pub const fn off(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, false)
    }

    const fn new(name: &'static str, label: &'static str, default: bool) -> Self {
        let values = Values::Switch { default };
        Self {
            option: RuleOption {
                name,
                label,
                values,
            },
            default,
        }
    }

    pub fn read(&self, choices: &Choices) -> bool {
        match choices.index(&self.option) {
            0 => self.default,
            _ => !self.default,
        }
    }
}
