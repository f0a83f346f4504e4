//! The search for the one slip that explains a failed record.
//!
//! A slip may go unnoticed for many moves, so every place up to the fault is tried, latest first. Most guesses fail
//! within a move or two, which keeps the search quick.

use std::cmp::Reverse;

use itertools::Itertools;

use super::written::{MOST_PLIES, Marks, Objection, Style, Written};
use super::{Record, VerdictKind};
use crate::domain::message::Message;
use crate::domain::rules::{Bookmark, Effect, Game, Move};
use crate::message;

const MOST_CORRECTIONS: usize = 3;
/// How many of the corrections that fit are compared by how people play.
const MOST_COMPARED: usize = 32;
/// The search stops here, after a tenth of a second or so, with the best that it has found.
const MOST_WORK: u64 = 30_000_000;
/// What trying a guess costs besides its moves.
const GUESS_WORK: u64 = 100;
/// A guess that mends only part of a record is offered if it gets this far past the fault.
const FEWEST_PLIES_GAINED: usize = 4;

// Doubt grows by one as a guess becomes about half as likely.
const DOUBT_PER_UNMARKED_CAPTURE: u32 = 6;
const DOUBT_IF_UNFINISHED: u32 = 6;
const DOUBT_IF_CONTRADICTED: u32 = 14;

#[derive(Clone, Debug, Default)]
pub struct Repair {
    /// The likeliest first.
    pub corrections: Vec<Correction>,
    /// How many different corrections make every move hold. If there are many, the record alone cannot decide.
    pub fitting: usize,
}

#[derive(Clone, Debug)]
pub struct Correction {
    /// The first ply that changes, from 1.
    pub ply: usize,
    pub change: Message,
    pub record: Record,
    /// Whether every move then holds.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slip {
    Doubled,
    /// A move of each player was written twice.
    LineDoubled,
    /// Changed places with the move this many plies later.
    Swapped(usize),
    /// The right pit, with a wrong mark.
    Mismarked,
    Missing,
    /// A wrong pit, but the rest of what is written is right.
    Misread,
    Wrong,
    Stray,
}

impl Slip {
    /// A slip that can be made in fewer ways explains more.
    const fn doubt(self) -> u32 {
        match self {
            Self::Doubled => 0,
            Self::Swapped(1) => 1,
            Self::LineDoubled | Self::Missing => 3,
            Self::Mismarked | Self::Misread => 4,
            Self::Swapped(_) => 5,
            Self::Wrong => 6,
            Self::Stray => 8,
        }
    }

    /// How many written moves its correction takes out.
    const fn span(self) -> usize {
        match self {
            Self::Missing => 0,
            Self::Doubled | Self::Mismarked | Self::Misread | Self::Wrong | Self::Stray => 1,
            Self::LineDoubled => 2,
            Self::Swapped(distance) => distance + 1,
        }
    }

    fn of_writing(written: &Written, played: &Written) -> Self {
        let pit_is_wrong = written
            .chosen()
            .is_some_and(|chosen| played.chosen().map(Move::pit) != Some(chosen.pit()));
        if !pit_is_wrong {
            Self::Mismarked
        } else if written.marks == played.marks {
            Self::Misread
        } else {
            Self::Wrong
        }
    }
}

/// That the moves from `at` on were `instead`, and then the rest as written.
struct Guess {
    at: usize,
    slip: Slip,
    instead: Vec<Written>,
}

/// The better sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How far the written record holds.
    reach: Reverse<usize>,
    doubt: u32,
}

struct Search<'a> {
    record: &'a Record,
    style: Style,
    game: Game,
}

impl Record {
    /// Corrections of one wrong, missing, doubled or swapped move. None unless a move is faulty.
    pub fn repair(&self) -> Repair {
        let replay = self.replay(self.len());
        if matches!(replay.objection, None | Some(Objection::TooMuchWork)) {
            return Repair::default();
        }
        let mut found = Search {
            record: self,
            style: Style::of(&self.moves),
            game: self.start.clone(),
        }
        .run(replay.held);
        let is_complete = |merit: &Merit| merit.reach.0 == self.len();
        let fitting = found.iter().filter(|(merit, _)| is_complete(merit)).count();
        found.retain(|(merit, _)| fitting == 0 || is_complete(merit));
        found.sort_by_key(|&(merit, _)| merit);
        found.truncate(MOST_COMPARED);
        if fitting > 1
            && let Some(doubts) = self.doubts_by_habit(&found)
        {
            let ranked = doubts
                .into_iter()
                .zip(found)
                .sorted_by(|(one, _), (other, _)| one.total_cmp(other));
            found = ranked.map(|(_, found)| found).collect();
        }
        let corrections = found.iter().take(MOST_CORRECTIONS);
        Repair {
            corrections: corrections
                .map(|(merit, guess)| self.corrected(guess, is_complete(merit)))
                .collect(),
            fitting,
        }
    }

    /// Each guess's doubt, with how surprising its game is added. `None` if finding that would take too long.
    fn doubts_by_habit(&self, found: &[(Merit, Guess)]) -> Option<Vec<f64>> {
        let from = found.iter().map(|(_, guess)| guess.at).min()?;
        let mut game = self.moment(from).game;
        let start = game.bookmark();
        let most_work = game.work() + MOST_WORK / 10;
        let mut doubts = Vec::new();
        for (merit, guess) in found {
            game.rewind(&start);
            let surprise = self.with(guess).surprise(&mut game, from, most_work)?;
            doubts.push(f64::from(merit.doubt) + surprise);
        }
        Some(doubts)
    }

    fn with(&self, Guess { at, slip, instead }: &Guess) -> Self {
        let mut record = self.clone();
        record
            .moves
            .splice(*at..at + slip.span(), instead.iter().cloned());
        record
    }

    fn corrected(&self, guess @ Guess { at, slip, instead }: &Guess, complete: bool) -> Correction {
        let record = self.with(guess);
        let removed = &self.moves[*at..at + slip.span()];
        let token = |written: Option<&Written>| {
            written
                .map(|written| self.token(written))
                .unwrap_or_default()
        };
        let old = token(removed.first());
        let new = token(instead.first());
        let change = match slip {
            Slip::Doubled => message!("record-change-doubled", old = old),
            Slip::LineDoubled => message!(
                "record-change-doubled",
                old = format!("{old} {}", token(removed.last()))
            ),
            Slip::Swapped(_) => message!("record-change-swapped", old = old, new = new),
            Slip::Missing => message!("record-change-missing", new = new),
            Slip::Mismarked | Slip::Misread | Slip::Wrong => {
                message!("record-change-wrong", old = old, new = new)
            }
            Slip::Stray => message!("record-change-stray", old = old),
        };
        let place = self
            .plies_up_to(at + 1)
            .pop()
            .map_or_else(|| message!("record-no-moves"), |ply| ply.place());
        Correction {
            ply: at + 1,
            change: message!("record-change", place = place, change = change),
            record,
            complete,
        }
    }
}

impl Search<'_> {
    fn run(mut self, fault: usize) -> Vec<(Merit, Guess)> {
        let moves = &self.record.moves;
        let notation = self.record.notation;
        // The position before each move, with the doubt gathered on the way to it.
        let mut places = vec![(self.game.bookmark(), 0)];
        let mut doubt = 0;
        for written in &moves[..fault] {
            doubt += notation
                .follow(written, &mut self.game, false)
                .map_or(0, |effect| self.doubt(written, &effect));
            places.push((self.game.bookmark(), doubt));
        }
        let enough = (fault + FEWEST_PLIES_GAINED).min(moves.len());
        let mut found = Vec::new();
        let mut work_limit = self.game.work() + MOST_WORK;
        for (at, (here, doubt)) in places.iter().enumerate().rev() {
            for guess in self.guesses(at, here, work_limit) {
                work_limit = work_limit.saturating_sub(GUESS_WORK);
                self.game.rewind(here);
                let merit = self.weigh(&guess, *doubt, work_limit);
                if merit.reach.0 >= enough {
                    found.push((merit, guess));
                }
            }
            if self.game.work() > work_limit {
                break;
            }
        }
        found
    }

    /// Every correction at one place. Of two that give the same moves, only the earlier is made.
    fn guesses(&mut self, at: usize, here: &Bookmark, work_limit: u64) -> Vec<Guess> {
        let (before, rest) = self.record.moves.split_at(at);
        let mut guesses = Vec::new();
        let mut guess = |slip, instead| guesses.push(Guess { at, slip, instead });
        let Some(written) = rest.first() else {
            return Vec::new();
        };
        if before.last() != Some(written) {
            guess(
                if rest.get(1) == Some(written) {
                    Slip::Doubled
                } else {
                    Slip::Stray
                },
                Vec::new(),
            );
        }
        if rest.len() >= 4 && rest[..2] == rest[2..4] && before.last() != rest.get(1) {
            guess(Slip::LineDoubled, Vec::new());
        }
        for distance in [1, 2]
            .into_iter()
            .filter(|&distance| rest.get(distance).is_some_and(|other| other != written))
        {
            guess(
                Slip::Swapped(distance),
                rest[..=distance].iter().rev().cloned().collect(),
            );
        }
        self.game.rewind(here);
        for chosen in self.game.legal_moves() {
            if self.game.work() > work_limit {
                break;
            }
            self.game.rewind(here);
            let Ok(played) =
                self.record
                    .notation
                    .play_and_write(&mut self.game, self.style, &chosen)
            else {
                continue;
            };
            if before.last() != Some(&played) && self.record.len() < MOST_PLIES {
                guess(Slip::Missing, vec![played.clone()]);
            }
            if played != *written {
                guess(Slip::of_writing(written, &played), vec![played]);
            }
        }
        guesses
    }

    /// Plays on from the place of a guess for as long as the record holds.
    fn weigh(&mut self, guess: &Guess, doubt_so_far: u32, work_limit: u64) -> Merit {
        let rest = &self.record.moves[guess.at + guess.slip.span()..];
        let mut left = guess.instead.len() + rest.len();
        let mut doubt = doubt_so_far + guess.slip.doubt();
        for written in guess.instead.iter().chain(rest) {
            let followed = if self.game.work() > work_limit {
                Err(Objection::TooMuchWork)
            } else {
                self.record
                    .notation
                    .follow(written, &mut self.game, left == 1)
            };
            let Ok(effect) = followed else {
                return Merit {
                    reach: Reverse(self.record.len().saturating_sub(left)),
                    doubt,
                };
            };
            doubt += self.doubt(written, &effect);
            left -= 1;
        }
        doubt += match self.record.conclude(&mut self.game) {
            Ok(VerdictKind::Proved) => 0,
            Ok(_) => DOUBT_IF_UNFINISHED,
            Err(_) => DOUBT_IF_CONTRADICTED,
        };
        Merit {
            reach: Reverse(self.record.len()),
            doubt,
        }
    }

    /// A mark that is left out is no fault, but someone who marks captures seldom misses one.
    fn doubt(&self, written: &Written, effect: &Effect) -> u32 {
        let is_marked =
            |marks: &Marks| marks.tuzdyk.is_some() || marks.total.is_some() || marks.gain.is_some();
        if is_marked(&self.style.captures(effect)) && !is_marked(&written.marks) {
            DOUBT_PER_UNMARKED_CAPTURE
        } else {
            0
        }
    }
}
