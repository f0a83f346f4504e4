//! Pairings that the arbiter makes or changes by hand. Breaches of the pairing rules are allowed, and reported.

use std::collections::HashSet;

use super::{Entrant, Event, Explained, Meeting, Refusal, Round};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;
use crate::domain::pairing::dutch::{Relax, Request};
use crate::domain::sheet::Sheet;

impl Event {
    /// Makes a draft of a round paired on paper.
    pub fn pair_by_hand(&mut self, meetings: &[Meeting]) -> Result<(), Refusal> {
        self.ensure_pairable_by_hand()?;
        self.ready_to_pair()?;
        let named = || meetings.iter().flat_map(Meeting::entrants);
        self.ensure_seated_once(named())?;
        let due: HashSet<EntrantId> = self
            .due_to_play(self.next_round())
            .iter()
            .map(|entrant| entrant.id)
            .collect();
        if let Some(away) = named().find(|id| !due.contains(id)) {
            return Err(Refusal::Unavailable(self.find_entrant(*away)?.name.clone()));
        }
        let byes = meetings
            .iter()
            .filter(|meeting| matches!(meeting, Meeting::Bye(_)))
            .count();
        if byes == meetings.len() {
            return Err(Refusal::NoBoards);
        }
        if byes > self.current_groups().len() {
            return Err(Refusal::TwoByes);
        }
        self.set_draft(meetings, true);
        Ok(())
    }

    /// Has two entrants change places in the draft: on two boards, across one board, or with the bye.
    pub fn swap(&mut self, one: EntrantId, other: EntrantId) -> Result<(), Refusal> {
        self.ensure_pairable_by_hand()?;
        let next = self.draft().ok_or(Refusal::NoDraft)?.number;
        for id in [one, other] {
            let entrant = self.find_entrant(id)?;
            if !entrant.is_available(next) {
                return Err(Refusal::Unavailable(entrant.name.clone()));
            }
        }
        if one == other {
            return Ok(());
        }
        let ones_bye = self.entrant_mut(one)?.byes.remove(&next);
        let others_bye = self.entrant_mut(other)?.byes.remove(&next);
        self.entrant_mut(one)?.set_bye(next, others_bye);
        self.entrant_mut(other)?.set_bye(next, ones_bye);
        let draft = self.round_mut(next).ok_or(Refusal::NoDraft)?;
        draft.by_hand = true;
        for seat in draft.boards.iter_mut().flat_map(|board| &mut board.seats) {
            if *seat == one {
                *seat = other;
            } else if *seat == other {
                *seat = one;
            }
        }
        Ok(())
    }

    /// Those with no board in a round, who could still be given one or a bye.
    pub fn without_board(&self, round: &Round) -> Vec<&Entrant> {
        let seated = round.seated();
        let free = self
            .entrants
            .iter()
            .filter(|entrant| !seated.contains(&entrant.id));
        free.filter(|entrant| !entrant.rulings.expelled).collect()
    }

    /// Seats two free entrants at a new table of the latest round. No other game moves.
    pub fn add_table(&mut self, number: u16, seats: [EntrantId; 2]) -> Result<(), Refusal> {
        let round = self.latest_round_by_hand(number)?;
        if round.boards.iter().any(|board| board.seats == seats) {
            return Ok(());
        }
        self.ensure_seated_once(seats.iter())?;
        for id in seats {
            self.ensure_free(round, id)?;
        }
        for id in seats {
            let entrant = self.entrant_mut(id)?;
            entrant.withdrawn = false;
            entrant.joined = entrant.joined.min(number);
            entrant.byes.remove(&number);
        }
        self.add_meetings(number, &[Meeting::Board(seats)]);
        self.mark_by_hand(number);
        Ok(())
    }

    /// Takes a table without a result out of the latest round. Its two players are then absent.
    pub fn remove_table(&mut self, number: u16, seats: [EntrantId; 2]) -> Result<(), Refusal> {
        let round = self.latest_round_by_hand(number)?;
        let Some(place) = round.boards.iter().position(|board| board.seats == seats) else {
            return Ok(());
        };
        if round.boards[place].has_a_result() {
            return Err(Refusal::TableHasResult);
        }
        self.round_mut(number)
            .ok_or(Refusal::NoSuchRound(number))?
            .boards
            .remove(place);
        self.mark_by_hand(number);
        Ok(())
    }

    /// Gives, changes or with `None` takes away the bye of someone who has no board in a round that has been paired.
    pub fn correct_bye(
        &mut self,
        number: u16,
        id: EntrantId,
        kind: Option<ByeKind>,
    ) -> Result<(), Refusal> {
        self.ensure_open()?;
        if self.format_in(number).has_fixed_draw() {
            return Err(Refusal::ByeNotInThisFormat);
        }
        let round = self
            .rounds
            .iter()
            .find(|round| round.number == number)
            .ok_or(Refusal::NoSuchRound(number))?;
        if self.find_entrant(id)?.byes.get(&number) == kind.as_ref() {
            return Ok(());
        }
        if kind.is_some() {
            self.ensure_free(round, id)?;
        }
        if kind == Some(ByeKind::Allocated) {
            let groups = self.groups_of_stage(self.stage_of(number));
            let own_group = groups
                .iter()
                .find(|group| group.includes(id))
                .ok_or(Refusal::NoSuchEntrant)?;
            if let Some(holder) = own_group.given_byes(number).next() {
                return Err(Refusal::ByeAlreadyGiven(holder.name.clone()));
            }
        }
        let is_draft = number > self.current_round();
        let entrant = self.entrant_mut(id)?;
        if is_draft && entrant.withdrawn {
            return Err(Refusal::Unavailable(entrant.name.clone()));
        }
        entrant.set_bye(number, kind);
        if is_draft {
            self.mark_by_hand(number);
        } else {
            self.outdate_rounds_after(number);
        }
        Ok(())
    }

    /// What the rules say of the latest round, a group at a time. Only the Dutch system has anything to say.
    pub fn explain_latest_round(&self) -> Vec<Explained> {
        let Some(round) = self.rounds.last() else {
            return Vec::new();
        };
        let groups = self.groups_of_stage(self.stage_of(round.number));
        groups
            .iter()
            .filter_map(|group| Some(group.format.dutch()?.explain(group, round)))
            .collect()
    }

    /// What the engine would have paired, and a draft made by hand does not have. `None` if the engine finds no pairing.
    pub fn passed_over_by_hand(&self) -> Option<Vec<Meeting>> {
        let Some(draft) = self.draft().filter(|draft| draft.by_hand) else {
            return Some(Vec::new());
        };
        let seated: HashSet<[EntrantId; 2]> =
            draft.boards.iter().map(|board| board.seats).collect();
        let mut meetings = self.meetings_by_the_rules(Relax::default()).ok()?;
        meetings.retain(|meeting| match meeting {
            Meeting::Board(seats) => !seated.contains(seats),
            Meeting::Bye(id) => self
                .entrant(*id)
                .is_none_or(|entrant| !entrant.byes.contains_key(&draft.number)),
        });
        Some(meetings)
    }

    /// The entrants' indices in the order that the Dutch engine ranks them in the first stage.
    pub fn pairing_order(&self) -> Vec<usize> {
        self.groups_of_stage(0)
            .iter()
            .flat_map(|group| group.pairing_order())
            .collect()
    }

    /// What the Dutch engine would be asked next, given the sheet in [pairing order](Self::pairing_order).
    pub fn dutch_request<'a>(&self, sheet: &'a Sheet) -> Option<Request<'a>> {
        let groups = self.all_groups();
        let [group] = groups.as_slice() else {
            return None;
        };
        Some(
            group
                .format
                .dutch()?
                .request(group, &group.pairing_order(), sheet, self.next_round()),
        )
    }

    fn ensure_pairable_by_hand(&self) -> Result<(), Refusal> {
        self.ensure_open()?;
        if self.format().has_fixed_draw() {
            return Err(Refusal::DrawIsFixed);
        }
        Ok(())
    }

    fn latest_round_by_hand(&self, number: u16) -> Result<&Round, Refusal> {
        self.ensure_pairable_by_hand()?;
        self.rounds
            .last()
            .filter(|round| round.number == number)
            .ok_or(Refusal::NoSuchRound(number))
    }

    fn ensure_free(&self, round: &Round, id: EntrantId) -> Result<(), Refusal> {
        let entrant = self.find_entrant(id)?;
        if entrant.rulings.expelled {
            return Err(Refusal::Expelled(entrant.name.clone()));
        }
        if round.board_of(id).is_some() {
            return Err(Refusal::PlacedTwice(entrant.name.clone()));
        }
        Ok(())
    }

    fn mark_by_hand(&mut self, number: u16) {
        if let Some(round) = self.round_mut(number) {
            round.by_hand = true;
        }
    }
}
