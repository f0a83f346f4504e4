//! Who is there to be paired: checking in, withdrawing, returning and booking byes.

use std::collections::HashSet;

use super::{Entrant, Event, Refusal};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;

/// A change to whether an entrant is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// Also cancels the byes booked ahead.
    Withdraw,
    Return,
    /// Books a bye for a round still to come, or with `None` cancels it.
    Bye {
        round: u16,
        kind: Option<ByeKind>,
    },
}

impl Event {
    /// Someone who is here is paired, even if closing the check-in had left them out.
    pub fn check_in(&mut self, id: EntrantId, present: bool) -> Result<(), Refusal> {
        self.ensure_open()?;
        if present && self.find_entrant(id)?.has_left() {
            self.set_attendance(id, Attendance::Return)?;
        }
        self.entrant_mut(id)?.checked_in = present;
        Ok(())
    }

    /// Withdraws whoever has not checked in, before the first round. They can return at any time.
    pub fn close_check_in(&mut self) -> Result<(), Refusal> {
        self.ensure_open()?;
        if self.has_games() {
            return Ok(());
        }
        for entrant in self
            .entrants
            .iter_mut()
            .filter(|entrant| !entrant.checked_in)
        {
            entrant.withdrawn = true;
        }
        self.cancel_impossible_bookings();
        self.fit_draft_to_field();
        Ok(())
    }

    pub fn set_attendance(&mut self, id: EntrantId, attendance: Attendance) -> Result<(), Refusal> {
        self.ensure_open()?;
        match attendance {
            Attendance::Withdraw => {
                let entrant = self.entrant_mut(id)?;
                entrant.withdrawn = true;
                entrant.checked_in = false;
                self.cancel_impossible_bookings();
            }
            Attendance::Return => {
                self.ready_to_return(id)?;
                self.entrant_mut(id)?.withdrawn = false;
            }
            Attendance::Bye { round, kind } => self.book_bye(id, round, kind)?,
        }
        self.fit_draft_to_field();
        Ok(())
    }

    /// Why bringing an entrant back would not get them paired, if anything.
    pub fn ready_to_return(&self, id: EntrantId) -> Result<(), Refusal> {
        let entrant = self.find_entrant(id)?;
        if entrant.rulings.expelled {
            return Err(Refusal::Expelled(entrant.name.clone()));
        }
        if self.missed_the_draw().contains(&id) {
            return Err(Refusal::NotInTheDraw(entrant.name.clone()));
        }
        Ok(())
    }

    /// Those who lost the current round by forfeit and would be paired again.
    pub fn no_shows(&self) -> Vec<&Entrant> {
        if self.format().elimination().is_some() {
            return Vec::new();
        }
        let boards = self
            .published_rounds()
            .last()
            .into_iter()
            .flat_map(|round| &round.boards);
        let losers = boards
            .filter(|board| board.is_forfeited())
            .flat_map(|board| {
                let winner = board.result().and_then(|result| result.winner());
                board
                    .seats
                    .into_iter()
                    .filter(move |seat| board.side_of(*seat) != winner)
            });
        let entrants = losers.filter_map(|id| self.entrant(id));
        entrants
            .filter(|entrant| entrant.is_available(self.next_round()))
            .collect()
    }

    /// Those who were not there when a fixed draw was made.
    pub fn missed_the_draw(&self) -> HashSet<EntrantId> {
        let mut missed = HashSet::new();
        for group in self.current_groups() {
            if group.format.has_fixed_draw() && !group.rounds().is_empty() {
                let drawn: HashSet<EntrantId> = group.drawn_field().into_iter().collect();
                missed.extend(
                    group
                        .entrants()
                        .map(|entrant| entrant.id)
                        .filter(|id| !drawn.contains(id)),
                );
            }
        }
        missed
    }

    /// Those of someone who has left, and those that the format does not have.
    pub(super) fn cancel_impossible_bookings(&mut self) {
        let next = self.next_round();
        let bookable = self.format().bookable_byes();
        for entrant in &mut self.entrants {
            let has_left = entrant.has_left();
            entrant.byes.retain(|round, kind| {
                let is_booking = *round >= next && *kind != ByeKind::Allocated;
                !is_booking || !has_left && bookable.contains(kind)
            });
        }
    }

    fn book_bye(
        &mut self,
        id: EntrantId,
        round: u16,
        kind: Option<ByeKind>,
    ) -> Result<(), Refusal> {
        let entrant = self.find_entrant(id)?;
        let is_to_come =
            round >= self.next_round() && (kind.is_none() || round <= self.planned_rounds());
        if !is_to_come {
            return Err(Refusal::ByeRound(round));
        }
        match kind {
            Some(kind) if !self.format().bookable_byes().contains(&kind) => {
                Err(Refusal::ByeNotInThisFormat)
            }
            Some(_) if entrant.has_left() => Err(Refusal::Unavailable(entrant.name.clone())),
            None if entrant.byes.get(&round) == Some(&ByeKind::Allocated) => Ok(()),
            _ => {
                self.entrant_mut(id)?.set_bye(round, kind);
                Ok(())
            }
        }
    }
}
