//! Pairings that the arbiter makes or changes by hand, in a Swiss. Breaches of the rules are allowed, and reported.

use std::collections::HashSet;

use super::drafting::Meeting;
use super::{Entrant, Event, Format};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::ByeKind;
use crate::message;

impl Event {
    /// Makes a draft of a round paired on paper. A lone entrant has the bye.
    pub fn pair_by_hand(&mut self, meetings: &[Meeting]) -> Result<(), Vec<Message>> {
        self.ensure_swiss()
            .and_then(|()| self.ready_to_pair())
            .map_err(|problem| vec![problem])?;
        let (next, indices) = (self.next_round(), self.indices());
        let mut placed = HashSet::new();
        let problems: Vec<Message> = (meetings.iter().flatten().flatten())
            .filter_map(
                |id| match indices.get(id).map(|index| &self.entrants[*index]) {
                    None => Some(message!("refused-no-entrant")),
                    Some(entrant) if !placed.insert(entrant.id) => {
                        Some(message!("refused-placed-twice", name = &entrant.name))
                    }
                    Some(entrant) if !entrant.is_available(next) => {
                        Some(message!("refused-unavailable", name = &entrant.name))
                    }
                    Some(_) => None,
                },
            )
            .collect();
        if !problems.is_empty() {
            return Err(problems);
        }
        if !meetings
            .iter()
            .any(|meeting| meeting.iter().all(Option::is_some))
        {
            return Err(vec![message!("refused-no-boards")]);
        }
        if meetings
            .iter()
            .filter(|[first, second]| first.xor(*second).is_some())
            .count()
            > 1
        {
            return Err(vec![message!("refused-two-byes")]);
        }
        self.set_draft(meetings, true);
        Ok(())
    }

    /// Has two entrants change places in the draft: on two boards, across one board, or with the bye.
    pub fn swap(&mut self, one: EntrantId, other: EntrantId) -> Result<(), Message> {
        self.ensure_swiss()?;
        let next = self.draft().ok_or(message!("refused-no-draft"))?.number;
        let mut byes = [None; 2];
        for (id, bye) in [one, other].into_iter().zip(&mut byes) {
            let entrant = self.entrant_mut(id)?;
            if !entrant.is_available(next) {
                return Err(message!("refused-unavailable", name = &entrant.name));
            }
            *bye = entrant.byes.remove(&next);
        }
        for (id, bye) in [other, one].into_iter().zip(byes) {
            self.entrant_mut(id)?
                .byes
                .extend(bye.map(|kind| (next, kind)));
        }
        let Some(draft) = self.rounds.last_mut() else {
            return Ok(());
        };
        draft.by_hand |= one != other;
        for seat in draft.boards.iter_mut().flat_map(|board| &mut board.seats) {
            if *seat == one {
                *seat = other;
            } else if *seat == other {
                *seat = one;
            }
        }
        Ok(())
    }

    /// Those with no board in the latest round, who could still be given one.
    pub fn without_board(&self) -> Vec<&Entrant> {
        let Some(round) = self.rounds.last() else {
            return Vec::new();
        };
        let seated: HashSet<EntrantId> =
            round.boards.iter().flat_map(|board| board.seats).collect();
        self.entrants
            .iter()
            .filter(|entrant| !seated.contains(&entrant.id))
            .collect()
    }

    /// Seats two free entrants at a new board of the latest round, or gives one the bye. No other game moves.
    pub fn seat_late(
        &mut self,
        number: u16,
        first: EntrantId,
        second: Option<EntrantId>,
    ) -> Result<(), Message> {
        self.ensure_swiss()?;
        let round = self
            .rounds
            .last()
            .filter(|round| round.number == number)
            .ok_or(message!("refused-no-round", round = number))?;
        if second.is_some_and(|second| {
            round
                .board_of(first)
                .is_some_and(|board| board.seats == [first, second])
        }) {
            return Ok(());
        }
        let table = round
            .boards
            .last()
            .map_or(1, |board| board.number.saturating_add(1));
        for id in std::iter::once(first).chain(second) {
            let seated = second == Some(first)
                || self
                    .rounds
                    .last()
                    .is_some_and(|round| round.board_of(id).is_some());
            let entrant = self.entrant_mut(id)?;
            if seated {
                return Err(message!("refused-placed-twice", name = &entrant.name));
            }
            (entrant.withdrawn, entrant.joined) = (false, entrant.joined.min(number));
            entrant.byes.remove(&number);
            entrant
                .byes
                .extend(second.is_none().then_some((number, ByeKind::Allocated)));
        }
        let board = second.map(|second| self.new_board(table, [first, second]));
        if let Some(round) = self.rounds.last_mut() {
            round.by_hand = true;
            round.boards.extend(board);
        }
        Ok(())
    }

    fn ensure_swiss(&self) -> Result<(), Message> {
        self.ensure_open()?;
        if self.settings.format == Format::Swiss {
            Ok(())
        } else {
            Err(message!("refused-draw-is-fixed"))
        }
    }
}
