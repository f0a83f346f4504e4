//! A Swiss, as requests to the Dutch engine.

use itertools::Itertools;

use super::Meeting;
use crate::domain::event::stage::Group;
use crate::domain::event::{Entrant, MOST_ROUNDS, Refusal, Round};
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::outcome::Side;
use crate::domain::pairing::dutch::{
    self, BoardExplanation, ByeExplanation, Pairing, Relax, Request,
};
use crate::domain::pairing::round_robin;
use crate::domain::points::{Points, Scoring};
use crate::domain::sheet::Sheet;
use crate::{declare, message};

declare! {
    pub struct Swiss {
        rounds: u16 = 5 => "rounds" in Format,
        apart_club: bool = false => "apart-club" in Pairing,
        apart_country: bool = false => "apart-country" in Pairing,
        apart_family: bool = false => "apart-family" in Pairing,
        /// Baku acceleration.
        accelerated: bool = false => "accelerated" in Pairing,
    }
}

/// What the rules say about one group's round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    /// With their tables.
    pub boards: Vec<(u32, BoardExplanation)>,
    pub byes: Vec<ByeExplanation>,
    /// For each player that the explanations speak of, the index of the entrant.
    pub players: Vec<usize>,
}

impl Swiss {
    pub(super) fn pair(&self, group: &Group<'_>, relax: Relax) -> Result<Vec<Meeting>, Refusal> {
        let round = group.event.next_round();
        let players = group.pairing_order();
        let sheet = group.sheet(round - 1).of_players(&players);
        let request = Request {
            relax,
            ..self.request(group, &players, &sheet, round)
        };
        let pairing = match dutch::pair(&request) {
            Ok(pairing) => pairing,
            Err(blocked) => {
                return Err(Refusal::NoLegalPairing {
                    blocked: Box::new(blocked),
                    players,
                });
            }
        };
        let id = |player: usize| group.event.entrants()[players[player]].id;
        let boards = pairing
            .boards
            .into_iter()
            .map(|seats| Meeting::Board(seats.map(id)));
        Ok(boards
            .chain(pairing.bye.map(id).map(Meeting::Bye))
            .collect())
    }

    pub(in crate::domain::event) fn explain(&self, group: &Group<'_>, round: &Round) -> Explained {
        let players = group.pairing_order();
        let sheet = group
            .sheet(round.number.saturating_sub(1))
            .of_players(&players);
        let request = self.request(group, &players, &sheet, round.number);
        let ids = players
            .iter()
            .map(|index| group.event.entrants()[*index].id);
        let by_id: std::collections::HashMap<_, usize> = ids.zip(0..).collect();

        let (tables, boards): (Vec<u32>, Vec<[usize; 2]>) = group
            .boards(round)
            .filter_map(|board| {
                Some((
                    board.number,
                    [*by_id.get(&board.seats[0])?, *by_id.get(&board.seats[1])?],
                ))
            })
            .unzip();
        let on_boards = dutch::explain(&request, &Pairing { boards, bye: None }).boards;
        let byes = group.given_byes(round.number).filter_map(|entrant| {
            let bye = by_id.get(&entrant.id).copied();
            dutch::explain(
                &request,
                &Pairing {
                    boards: Vec::new(),
                    bye,
                },
            )
            .bye
        });
        Explained {
            boards: tables.into_iter().zip(on_boards).collect(),
            byes: byes.collect(),
            players,
        }
    }

    /// What the engine is asked for `round`. `sheet` has a row for each of `players`.
    pub(in crate::domain::event) fn request<'a>(
        &self,
        group: &Group<'_>,
        players: &[usize],
        sheet: &'a Sheet,
        round: u16,
    ) -> Request<'a> {
        let entrants = players
            .iter()
            .map(|index| &group.event.entrants()[*index])
            .collect_vec();
        let by_lot = if group.lot_favours_first(0) {
            Side::First
        } else {
            Side::Second
        };
        let rounds = usize::from(self.rounds).max(sheet.rounds());
        Request {
            // Round 1 may have been paired elsewhere, under another lot.
            initial_side: dutch::initial_side_of(sheet).unwrap_or(by_lot),
            in_field: entrants
                .iter()
                .map(|entrant| entrant.is_available(round))
                .collect(),
            virtual_points: dutch::baku(
                self.accelerated_players(&entrants),
                rounds,
                &sheet.scoring,
            ),
            apart: self.kept_apart(&entrants),
            ..Request::new(sheet, rounds)
        }
    }

    /// The accelerated group is fixed by those who entered before round 1. A late entry seeded among them joins it.
    fn accelerated_players(&self, entrants: &[&Entrant]) -> usize {
        if !self.accelerated {
            return 0;
        }
        let early = entrants
            .iter()
            .positions(|entrant| entrant.joined <= 1)
            .collect_vec();
        let last = early
            .iter()
            .take(dutch::baku_group(early.len()))
            .next_back();
        last.map_or(0, |last| last + 1)
    }

    fn kept_apart(&self, entrants: &[&Entrant]) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        if self.apart_club {
            groups.extend(sharing(entrants, |entrant| entrant.club.as_deref()));
        }
        if self.apart_country {
            groups.extend(sharing(entrants, |entrant| {
                Some(entrant.country.as_ref()?.english())
            }));
        }
        if self.apart_family {
            groups.extend(sharing(entrants, |entrant| entrant.family.as_deref()));
        }
        groups
    }

    pub(super) fn problems(&self, scoring: &Scoring) -> Vec<Message> {
        let mut problems = Vec::new();
        if !(1..=MOST_ROUNDS).contains(&self.rounds) {
            problems.push(message!("refused-rounds", limit = MOST_ROUNDS));
        }
        let draw_is_half = scoring.win == scoring.draw * 2 && scoring.loss == Points::ZERO;
        if self.accelerated && !draw_is_half {
            problems.push(message!("refused-acceleration"));
        }
        problems
    }

    pub(super) fn size_warning(&self, group: &Group<'_>) -> Option<Message> {
        let players = group
            .entrants()
            .filter(|entrant| !entrant.has_left())
            .count();
        let (rounds, most) = (usize::from(self.rounds), round_robin::rounds(players));
        if players < 2 {
            None
        } else if rounds > most {
            Some(message!(
                "warning-too-many-rounds",
                players = players,
                rounds = rounds,
                most = most
            ))
        } else if rounds > players.div_ceil(2) && group.rounds().is_empty() {
            // While everyone has yet to meet half of the field, a pairing without rematches is sure to exist.
            Some(message!(
                "warning-tight-field",
                players = players,
                rounds = rounds
            ))
        } else {
            None
        }
    }
}

/// The players who have a label in common, a group for each label.
fn sharing(entrants: &[&Entrant], label: fn(&Entrant) -> Option<&str>) -> Vec<Vec<usize>> {
    let labelled = entrants
        .iter()
        .enumerate()
        .filter_map(|(player, entrant)| Some((name::search_key(label(entrant)?), player)));
    let groups = labelled.into_group_map().into_values();
    groups.filter(|group| group.len() > 1).sorted().collect()
}
