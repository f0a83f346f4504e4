//! A seeded knock-out. The bracket is derived from the start numbers and the boards played.

use std::collections::HashMap;

use super::{Board, DrawnMatch, Event, GameResult, ThirdPlace};
use crate::domain::id::EntrantId;
use crate::domain::outcome::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bracket<'a> {
    /// From the first round to the final, each from the top of the draw down.
    pub rounds: Vec<Vec<Tie<'a>>>,
    pub third_place: Option<Tie<'a>>,
}

/// One meeting in the bracket. A side is `None` for a bye, or while it is not known who comes through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie<'a> {
    pub sides: [Option<EntrantId>; 2],
    pub board: Option<&'a Board>,
    pub winner: Option<EntrantId>,
}

impl Tie<'_> {
    fn loser(&self) -> Option<EntrantId> {
        let winner = self.winner?;
        self.sides
            .into_iter()
            .flatten()
            .find(|side| *side != winner)
    }
}

/// Seeds from the top of the draw down, so that the best two can meet only in the final.
fn draw_order(size: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < size {
        let last = order.len() * 2 - 1;
        order = order
            .into_iter()
            .flat_map(|seed| [seed, last - seed])
            .collect();
    }
    order
}

impl Event {
    pub fn bracket(&self) -> Bracket<'_> {
        self.bracket_after(self.current_round())
    }

    fn bracket_after(&self, last_round: u16) -> Bracket<'_> {
        let field = self.drawn_field();
        let mut through: Vec<Option<EntrantId>> = draw_order(field.len().next_power_of_two())
            .into_iter()
            .map(|seed| field.get(seed).copied())
            .collect();
        let places: HashMap<EntrantId, usize> = through
            .iter()
            .enumerate()
            .filter_map(|(place, id)| Some(((*id)?, place)))
            .collect();
        let mut bracket = Bracket::default();
        while through.len() > 1 {
            let depth = bracket.rounds.len();
            let round = self
                .published_rounds()
                .get(depth)
                .filter(|round| round.number <= last_round);
            // Boards are found by their part of the draw, so that they stay put when an earlier result is corrected.
            let mut boards: Vec<Vec<&Board>> = vec![Vec::new(); through.len() / 2];
            for board in round.iter().flat_map(|round| &round.boards) {
                if let Some(part) = places
                    .get(&board.seats[0])
                    .and_then(|place| boards.get_mut(place >> (depth + 1)))
                {
                    part.push(board);
                }
            }
            let tie = |sides: [Option<EntrantId>; 2], board| {
                self.tie(sides, board, round.is_some() || depth == 0, &places)
            };
            if let (ThirdPlace::Match, Some([upper, lower])) = (
                self.settings.third_place,
                bracket.rounds.last().map(Vec::as_slice),
            ) {
                let losers = [upper.loser(), lower.loser()];
                let play_off = boards[0].iter().position(|board| {
                    board
                        .seats
                        .iter()
                        .all(|seat| !through.contains(&Some(*seat)))
                });
                bracket.third_place =
                    Some(tie(losers, play_off.map(|place| boards[0].remove(place))));
            }
            let ties: Vec<Tie<'_>> = through
                .chunks_exact(2)
                .zip(&boards)
                .map(|(sides, boards)| tie([sides[0], sides[1]], boards.first().copied()))
                .collect();
            through = ties.iter().map(|tie| tie.winner).collect();
            bracket.rounds.push(ties);
        }
        bracket
    }

    fn tie<'a>(
        &self,
        sides: [Option<EntrantId>; 2],
        board: Option<&'a Board>,
        issued: bool,
        places: &HashMap<EntrantId, usize>,
    ) -> Tie<'a> {
        let Some(board) = board else {
            return Tie {
                sides,
                board: None,
                winner: sides[0].xor(sides[1]).filter(|_| issued),
            };
        };
        let mut seats = board.seats;
        seats.sort_by_key(|seat| places.get(seat));
        Tie {
            sides: seats.map(Some),
            board: Some(board),
            winner: self.who_goes_through(board),
        }
    }

    fn who_goes_through(&self, board: &Board) -> Option<EntrantId> {
        let side = match (board.result()?, self.settings.drawn_match) {
            (GameResult::Played(Outcome::Draw), DrawnMatch::HigherSeed) => {
                return self
                    .entrants
                    .iter()
                    .map(|entrant| entrant.id)
                    .find(|id| board.seats.contains(id));
            }
            (GameResult::Played(Outcome::Draw), DrawnMatch::MoreSeeds) => board
                .seeds()
                .and_then(|[first, second]| Outcome::by_score(first, second).winner()),
            (result, _) => result.winner(),
        };
        side.map(|side| board.seats[side.index()])
    }

    /// The next round's meetings, in which a lone side has a bye.
    pub(super) fn knockout_pairs(&self) -> Vec<[Option<EntrantId>; 2]> {
        let bracket = self.bracket();
        let depth = usize::from(self.current_round());
        let third_place = bracket
            .third_place
            .iter()
            .filter(|_| depth + 1 == bracket.rounds.len());
        let first_moves = |id: Option<EntrantId>| {
            self.published_rounds()
                .iter()
                .flat_map(|round| &round.boards)
                .filter(|board| Some(board.seats[0]) == id)
                .count()
        };
        let ties = bracket
            .rounds
            .get(depth)
            .into_iter()
            .flatten()
            .chain(third_place);
        // Whoever has moved first less often does so now. Otherwise it alternates down the draw.
        let pairs = ties.enumerate().map(|(place, tie)| {
            let [upper, lower] = tie.sides;
            let by_lot = self.lot_favours_first(place + depth);
            if (first_moves(upper), !by_lot) < (first_moves(lower), by_lot) {
                [upper, lower]
            } else {
                [lower, upper]
            }
        });
        pairs.collect()
    }

    /// Each entrant's place, in order of start number: those who went out in one round share it.
    pub(super) fn knockout_ranks(&self, last_round: u16) -> Vec<u32> {
        let bracket = self.bracket_after(last_round);
        let mut progress: HashMap<EntrantId, usize> = HashMap::new();
        for (depth, ties) in bracket.rounds.iter().enumerate() {
            for tie in ties {
                for id in tie.sides.into_iter().flatten() {
                    progress.insert(id, 2 * (depth + 1 + usize::from(tie.winner == Some(id))));
                }
            }
        }
        if let Some(third) = bracket
            .third_place
            .and_then(|tie| progress.get_mut(&tie.winner?))
        {
            *third += 1;
        }
        let reached: Vec<usize> = self
            .entrants
            .iter()
            .map(|entrant| progress.get(&entrant.id).copied().unwrap_or(0))
            .collect();
        let mut best_first = reached.clone();
        best_first.sort_unstable_by(|left, right| right.cmp(left));
        let rank = |own: &usize| {
            u32::try_from(best_first.partition_point(|other| other > own) + 1).unwrap_or(u32::MAX)
        };
        reached.iter().map(rank).collect()
    }
}
