//! A round's life: paired into a draft, published, and perhaps taken back.

use std::collections::{BTreeSet, HashSet};

use chrono::NaiveDateTime;
use itertools::Itertools;

use super::{Board, Event, Format, MOST_ROUNDS, Round, RoundState};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::pairing::dutch::{NoPairing, Relax};
use crate::domain::pairing::round_robin;
use crate::message;

/// The rules that the arbiter has agreed to bend, for one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leeway {
    pub relax: Relax,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotPaired {
    Refused(Message),
    /// No legal pairing exists. The arbiter decides what gives way.
    Impossible(NoPairing),
}

impl From<Message> for NotPaired {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

/// Two entrants, first mover first; or one alone, who has the bye.
pub type Meeting = [Option<EntrantId>; 2];

impl Event {
    /// Why the next round cannot be paired yet, if anything.
    pub fn ready_to_pair(&self) -> Result<(), Message> {
        self.ensure_open()?;
        let next = self.next_round();
        let fixed_draw = self.settings.format != Format::Swiss && self.has_games();
        if !fixed_draw
            && self
                .entrants
                .iter()
                .filter(|entrant| entrant.is_available(next))
                .count()
                < 2
        {
            return Err(message!("refused-too-few"));
        }
        if next > self.planned_rounds() {
            return Err(message!("refused-no-more-rounds"));
        }
        if self.planned_rounds() > MOST_ROUNDS {
            return Err(message!("refused-rounds", limit = MOST_ROUNDS));
        }
        // Berger's tables do not depend on results, so a slow game holds nobody up.
        let by_results = matches!(self.settings.format, Format::Swiss | Format::KnockOut);
        match self
            .published_rounds()
            .iter()
            .find(|round| by_results && round.open_boards().next().is_some())
        {
            Some(round) => Err(message!(
                "refused-open-boards",
                round = round.number,
                boards = list(round.open_boards())
            )),
            None => Ok(()),
        }
    }

    /// Pairs the next round, in place of any draft.
    pub fn pair(&mut self, leeway: Leeway) -> Result<(), NotPaired> {
        self.ready_to_pair()?;
        let meetings = match self.settings.format {
            Format::Swiss => self.swiss_pairs(leeway).map_err(NotPaired::Impossible)?,
            Format::RoundRobin => self.berger_pairs(1),
            Format::DoubleRoundRobin => self.berger_pairs(2),
            Format::KnockOut => self.knockout_pairs(),
        };
        self.set_draft(&meetings, false);
        Ok(())
    }

    pub fn publish(&mut self) -> Result<(), Message> {
        self.ensure_open()?;
        let draft = self.draft().ok_or(message!("refused-no-draft"))?;
        if draft.outdated && self.settings.format != Format::Swiss {
            return Err(message!("refused-outdated"));
        }
        self.ready_to_pair()?;
        let left_out = self.unplaced(draft);
        if self.settings.format == Format::Swiss && !left_out.is_empty() {
            let names = left_out
                .iter()
                .take(10)
                .map(|entrant| &entrant.name)
                .join(", ");
            return Err(message!("refused-unplaced", names = names));
        }
        let number = draft.number;
        let absent: HashSet<EntrantId> = self
            .entrants
            .iter()
            .filter(|entrant| !entrant.is_available(number))
            .map(|entrant| entrant.id)
            .collect();
        let Some(draft) = self.rounds.last_mut() else {
            return Ok(());
        };
        // A fixed draw seats those who are away, too: their opponents win by forfeit.
        for board in draft
            .boards
            .iter_mut()
            .filter(|board| board.seats.iter().any(|seat| absent.contains(seat)))
        {
            let present = Side::BOTH
                .into_iter()
                .find(|side| !absent.contains(&board.seats[side.index()]));
            board.forfeit(present, &self.settings);
        }
        (draft.state, draft.outdated) = (RoundState::Published, false);
        Ok(())
    }

    /// Whether the current round can go back to being a draft: nobody has entered a result in it.
    pub fn can_take_back(&self) -> bool {
        let Some(round) = self.published_rounds().last().filter(|_| !self.finished) else {
            return false;
        };
        let away = |id: &EntrantId| {
            self.entrant(*id)
                .is_some_and(|entrant| !entrant.is_available(round.number))
        };
        let by_default = |board: &Board| {
            self.settings.format != Format::Swiss
                && matches!(board.result(), Some(super::GameResult::Forfeit(_)))
                && board.seats.iter().any(away)
        };
        round
            .games()
            .all(|(_, board, game)| game.result.is_none() || by_default(board))
    }

    pub fn take_back(&mut self, number: u16) -> Result<(), Message> {
        if number > self.current_round() {
            return Ok(());
        }
        if number < self.current_round() || !self.can_take_back() {
            return Err(message!("refused-take-back", round = number));
        }
        self.discard_draft();
        if let Some(round) = self.rounds.last_mut() {
            (round.state, round.started) = (RoundState::Draft, None);
            for board in &mut round.boards {
                board.games.clear();
                board.schedule_games(&self.settings);
            }
        }
        let mut away = Vec::new();
        for entrant in &mut self.entrants {
            entrant.joined = entrant.joined.min(number);
            away.extend((!entrant.is_available(number)).then_some(entrant.id));
        }
        away.into_iter().for_each(|id| self.unseat_from_draft(id));
        self.field_changed();
        Ok(())
    }

    pub fn discard_draft(&mut self) {
        let next = self.next_round();
        self.rounds.truncate(usize::from(next) - 1);
        for entrant in &mut self.entrants {
            entrant
                .byes
                .retain(|round, kind| *round < next || *kind != ByeKind::Allocated);
        }
    }

    /// Starts a published round's clock, or with `None` clears it.
    pub fn set_clock(
        &mut self,
        number: u16,
        started: Option<NaiveDateTime>,
    ) -> Result<(), Message> {
        let round = self
            .round_mut(number)
            .filter(|round| round.state == RoundState::Published);
        let round = round.ok_or(message!("refused-no-round", round = number))?;
        round.started = started.map(|now| round.started.unwrap_or(now));
        Ok(())
    }

    /// Those who could play in a round but have neither a board nor the bye.
    pub fn unplaced(&self, round: &Round) -> Vec<&super::Entrant> {
        let seated: HashSet<EntrantId> =
            round.boards.iter().flat_map(|board| board.seats).collect();
        let free = self
            .entrants
            .iter()
            .filter(|entrant| entrant.is_available(round.number));
        free.filter(|entrant| {
            !seated.contains(&entrant.id) && !entrant.byes.contains_key(&round.number)
        })
        .collect()
    }

    /// Who is in the tables of a round robin or the bracket of a knock-out: those present when round 1 was issued.
    pub(super) fn drawn_field(&self) -> Vec<EntrantId> {
        let first_round = self.published_rounds().first();
        let seated: HashSet<EntrantId> = first_round
            .iter()
            .flat_map(|round| &round.boards)
            .flat_map(|board| board.seats)
            .collect();
        let drawn = self.entrants.iter().filter(|entrant| match first_round {
            Some(_) => seated.contains(&entrant.id) || entrant.byes.contains_key(&1),
            None => {
                !entrant.withdrawn
                    || entrant
                        .byes
                        .get(&1)
                        .is_some_and(|kind| *kind != ByeKind::Allocated)
            }
        });
        drawn.map(|entrant| entrant.id).collect()
    }

    /// The event's lot, alternating with `turn`.
    pub(super) fn lot_favours_first(&self, turn: usize) -> bool {
        self.settings.lot.is_multiple_of(2) == turn.is_multiple_of(2)
    }

    pub(super) fn outdate_draft(&mut self) {
        if let Some(draft) = self
            .rounds
            .last_mut()
            .filter(|round| round.state == RoundState::Draft)
        {
            draft.outdated = true;
        }
    }

    pub(super) fn unseat_from_draft(&mut self, id: EntrantId) {
        let next = self.next_round();
        if let Some(draft) = self.round_mut(next) {
            draft.boards.retain(|board| !board.seats.contains(&id));
        }
        if let Ok(entrant) = self.entrant_mut(id) {
            entrant
                .byes
                .retain(|round, kind| *round != next || *kind != ByeKind::Allocated);
        }
    }

    /// Generated and hand-made pairings both become a draft here.
    pub(super) fn set_draft(&mut self, meetings: &[Meeting], by_hand: bool) {
        self.discard_draft();
        let number = self.next_round();
        let mut round = Round::new(
            number,
            self.settings.game_in_round(number).cloned(),
            RoundState::Draft,
        );
        round.by_hand = by_hand;
        for lone in meetings
            .iter()
            .filter_map(|[first, second]| first.xor(*second))
        {
            if let Ok(entrant) = self.entrant_mut(lone) {
                entrant.byes.entry(number).or_insert(ByeKind::Allocated);
            }
        }
        let pairs: Vec<[EntrantId; 2]> = meetings
            .iter()
            .filter_map(|[first, second]| Some([(*first)?, (*second)?]))
            .collect();
        round.boards = pairs
            .iter()
            .zip(self.tables_for(&pairs))
            .map(|(seats, table)| self.new_board(table, *seats))
            .collect();
        round.boards.sort_by_key(|board| board.number);
        self.rounds.push(round);
    }

    pub(super) fn new_board(&self, table: u32, seats: [EntrantId; 2]) -> Board {
        let mut board = Board::new(table, seats);
        board.schedule_games(&self.settings);
        board
    }

    /// Fixed tables go to the first pair with a claim. The other pairs fill the rest in order.
    fn tables_for(&self, pairs: &[[EntrantId; 2]]) -> Vec<u32> {
        let claims: Vec<(EntrantId, u32)> = self
            .entrants
            .iter()
            .filter_map(|entrant| Some((entrant.id, entrant.fixed_table?)))
            .collect();
        let mut taken = BTreeSet::new();
        let fixed: Vec<Option<u32>> = pairs
            .iter()
            .map(|seats| {
                claims
                    .iter()
                    .filter(|(id, _)| seats.contains(id))
                    .map(|(_, table)| *table)
                    .find(|table| taken.insert(*table))
            })
            .collect();
        let mut free = (1..).filter(|table| !taken.contains(table));
        fixed
            .into_iter()
            .filter_map(|table| table.or_else(|| free.next()))
            .collect()
    }

    fn berger_pairs(&self, cycles: usize) -> Vec<Meeting> {
        let field = self.drawn_field();
        let pairs = round_robin::pairs(field.len(), usize::from(self.current_round()), cycles);
        pairs
            .into_iter()
            .map(|pair| pair.map(|index| field.get(index).copied()))
            .collect()
    }
}

/// Board numbers for a message, cut short if there are many.
pub(super) fn list<'a>(mut boards: impl Iterator<Item = &'a Board>) -> String {
    let shown = boards
        .by_ref()
        .take(20)
        .map(|board| board.number)
        .join(", ");
    if boards.next().is_some() {
        format!("{shown}…")
    } else {
        shown
    }
}
