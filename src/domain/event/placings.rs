//! The final placings and medals that finishing an event fixes.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use itertools::Itertools;

use super::{Category, Entrant, Event, Medal, MedalRuling, Placing, Refusal};
use crate::domain::id::EntrantId;
use crate::domain::medals;
use crate::domain::standings::Line;

impl Event {
    /// The medallists of a finished event, from gold down.
    pub fn medallists(&self, category: Option<&Category>) -> Vec<(Medal, &Entrant)> {
        if !self.finished {
            return Vec::new();
        }
        let medallists = self.entrants.iter().filter_map(|entrant| {
            let placing = entrant.placing.as_ref()?;
            Some((placing.medal_in(category)?, placing.rank, entrant))
        });
        let in_order = medallists.sorted_by_key(|(medal, rank, _)| (*medal, *rank));
        in_order
            .map(|(medal, _, entrant)| (medal, entrant))
            .collect()
    }

    /// Every category that an entrant is in.
    pub fn categories(&self) -> BTreeSet<&Category> {
        self.entrants
            .iter()
            .flat_map(|entrant| &entrant.categories)
            .collect()
    }

    /// False where only places or medallists are known.
    pub fn has_points(&self) -> bool {
        let mut placings = self
            .entrants
            .iter()
            .filter_map(|entrant| entrant.placing.as_ref());
        self.has_games() || placings.any(|placing| placing.points.is_some())
    }

    /// Whether it has been finished before, or its places were imported.
    pub fn has_placings(&self) -> bool {
        self.entrants
            .iter()
            .any(|entrant| entrant.placing.is_some())
    }

    /// Why the event cannot be finished yet, if anything. Only a knock-out must play all its rounds.
    pub fn ready_to_finish(&self) -> Result<(), Refusal> {
        if !self.has_games() && !self.has_placings() {
            return Err(Refusal::NothingPlayed);
        }
        self.ensure_decided()
    }

    pub(super) fn ensure_decided(&self) -> Result<(), Refusal> {
        self.ensure_settled()?;
        if self.has_games()
            && self
                .final_progress()
                .is_some_and(|progress| !progress.is_over)
        {
            return Err(Refusal::BracketUndecided);
        }
        Ok(())
    }

    /// Fixes the placings and awards the medals. An event that has placings but no games keeps those it has.
    /// The entered rating of anyone not placed before becomes the one that they would start the rating list with.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        if self.finished {
            return Ok(());
        }
        self.ready_to_finish()?;
        if self.faults().iter().any(|fault| fault.affects_places()) {
            return Err(Refusal::HasFaults);
        }
        self.discard_draft();
        let is_first_finish = !self.has_placings();
        let annulled = self.annulled();
        for (index, entrant) in self.entrants.iter_mut().enumerate() {
            let was_finished_with =
                entrant.placing.is_some() || entrant.rulings.expelled || annulled.contains(&index);
            if (is_first_finish || !was_finished_with) && entrant.starting_rating.is_none() {
                entrant.starting_rating = entrant.rating;
            }
        }
        if self.has_games() {
            self.fix_placings();
        }
        self.finished = true;
        Ok(())
    }

    /// With `None` the entrant starts where anyone without a rating does.
    pub fn set_starting_rating(
        &mut self,
        id: EntrantId,
        rating: Option<u16>,
    ) -> Result<(), Refusal> {
        self.entrant_mut(id)?.starting_rating = rating;
        Ok(())
    }

    pub fn mark_juniors(&mut self, is_junior: impl Fn(&Entrant) -> bool) {
        for entrant in &mut self.entrants {
            entrant.rated_as_junior = is_junior(entrant);
        }
    }

    pub fn reopen(&mut self) {
        self.finished = false;
    }

    pub(super) fn ensure_settled(&self) -> Result<(), Refusal> {
        for round in self.issued_rounds() {
            let unsettled = round
                .boards
                .iter()
                .filter(|board| !board.is_complete() || board.is_provisional());
            let tables = unsettled.map(|board| board.number).collect_vec();
            if !tables.is_empty() {
                return Err(Refusal::UnsettledBoards {
                    round: round.number,
                    tables,
                });
            }
        }
        Ok(())
    }

    /// What the games and the arbiter's rulings give each entrant, in order of start number.
    pub(super) fn earned_placings(&self) -> Vec<Option<Placing>> {
        let mut placings = vec![None; self.entrants.len()];
        for (line, medal) in self.podium(None) {
            let ruling = self.entrants[line.player].rulings.medal;
            placings[line.player] = Some(Placing {
                rank: line.rank,
                points: Some(line.points),
                medal: ruling.map_or(medal, MedalRuling::medal),
                category_medals: BTreeMap::new(),
            });
        }
        for category in &self.settings.podiums {
            for (line, medal) in self.podium(Some(category)) {
                if let (Some(placing), Some(medal)) = (&mut placings[line.player], medal) {
                    placing.category_medals.insert(category.clone(), medal);
                }
            }
        }
        placings
    }

    /// After a ruling. `before` holds the entrants as they were.
    pub(super) fn follow_rulings(&mut self, before: &[Entrant]) {
        if !self.has_games() {
            self.pass_on_listed_medals(before);
        } else if self.finished {
            self.fix_placings();
        }
    }

    /// After a finished event's categories have changed. The places and the main medals stay as they were announced.
    pub(super) fn award_category_medals(&mut self) {
        let earned = if self.finished && self.has_games() {
            self.earned_placings()
        } else {
            Vec::new()
        };
        for (index, entrant) in self.entrants.iter_mut().enumerate() {
            let Some(placing) = &mut entrant.placing else {
                continue;
            };
            if let Some(Some(earned)) = earned.get(index) {
                placing.category_medals.clone_from(&earned.category_medals);
            }
            placing
                .category_medals
                .retain(|category, _| entrant.categories.contains(category));
        }
    }

    fn fix_placings(&mut self) {
        let placings = self.earned_placings();
        for (entrant, placing) in self.entrants.iter_mut().zip(placings) {
            entrant.placing = placing;
        }
    }

    /// Where only places are known, a medal changes only if the ruling changes what its place earns.
    fn pass_on_listed_medals(&mut self, before: &[Entrant]) {
        let cancels = self.settings.shared_medal_cancels_next;
        let earned_before = medals_by_listed_place(before, cancels);
        let earned_now = medals_by_listed_place(&self.entrants, cancels);
        for ((entrant, before), now) in self.entrants.iter_mut().zip(earned_before).zip(earned_now)
        {
            if let Some(placing) = &mut entrant.placing
                && before != now
            {
                placing.medal = now;
            }
        }
    }

    /// Each line with the medal that its rank earns.
    fn podium(&self, category: Option<&Category>) -> Vec<(Line, Option<Medal>)> {
        let lines = self.earned_lines(category);
        let turned_up = self.turned_up();
        let progress = self.final_progress().unwrap_or_default();
        let is_in_the_running = |line: &&Line| {
            let id = self.entrants[line.player].id;
            turned_up.contains(&id) && !progress.forfeited.contains(&id)
        };
        let may_win = |line: &&Line| !self.entrants[line.player].rulings.bars_medals();
        let contenders = lines
            .iter()
            .filter(is_in_the_running)
            .filter(may_win)
            .collect_vec();

        let mut ranks = contenders.iter().map(|line| line.rank).collect_vec();
        if progress.is_over && category.is_none() {
            // A place on the podium that a forfeit has left empty is not filled from below.
            let is_held = |rank: &u32| {
                lines
                    .iter()
                    .filter(is_in_the_running)
                    .any(|line| line.rank == *rank)
            };
            ranks.extend((1..=3).filter(|rank| !is_held(rank)));
        }
        let awarded = medals::award(&ranks, self.settings.shared_medal_cancels_next);
        let mut medals = vec![None; self.entrants.len()];
        for (line, medal) in contenders.iter().zip(awarded) {
            medals[line.player] = medal;
        }
        lines
            .iter()
            .map(|line| (line.clone(), medals[line.player]))
            .collect()
    }

    /// Those who played a game or won one by forfeit. Nobody else wins a medal, however small the field.
    fn turned_up(&self) -> HashSet<EntrantId> {
        let mut present = HashSet::new();
        for board in self.issued_rounds().flat_map(|round| &round.boards) {
            if board.is_forfeited() {
                let winner = board.result().and_then(|result| result.winner());
                present.extend(winner.map(|seat| board.seats[seat.index()]));
            } else {
                present.extend(board.seats);
            }
        }
        present
    }
}

fn medals_by_listed_place(entrants: &[Entrant], shared_cancels_next: bool) -> Vec<Option<Medal>> {
    let rank = |entrant: &Entrant| match &entrant.placing {
        Some(placing) if !entrant.rulings.bars_medals() => Some(placing.rank),
        _ => None,
    };
    let ranks = entrants.iter().filter_map(rank).collect_vec();
    let mut awarded = medals::award(&ranks, shared_cancels_next).into_iter();
    let medal = |entrant: &Entrant| {
        let earned = rank(entrant).and_then(|_| awarded.next()?);
        entrant.rulings.medal.map_or(earned, MedalRuling::medal)
    };
    entrants.iter().map(medal).collect()
}
