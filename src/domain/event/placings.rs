//! Standings, and the final placings and medals that finishing an event fixes.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::drafting::list;
use super::{Category, Entrant, Event, Format, Medal, MedalRuling, Placing};
use crate::domain::id::EntrantId;
use crate::domain::medals;
use crate::domain::message::Message;
use crate::domain::sheet::Sheet;
use crate::domain::standings::{self, Line, System, TieBreak};
use crate::message;

/// Standings with what they were worked out from. A line's `player` is an index into the event's entrants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub sheet: Sheet,
    pub tiebreaks: Vec<TieBreak>,
    pub lines: Vec<Line>,
    /// These are the placings fixed when the event was finished.
    pub is_final: bool,
}

impl Event {
    pub fn tiebreak_system(&self) -> System {
        match self.settings.format {
            Format::RoundRobin | Format::DoubleRoundRobin => System::RoundRobin,
            Format::Swiss | Format::KnockOut => System::Swiss,
        }
    }

    /// The standings as they are now, or as they were fixed.
    pub fn standings(&self) -> Ranking {
        self.standings_after(self.current_round(), None)
    }

    pub fn standings_after(&self, round: u16, category: Option<&Category>) -> Ranking {
        let mut ranking = self.ranking(round, category);
        ranking.is_final = round >= self.current_round()
            && (self.finished || !self.has_games() && self.has_placings());
        if ranking.is_final && (category.is_none() || !self.has_games()) {
            let placing = |line: &Line| {
                self.entrants
                    .get(line.player)
                    .and_then(|entrant| entrant.placing.as_ref())
            };
            ranking
                .lines
                .retain(|line| placing(line).is_some() || self.has_games());
            for line in &mut ranking.lines {
                if let Some(placing) = placing(line) {
                    (line.rank, line.points) =
                        (placing.rank, placing.points.unwrap_or(line.points));
                }
            }
            rerank(&mut ranking.lines, category.is_some());
        }
        ranking
    }

    /// Worked out from the games alone, whatever has been fixed.
    fn ranking(&self, round: u16, category: Option<&Category>) -> Ranking {
        let sheet = self.sheet(round);
        let members = self.entrants.iter().positions(|entrant| {
            category.is_none_or(|category| entrant.categories.contains(category))
        });
        let knockout = self.settings.format == Format::KnockOut;
        let tiebreaks = if knockout || !self.has_games() {
            Vec::new()
        } else {
            self.settings.tiebreaks.clone()
        };
        let cancels = self.settings.shared_medal_cancels_next;
        let mut lines = standings::compute_for_medals(
            &sheet,
            &tiebreaks,
            self.tiebreak_system(),
            &members.collect_vec(),
            cancels,
        )
        .lines;
        if knockout && self.has_games() {
            let ranks = self.knockout_ranks(round);
            lines
                .iter_mut()
                .for_each(|line| line.rank = ranks[line.player]);
            rerank(&mut lines, true);
        }
        Ranking {
            sheet,
            tiebreaks,
            lines,
            is_final: false,
        }
    }

    /// The medallists of a finished event, from gold down.
    pub fn medallists(&self, category: Option<&Category>) -> Vec<(Medal, &Entrant)> {
        let medallists = self
            .entrants
            .iter()
            .filter(|_| self.finished)
            .filter_map(|entrant| {
                let placing = entrant.placing.as_ref()?;
                let medal = category.map_or(placing.medal, |category| {
                    placing.category_medals.get(category).copied()
                })?;
                Some((medal, placing.rank, entrant))
            });
        medallists
            .sorted_by_key(|(medal, rank, _)| (*medal, *rank))
            .map(|(medal, _, entrant)| (medal, entrant))
            .collect()
    }

    /// Every category that an entrant is in.
    pub fn categories(&self) -> BTreeSet<&Category> {
        self.entrants
            .iter()
            .flat_map(|entrant| &entrant.categories)
            .collect()
    }

    /// False where only places or medallists are known.
    pub fn has_points(&self) -> bool {
        self.has_games()
            || self
                .entrants
                .iter()
                .filter_map(|entrant| entrant.placing.as_ref())
                .any(|placing| placing.points.is_some())
    }

    fn has_placings(&self) -> bool {
        self.entrants
            .iter()
            .any(|entrant| entrant.placing.is_some())
    }

    /// Why the event cannot be finished yet, if anything. It may be finished short of its planned rounds.
    pub fn ready_to_finish(&self) -> Result<(), Message> {
        if !self.has_games() && !self.has_placings() {
            return Err(message!("refused-nothing-played"));
        }
        for round in self.unnumbered.iter().chain(self.published_rounds()) {
            let unsettled = round
                .boards
                .iter()
                .filter(|board| !board.is_complete() || board.is_provisional());
            let boards = list(unsettled);
            if !boards.is_empty() {
                return Err(message!(
                    "refused-unsettled-boards",
                    round = round.number,
                    boards = boards
                ));
            }
        }
        Ok(())
    }

    /// Fixes the placings and awards the medals. An event that has placings but no games keeps those it has.
    pub fn finish(&mut self) -> Result<(), Message> {
        if self.finished {
            return Ok(());
        }
        self.ready_to_finish()?;
        self.discard_draft();
        if self.has_games() {
            let placings = self.earned_placings();
            self.entrants
                .iter_mut()
                .zip(placings)
                .for_each(|(entrant, placing)| entrant.placing = placing);
        }
        self.finished = true;
        Ok(())
    }

    pub fn reopen(&mut self) {
        self.finished = false;
    }

    /// Overrides an entrant's medal, or with `None` goes back to the one their rank earns.
    pub fn rule_on_medal(
        &mut self,
        id: EntrantId,
        ruling: Option<MedalRuling>,
    ) -> Result<(), Message> {
        self.entrant_mut(id)?.medal_ruling = ruling;
        let earned = if self.has_games() {
            self.earned_placings()
                .into_iter()
                .map(|placing| placing?.medal)
                .collect()
        } else {
            let ranks = self.entrants.iter().map(|entrant| {
                entrant
                    .placing
                    .as_ref()
                    .map_or(u32::MAX, |placing| placing.rank)
            });
            medals::award(
                &ranks.collect_vec(),
                self.settings.shared_medal_cancels_next,
            )
        };
        for (entrant, earned) in self
            .entrants
            .iter_mut()
            .zip::<Vec<Option<Medal>>>(earned)
            .filter(|(entrant, _)| entrant.id == id)
        {
            if let Some(placing) = &mut entrant.placing {
                placing.medal = ruling.map_or(earned, MedalRuling::medal);
            }
        }
        Ok(())
    }

    /// What the games and the arbiter's rulings give each entrant, in order of start number.
    pub fn earned_placings(&self) -> Vec<Option<Placing>> {
        let mut placings = vec![None; self.entrants.len()];
        for (line, medal) in self.podium(None) {
            let medal = self.entrants[line.player]
                .medal_ruling
                .map_or(medal, MedalRuling::medal);
            placings[line.player] = Some(Placing {
                rank: line.rank,
                points: Some(line.points),
                medal,
                category_medals: BTreeMap::new(),
            });
        }
        for category in &self.settings.podiums {
            for (line, medal) in self.podium(Some(category)) {
                if let (Some(placing), Some(medal)) = (&mut placings[line.player], medal) {
                    placing.category_medals.insert(category.clone(), medal);
                }
            }
        }
        placings
    }

    fn podium(&self, category: Option<&Category>) -> Vec<(Line, Option<Medal>)> {
        let Ranking { sheet, lines, .. } = self.ranking(self.current_round(), category);
        // Someone who was entered but never paired wins nothing, however small the field.
        let (took_part, stayed_away): (Vec<Line>, Vec<Line>) =
            lines.into_iter().partition(|line| {
                sheet.rows[line.player]
                    .cells()
                    .any(|cell| cell.opponent().is_some())
            });
        let medals = medals::award(
            &took_part.iter().map(|line| line.rank).collect_vec(),
            self.settings.shared_medal_cancels_next,
        );
        took_part
            .into_iter()
            .zip(medals)
            .chain(stayed_away.into_iter().map(|line| (line, None)))
            .collect()
    }
}

/// Puts lines in the order of their ranks. With `close_gaps`, the ranks then count from 1 among these lines alone.
fn rerank(lines: &mut [Line], close_gaps: bool) {
    lines.sort_by_key(|line| (line.rank, line.player));
    if close_gaps {
        let ranks = standings::shared_ranks(lines, |one, other| one.rank == other.rank);
        lines
            .iter_mut()
            .zip(ranks)
            .for_each(|(line, rank)| line.rank = rank);
    }
}
