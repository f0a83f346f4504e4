//! One moment of a record: the board, the moves, the verdict and any corrections. It sits inside its page's form.

use askama::Template;
use itertools::Itertools;

use super::drawing::{Drawing, Hollow};
use crate::app::event::records::Reading;
use crate::domain::outcome::Side;
use crate::domain::record::{Moment, Ply, Record, Repair, Verdict, VerdictKind};
use crate::domain::rules::{self, Board, Move, PitMark, Shape, Solution};
use crate::web::view::chart::Chart;
use crate::web::view::page::Page;
use crate::web::view::verdict::tone;

/// Moves offered as buttons, where a pit alone does not say which is meant.
const MOST_CHOICES: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// Moves can be added, and a correction taken.
    Edit,
}

#[derive(Template)]
#[template(path = "games/viewer.html")]
pub struct Viewer<'a> {
    page: &'a Page,
    mode: Mode,
    record: Record,
    /// South's and North's.
    names: [String; 2],
    verdict: Verdict,
    repair: Repair,
    plies: Vec<Ply>,
    /// How many moves have been played on the board shown.
    at: usize,
    moment: Moment,
    board: Board,
    /// What could be played next, each with its token.
    choices: Vec<(Move, String)>,
}

impl<'a> Viewer<'a> {
    /// Shows the ply that the form or the address names, or else the last position that holds.
    pub fn new(
        page: &'a Page,
        reading: &Reading,
        players: Option<[String; 2]>,
        mode: Mode,
    ) -> Self {
        let record = &reading.record;
        let verdict = reading.record.verify();
        let at = page
            .fields()
            .optional("ply")
            .ok()
            .flatten()
            .unwrap_or(usize::MAX)
            .min(verdict.plies);
        let mut names = players.unwrap_or_else(|| Side::BOTH.map(|side| page.word("side", side)));
        if record.seats_swapped() {
            names.reverse();
        }
        let moment = record.moment(at);
        Self {
            page,
            mode,
            record: record.clone(),
            names,
            repair: if verdict.kind.is_replayed_whole() {
                Repair::default()
            } else {
                record.repair()
            },
            choices: if mode == Mode::Edit && at == record.len() {
                record.continuations()
            } else {
                Vec::new()
            },
            plies: record.plies(),
            board: moment.game.board(),
            verdict,
            at,
            moment,
        }
    }

    fn label(&self, hollow: &Hollow) -> Option<String> {
        hollow
            .pit()
            .map(|(side, number)| self.record.pit_label(side, number))
    }

    fn is_at_fault(&self) -> bool {
        self.at == self.verdict.plies && self.at < self.plies.len()
    }

    fn opens_turn(&self, index: &usize) -> bool {
        let number = |index: usize| self.plies.get(index).map(|ply| ply.number);
        index.checked_sub(1).and_then(number) != number(*index)
    }

    fn is_shown(&self, ply: &usize) -> bool {
        *ply == self.at
    }

    fn cursor(&self, chart: &Chart) -> f64 {
        chart.x(self.at as f64)
    }

    fn drawing(&self) -> Drawing {
        Drawing::new(&self.board, &self.moment, self.is_at_fault())
    }

    fn tokens_from(&self, pit: u8) -> impl Iterator<Item = &String> {
        self.choices
            .iter()
            .filter(move |(chosen, _)| chosen.pit() == Some(pit))
            .map(|(_, token)| token)
    }

    /// The move that clicking a pit makes, if it can make only one.
    fn click(&self, hollow: &Hollow) -> Option<&String> {
        let (_, number) = hollow
            .pit()
            .filter(|(side, _)| Some(*side) == self.board.to_move)?;
        self.tokens_from(number).exactly_one().ok()
    }

    fn other_choices(&self) -> Vec<&String> {
        let needs_words = |chosen: &Move| {
            chosen
                .pit()
                .is_none_or(|pit| self.tokens_from(pit).nth(1).is_some())
        };
        self.choices
            .iter()
            .filter(|(chosen, _)| needs_words(chosen))
            .map(|(_, token)| token)
            .take(MOST_CHOICES)
            .collect()
    }

    fn sides(&self) -> &'static [Side] {
        if self.board.shape.is_solitaire() {
            &Side::BOTH[..1]
        } else {
            &Side::BOTH
        }
    }

    /// One side's pits in their own order, as the board's text alternative.
    fn in_words(&self, side: &Side) -> String {
        let pits = self
            .board
            .rows
            .iter()
            .flatten()
            .filter(|pit| pit.side == *side)
            .sorted_by_key(|pit| pit.number);
        let mut pits = pits.map(|pit| match pit.mark {
            Some(PitMark::Tuzdyk) => self.page.t("viewer-tuzdyk").to_string(),
            Some(PitMark::House) => format!("{} ({})", pit.seeds, self.page.t("viewer-house")),
            _ => pit.seeds.to_string(),
        });
        pits.join(" ")
    }

    fn held(&self, side: &Side) -> Option<u16> {
        let stores = [self.board.left_store, self.board.right_store]
            .into_iter()
            .flatten();
        stores
            .filter(|(owner, _)| owner == side)
            .map(|(_, seeds)| seeds)
            .next()
            .or(self.board.hands.map(|hands| hands[side.index()]))
    }

    /// The chart and a line for each side, once there is something to draw.
    fn scores(&self) -> Option<(Chart, [String; 2])> {
        let line = |side: usize| {
            (1..).zip(&self.plies).filter_map(move |(ply, played)| {
                Some((
                    f64::from(ply),
                    f64::from(*played.score.as_ref()?.get(side)?),
                ))
            })
        };
        let chart = Chart::around(line(0).chain(line(1)).chain([(0.0, 0.0)]));
        let lines = [0, 1].map(|side| chart.points(line(side)));
        (self.verdict.plies > 3 && !self.board.shape.is_solitaire()).then_some((chart, lines))
    }

    /// For Tchuka Ruma, when asked: whether it can still be won, and how.
    fn hint(&self) -> Option<String> {
        let message = match self
            .page
            .fields()
            .flag("hint")
            .then(|| rules::solve(&self.moment.game))?
        {
            Solution::Winnable(pits) => crate::message!("viewer-winnable", pit = *pits.first()?),
            Solution::Lost => crate::message!("viewer-lost"),
            Solution::Unknown => crate::message!("viewer-unknown"),
        };
        Some(self.page.say(message))
    }
}
