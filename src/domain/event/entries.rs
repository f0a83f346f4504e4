//! Who takes part, under which start number, and in which rounds.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use super::{Entrant, Event, Format, MOST_ENTRANTS, Seeding};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::outcome::ByeKind;
use crate::message;

/// A change to whether an entrant is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Withdraw,
    Return,
    /// Books a bye for a round still to come, or with `None` cancels it.
    Bye {
        round: u16,
        kind: Option<ByeKind>,
    },
}

impl Event {
    pub fn next_entrant_id(&self) -> EntrantId {
        EntrantId(
            self.entrants
                .iter()
                .map(|entrant| entrant.id.0)
                .max()
                .unwrap_or(0)
                .saturating_add(1),
        )
    }

    /// Adds entrants from the next round on, giving each its id. A player who is already entered is passed over.
    pub fn enter(&mut self, newcomers: impl IntoIterator<Item = Entrant>) -> Result<(), Message> {
        self.ensure_open()?;
        let mut entered: HashSet<_> = self.entrants.iter().map(|entrant| entrant.player).collect();
        let newcomers: Vec<Entrant> = newcomers
            .into_iter()
            .filter(|entrant| entered.insert(entrant.player))
            .collect();
        if newcomers.is_empty() {
            return Ok(());
        }
        if entered.len() > MOST_ENTRANTS {
            return Err(message!("refused-too-many-entrants", limit = MOST_ENTRANTS));
        }
        if self.has_games() && self.settings.format != Format::Swiss {
            return Err(message!("refused-draw-is-fixed"));
        }
        for (id, entrant) in (self.next_entrant_id().0..=i32::MAX).zip(newcomers) {
            let entrant = Entrant {
                id: EntrantId(id),
                joined: self.next_round(),
                ..entrant
            };
            // Once play has begun the others keep their order, and a late entry is slipped into it.
            let place = self.has_games().then(|| {
                self.entrants
                    .iter()
                    .position(|other| self.seed_order(&entrant, other).is_lt())
            });
            self.entrants
                .insert(place.flatten().unwrap_or(self.entrants.len()), entrant);
        }
        self.field_changed();
        Ok(())
    }

    /// Changes an entrant's details. A finished event allows it, as names and countries get corrected late.
    pub fn edit_entrant(
        &mut self,
        id: EntrantId,
        edit: impl FnOnce(&mut Entrant),
    ) -> Result<(), Message> {
        let entrant = self.entrant_mut(id)?;
        let before = entrant.clone();
        edit(entrant);
        if *entrant != before {
            self.field_changed();
        }
        Ok(())
    }

    /// Deletes an entry made by mistake. Someone who has been paired can only withdraw.
    pub fn strike_off(&mut self, id: EntrantId) -> Result<(), Message> {
        self.ensure_open()?;
        if self.entrant(id).is_none() {
            return Ok(());
        }
        if !self.can_strike_off(id) {
            return Err(message!("refused-has-played"));
        }
        self.unseat_from_draft(id);
        self.entrants.retain(|entrant| entrant.id != id);
        self.field_changed();
        Ok(())
    }

    pub fn can_strike_off(&self, id: EntrantId) -> bool {
        let paired = self
            .unnumbered
            .iter()
            .chain(self.published_rounds())
            .any(|round| round.board_of(id).is_some());
        let scored = self
            .entrant(id)
            .is_some_and(|entrant| entrant.byes.range(..self.next_round()).next().is_some());
        let drawn = self.has_games() && self.settings.format != Format::Swiss;
        !(paired || scored || drawn)
    }

    /// Gives an entrant a start number by hand. From then on the order is the arbiter's.
    pub fn renumber(&mut self, id: EntrantId, number: usize) -> Result<(), Message> {
        let from = self
            .entrants
            .iter()
            .position(|entrant| entrant.id == id)
            .ok_or(message!("refused-no-entrant"))?;
        let to = number.clamp(1, self.entrants.len()) - 1;
        if from == to {
            return Ok(());
        }
        if self.has_games() {
            return Err(message!("refused-numbers-fixed"));
        }
        let entrant = self.entrants.remove(from);
        self.entrants.insert(to, entrant);
        self.settings.seeding = Seeding::Hand;
        self.field_changed();
        Ok(())
    }

    pub fn check_in(&mut self, id: EntrantId, present: bool) -> Result<(), Message> {
        self.ensure_open()?;
        self.entrant_mut(id)?.checked_in = present;
        Ok(())
    }

    pub fn set_attendance(&mut self, id: EntrantId, attendance: Attendance) -> Result<(), Message> {
        self.ensure_open()?;
        let (next, last) = (self.next_round(), self.planned_rounds());
        let entrant = self.entrant_mut(id)?;
        let before = entrant.clone();
        match attendance {
            Attendance::Withdraw => entrant.withdrawn = true,
            Attendance::Return => entrant.withdrawn = false,
            Attendance::Bye { round, kind }
                if !(next..=last).contains(&round) || kind == Some(ByeKind::Allocated) =>
            {
                return Err(message!("refused-bye-round", round = round));
            }
            Attendance::Bye {
                round,
                kind: Some(kind),
            } => drop(entrant.byes.insert(round, kind)),
            Attendance::Bye { round, kind: None } => entrant
                .byes
                .retain(|at, kind| *at != round || *kind == ByeKind::Allocated),
        }
        let available = entrant.is_available(next);
        if available != before.is_available(next) {
            if !available {
                self.unseat_from_draft(id);
            }
            self.outdate_draft();
        }
        Ok(())
    }

    /// Withdraws whoever has not checked in, before the first round. They can return at any time.
    pub fn close_check_in(&mut self) -> Result<(), Message> {
        let missing = self
            .entrants
            .iter()
            .filter(|entrant| !entrant.checked_in && !self.has_games());
        let missing: Vec<EntrantId> = missing.map(|entrant| entrant.id).collect();
        missing
            .into_iter()
            .try_for_each(|id| self.set_attendance(id, Attendance::Withdraw))
    }

    /// Those who lost the current round by forfeit and would be paired again.
    pub fn no_shows(&self) -> Vec<&Entrant> {
        let boards = self
            .published_rounds()
            .last()
            .into_iter()
            .flat_map(|round| &round.boards);
        let losers = boards.flat_map(|board| {
            let lost = move |seat: &EntrantId| match board.result() {
                Some(super::GameResult::Forfeit(winner)) => winner != board.side_of(*seat),
                _ => false,
            };
            board.seats.into_iter().filter(lost)
        });
        losers
            .filter_map(|id| self.entrant(id))
            .filter(|entrant| entrant.is_available(self.next_round()))
            .collect()
    }

    /// Start numbers follow the seeding until play begins.
    pub fn field_changed(&mut self) {
        if !self.has_games() && !self.finished {
            let mut entrants = std::mem::take(&mut self.entrants);
            entrants.sort_by(|left, right| self.seed_order(left, right));
            self.entrants = entrants;
        }
        self.outdate_draft();
    }

    fn seed_order(&self, left: &Entrant, right: &Entrant) -> Ordering {
        let seeding = self.settings.seeding;
        let rating = |entrant: &Entrant| Reverse(entrant.seeding_rating(seeding));
        let lot = |entrant: &Entrant| {
            fastrand::Rng::with_seed(
                u64::from(self.settings.lot) << 32 | u64::from(entrant.id.0.unsigned_abs()),
            )
            .u64(..)
        };
        match seeding {
            Seeding::EnteredRating | Seeding::SiteRating => rating(left)
                .cmp(&rating(right))
                .then_with(|| name::order(&left.name, &right.name)),
            Seeding::Lot => lot(left).cmp(&lot(right)),
            Seeding::Hand => Ordering::Equal,
        }
    }
}
