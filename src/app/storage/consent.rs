//! Consequences come first. A change that undoes something announced is saved only once its author has seen that.

use std::collections::HashMap;

use itertools::Itertools;

use crate::app::access::secret;
use crate::domain::event::{Change, Difference, Event, replace_mentions};
use crate::domain::id::PlayerId;

/// What the author of a change has agreed to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Consent {
    #[default]
    Unasked,
    /// To the consequences that a [`Proposal`] with this token showed, and to no others.
    Shown(String),
    /// For a change whose very purpose moves players in the standings.
    ToMovePlaces,
    /// For a change that has a preview of its own, or a script that insists.
    ToAnything,
}

/// What would follow from a change that has not been saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub consequences: Vec<NamedChange>,
    pub token: String,
    pub needs_reason: bool,
}

/// A change with names in place of players' ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedChange {
    pub change: Change,
    /// Whom it is about: one player, or the two of a game.
    pub players: Option<String>,
}

impl Consent {
    /// What must still be put to the author, if anything.
    pub(in crate::app) fn withheld_from(
        &self,
        difference: &Difference,
        events: [&Event; 2],
        has_reason: bool,
    ) -> Option<Proposal> {
        if difference.consequences.is_empty() {
            return None;
        }
        let token = secret::hash(&format!("{:?}", difference.consequences));
        let needs_reason = difference.needs_reason();
        let is_given = match self {
            Self::Unasked => false,
            Self::Shown(shown) => *shown == token && (has_reason || !needs_reason),
            Self::ToMovePlaces => difference.only_moves_places(),
            Self::ToAnything => true,
        };
        if is_given {
            return None;
        }
        Some(Proposal {
            consequences: NamedChange::all(&difference.consequences, events),
            token,
            needs_reason,
        })
    }
}

impl NamedChange {
    pub(in crate::app) fn new(change: &Change, name: impl Fn(PlayerId) -> String) -> Self {
        let players = change
            .player
            .into_iter()
            .chain(change.opponent)
            .map(&name)
            .join(" – ");
        Self {
            players: (!players.is_empty()).then_some(players),
            change: Change {
                before: replace_mentions(&change.before, &name),
                after: replace_mentions(&change.after, &name),
                ..change.clone()
            },
        }
    }

    /// With the names under which the players are entered, before or after the changes.
    pub(in crate::app) fn all(changes: &[Change], events: [&Event; 2]) -> Vec<Self> {
        let entrants = events.into_iter().flat_map(Event::entrants);
        let names: HashMap<PlayerId, &str> = entrants
            .map(|entrant| (entrant.player, entrant.name.as_str()))
            .collect();
        let name = |player: PlayerId| names.get(&player).copied().unwrap_or_default().to_owned();
        changes
            .iter()
            .map(|change| Self::new(change, name))
            .collect()
    }
}
