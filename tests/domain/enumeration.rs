//! The Dutch rules read literally: list every candidate of each bracket and take the best. Only for a few players.

use std::cmp::Reverse;

use itertools::Itertools;
use mancala_arbiter::domain::outcome::{ByeKind, Side};
use mancala_arbiter::domain::pairing::dutch::{Relax, Request};
use mancala_arbiter::domain::sheet::{Cell, CellKind};

/// Sides count +1 for moving first and -1 for moving second. Floats count +1 down and -1 up.
struct Player {
    row: usize,
    score: i32,
    sides: Vec<i32>,
    met: Vec<usize>,
    kept_from: Vec<usize>,
    /// The last round's, then the one before.
    floats: [i32; 2],
    may_rest: bool,
    is_top: bool,
    number: usize,
}

impl Player {
    fn balance(&self) -> i32 {
        self.sides.iter().sum()
    }

    /// Its strength, from 0 for none to 3 for absolute, and the side wanted.
    fn wish(&self) -> (u8, i32) {
        match (self.balance(), self.sides.as_slice()) {
            (_, []) => (0, 0),
            (balance, _) if balance.abs() > 1 => (3, -balance.signum()),
            (_, [.., before, last]) if before == last => (3, -last),
            (0, [.., last]) => (1, -last),
            (balance, _) => (2, -balance),
        }
    }
}

/// Players are in rank order, and known by their place in it.
struct Round {
    players: Vec<Player>,
    initial: i32,
    bye_score: Option<i32>,
    relax: Relax,
}

// What each breach of an absolute rule costs. No five tables' worth of one outweighs the one above it.
const REMATCH: u32 = 1000;
const KEPT_APART: u32 = 100;
const SECOND_BYE: u32 = 10;
const FIRST_MOVE_CLASH: u32 = 1;

type Pairs = Vec<(usize, usize)>;

/// The boards, first mover first and in no particular order, and the bye.
pub fn pair(request: &Request<'_>) -> Option<(Vec<[usize; 2]>, Option<usize>)> {
    let mut round = Round {
        players: field(request),
        initial: sign(request.initial_side),
        bye_score: None,
        relax: request.relax,
    };
    let mut waiting = (0..round.players.len()).collect_vec();
    let scores = round
        .players
        .iter()
        .map(|player| Some(player.score))
        .rev()
        .collect_vec();
    let options = if waiting.len().is_multiple_of(2) {
        vec![None]
    } else {
        scores
    };
    let mut possible = Vec::new();
    for score in options.into_iter().dedup() {
        round.bye_score = score;
        possible.extend(round.least_cost(&waiting).map(|cost| (cost, score)));
    }
    (_, round.bye_score) = possible.into_iter().min()?;
    let (mut boards, mut movers) = (Vec::new(), Vec::new());
    while !waiting.is_empty() {
        let (residents, below) = round.next_group(&waiting);
        let candidates = round.candidates(&movers, &residents, &below);
        let (pairs, floaters) = candidates.into_iter().min_by_key(|(pairs, floaters)| {
            round.merit(pairs, floaters, &movers, &residents, &below)
        })?;
        boards.extend(
            pairs
                .into_iter()
                .map(|pair| round.seat(pair).map(|player| round.players[player].row)),
        );
        (movers, waiting) = (floaters, below);
    }
    Some((
        boards,
        movers.first().map(|player| round.players[*player].row),
    ))
}

fn sign(side: Side) -> i32 {
    if side == Side::First { 1 } else { -1 }
}

fn field(request: &Request<'_>) -> Vec<Player> {
    let (sheet, played) = (request.sheet, request.sheet.rounds());
    let score = |row: usize, rounds: usize| {
        let extra = request
            .virtual_points
            .get(row)
            .and_then(|points| points.get(rounds))
            .copied();
        sheet.rows[row].rounds[..rounds]
            .iter()
            .map(|cell| cell.points)
            .chain(extra)
            .map(|points| points.hundredths())
            .sum::<i32>()
    };
    let float = |row: usize, ago: usize| {
        let Some(round) = played.checked_sub(ago) else {
            return 0;
        };
        match sheet.rows[row].rounds[round] {
            cell if cell.kind == CellKind::Bye(ByeKind::Allocated) => 1,
            cell => match cell.kind {
                CellKind::Played { opponent, .. } => {
                    (score(row, round) - score(opponent, round)).signum()
                }
                _ => (cell.points > sheet.scoring.loss).into(),
            },
        }
    };
    let was_paired = |row: usize| {
        sheet.rows[row]
            .rounds
            .iter()
            .any(|cell| cell.opponent().is_some() || cell.kind == CellKind::Bye(ByeKind::Allocated))
    };
    let arrived = (0..sheet.rows.len())
        .filter(|row| request.in_field[*row] || was_paired(*row))
        .zip(1..);
    let player = |(row, number): (usize, usize)| {
        let (games, others): (Vec<&Cell>, Vec<&Cell>) = sheet.rows[row]
            .cells()
            .partition(|cell| matches!(cell.kind, CellKind::Played { .. }));
        let apart = request
            .apart
            .iter()
            .filter(|group| group.contains(&row))
            .flatten()
            .copied();
        Player {
            row,
            score: score(row, played),
            sides: games
                .iter()
                .filter_map(|cell| cell.side())
                .map(sign)
                .collect(),
            met: games.iter().filter_map(|cell| cell.opponent()).collect(),
            kept_from: apart.collect(),
            floats: [float(row, 1), float(row, 2)],
            may_rest: others.iter().all(|cell| {
                cell.kind != CellKind::Bye(ByeKind::Allocated) && cell.points < sheet.scoring.win
            }),
            is_top: played + 1 == request.total_rounds
                && 2 * score(row, played) > played as i32 * sheet.scoring.win.hundredths(),
            number,
        }
    };
    arrived
        .filter(|(row, _)| request.in_field[*row])
        .map(player)
        .sorted_by_key(|player| Reverse(player.score))
        .collect()
}

impl Round {
    /// C1, C3 and the groups. `None` if the two may not meet.
    fn table_cost(&self, one: usize, other: usize) -> Option<u32> {
        let (one, other) = (&self.players[one], &self.players[other]);
        let games = one.met.iter().filter(|&&row| row == other.row).count() as u32;
        let kept_apart = one.kept_from.contains(&other.row);
        let clash = one.wish() == other.wish() && one.wish().0 == 3 && !one.is_top && !other.is_top;
        let is_barred = (games > 0 && !self.relax.rematch)
            || (kept_apart && !self.relax.kept_apart)
            || (clash && !self.relax.first_move);
        if is_barred {
            return None;
        }
        Some(
            games * REMATCH
                + u32::from(kept_apart) * KEPT_APART
                + u32::from(clash) * FIRST_MOVE_CLASH,
        )
    }

    /// C2 and C5. `None` if the player may not have the bye.
    fn bye_cost(&self, player: usize) -> Option<u32> {
        let player = &self.players[player];
        if Some(player.score) != self.bye_score {
            None
        } else if player.may_rest {
            Some(0)
        } else if self.relax.second_bye {
            Some(SECOND_BYE)
        } else {
            None
        }
    }

    /// C4: the cost of the cheapest way to pair all these players, if there is a way.
    fn least_cost(&self, players: &[usize]) -> Option<u32> {
        let Some((&first, rest)) = players.split_first() else {
            return Some(0);
        };
        let mut costs = Vec::new();
        if players.len() % 2 == 1
            && let Some(bye) = self.bye_cost(first)
        {
            costs.extend(self.least_cost(rest).map(|others| bye + others));
        }
        for &other in rest {
            if !costs.contains(&0)
                && let Some(table) = self.table_cost(first, other)
            {
                costs.extend(
                    self.least_cost(&without(rest, other))
                        .map(|others| table + others),
                );
            }
        }
        costs.into_iter().min()
    }

    fn next_group(&self, waiting: &[usize]) -> (Vec<usize>, Vec<usize>) {
        waiting
            .iter()
            .partition(|player| self.players[**player].score == self.players[waiting[0]].score)
    }

    /// Each set of pairs, with its downfloaters, after which the round can be completed at the least cost.
    fn candidates(
        &self,
        movers: &[usize],
        residents: &[usize],
        below: &[usize],
    ) -> Vec<(Pairs, Vec<usize>)> {
        let all = self.matchings(&[movers, residents].concat(), movers);
        let least = self.least_cost(&[movers, residents, below].concat());
        let cost = |(pairs, floaters): &(Pairs, Vec<usize>)| {
            let tables = pairs
                .iter()
                .map(|&(one, other)| self.table_cost(one, other));
            tables
                .chain([self.least_cost(&[floaters, below].concat())])
                .sum::<Option<u32>>()
        };
        all.into_iter()
            .filter(|candidate| cost(candidate) == least)
            .collect()
    }

    fn matchings(&self, players: &[usize], movers: &[usize]) -> Vec<(Pairs, Vec<usize>)> {
        let Some((&first, rest)) = players.split_first() else {
            return vec![Default::default()];
        };
        let mut all = self.matchings(rest, movers);
        all.iter_mut()
            .for_each(|(_, floaters)| floaters.insert(0, first));
        for &other in rest
            .iter()
            .filter(|other| !movers.contains(other) && self.table_cost(first, **other).is_some())
        {
            let others = self.matchings(&without(rest, other), movers).into_iter();
            all.extend(
                others.map(|(pairs, floaters)| ([vec![(first, other)], pairs].concat(), floaters)),
            );
        }
        all
    }

    /// C6 and C7.
    fn float_cost(&self, floaters: &[usize]) -> Vec<i32> {
        [floaters.len() as i32]
            .into_iter()
            .chain(floaters.iter().map(|player| self.players[*player].score))
            .collect()
    }

    /// C6 to C21, then the order of the candidates. Smaller is better.
    fn merit(
        &self,
        pairs: &Pairs,
        floaters: &[usize],
        movers: &[usize],
        residents: &[usize],
        below: &[usize],
    ) -> Vec<Vec<i32>> {
        let at = |player: &usize| &self.players[*player];
        let count = |items: usize| vec![items as i32];
        let (next, rest) = if below.is_empty() {
            Default::default()
        } else {
            self.next_group(below)
        };
        let ahead = self
            .candidates(floaters, &next, &rest)
            .iter()
            .map(|(_, floaters)| self.float_cost(floaters))
            .min();
        let rests_here = floaters.len() == 1 && self.bye_score >= Some(at(&residents[0]).score);
        let mut merit = vec![
            self.float_cost(floaters),
            ahead.unwrap(),
            floaters
                .iter()
                .filter(|_| rests_here)
                .map(|player| -(at(player).sides.len() as i32))
                .collect(),
        ];

        let top = pairs
            .iter()
            .filter(|(one, other)| at(one).is_top || at(other).is_top)
            .flat_map(|pair| self.seat(*pair).into_iter().zip([1, -1]));
        merit.push(count(
            top.clone()
                .filter(|(player, side)| (at(player).balance() + side).abs() > 2)
                .count(),
        ));
        merit.push(count(
            top.filter(|(player, side)| at(player).sides.ends_with(&[*side, *side]))
                .count(),
        ));
        let clashes = pairs
            .iter()
            .map(|(one, other)| (at(one).wish(), at(other).wish()))
            .filter(|(one, other)| one.1 != 0 && one.1 == other.1);
        merit.push(count(clashes.clone().count()));
        merit.push(count(
            clashes
                .filter(|(one, other)| one.0.min(other.0) == 2)
                .count(),
        ));

        let (mixed, remainder): (Pairs, Pairs) = pairs
            .iter()
            .partition(|(higher, _)| movers.contains(higher));
        let again = |ago: usize| {
            mixed
                .iter()
                .filter(move |(_, resident)| at(resident).floats[ago] < 0)
                .map(|(mover, _)| at(mover).score)
                .collect_vec()
        };
        let down = |among: &[usize], ago: usize| {
            floaters
                .iter()
                .filter(|player| among.contains(player) && at(player).floats[ago] > 0)
                .map(|player| at(player).score)
                .collect_vec()
        };
        merit.extend(
            [0, 1]
                .into_iter()
                .flat_map(|ago| [count(down(residents, ago).len()), count(again(ago).len())]),
        );
        merit.extend(
            [0, 1]
                .into_iter()
                .flat_map(|ago| [down(movers, ago), again(ago)]),
        );

        let left = residents
            .iter()
            .filter(|player| mixed.iter().all(|(_, taken)| taken != *player))
            .collect_vec();
        let upper = remainder
            .iter()
            .map(|(higher, _)| left.iter().position(|player| *player == higher).unwrap() as i32)
            .collect_vec();
        let leaving = (0..upper.len() as i32)
            .rev()
            .filter(|place| !upper.contains(place))
            .collect_vec();
        let entering = upper
            .iter()
            .copied()
            .filter(|place| *place >= upper.len() as i32)
            .collect_vec();
        let side = |pairs: &Pairs, pick: fn(&(usize, usize)) -> usize| {
            pairs.iter().map(|pair| pick(pair) as i32).collect_vec()
        };
        merit.extend([
            side(&mixed, |pair| pair.0),
            side(&mixed, |pair| pair.1),
            count(leaving.len()),
        ]);
        merit.push(vec![
            entering.iter().sum::<i32>() - leaving.iter().sum::<i32>(),
        ]);
        merit.extend([
            leaving.iter().map(|place| -place).collect(),
            entering,
            side(&remainder, |pair| pair.1),
        ]);
        merit
    }

    fn seat(&self, (higher, lower): (usize, usize)) -> [usize; 2] {
        let (one, other) = (&self.players[higher], &self.players[lower]);
        let urgency = |player: &Player| {
            (
                player.wish().0,
                if player.wish().0 == 3 {
                    player.balance().abs()
                } else {
                    0
                },
            )
        };
        let differing = one
            .sides
            .iter()
            .rev()
            .zip(other.sides.iter().rev())
            .find(|(own, theirs)| own != theirs);
        let side = match (one.wish().1, other.wish().1) {
            (0, 0) if one.number % 2 == 1 => self.initial,
            (0, 0) => -self.initial,
            (0, theirs) => -theirs,
            (own, theirs) if own != theirs || urgency(one) > urgency(other) => own,
            (own, _) if urgency(one) < urgency(other) => -own,
            (own, _) => differing.map_or(own, |(last, _)| -last),
        };
        if side > 0 {
            [higher, lower]
        } else {
            [lower, higher]
        }
    }
}

fn without(players: &[usize], left_out: usize) -> Vec<usize> {
    players
        .iter()
        .copied()
        .filter(|player| *player != left_out)
        .collect()
}
