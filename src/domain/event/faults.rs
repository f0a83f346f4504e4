//! The states that no change may bring an event into, and putting right those that an older version left.

use std::collections::HashSet;

use itertools::Itertools;

use super::matches::MatchRules;
use super::{
    Board, Entrant, Event, MOST_ENTRANTS, MOST_ROUNDS, Meeting, Refusal, Round, RoundState,
};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::ByeKind;
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    TooManyEntrants,
    TooManyRounds,
    EnteredTwice(EntrantId),
    /// Its number, its tables or its seats are not in order.
    BrokenRound(u16),
    /// A board and a bye in one round.
    TwoOutcomes {
        round: u16,
        entrant: EntrantId,
    },
    SecondBye {
        round: u16,
        entrant: EntrantId,
    },
    /// A bye for a round to come, of someone who has left or in a format that has none.
    ImpossibleBooking {
        round: u16,
        entrant: EntrantId,
    },
    NeedlessGame {
        round: u16,
        table: u32,
    },
    /// A knock-out board whose players are not the two that the earlier rounds send there.
    OffBracket {
        round: u16,
        table: u32,
    },
    CheckedInButWithdrawn(EntrantId),
    /// Down as playing, but not in a draw that is fixed.
    OutsideTheDraw(EntrantId),
    FinishedWithOpenBoards,
    /// The fixed place or medal is not what the games and rulings give.
    WrongPlacing(EntrantId),
}

impl Fault {
    /// Whether an event with this fault would get wrong places if it were finished.
    pub fn affects_places(self) -> bool {
        matches!(
            self,
            Self::TwoOutcomes { .. }
                | Self::SecondBye { .. }
                | Self::NeedlessGame { .. }
                | Self::OffBracket { .. }
        )
    }

    pub fn message(self, event: &Event) -> Message {
        let name = |id: EntrantId| event.entrant(id).map_or("", |entrant| &entrant.name);
        match self {
            Self::TooManyEntrants => message!("refused-too-many-entrants", limit = MOST_ENTRANTS),
            Self::TooManyRounds => message!("refused-rounds", limit = MOST_ROUNDS),
            Self::EnteredTwice(entrant) => message!("fault-entered-twice", name = name(entrant)),
            Self::BrokenRound(round) => message!("check-round", round = round),
            Self::TwoOutcomes { round, entrant } => {
                message!("fault-two-outcomes", round = round, name = name(entrant))
            }
            Self::SecondBye { round, entrant } => {
                message!("fault-second-bye", round = round, name = name(entrant))
            }
            Self::ImpossibleBooking { round, entrant } => {
                message!("fault-booking", round = round, name = name(entrant))
            }
            Self::NeedlessGame { round, table } => {
                message!("fault-needless-game", round = round, table = table)
            }
            Self::OffBracket { round, table } => {
                message!("fault-off-bracket", round = round, table = table)
            }
            Self::CheckedInButWithdrawn(entrant) => {
                message!("fault-checked-in", name = name(entrant))
            }
            Self::OutsideTheDraw(entrant) => message!("fault-outside-draw", name = name(entrant)),
            Self::FinishedWithOpenBoards => message!("fault-open-boards"),
            Self::WrongPlacing(entrant) => message!("check-placing", name = name(entrant)),
        }
    }
}

impl Event {
    /// None, unless an older version saved the event.
    pub fn faults(&self) -> Vec<Fault> {
        let mut faults = self.faults_of_entry();
        let ids: HashSet<EntrantId> = self.entrants.iter().map(|entrant| entrant.id).collect();
        for (round, number) in self.rounds.iter().zip(1..) {
            let is_in_place = round.number == number
                && (round.state == RoundState::Published || number == self.next_round());
            if !is_in_place || !is_whole(round, &ids) {
                faults.push(Fault::BrokenRound(number));
            }
            faults.extend(self.faults_of_round(round));
        }
        for (round, table) in self.boards_off_the_bracket() {
            faults.push(Fault::OffBracket { round, table });
        }
        if self.finished && self.ensure_decided().is_err() {
            faults.push(Fault::FinishedWithOpenBoards);
        }
        if self.finished && self.has_games() {
            // Someone who never came and won nothing. If their place has cost anyone else theirs, that is the fault.
            let never_came = self.yet_to_take_part();
            let is_placed_in_vain = |entrant: &Entrant| {
                let has_no_medal = entrant
                    .placing
                    .as_ref()
                    .is_some_and(|placing| placing.medal.is_none());
                has_no_medal && entrant.joined == 1 && never_came.contains(&entrant.id)
            };
            let wrong =
                self.entrants
                    .iter()
                    .zip(self.earned_placings())
                    .filter(|(entrant, earned)| {
                        entrant.placing != *earned && !is_placed_in_vain(entrant)
                    });
            faults.extend(wrong.map(|(entrant, _)| Fault::WrongPlacing(entrant.id)));
        }
        faults
    }

    /// Those that `before` did not have. An event with old faults can still be changed, or it could never be mended.
    pub fn faults_since(&self, before: Option<&Self>) -> Vec<Fault> {
        let mut faults = self.faults();
        if let Some(before) = before
            && !faults.is_empty()
        {
            let known: HashSet<Fault> = before.faults().into_iter().collect();
            faults.retain(|fault| !known.contains(fault));
        }
        faults
    }

    /// Puts every fault right that has one evident cure. A finished event is finished again, if its results allow.
    pub fn mend(&mut self) -> Result<(), Refusal> {
        let faults = self.faults();
        if faults.is_empty() {
            return Ok(());
        }
        let was_finished = self.finished;
        self.reopen();
        for fault in faults {
            match fault {
                Fault::TwoOutcomes { round, entrant } | Fault::SecondBye { round, entrant } => {
                    self.entrant_mut(entrant)?.byes.remove(&round);
                }
                Fault::NeedlessGame { round, table } => {
                    let rules = MatchRules::new(&self.settings, self.format_in(round));
                    if let Some(board) = self
                        .round_mut(round)
                        .and_then(|round| round.board_mut(table))
                    {
                        board.schedule_games(rules);
                    }
                }
                Fault::CheckedInButWithdrawn(entrant) => {
                    self.entrant_mut(entrant)?.withdrawn = false
                }
                Fault::OutsideTheDraw(entrant) => self.entrant_mut(entrant)?.withdrawn = true,
                // The steps below see to these.
                Fault::ImpossibleBooking { .. }
                | Fault::OffBracket { .. }
                | Fault::FinishedWithOpenBoards
                | Fault::WrongPlacing(_) => {}
                // Only the organiser can say what should go.
                Fault::TooManyEntrants
                | Fault::TooManyRounds
                | Fault::EnteredTwice(_)
                | Fault::BrokenRound(_) => {}
            }
        }
        self.cancel_impossible_bookings();
        self.redraw();
        self.fit_draft_to_field();
        if was_finished && self.ready_to_finish().is_ok() {
            self.finish()?;
        }
        Ok(())
    }

    fn faults_of_entry(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        if self.entrants.len() > MOST_ENTRANTS {
            faults.push(Fault::TooManyEntrants);
        }
        if self.rounds.len() > usize::from(MOST_ROUNDS) {
            faults.push(Fault::TooManyRounds);
        }
        let twice = self.entrants.iter().duplicates_by(|entrant| entrant.player);
        faults.extend(twice.map(|entrant| Fault::EnteredTwice(entrant.id)));
        if self.finished {
            return faults;
        }
        let outside = self.missed_the_draw();
        let bookable = self.format().bookable_byes();
        let (next, has_games) = (self.next_round(), self.has_games());
        for entrant in &self.entrants {
            if entrant.checked_in && entrant.withdrawn && !has_games {
                faults.push(Fault::CheckedInButWithdrawn(entrant.id));
            }
            if !entrant.has_left() && outside.contains(&entrant.id) {
                faults.push(Fault::OutsideTheDraw(entrant.id));
            }
            for (round, kind) in entrant.byes.range(next..) {
                if *kind != ByeKind::Allocated && (entrant.has_left() || !bookable.contains(kind)) {
                    faults.push(Fault::ImpossibleBooking {
                        round: *round,
                        entrant: entrant.id,
                    });
                }
            }
        }
        faults
    }

    fn faults_of_round(&self, round: &Round) -> Vec<Fault> {
        let mut faults = Vec::new();
        let number = round.number;
        let format = self.format_in(number);
        let with_a_bye = self
            .entrants
            .iter()
            .filter_map(|entrant| Some((entrant, *entrant.byes.get(&number)?)));
        let with_a_bye = with_a_bye.collect_vec();
        if !with_a_bye.is_empty() {
            let seated = round.seated();
            for (entrant, kind) in &with_a_bye {
                // In a fixed draw, a booked absence is how the forfeit came about.
                let explains_forfeit = format.has_fixed_draw() && *kind == ByeKind::Absent;
                if seated.contains(&entrant.id) && !explains_forfeit {
                    faults.push(Fault::TwoOutcomes {
                        round: number,
                        entrant: entrant.id,
                    });
                }
            }
        }
        if with_a_bye.len() > 1 && !format.has_fixed_draw() {
            for group in self.groups_of_stage(self.stage_of(number)) {
                // The later entry is the one that was given a bye by hand.
                let given = group
                    .given_byes(number)
                    .sorted_by_key(|entrant: &&Entrant| entrant.id);
                faults.extend(given.skip(1).map(|entrant| Fault::SecondBye {
                    round: number,
                    entrant: entrant.id,
                }));
            }
        }
        let rules = MatchRules::new(&self.settings, format);
        let needless = round
            .boards
            .iter()
            .filter(|board| board.has_needless_game(rules));
        faults.extend(needless.map(|board| Fault::NeedlessGame {
            round: number,
            table: board.number,
        }));
        faults
    }

    fn boards_off_the_bracket(&self) -> Vec<(u16, u32)> {
        let mut off = Vec::new();
        for round in self.published_rounds() {
            let Some(due) = self.due_by_bracket(round.number) else {
                continue;
            };
            let pairs = pairs_of(&due);
            let strays = round
                .boards
                .iter()
                .filter(|board| !pairs.contains(&board.pair()));
            off.extend(strays.map(|board| (round.number, board.number)));
        }
        off
    }

    /// The meetings that the earlier rounds have settled for a round. `None` unless it is a round of a knock-out.
    fn due_by_bracket(&self, round: u16) -> Option<Vec<Meeting>> {
        let rules = self.format_in(round).elimination()?;
        let groups = self.groups_of_stage(self.stage_of(round));
        let of_group = groups
            .iter()
            .flat_map(|group| rules.meetings(group, (round - group.span.start()).into()));
        Some(of_group.collect())
    }

    /// Makes a knock-out's published rounds follow from its results. Boards that still do are left as they are.
    pub(super) fn redraw(&mut self) {
        for number in 2..=self.current_round() {
            let Some(mut due) = self.due_by_bracket(number) else {
                continue;
            };
            let pairs = pairs_of(&due);
            for entrant in &mut self.entrants {
                if !due.contains(&Meeting::Bye(entrant.id)) {
                    entrant
                        .byes
                        .retain(|round, kind| *round != number || *kind != ByeKind::Allocated);
                }
            }
            let Some(round) = self.round_mut(number) else {
                continue;
            };
            round.boards.retain(|board| pairs.contains(&board.pair()));
            let kept = round.seated();
            due.retain(|meeting| !meeting.entrants().iter().any(|id| kept.contains(id)));
            self.add_meetings(number, &due);
            self.forfeit_the_absent(number, |board| !kept.contains(&board.seats[0]));
        }
    }
}

fn is_whole(round: &Round, entrants: &HashSet<EntrantId>) -> bool {
    let seated = round.seated();
    round
        .boards
        .is_sorted_by(|one, next| one.number < next.number)
        && round.boards.iter().all(|board| !board.games.is_empty())
        && seated.len() == 2 * round.boards.len()
        && seated.is_subset(entrants)
}

fn pairs_of(meetings: &[Meeting]) -> HashSet<[EntrantId; 2]> {
    let boards = meetings.iter().filter_map(|meeting| match meeting {
        Meeting::Board(seats) => Some(Board::pair_of(*seats)),
        Meeting::Bye(_) => None,
    });
    boards.collect()
}
