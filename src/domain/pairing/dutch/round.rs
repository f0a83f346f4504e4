//! A whole round: the absolute criteria, then the brackets from the top down, then sides and board order.

use std::cmp::Reverse;

use itertools::Itertools;

use super::bracket::Bracket;
use super::field::Field;
use super::player::Player;
use super::sides::{side_by_lot, side_of_higher};
use super::{NoPairing, Pairing, Relax, Request};
use crate::domain::outcome::Side;
use crate::domain::pairing::matching::{Matchings, Shortcuts};

/// Enough for the downfloaters of nearly every bracket, with two to spare.
const FIRST_STAND_INS: usize = 8;

pub fn pair(request: &Request<'_>, shortcuts: Shortcuts) -> Result<Pairing, NoPairing> {
    let field = Field::new(request);
    let mut completions = completions(request, &field, shortcuts)?;
    let players = field.players.as_slice();
    let mut start = 0;
    let scoregroups = players
        .chunk_by(|one, next| one.score == next.score)
        .map(<[Player]>::len);
    for (residents, next) in scoregroups.chain([0]).tuple_windows() {
        let end = start + residents;
        let bracket = Bracket {
            players,
            residents: start..end,
            next_end: end + next,
            bye: field.bye(),
        };
        pair_bracket(&bracket, &mut completions);
        start = end;
    }

    let mut pairs = completions
        .pairs()
        .filter(|&[_, lower]| lower < players.len())
        .collect_vec();
    pairs.sort_by_key(|&[higher, lower]| {
        (
            Reverse([players[higher].score, players[lower].score]),
            higher,
        )
    });
    Ok(Pairing {
        boards: pairs
            .iter()
            .map(|&[higher, lower]| seat(&players[higher], &players[lower], request))
            .collect(),
        bye: field.bye().map(|bye| players[completions.partner(bye)].row),
    })
}

/// Every way to pair the whole field under C1 to C3 and C5. Choosing only among these is C4.
pub fn completions(
    request: &Request<'_>,
    field: &Field<'_>,
    shortcuts: Shortcuts,
) -> Result<Matchings, NoPairing> {
    let mut completions = match Matchings::of(field.graph(Relax::default()), shortcuts) {
        Ok(completions) => completions,
        Err(_) => with_fewest_breaches(request.relax, field, shortcuts)?,
    };
    if let Some(bye) = field.bye() {
        completions.prefer(bye, |vertex| field.players[vertex].score);
    }
    Ok(completions)
}

/// For a round that cannot keep every absolute rule. The gravest breach is made rarest first.
fn with_fewest_breaches(
    allowed: Relax,
    field: &Field<'_>,
    shortcuts: Shortcuts,
) -> Result<Matchings, NoPairing> {
    // Weighing rematches or groups can mean looking at every pair of players, so each is done without if it can be.
    let without_rematches = Relax {
        rematch: false,
        ..allowed
    };
    let without_either = Relax {
        kept_apart: false,
        ..without_rematches
    };
    let under = |relax| Matchings::of(field.graph(relax), shortcuts).map(|found| (relax, found));
    let (needed, mut completions) = under(without_either)
        .or_else(|_| under(without_rematches))
        .or_else(|_| under(allowed))
        .map_err(|obstruction| NoPairing::new(allowed, field, &obstruction))?;
    if needed.rematch {
        fewest_rematches(field, &mut completions);
    }
    if needed.kept_apart {
        fewest_meetings_within_groups(field, &mut completions);
    }
    fewest_other_breaches(field, &mut completions);
    Ok(completions)
}

/// Two players who share several groups count once.
fn fewest_meetings_within_groups(field: &Field<'_>, completions: &mut Matchings) {
    let groups = field.groups_kept_apart();
    completions.minimise(
        |vertex| groups[vertex].as_slice(),
        |one, other| usize::from(one.iter().any(|group| other.binary_search(group).is_ok())),
    );
}

/// A third game between two players counts double.
fn fewest_rematches(field: &Field<'_>, completions: &mut Matchings) {
    let opponents = (0..completions.size())
        .map(|vertex| field.opponents(vertex).collect_vec())
        .collect_vec();
    let games = |one: usize, other: usize| {
        opponents[one]
            .iter()
            .filter(|&&opponent| opponent == other)
            .count()
    };
    completions.minimise(
        |vertex| vertex,
        |one, other| games(one.min(other), one.max(other)),
    );
}

fn fewest_other_breaches(field: &Field<'_>, completions: &mut Matchings) {
    if let Some(bye) = field.bye() {
        completions.prefer(bye, |vertex| field.players[vertex].bye_bar.is_some());
    }
    let insists_on = |vertex| field.players.get(vertex).and_then(Player::insists_on);
    completions.minimise(insists_on, |one, other| {
        usize::from(one.is_some() && one == other)
    });
}

fn pair_bracket(bracket: &Bracket<'_>, completions: &mut Matchings) {
    let mut players = completions
        .open()
        .take_while(|&vertex| vertex < bracket.residents.end)
        .collect_vec();
    if completions.shortcuts() == Shortcuts::Avoided || !pair_in_excerpt(bracket, completions) {
        let mut candidates = completions.copy();
        bracket.choose(&mut candidates);
        completions.follow(&candidates);
    }
    players.retain(|&vertex| {
        (vertex + 1..bracket.residents.end).contains(&completions.partner(vertex))
    });
    for vertex in players {
        completions.settle(vertex);
    }
}

/// Chooses as if the players below the next scoregroup would meet anybody. That can only add candidates,
/// so if the field can really be completed around the best of them, it is the best of the true ones too.
fn pair_in_excerpt(bracket: &Bracket<'_>, completions: &mut Matchings) -> bool {
    let end = bracket.next_end;
    let below = completions.size() - bracket.next_end;
    if bracket
        .bye
        .is_some_and(|bye| completions.partner(bye) < end)
    {
        return false;
    }
    let counts = std::iter::successors(Some(FIRST_STAND_INS), |count| Some(count * 4));
    for stand_ins in counts
        .map(|count| count + below % 2)
        .take_while(|&count| count < below)
    {
        let Some((offset, mut candidates)) = completions.excerpt(end, stand_ins) else {
            continue;
        };
        bracket.numbered_from(offset).choose(&mut candidates);
        let pairs = candidates
            .pairs()
            .map(|pair| pair.map(|vertex| vertex + offset))
            .collect_vec();
        // If two stand-ins were left to each other, more of them could not have helped.
        if pairs.iter().any(|&[higher, _]| higher >= end) {
            return completions.adopt(
                &pairs
                    .into_iter()
                    .filter(|&[_, lower]| lower < end)
                    .collect_vec(),
            );
        }
    }
    false
}

fn seat(higher: &Player, lower: &Player, request: &Request<'_>) -> [usize; 2] {
    match side_of_higher(higher, lower)
        .unwrap_or_else(|| side_by_lot(higher.number, request.initial_side))
    {
        Side::First => [higher.row, lower.row],
        Side::Second => [lower.row, higher.row],
    }
}
