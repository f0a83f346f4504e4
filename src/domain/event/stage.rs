//! Stages and their groups. Round numbers run through the whole event, while pairing and ranking see one group.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Board, Entrant, Event, Format, Refusal, Round};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;

/// A run of rounds under one format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub first_round: u16,
    /// Each in the order of its seeding. With none, the whole field is one group, seeded by start number.
    pub groups: Vec<Vec<EntrantId>>,
}

impl Stage {
    pub const OPENING: Self = Self {
        first_round: 1,
        groups: Vec::new(),
    };
}

/// Part of a stage's field that plays among itself.
pub struct Group<'a> {
    pub event: &'a Event,
    pub format: &'a Format,
    /// Indices into the event's entrants, in the order of their seeding.
    pub members: Vec<usize>,
    /// The numbers that the stage's rounds have or may come to have.
    pub span: RangeInclusive<u16>,
    /// `None` if it is the whole field.
    ids: Option<HashSet<EntrantId>>,
}

impl Event {
    /// Those that have begun.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// Of the stage that is being played.
    pub fn format(&self) -> &Format {
        self.format_in(self.next_round())
    }

    pub fn format_in(&self, round: u16) -> &Format {
        self.format_of_stage(self.stage_of(round))
    }

    /// Up to the end of the stage that is being played.
    pub fn planned_rounds(&self) -> u16 {
        let last_rounds = self
            .current_groups()
            .into_iter()
            .map(|group| group.planned_last_round());
        last_rounds.max().unwrap_or(0).max(self.current_round())
    }

    /// Splits the field into groups, before the first round. With none it is one group again.
    pub fn form_groups(&mut self, groups: Vec<Vec<EntrantId>>) -> Result<(), Refusal> {
        if self.has_games() {
            return Err(Refusal::DrawIsFixed);
        }
        self.ensure_seated_once(groups.iter().flatten())?;
        self.discard_draft();
        self.stages = vec![Stage {
            groups,
            ..Stage::OPENING
        }];
        Ok(())
    }

    /// Begins the next stage that the settings announce, with those who go on to it.
    pub fn begin_next_stage(&mut self, groups: Vec<Vec<EntrantId>>) -> Result<(), Refusal> {
        self.ensure_open()?;
        if self.stages.len() > self.settings.later_formats.len() {
            return Err(Refusal::NoNextStage);
        }
        if self.next_round() <= self.planned_rounds() {
            return Err(Refusal::StageUnfinished);
        }
        self.ensure_settled()?;
        if groups.is_empty() || groups.iter().any(|group| group.len() < 2) {
            return Err(Refusal::TooFewEntrants);
        }
        self.ensure_seated_once(groups.iter().flatten())?;
        self.stages.push(Stage {
            first_round: self.next_round(),
            groups,
        });
        Ok(())
    }

    pub(super) fn ensure_seated_once<'a>(
        &self,
        ids: impl Iterator<Item = &'a EntrantId>,
    ) -> Result<(), Refusal> {
        let indices = self.indices();
        let mut seated = HashSet::new();
        for id in ids {
            let index = indices.get(id).ok_or(Refusal::NoSuchEntrant)?;
            if !seated.insert(id) {
                return Err(Refusal::PlacedTwice(self.entrants[*index].name.clone()));
            }
        }
        Ok(())
    }

    /// An index into the stages.
    pub(super) fn stage_of(&self, round: u16) -> usize {
        self.stages
            .iter()
            .rposition(|stage| stage.first_round <= round)
            .unwrap_or(0)
    }

    pub(super) fn current_groups(&self) -> Vec<Group<'_>> {
        self.groups_of_stage(self.stage_of(self.next_round()))
    }

    pub(super) fn all_groups(&self) -> Vec<Group<'_>> {
        (0..self.stages.len())
            .flat_map(|stage| self.groups_of_stage(stage))
            .collect()
    }

    pub(super) fn groups_of_stage(&self, index: usize) -> Vec<Group<'_>> {
        let Some(stage) = self.stages.get(index) else {
            return Vec::new();
        };
        let last_round = self
            .stages
            .get(index + 1)
            .map_or(u16::MAX, |next| next.first_round.saturating_sub(1));
        let group = |members, ids| Group {
            event: self,
            format: self.format_of_stage(index),
            members,
            span: stage.first_round..=last_round,
            ids,
        };
        if stage.groups.is_empty() {
            return vec![group((0..self.entrants.len()).collect(), None)];
        }
        let indices = self.indices();
        let named = stage.groups.iter().map(|ids| {
            let members = ids
                .iter()
                .filter_map(|id| indices.get(id).copied())
                .collect();
            group(members, Some(ids.iter().copied().collect()))
        });
        named.collect()
    }

    fn format_of_stage(&self, index: usize) -> &Format {
        let later = index
            .checked_sub(1)
            .and_then(|index| self.settings.later_formats.get(index));
        later.unwrap_or(&self.settings.format)
    }
}

impl<'a> Group<'a> {
    pub fn entrants(&self) -> impl Iterator<Item = &'a Entrant> {
        self.members
            .iter()
            .map(|index| &self.event.entrants[*index])
    }

    pub fn includes(&self, id: EntrantId) -> bool {
        self.ids.as_ref().is_none_or(|ids| ids.contains(&id))
    }

    /// The published rounds of its stage.
    pub fn rounds(&self) -> Vec<&'a Round> {
        let published = self.event.published_rounds().iter();
        published
            .filter(|round| self.span.contains(&round.number))
            .collect()
    }

    pub fn boards<'r>(&self, round: &'r Round) -> impl Iterator<Item = &'r Board> {
        round
            .boards
            .iter()
            .filter(|board| self.includes(board.seats[0]))
    }

    /// Who is in the tables of a round robin or the bracket of a knock-out: those present when the stage began.
    pub fn drawn_field(&self) -> Vec<EntrantId> {
        let mut drawn = self.entrants().collect_vec();
        match self.event.round(*self.span.start()) {
            Some(first) if first.number <= self.event.current_round() => {
                let seated = first.seated();
                drawn.retain(|entrant| {
                    seated.contains(&entrant.id) || entrant.byes.contains_key(&first.number)
                });
            }
            _ => drawn.retain(|entrant| !entrant.has_left()),
        }
        drawn.iter().map(|entrant| entrant.id).collect()
    }

    /// Who was given a round's bye.
    pub fn given_byes(&self, round: u16) -> impl Iterator<Item = &'a Entrant> {
        self.entrants()
            .filter(move |entrant| entrant.byes.get(&round) == Some(&ByeKind::Allocated))
    }

    pub fn planned_last_round(&self) -> u16 {
        let rounds = u16::try_from(self.format.planned_rounds(self)).unwrap_or(u16::MAX);
        self.span.start().saturating_sub(1).saturating_add(rounds)
    }

    /// The event's lot, alternating with `turn`.
    pub fn lot_favours_first(&self, turn: usize) -> bool {
        self.event.settings.lot.is_multiple_of(2) == turn.is_multiple_of(2)
    }
}
