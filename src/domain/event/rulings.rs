//! An arbiter's rulings on people and on ties.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Entrant, Event, Refusal, TieOrder, TieSettler};
use crate::domain::edit::Edit;
use crate::domain::id::EntrantId;
use crate::domain::points::Points;

pub(super) const LARGEST_ADJUSTMENT: Points = Points::from_hundredths(100_000);

impl Event {
    /// Changes what has been ruled on an entrant. A finished event's placings follow.
    pub fn rule_on(&mut self, id: EntrantId, edit: &Edit) -> Result<(), Refusal> {
        let saved = &self.find_entrant(id)?.rulings;
        let mut rulings = edit.apply_to(saved)?;
        rulings.adjustment.take_if(|points| *points == Points::ZERO);
        if rulings == *saved {
            return Ok(());
        }
        let changes_points = rulings.adjustment != saved.adjustment;
        if changes_points && let Some(points) = rulings.adjustment {
            if !self.takes_adjustments() {
                return Err(Refusal::NoPoints);
            }
            if points.hundredths().abs() > LARGEST_ADJUSTMENT.hundredths() {
                return Err(Refusal::AdjustmentTooLarge);
            }
        }
        let before = self.entrants.clone();
        let is_outside_the_draw = self.missed_the_draw().contains(&id);
        let entrant = self.entrant_mut(id)?;
        entrant.rulings = rulings;
        // Lifting an expulsion cannot put someone into a draw that was fixed without them.
        if is_outside_the_draw && !entrant.has_left() {
            entrant.withdrawn = true;
        }
        if changes_points && self.format().pairs_on_results() {
            self.outdate_draft();
        }
        self.cancel_impossible_bookings();
        self.fit_draft_to_field();
        self.follow_rulings(&before);
        Ok(())
    }

    pub fn takes_adjustments(&self) -> bool {
        self.has_games() && self.format().elimination().is_none()
    }

    /// The groups who are level after every tie-break, from the top down, whether or not a play-off or a lot has parted
    /// them since. Each comes with the place that it shares.
    pub fn ties(&self) -> Vec<(u32, Vec<&Entrant>)> {
        if !self.has_games() {
            return Vec::new();
        }
        let lines = self.level_lines();
        let ties = lines
            .chunk_by(|one, other| one.rank == other.rank)
            .filter(|tie| tie.len() > 1);
        ties.map(|tie| {
            (
                tie[0].rank,
                tie.iter().map(|line| &self.entrants[line.player]).collect(),
            )
        })
        .collect()
    }

    /// Records the outcome of a play-off among all who share a place. Those given the same number stay level.
    pub fn settle_by_play_off(&mut self, order: &[(EntrantId, u16)]) -> Result<(), Refusal> {
        self.settle_tie(order, Some(TieSettler::PlayOff))
    }

    /// Draws lots among all who share a place, and parts those whom a play-off has left level. Drawing again gives
    /// the same order.
    pub fn settle_by_lot(&mut self, tied: &[EntrantId]) -> Result<(), Refusal> {
        let entrants: Vec<&Entrant> = tied.iter().map(|id| self.find_entrant(*id)).try_collect()?;
        let were_ordered_together = entrants
            .iter()
            .map(|entrant| Some(entrant.tie_order?.tie))
            .all_equal();
        let earlier = |entrant: &Entrant| {
            if were_ordered_together {
                entrant.tie_order
            } else {
                None
            }
        };
        let place = |entrant: &Entrant| earlier(entrant).map(|order| order.place);
        // Not the lot of the start numbers, or a tie would always go to the better seed.
        let drawn = entrants
            .iter()
            .sorted_by_key(|entrant| (place(entrant), entrant.lot(!self.settings.lot)));
        let order = drawn.map(|entrant| entrant.id).zip(1..).collect_vec();
        let sharing = entrants.iter().counts_by(|entrant| place(entrant));
        let alone = entrants
            .iter()
            .filter(|entrant| sharing.get(&place(entrant)) == Some(&1));
        let settled_before = alone
            .filter_map(|entrant| Some((entrant.id, earlier(entrant)?.by)))
            .collect_vec();

        self.settle_tie(&order, Some(TieSettler::Lot))?;
        for (id, by) in settled_before {
            if let Some(order) = &mut self.entrant_mut(id)?.tie_order {
                order.by = by;
            }
        }
        Ok(())
    }

    /// Lets them share the place again.
    pub fn unsettle(&mut self, tied: &[EntrantId]) -> Result<(), Refusal> {
        self.settle_tie(&tied.iter().map(|id| (*id, 1)).collect_vec(), None)
    }

    fn settle_tie(
        &mut self,
        order: &[(EntrantId, u16)],
        by: Option<TieSettler>,
    ) -> Result<(), Refusal> {
        let named: HashSet<EntrantId> = order.iter().map(|(id, _)| *id).collect();
        let is_the_tie = |tie: &[&Entrant]| {
            tie.len() == order.len() && tie.iter().all(|entrant| named.contains(&entrant.id))
        };
        if !self.ties().iter().any(|(_, tie)| is_the_tie(tie)) {
            return Err(Refusal::NotOneTie);
        }
        let before = self.entrants.clone();
        let tie = named.iter().min().copied().ok_or(Refusal::NotOneTie)?;
        for entrant in &mut self.entrants {
            // An earlier ruling that had any of them in it no longer orders one whole tie.
            entrant.tie_order.take_if(|earlier| earlier.tie == tie);
        }
        for (id, place) in order {
            self.entrant_mut(*id)?.tie_order = by.map(|by| TieOrder {
                by,
                tie,
                place: *place,
            });
        }
        self.follow_rulings(&before);
        Ok(())
    }
}
