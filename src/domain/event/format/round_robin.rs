//! All play all, once or twice, by Berger's tables.

use super::Meeting;
use crate::declare;
use crate::domain::event::stage::Group;
use crate::domain::pairing::round_robin as berger;

declare! {
    pub struct RoundRobin {
        /// The games of someone who leaves before playing half of them count for nobody.
        annul_early_leavers: bool = true => "annul-early-leavers" in Ranking,
    }
}

pub fn rounds(group: &Group<'_>, cycles: usize) -> usize {
    berger::rounds(group.drawn_field().len()) * cycles
}

pub fn pair(group: &Group<'_>, cycles: usize) -> Vec<Meeting> {
    let field = group.drawn_field();
    let pairs = berger::pairs(field.len(), group.rounds().len(), cycles);
    let seated = pairs
        .into_iter()
        .map(|pair| pair.map(|index| field.get(index).copied()));
    seated.filter_map(Meeting::of).collect()
}

impl RoundRobin {
    /// FIDE's competition rules, 6.6.
    pub(super) fn annulled(&self, group: &Group<'_>, cycles: usize) -> Vec<usize> {
        let entrants = group.event.entrants();
        let mut leavers = group.members.clone();
        leavers.retain(|index| entrants[*index].has_left());
        if !self.annul_early_leavers || leavers.is_empty() {
            return Vec::new();
        }
        let field = group.drawn_field();
        let due = field.len().saturating_sub(1) * cycles;
        let rounds = group.rounds();
        leavers.retain(|index| {
            let id = entrants[*index].id;
            let boards = rounds.iter().filter_map(|round| round.board_of(id));
            let played = boards.filter(|board| !board.is_forfeited()).count();
            field.contains(&id) && played * 2 < due
        });
        leavers
    }
}
