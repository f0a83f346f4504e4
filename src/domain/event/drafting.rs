//! A round's life: paired into a draft, published, and perhaps taken back.

use std::collections::{BTreeSet, HashMap, HashSet};

use chrono::NaiveDateTime;
use itertools::Itertools;

use super::matches::MatchRules;
use super::{Board, Entrant, Event, MOST_ROUNDS, Meeting, Refusal, Round, RoundState};
use crate::domain::id::EntrantId;
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::pairing::dutch::Relax;

impl Event {
    /// Why the next round cannot be paired yet, if anything.
    pub fn ready_to_pair(&self) -> Result<(), Refusal> {
        self.ensure_open()?;
        let next = self.next_round();
        let planned = self.planned_rounds();
        if !self.is_draw_fixed() && self.due_to_play(next).len() < 2 {
            return Err(Refusal::TooFewEntrants);
        }
        if next > planned {
            return Err(Refusal::NoMoreRounds);
        }
        if planned > MOST_ROUNDS {
            return Err(Refusal::TooManyRounds);
        }
        if !self.format().pairs_on_results() {
            return Ok(());
        }
        for round in self.published_rounds() {
            let tables = round.open_boards().map(|board| board.number).collect_vec();
            if !tables.is_empty() {
                return Err(Refusal::OpenBoards {
                    round: round.number,
                    tables,
                });
            }
        }
        Ok(())
    }

    /// Pairs the next round, in place of any draft. `relax` holds the rules that the arbiter has agreed to bend.
    pub fn pair(&mut self, relax: Relax) -> Result<(), Refusal> {
        self.ready_to_pair()?;
        let meetings = self.meetings_by_the_rules(relax)?;
        self.set_draft(&meetings, false);
        Ok(())
    }

    pub fn publish(&mut self) -> Result<(), Refusal> {
        self.ensure_open()?;
        let draft = self.draft().ok_or(Refusal::NoDraft)?;
        if draft.outdated && self.format().has_fixed_draw() {
            return Err(Refusal::OutdatedDraft);
        }
        self.ready_to_pair()?;
        let left_out = self.unplaced(draft);
        if !left_out.is_empty() {
            return Err(Refusal::Unplaced(
                left_out
                    .iter()
                    .map(|entrant| entrant.name.clone())
                    .collect(),
            ));
        }
        let number = draft.number;
        self.cancel_impossible_bookings();
        self.forfeit_the_absent(number, |_| true);
        // A play-off or a lot settles the standings that it was held on.
        for entrant in &mut self.entrants {
            entrant.tie_order = None;
        }
        if let Some(draft) = self.rounds.last_mut() {
            draft.state = RoundState::Published;
            draft.outdated = false;
        }
        Ok(())
    }

    /// Whether the current round can go back to being a draft: nobody has entered a result in it.
    pub fn can_take_back(&self) -> bool {
        let Some(round) = self.published_rounds().last() else {
            return false;
        };
        let next_stage_has_begun = self.stage_of(self.next_round()) != self.stage_of(round.number);
        if self.finished || next_stage_has_begun {
            return false;
        }
        let absent = self.absent_from(round.number);
        let is_by_default = |board: &Board| {
            self.format().has_fixed_draw()
                && board.is_forfeited()
                && board.seats.iter().any(|seat| absent.contains(seat))
        };
        round
            .boards
            .iter()
            .all(|board| !board.has_a_result() || is_by_default(board))
    }

    /// The round becomes a draft as it was paired. That is outdated only if something has changed since.
    pub fn take_back(&mut self, number: u16) -> Result<(), Refusal> {
        if number > self.current_round() {
            return Ok(());
        }
        if number < self.current_round() || !self.can_take_back() {
            return Err(Refusal::HasResults(number));
        }
        self.discard_draft();
        let rules = MatchRules::new(&self.settings, self.format());
        if let Some(round) = self.rounds.last_mut() {
            round.state = RoundState::Draft;
            round.started = None;
            for board in &mut round.boards {
                board.games.clear();
                board.schedule_games(rules);
            }
        }
        let has_games = self.has_games();
        for entrant in &mut self.entrants {
            // Without games, the placings of an earlier finish would pass for imported ones, and there is no total to adjust.
            if !has_games {
                entrant.placing = None;
                entrant.rulings.adjustment = None;
            }
            entrant.joined = entrant.joined.min(number);
        }
        self.fit_draft_to_field();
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
    ) -> Result<(), Refusal> {
        let round = self
            .round_mut(number)
            .filter(|round| round.state == RoundState::Published);
        let round = round.ok_or(Refusal::NoSuchRound(number))?;
        round.started = started.map(|now| round.started.unwrap_or(now));
        Ok(())
    }

    /// Those who could play in a round but have neither a board nor the bye. A fixed draw leaves nobody out by mistake.
    pub fn unplaced(&self, round: &Round) -> Vec<&Entrant> {
        if self.format_in(round.number).has_fixed_draw() {
            return Vec::new();
        }
        let seated = round.seated();
        let mut free = self.due_to_play(round.number);
        free.retain(|entrant| {
            !seated.contains(&entrant.id) && !entrant.byes.contains_key(&round.number)
        });
        free
    }

    /// Each entrant who sits a round out, and how. Someone whom a fixed draw seats while they are away has a forfeit.
    pub fn byes_in(&self, round: &Round) -> Vec<(&Entrant, ByeKind)> {
        let seated = round.seated();
        let resting = self
            .entrants
            .iter()
            .filter(|entrant| !seated.contains(&entrant.id));
        resting
            .filter_map(|entrant| Some((entrant, *entrant.byes.get(&round.number)?)))
            .collect()
    }

    /// Those in the current stage who are available for a round.
    pub fn due_to_play(&self, round: u16) -> Vec<&Entrant> {
        let mut due = Vec::new();
        for group in self.current_groups() {
            due.extend(
                group
                    .entrants()
                    .filter(|entrant| entrant.is_available(round)),
            );
        }
        due
    }

    /// Whether the format has a fixed draw, and that draw has been made.
    pub fn is_draw_fixed(&self) -> bool {
        self.format().has_fixed_draw() && self.has_games()
    }

    pub(super) fn meetings_by_the_rules(&self, relax: Relax) -> Result<Vec<Meeting>, Refusal> {
        let mut meetings = Vec::new();
        for group in self.current_groups() {
            if self.next_round() <= group.planned_last_round() {
                meetings.extend(group.format.pair(&group, relax)?);
            }
        }
        Ok(meetings)
    }

    pub(super) fn outdate_draft(&mut self) {
        self.outdate_rounds_after(self.current_round());
    }

    /// A published round is marked too, as it may yet be taken back.
    pub(super) fn outdate_rounds_after(&mut self, round: u16) {
        for later in self.rounds.iter_mut().filter(|later| later.number > round) {
            later.outdated = true;
        }
    }

    /// Takes out of the draft whoever cannot play in it, and marks it outdated if the field is not the one that it seats.
    pub(super) fn fit_draft_to_field(&mut self) {
        let Some(draft) = self.draft() else { return };
        let number = draft.number;
        if self.is_draw_fixed() {
            return;
        }
        let playing: HashSet<EntrantId> = if self.format().has_fixed_draw() {
            self.current_groups()
                .iter()
                .flat_map(|group| group.drawn_field())
                .collect()
        } else {
            self.due_to_play(number)
                .iter()
                .map(|entrant| entrant.id)
                .collect()
        };
        let mut placed = draft.seated();
        let has_the_bye =
            |entrant: &&Entrant| entrant.byes.get(&number) == Some(&ByeKind::Allocated);
        placed.extend(
            self.entrants
                .iter()
                .filter(has_the_bye)
                .map(|entrant| entrant.id),
        );
        if placed == playing {
            return;
        }
        for entrant in self
            .entrants
            .iter_mut()
            .filter(|entrant| !playing.contains(&entrant.id))
        {
            entrant
                .byes
                .retain(|round, kind| *round != number || *kind != ByeKind::Allocated);
        }
        if let Some(draft) = self.rounds.last_mut() {
            draft
                .boards
                .retain(|board| board.seats.iter().all(|seat| playing.contains(seat)));
            draft.outdated = true;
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
        self.rounds.push(round);
        self.add_meetings(number, meetings);
    }

    /// Seats pairs at the free tables of a round, and gives byes in it.
    pub(super) fn add_meetings(&mut self, number: u16, meetings: &[Meeting]) {
        let mut pairs = Vec::new();
        let mut resting = HashSet::new();
        for meeting in meetings {
            match meeting {
                Meeting::Board(seats) => pairs.push(*seats),
                Meeting::Bye(entrant) => _ = resting.insert(*entrant),
            }
        }
        for entrant in self
            .entrants
            .iter_mut()
            .filter(|entrant| resting.contains(&entrant.id))
        {
            entrant.byes.entry(number).or_insert(ByeKind::Allocated);
        }
        let tables = self.tables_for(number, &pairs);
        let rules = MatchRules::new(&self.settings, self.format_in(number));
        let Some(round) = self.round_mut(number) else {
            return;
        };
        for (seats, table) in pairs.into_iter().zip(tables) {
            let mut board = Board::new(table, seats);
            board.schedule_games(rules);
            round.boards.push(board);
        }
        round.boards.sort_by_key(|board| board.number);
    }

    /// A fixed draw seats those who are away, too. Their opponents win by forfeit.
    pub(super) fn forfeit_the_absent(&mut self, number: u16, is_new: impl Fn(&Board) -> bool) {
        let absent = self.absent_from(number);
        let rules = MatchRules::new(&self.settings, self.format_in(number));
        let Some(round) = self.round_mut(number) else {
            return;
        };
        for board in &mut round.boards {
            if is_new(board) && board.seats.iter().any(|seat| absent.contains(seat)) {
                let present = Side::BOTH
                    .into_iter()
                    .find(|side| !absent.contains(&board.seats[side.index()]));
                board.forfeit(present, rules);
            }
        }
    }

    fn absent_from(&self, round: u16) -> HashSet<EntrantId> {
        let absent = self
            .entrants
            .iter()
            .filter(|entrant| !entrant.is_available(round));
        absent.map(|entrant| entrant.id).collect()
    }

    /// A fixed table goes to the first pair with a claim to it. The other pairs fill the rest in order.
    fn tables_for(&self, round: u16, pairs: &[[EntrantId; 2]]) -> Vec<u32> {
        let claims: HashMap<EntrantId, u32> = self
            .entrants
            .iter()
            .filter_map(|entrant| Some((entrant.id, entrant.fixed_table?)))
            .collect();
        let in_use = self
            .round(round)
            .into_iter()
            .flat_map(|round| &round.boards);
        let mut taken: BTreeSet<u32> = in_use.map(|board| board.number).collect();
        let mut fixed = Vec::new();
        for seats in pairs {
            let mut claimed = seats.iter().filter_map(|seat| claims.get(seat).copied());
            let table = claimed.find(|table| !taken.contains(table));
            taken.extend(table);
            fixed.push(table);
        }
        let mut free = (1..).filter(|table| !taken.contains(table));
        fixed
            .into_iter()
            .filter_map(|table| table.or_else(|| free.next()))
            .collect()
    }
}
