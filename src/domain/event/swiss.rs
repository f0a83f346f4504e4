//! An event as a request to the Dutch engine.

use itertools::Itertools;

use super::{Entrant, Event, Format, Leeway, Meeting};
use crate::domain::name;
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::pairing::dutch::{
    self, BoardExplanation, ByeExplanation, NoPairing, Pairing, Request,
};
use crate::domain::points::Points;
use crate::domain::sheet::Sheet;

/// What the rules say about a round. Players are indices into the event's entrants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    /// In the order of the round's boards.
    pub boards: Vec<BoardExplanation>,
    pub byes: Vec<ByeExplanation>,
}

impl Event {
    pub(super) fn swiss_pairs(&self, leeway: Leeway) -> Result<Vec<Meeting>, NoPairing> {
        let sheet = self.sheet(self.current_round());
        let request = Request {
            relax: leeway.relax,
            ..self.request(&sheet, self.next_round())
        };
        let Pairing { boards, bye } = dutch::pair(&request)?;
        let id = |index: usize| self.entrants.get(index).map(|entrant| entrant.id);
        Ok(boards
            .into_iter()
            .map(|seats| seats.map(id))
            .chain(bye.map(|player| [id(player), None]))
            .collect())
    }

    /// `None` unless the event is a Swiss with a round to explain.
    pub fn explain_latest_round(&self) -> Option<Explained> {
        let round = self
            .rounds
            .last()
            .filter(|_| self.settings.format == Format::Swiss)?;
        let (sheet, indices) = (self.sheet(round.number - 1), self.indices());
        let request = self.request(&sheet, round.number);
        let seats = round.boards.iter().map(|board| {
            Some([
                *indices.get(&board.seats[0])?,
                *indices.get(&board.seats[1])?,
            ])
        });
        let boards = dutch::explain(
            &request,
            &Pairing {
                boards: seats.collect::<Option<_>>()?,
                bye: None,
            },
        )
        .boards;
        let byes = self
            .entrants
            .iter()
            .positions(|entrant| entrant.byes.get(&round.number) == Some(&ByeKind::Allocated));
        let byes = byes.filter_map(|player| {
            dutch::explain(
                &request,
                &Pairing {
                    boards: Vec::new(),
                    bye: Some(player),
                },
            )
            .bye
        });
        Some(Explained {
            boards,
            byes: byes.collect(),
        })
    }

    /// What the engine is asked for the round after `sheet`.
    pub fn request<'a>(&self, sheet: &'a Sheet, round: u16) -> Request<'a> {
        let by_lot = if self.lot_favours_first(0) {
            Side::First
        } else {
            Side::Second
        };
        Request {
            // Round 1 may have been paired elsewhere, under another lot.
            initial_side: dutch::initial_side_of(sheet).unwrap_or(by_lot),
            in_field: self
                .entrants
                .iter()
                .map(|entrant| entrant.is_available(round))
                .collect(),
            virtual_points: self.virtual_points(),
            apart: self.groups_kept_apart(),
            ..Request::new(sheet, self.planned_rounds().into())
        }
    }

    /// The accelerated group is fixed by those who entered before round 1. A late entry seeded among them joins it.
    fn virtual_points(&self) -> Vec<Vec<Points>> {
        let early = self
            .entrants
            .iter()
            .positions(|entrant| self.settings.accelerated && entrant.joined <= 1)
            .collect_vec();
        let group = early
            .iter()
            .take(dutch::baku_group(early.len()))
            .next_back()
            .map_or(0, |last| last + 1);
        dutch::baku(
            group,
            self.planned_rounds().into(),
            &self.settings.round_scoring(),
        )
    }

    fn groups_kept_apart(&self) -> Vec<Vec<usize>> {
        type Label = fn(&Entrant) -> Option<&str>;
        let apart = self.settings.keep_apart;
        let kinds: [(bool, Label); 3] = [
            (apart.club, |entrant| entrant.club.as_deref()),
            (apart.country, |entrant| {
                entrant.country.as_ref().map(|country| country.english())
            }),
            (apart.family, |entrant| entrant.family.as_deref()),
        ];
        let groups = kinds
            .into_iter()
            .filter(|(kept, _)| *kept)
            .flat_map(|(_, label)| {
                let labelled = self
                    .entrants
                    .iter()
                    .enumerate()
                    .filter_map(|(index, entrant)| {
                        Some((name::search_key(label(entrant)?), index))
                    });
                labelled
                    .into_group_map()
                    .into_values()
                    .filter(|group| group.len() > 1)
                    .sorted()
            });
        groups.collect()
    }
}
