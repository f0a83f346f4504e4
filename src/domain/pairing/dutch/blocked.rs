//! Why a round has no legal pairing, and what would give it one.

use itertools::Itertools;

use super::Relax;
use super::field::Field;
use crate::domain::message::Message;
use crate::domain::pairing::matching::{Matchings, Obstruction, Set, Shortcuts, set_of};
use crate::message;

const MOST_NAMES: usize = 12;

/// A proof that can be checked by eye: each group has an odd number of players and so needs an outlet,
/// and there are more groups than outlets.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the round has no legal pairing")]
pub struct NoPairing {
    /// No player of one group may meet a player of another.
    pub groups: Vec<Vec<usize>>,
    /// The only other players whom any of them may meet.
    pub outlets: Vec<usize>,
    /// Whether the bye is one more outlet: the field is odd and one of them may have it.
    pub bye_is_outlet: bool,
    /// The smallest changes that would each give a pairing, the mildest first.
    pub remedies: Vec<Remedy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// What to ask for, including whatever was relaxed already.
    pub relax: Relax,
}

impl NoPairing {
    pub(super) fn new(relax: Relax, field: &Field<'_>, obstruction: &Obstruction) -> Self {
        let graph = field.graph(relax);
        let mut singles = obstruction.outer.clone();
        for blossom in &obstruction.blossoms {
            singles.difference_with(blossom);
        }
        let singles = singles.ones().map(|vertex| set_of(graph.size(), [vertex]));
        let parts = singles.chain(obstruction.blossoms.iter().cloned());
        let parts = parts.filter(|part| field.bye().is_none_or(|bye| !part[bye]));
        let parts = parts.map(|part| (&graph.neighbours(&part) & &obstruction.inner, part));

        let rows = |set: &Set| {
            set.ones()
                .filter_map(|vertex| Some(field.players.get(vertex)?.row))
                .sorted()
                .collect()
        };
        let mut groups = Vec::new();
        let mut outlets = Set::with_capacity(graph.size());
        // The smallest parts with the fewest outlets make the shortest proof.
        for (reached, part) in parts
            .sorted_by_cached_key(|(reached, part)| reached.count_ones(..) + part.count_ones(..))
        {
            groups.push(rows(&part));
            outlets.union_with(&reached);
            if groups.len() > outlets.count_ones(..) {
                break;
            }
        }
        let bye_is_outlet = field.bye().is_some_and(|bye| outlets[bye]);
        Self {
            groups,
            outlets: rows(&outlets),
            bye_is_outlet,
            remedies: remedies(relax, field),
        }
    }

    /// The players who cannot all be paired.
    pub fn blockers(&self) -> Vec<usize> {
        self.groups.iter().flatten().copied().sorted().collect()
    }

    /// One or two sentences on who blocks the round.
    pub fn message(&self, name: impl Fn(usize) -> String) -> Message {
        let names = |players: &[usize]| {
            let names = players
                .iter()
                .take(MOST_NAMES)
                .map(|&player| name(player))
                .join("; ");
            message!(
                "dutch-names",
                names = names,
                more = players.len().saturating_sub(MOST_NAMES)
            )
        };
        let blockers = self.blockers();
        let outlets = names(&self.outlets);
        let ways_out = match (self.outlets.is_empty(), self.bye_is_outlet) {
            (true, false) if blockers.len() == 1 => {
                return message!("dutch-blocked-alone", name = names(&blockers));
            }
            (true, false) => return message!("dutch-blocked-closed", names = names(&blockers)),
            (true, true) => message!("dutch-outlets-bye"),
            (false, false) => message!("dutch-outlets-players", names = outlets),
            (false, true) => message!("dutch-outlets-both", names = outlets),
        };
        message!(
            "dutch-blocked-crowded",
            names = names(&blockers),
            left = self.groups.len(),
            outlets = ways_out
        )
    }
}

impl Remedy {
    /// Such as "allow a rematch".
    pub fn message(&self) -> Message {
        let changes = [
            (self.relax.first_move, message!("dutch-remedy-first-move")),
            (self.relax.second_bye, message!("dutch-remedy-second-bye")),
            (self.relax.kept_apart, message!("dutch-remedy-drop-apart")),
            (self.relax.rematch, message!("dutch-remedy-rematch")),
        ];
        let needed = changes
            .into_iter()
            .filter(|(is_needed, _)| *is_needed)
            .map(|(_, change)| change);
        let all =
            needed.reduce(|one, other| message!("dutch-remedy-both", one = one, other = other));
        all.unwrap_or_else(|| message!("dutch-remedy-none"))
    }
}

fn remedies(already_relaxed: Relax, field: &Field<'_>) -> Vec<Remedy> {
    let mildest_first: [fn(&mut Relax); 4] = [
        |relax| relax.first_move = true,
        |relax| relax.second_bye = true,
        |relax| relax.kept_apart = true,
        |relax| relax.rematch = true,
    ];
    let mut sufficient: Vec<Vec<usize>> = Vec::new();
    let mut remedies = Vec::new();
    for changes in (0..mildest_first.len()).powerset().skip(1) {
        let fewer_would_do = sufficient
            .iter()
            .any(|fewer| fewer.iter().all(|change| changes.contains(change)));
        if fewer_would_do {
            continue;
        }
        let mut relax = already_relaxed;
        for &change in &changes {
            mildest_first[change](&mut relax);
        }
        if Matchings::of(field.graph(relax), Shortcuts::Taken).is_ok() {
            sufficient.push(changes);
            remedies.push(Remedy { relax });
        }
    }
    remedies
}
