//! An event's standings: each group ranked by its format, then the arbiter's rulings.

use std::collections::HashSet;

use itertools::Itertools;

use super::format::{Bracket, Progress};
use super::stage::Group;
use super::{Category, Entrant, Event};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;
use crate::domain::points::Points;
use crate::domain::sheet::{Row, Sheet};
use crate::domain::standings::{self, Line, Podium, TieBreak, Working};

/// A line's `player` is an index into the event's entrants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// Every game as it was played, whether or not it counts.
    pub sheet: Sheet,
    pub tiebreaks: Vec<TieBreak>,
    pub lines: Vec<Line>,
    /// Those who are shown below the others, with no place. Their `rank` means nothing.
    pub unplaced: Vec<Line>,
    /// Those whose games count in nobody's points.
    pub annulled: Vec<usize>,
    /// Those whom a play-off or a lot has put in order.
    pub settled: HashSet<usize>,
    /// These are the placings fixed when the event was finished.
    pub is_final: bool,
    /// `None` if it ranks the whole field.
    pub category: Option<Category>,
}

impl Event {
    /// The standings as they are now, or as they were fixed.
    pub fn standings(&self) -> Ranking {
        self.standings_after(self.current_round(), None)
    }

    pub fn standings_after(&self, round: u16, category: Option<&Category>) -> Ranking {
        let is_latest = round >= self.current_round();
        let is_final = is_latest && (self.finished || !self.has_games() && self.has_placings());
        let mut placed = if is_final {
            self.entrants
                .iter()
                .positions(|entrant| entrant.placing.is_some())
                .collect()
        } else {
            self.entitled_to_a_place(false)
        };
        placed.retain(|index| self.entrants[*index].is_in(category));

        let mut lines = self.ranked(round, &placed, category.is_some());
        let settled = if is_latest {
            self.apply_tie_orders(&mut lines)
        } else {
            HashSet::new()
        };
        if is_final && (category.is_none() || !self.has_games()) {
            self.show_placings(&mut lines, category.is_some());
        }

        let sheet = self.sheet(round);
        let tiebreaks = self.tiebreaks_after(round);
        let annulled = self.annulled();
        let mut unplaced = Vec::new();
        if (self.has_games() || !is_final) && lines.len() < self.entrants.len() {
            let mut counted = sheet.clone();
            counted.annul(&annulled);
            let placed: HashSet<usize> = lines.iter().map(|line| line.player).collect();
            let others = self
                .entrants
                .iter()
                .positions(|entrant| entrant.is_in(category));
            let others = others.filter(|index| !placed.contains(index));
            unplaced.extend(
                others.map(|index| {
                    Line::unranked(index, counted.rows[index].points(), tiebreaks.len())
                }),
            );
        }
        Ranking {
            sheet,
            tiebreaks,
            lines,
            unplaced,
            annulled,
            settled,
            is_final,
            category: category.cloned(),
        }
    }

    /// How each of an entrant's tie-breaks was worked out.
    pub fn workings(&self, round: u16, id: EntrantId) -> Vec<Working> {
        let groups = self.groups_of_stage(self.stage_of(round));
        let group = groups.iter().find(|group| group.includes(id));
        let Some((group, index)) =
            group.zip(self.entrants.iter().position(|entrant| entrant.id == id))
        else {
            return Vec::new();
        };
        standings::workings(
            &group.sheet(round),
            &self.tiebreaks_after(round),
            group.format.tiebreak_system(),
            index,
        )
    }

    /// That of the knock-out that is being played, if one is.
    pub fn bracket(&self) -> Option<Bracket<'_>> {
        let group = self.current_groups().into_iter().next()?;
        Some(group.format.elimination()?.bracket(&group, usize::MAX))
    }

    /// The lines that the games and the arbiter's rulings give, whatever has been fixed.
    pub(super) fn earned_lines(&self, category: Option<&Category>) -> Vec<Line> {
        let mut placed = self.entitled_to_a_place(true);
        placed.retain(|index| self.entrants[*index].is_in(category));
        let mut lines = self.ranked(self.current_round(), &placed, category.is_some());
        self.apply_tie_orders(&mut lines);
        lines
    }

    /// As they stand before any play-off or lot.
    pub(super) fn level_lines(&self) -> Vec<Line> {
        self.ranked(
            self.current_round(),
            &self.entitled_to_a_place(self.finished),
            false,
        )
    }

    /// How far each has got, if the last stage is a knock-out.
    pub(super) fn final_progress(&self) -> Option<Progress> {
        let group = self
            .groups_of_stage(self.stage_of(self.current_round()))
            .into_iter()
            .next()?;
        Some(group.format.elimination()?.progress(&group, usize::MAX))
    }

    /// Everyone but the expelled, those who left a round robin early, and those who never came to be paired.
    fn entitled_to_a_place(&self, is_over: bool) -> Vec<usize> {
        let annulled = self.annulled();
        let has_rounds_to_come = !is_over && self.next_round() <= self.planned_rounds();
        let yet_to_take_part = self.yet_to_take_part();
        let never_took_part = |entrant: &Entrant| {
            let may_yet_play = !self.has_games() || has_rounds_to_come && !entrant.has_left();
            !may_yet_play && yet_to_take_part.contains(&entrant.id)
        };
        let entitled = self.entrants.iter().enumerate().filter(|(index, entrant)| {
            !entrant.rulings.expelled && !annulled.contains(index) && !never_took_part(entrant)
        });
        entitled.map(|(index, _)| index).collect()
    }

    /// Those who have had neither a table nor a bye that is worth anything.
    pub(super) fn yet_to_take_part(&self) -> HashSet<EntrantId> {
        let next = self.next_round();
        let has_had_no_bye = |entrant: &&Entrant| {
            entrant
                .byes
                .range(..next)
                .all(|(_, kind)| *kind == ByeKind::Absent)
        };
        let mut waiting: HashSet<EntrantId> = self
            .entrants
            .iter()
            .filter(has_had_no_bye)
            .map(|entrant| entrant.id)
            .collect();
        for board in self.issued_rounds().flat_map(|round| &round.boards) {
            if waiting.is_empty() {
                break;
            }
            for seat in &board.seats {
                waiting.remove(seat);
            }
        }
        waiting
    }

    /// Each entrant's total as a round began, without the games that count for nobody.
    pub fn points_before(&self, round: u16) -> Vec<Points> {
        let mut sheet = self.sheet(round.saturating_sub(1));
        sheet.annul(&self.annulled());
        if round >= self.current_round() {
            self.add_adjustments(&mut sheet, round);
        }
        sheet.rows.iter().map(Row::points).collect()
    }

    pub(super) fn annulled(&self) -> Vec<usize> {
        self.all_groups()
            .iter()
            .flat_map(|group| group.format.annulled(group))
            .collect()
    }

    fn tiebreaks_after(&self, round: u16) -> Vec<TieBreak> {
        let format = self.format_in(round);
        if format.elimination().is_some() || !self.has_games() {
            return Vec::new();
        }
        self.settings.tiebreaks_in(format)
    }

    /// Those who reached a later stage come before those who did not.
    fn ranked(&self, round: u16, placed: &[usize], is_category: bool) -> Vec<Line> {
        let steps = self.tiebreaks_after(round).len();
        let mut waiting: HashSet<usize> = placed.iter().copied().collect();
        let everyone = waiting.clone();
        let mut lines: Vec<Line> = Vec::new();
        for stage in (0..=self.stage_of(round)).rev() {
            let groups = self.groups_of_stage(stage);
            let mut own = groups
                .iter()
                .flat_map(|group| group.rank(round, &everyone))
                .collect_vec();
            own.retain(|line| waiting.remove(&line.player));
            if is_category || groups.len() > 1 || !lines.is_empty() {
                close_gaps(&mut own, lines.len());
            }
            lines.extend(own);
        }
        for line in &mut lines {
            line.values.resize(steps, None);
        }
        lines
    }

    /// A play-off or a lot orders a tie only while all who share the place were in it. Returns those that it orders.
    fn apply_tie_orders(&self, lines: &mut [Line]) -> HashSet<usize> {
        let mut settled = HashSet::new();
        let order = |line: &Line| self.entrants[line.player].tie_order;
        for tie in lines.chunk_by_mut(|one, other| one.rank == other.rank) {
            let ruling = tie
                .iter()
                .map(|line| order(line).map(|order| order.tie))
                .all_equal_value();
            if tie.len() < 2 || !matches!(ruling, Ok(Some(_))) {
                continue;
            }
            let place = |line: &Line| order(line).map(|order| order.place);
            tie.sort_by_key(place);
            let within = standings::shared_ranks(tie, |one, other| place(one) == place(other));
            for (line, rank) in tie.iter_mut().zip(within) {
                line.rank += rank - 1;
                settled.insert(line.player);
            }
        }
        settled
    }

    /// Puts the fixed places and points in place of those worked out.
    fn show_placings(&self, lines: &mut [Line], is_category: bool) {
        for line in lines.iter_mut() {
            if let Some(placing) = &self.entrants[line.player].placing {
                line.rank = placing.rank;
                line.points = placing.points.unwrap_or(line.points);
            }
        }
        lines.sort_by_key(|line| line.rank);
        if is_category {
            close_gaps(lines, 0);
        }
    }
}

impl Group<'_> {
    /// Ranks the members who are among `placed`.
    fn rank(&self, round: u16, placed: &HashSet<usize>) -> Vec<Line> {
        let Event {
            entrants, settings, ..
        } = self.event;
        let (members, others): (Vec<usize>, Vec<usize>) = self
            .members
            .iter()
            .partition(|index| placed.contains(index));
        let podium = Podium {
            shared_cancels_next: settings.shared_medal_cancels_next,
            passed_over: entrants
                .iter()
                .positions(|entrant| entrant.rulings.bars_medals())
                .collect(),
        };
        let tiebreaks = self.event.tiebreaks_after(*self.span.start());
        let system = self.format.tiebreak_system();
        let mut lines = standings::compute_for_medals(
            &self.sheet(round),
            &tiebreaks,
            system,
            &members,
            &podium,
        )
        .lines;

        let played = self
            .rounds()
            .iter()
            .filter(|played| played.number <= round)
            .count();
        let rules = match self.format.elimination() {
            Some(rules) if played > 0 => rules,
            _ => return lines,
        };
        let ranks = rules.progress(self, played).ranks;
        let outside_the_draw = u32::try_from(ranks.len() + 1).unwrap_or(u32::MAX);
        let rank_of = |index: usize| {
            ranks
                .get(&entrants[index].id)
                .copied()
                .unwrap_or(outside_the_draw)
        };
        let vacated = others.into_iter().map(rank_of).sorted().collect_vec();
        for line in &mut lines {
            let rank = rank_of(line.player);
            let ahead = vacated.partition_point(|other| *other < rank);
            line.rank = rank
                .saturating_sub(u32::try_from(ahead).unwrap_or(u32::MAX))
                .max(1);
        }
        lines.sort_by_key(|line| (line.rank, line.player));
        lines
    }
}

/// Counts the ranks among these lines alone, after `ahead` others.
fn close_gaps(lines: &mut [Line], ahead: usize) {
    lines.sort_by_key(|line| line.rank);
    let ranks = standings::shared_ranks(lines, |one, other| one.rank == other.rank);
    for (line, rank) in lines.iter_mut().zip(ranks) {
        line.rank = rank.saturating_add(u32::try_from(ahead).unwrap_or(u32::MAX));
    }
}
