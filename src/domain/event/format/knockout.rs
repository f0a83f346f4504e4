//! A seeded knock-out: who meets whom, who goes through, and how far each has got.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Meeting;
use super::bracket::{self, Bracket, Slot, Tie};
use crate::domain::event::stage::Group;
use crate::domain::event::{Board, GameResult};
use crate::domain::id::EntrantId;
use crate::domain::outcome::Outcome;
use crate::{choice, declare};

declare! {
    pub struct KnockOut {
        drawn_match: DrawnMatch = DrawnMatch::PlayOff => "drawn-match" in Pairing,
        third_place: ThirdPlace = ThirdPlace::TwoBronzes => "third-place" in Pairing,
    }
}

/// Who goes through a level match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawnMatch {
    /// One more game at a time, until one is won.
    PlayOff,
    /// More seeds over the match; a play-off if those are level or were not counted.
    MoreSeeds,
    HigherSeed,
}
choice!(DrawnMatch, "drawn");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThirdPlace {
    TwoBronzes,
    Match,
}
choice!(ThirdPlace, "third");

/// How far each player in the draw has got.
#[derive(Default)]
pub struct Progress {
    /// Those who went out in one round share a place, even if places above it have been left empty.
    pub ranks: HashMap<EntrantId, u32>,
    /// Went out with their opponent, or without playing a game. They win no medal, and theirs goes to nobody.
    pub forfeited: HashSet<EntrantId>,
    pub is_over: bool,
}

pub fn rounds(group: &Group<'_>) -> usize {
    group
        .drawn_field()
        .len()
        .next_power_of_two()
        .trailing_zeros() as usize
}

impl KnockOut {
    /// As it stood once `played` of the stage's rounds were published.
    pub(in crate::domain::event) fn bracket<'a>(
        &self,
        group: &Group<'a>,
        played: usize,
    ) -> Bracket<'a> {
        let field = group.drawn_field();
        let rounds: Vec<Vec<&Board>> = group
            .rounds()
            .iter()
            .map(|round| group.boards(round).collect())
            .collect();
        let mut through = bracket::draw(&field, &rounds);
        let draw = Draw {
            drawn_match: self.drawn_match,
            places: through
                .iter()
                .enumerate()
                .filter_map(|(place, slot)| Some((slot.entrant()?, place)))
                .collect(),
            seeds: field.into_iter().zip(0..).collect(),
        };

        let mut bracket = Bracket::default();
        while through.len() > 1 {
            let depth = bracket.rounds.len();
            let mut boards = match rounds.get(depth) {
                Some(boards) if depth < played => boards.clone(),
                _ => Vec::new(),
            };
            if self.third_place == ThirdPlace::Match
                && let Some([upper, lower]) = bracket.rounds.last().map(Vec::as_slice)
            {
                let has_no_finalist = |board: &mut &Board| {
                    board
                        .seats
                        .iter()
                        .all(|seat| !through.contains(&Slot::Taken(*seat)))
                };
                let board = boards.extract_if(.., has_no_finalist).next();
                bracket.third_place = Some(draw.tie([upper.loser(), lower.loser()], board));
            }
            // A board is found by its part of the draw, so that it stays in view even if the wrong player sits at it.
            let part_of = |board: &Board| Some(draw.places.get(&board.seats[0])? >> (depth + 1));
            let by_part: HashMap<usize, &Board> = boards
                .iter()
                .rev()
                .filter_map(|board| Some((part_of(board)?, *board)))
                .collect();
            let ties = through.as_chunks().0.iter().enumerate();
            let ties = ties
                .map(|(part, due)| draw.tie(*due, by_part.get(&part).copied()))
                .collect_vec();
            through = ties.iter().map(|tie| tie.through).collect();
            bracket.rounds.push(ties);
        }
        bracket
    }

    /// Those of the stage's round number `depth`, from 0, that the earlier results have settled.
    pub(in crate::domain::event) fn meetings(
        &self,
        group: &Group<'_>,
        depth: usize,
    ) -> Vec<Meeting> {
        let bracket = self.bracket(group, depth);
        let mut ties = bracket
            .rounds
            .get(depth)
            .into_iter()
            .flatten()
            .collect_vec();
        if depth + 1 == bracket.rounds.len() {
            ties.extend(&bracket.third_place);
        }
        let earlier = group.rounds().into_iter().take(depth);
        let first_moves = earlier
            .flat_map(|round| &round.boards)
            .counts_by(|board| board.seats[0]);
        let first_moves = |slot: Slot| first_moves.get(&slot.entrant()?).copied();

        let mut meetings = Vec::new();
        for (place, tie) in ties.into_iter().enumerate() {
            if tie.due.contains(&Slot::Undecided) {
                continue;
            }
            let [upper, lower] = tie.due;
            // Whoever has moved first less often does so now. Otherwise it alternates down the draw.
            let upper_moves_first = if first_moves(upper) == first_moves(lower) {
                group.lot_favours_first(place + depth)
            } else {
                first_moves(upper) < first_moves(lower)
            };
            let seats = if upper_moves_first {
                [upper, lower]
            } else {
                [lower, upper]
            };
            meetings.extend(Meeting::of(seats.map(Slot::entrant)));
        }
        meetings
    }

    pub(in crate::domain::event) fn progress(&self, group: &Group<'_>, played: usize) -> Progress {
        let bracket = self.bracket(group, played);
        let all_ties = || bracket.rounds.iter().flatten().chain(&bracket.third_place);
        let played_boards = all_ties()
            .filter_map(|tie| tie.board)
            .filter(|board| !board.is_forfeited());
        let has_played: HashSet<EntrantId> = played_boards.flat_map(|board| board.seats).collect();

        let mut progress = Progress::default();
        let mut still_in: HashMap<EntrantId, usize> = HashMap::new();
        for (depth, ties) in bracket.rounds.iter().enumerate() {
            for tie in ties {
                for id in tie.sides.into_iter().flatten() {
                    progress.ranks.remove(&id);
                    if tie.through == Slot::Undecided {
                        still_in.insert(id, depth);
                    } else if tie.winner() == Some(id) {
                        still_in.insert(id, depth + 1);
                    } else {
                        still_in.remove(&id);
                        progress.ranks.insert(id, place(ties.len()));
                    }
                }
            }
        }
        let at_depth = still_in.values().counts();
        for (id, depth) in &still_in {
            let further = at_depth
                .iter()
                .filter(|(other, _)| **other > depth)
                .map(|(_, count)| count);
            progress.ranks.insert(*id, place(further.sum()));
        }
        if let Some(Slot::Taken(fourth)) = bracket.third_place.as_ref().map(Tie::loser) {
            progress.ranks.insert(fourth, 4);
        }
        for tie in all_ties().filter(|tie| tie.through != Slot::Undecided) {
            let losers = tie
                .sides
                .into_iter()
                .flatten()
                .filter(|id| tie.winner() != Some(*id));
            progress
                .forfeited
                .extend(losers.filter(|id| tie.through == Slot::Empty || !has_played.contains(id)));
        }
        let final_tie = bracket.rounds.last().and_then(|ties| ties.first());
        progress.is_over = final_tie.is_some_and(|tie| tie.through != Slot::Undecided);
        progress
    }
}

fn place(ahead: usize) -> u32 {
    u32::try_from(ahead + 1).unwrap_or(u32::MAX)
}

/// What deciding a tie needs to know of the draw.
struct Draw {
    drawn_match: DrawnMatch,
    /// From the top of the draw down.
    places: HashMap<EntrantId, usize>,
    /// From the best seed down.
    seeds: HashMap<EntrantId, usize>,
}

impl Draw {
    fn tie<'a>(&self, due: [Slot; 2], board: Option<&'a Board>) -> Tie<'a> {
        let Some(played) = board else {
            let through = match due {
                [alone, Slot::Empty] | [Slot::Empty, alone] => alone,
                _ => Slot::Undecided,
            };
            return Tie {
                due,
                sides: due.map(Slot::entrant),
                board,
                through,
            };
        };
        let mut seats = played.seats;
        seats.sort_by_key(|seat| self.places.get(seat));
        Tie {
            due,
            sides: seats.map(Some),
            board,
            through: self.who_goes_through(played),
        }
    }

    fn who_goes_through(&self, board: &Board) -> Slot {
        let Some(result) = board.result() else {
            return Slot::Undecided;
        };
        let winner = match (result, self.drawn_match) {
            (GameResult::Played(Outcome::Draw), DrawnMatch::HigherSeed) => board
                .seats
                .into_iter()
                .min_by_key(|seat| self.seeds.get(seat)),
            (GameResult::Played(Outcome::Draw), DrawnMatch::MoreSeeds) => board
                .seat_with_more_seeds()
                .map(|seat| board.seats[seat.index()]),
            _ => result.winner().map(|seat| board.seats[seat.index()]),
        };
        winner.map_or(Slot::Empty, Slot::Taken)
    }
}
