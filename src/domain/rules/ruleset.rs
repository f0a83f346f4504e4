//! A game with its options chosen.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use itertools::Itertools;

use super::catalogue::{Kind, Variant, variant};
use super::choices::Choices;
use super::engine::Rules;
use super::option::{OptionValue, RuleOption, as_code};
use crate::domain::message::Message;
use crate::message;

/// A game with its options chosen, or a game that is only a name.
///
/// Its text is one stable line: the id, then each option that is not at its default.
///
/// ```
/// # use mancala_arbiter::domain::rules::Ruleset;
/// let ruleset = Ruleset::new("Калах", &[("seeds".into(), "6".into())]).unwrap();
/// assert_eq!(ruleset.to_string(), "kalah seeds=6");
/// assert_eq!(Ruleset::named("Layli Goobalay").to_string(), "other:Layli Goobalay");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset(Identity);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Identity {
    Known {
        variant: &'static Variant,
        choices: Choices,
    },
    Named {
        name: String,
        id: String,
    },
}

const NAMED: &str = "other:";

impl Ruleset {
    /// A known game, by id or name. Options left out have their defaults; of two with one name the later counts.
    ///
    /// # Errors
    /// If the game, an option or a value is unknown.
    pub fn new(game: &str, options: &[(String, String)]) -> Result<Self, Message> {
        let variant = variant(game).ok_or_else(|| message!("rules-unknown-game", name = game))?;
        options
            .iter()
            .try_fold(Self::standard(variant), |ruleset, (name, value)| {
                ruleset.with(name, value)
            })
    }

    /// A known game with its default options.
    pub fn standard(variant: &'static Variant) -> Self {
        Self(Identity::Known {
            variant,
            choices: Choices::defaults(variant.options),
        })
    }

    /// A known game if the name is one, and otherwise a game that has results only.
    pub fn named(name: &str) -> Self {
        variant(name).map_or_else(|| Self::results_only(name), Self::standard)
    }

    fn results_only(name: &str) -> Self {
        let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let name = words.filter(|word| !word.is_empty()).join(" ");
        Self(Identity::Named {
            id: name.to_lowercase(),
            name,
        })
    }

    /// The same game with one option set.
    ///
    /// # Errors
    /// If the game has no such option, or the option no such value.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, Message> {
        let code = as_code(name);
        if let Identity::Known { choices, .. } = &mut self.0
            && let Some((option, index)) = choices.find_mut(&code)
        {
            *index = option.index_of(value)?;
            return Ok(self);
        }
        let known = self.options().map(|(option, _)| option.name).join(", ");
        Err(if known.is_empty() {
            message!("rules-no-options", game = self.title(), option = name)
        } else {
            message!(
                "rules-unknown-option",
                game = self.title(),
                option = name,
                known = known
            )
        })
    }

    pub fn has_option(&self, name: &str) -> bool {
        let code = as_code(name);
        self.chosen().any(|(option, _)| option.name == code)
    }

    /// Names the game, and so its rating list. An organiser's own game goes by its name in lower case.
    pub fn game_id(&self) -> &str {
        match &self.0 {
            Identity::Known { variant, .. } => variant.id,
            Identity::Named { id, .. } => id,
        }
    }

    /// The catalogue's entry, unless an organiser named the game.
    pub fn variant(&self) -> Option<&'static Variant> {
        match self.0 {
            Identity::Known { variant, .. } => Some(variant),
            Identity::Named { .. } => None,
        }
    }

    pub fn title(&self) -> Message {
        match &self.0 {
            Identity::Known { variant, .. } => variant.title(),
            Identity::Named { name, .. } => message!("rules-game-named", name = name),
        }
    }

    /// Whether its records can be replayed.
    pub fn is_playable(&self) -> bool {
        self.variant()
            .is_some_and(|variant| variant.kind != Kind::ResultsOnly)
    }

    /// The seeds that the two stores can hold between them, if stores decide the game.
    pub fn total_seeds(&self) -> Option<u16> {
        self.rules()
            .filter(|rules| rules.shape().has_stores())
            .map(|rules| rules.start().total_seeds())
    }

    /// Whether the players set out their own seeds, so that a record must begin with a position.
    pub fn needs_setup(&self) -> bool {
        self.rules().is_some_and(|rules| rules.needs_setup())
    }

    /// Whether both players make the first move at once.
    pub fn opens_together(&self) -> bool {
        self.rules().is_some_and(|rules| rules.opens_together())
    }

    /// Every option with the value in force.
    pub fn options(&self) -> impl Iterator<Item = (&'static RuleOption, OptionValue)> {
        self.chosen()
            .filter_map(|(option, index)| Some((option, option.value(index)?)))
    }

    /// The exact rules in force, a line for each option.
    pub fn describe(&self) -> Vec<Message> {
        if !self.is_playable() {
            return vec![message!("rules-results-only")];
        }
        let line = |(option, value): (&RuleOption, OptionValue)| {
            message!(
                "rules-in-force",
                option = option.label(),
                value = value.label
            )
        };
        self.options().map(line).collect()
    }

    pub(super) fn rules(&self) -> Option<Arc<dyn Rules>> {
        match &self.0 {
            Identity::Known { variant, choices } => variant.rules.map(|make| make(choices)),
            Identity::Named { .. } => None,
        }
    }

    fn chosen(&self) -> impl Iterator<Item = (&'static RuleOption, u8)> {
        let choices = match &self.0 {
            Identity::Known { choices, .. } => Some(choices),
            Identity::Named { .. } => None,
        };
        choices.into_iter().flat_map(Choices::iter)
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Identity::Known { variant, .. } => out.write_str(variant.id)?,
            Identity::Named { name, .. } => write!(out, "{NAMED}{name}")?,
        }
        self.chosen()
            .filter(|&(_, index)| index != 0)
            .filter_map(|(option, index)| Some((option.name, option.value(index)?.code)))
            .try_for_each(|(name, code)| write!(out, " {name}={code}"))
    }
}

impl FromStr for Ruleset {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if let Some(name) = text.strip_prefix(NAMED) {
            return Ok(Self::results_only(name));
        }
        let mut words = text.split_whitespace();
        let standard = Self::new(words.next().unwrap_or_default(), &[])?;
        words.try_fold(standard, |ruleset, word| {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            ruleset.with(name, value)
        })
    }
}
