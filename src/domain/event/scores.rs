//! An event's boards and byes as the [`Sheet`] that pairing and tie-breaks read.

use super::stage::Group;
use super::{Board, Entrant, Event, GameResult, Round, UNKNOWN_ROUND};
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::points::Scoring;
use crate::domain::sheet::{Cell, CellKind, Row, Sheet};

impl Event {
    /// The published rounds up to `last_round` as they were played, and any games whose round is not known.
    pub fn sheet(&self, last_round: u16) -> Sheet {
        let rounds: Vec<&Round> = self
            .issued_rounds()
            .take_while(|round| round.number <= last_round)
            .collect();
        let mut sheet = self.sheet_of(&rounds, self.settings.round_scoring(), |_| true);
        self.add_adjustments(&mut sheet, last_round);
        sheet
    }

    /// It has a row for every entrant, and a column for each of `rounds`.
    fn sheet_of(
        &self,
        rounds: &[&Round],
        scoring: Scoring,
        counts: impl Fn(&Board) -> bool,
    ) -> Sheet {
        let mut rows = vec![Row::default(); self.entrants.len()];
        let indices = self.indices();
        for round in rounds {
            let is_numbered = round.number != UNKNOWN_ROUND;
            let byes = self.settings.round_scoring_in(self.format_in(round.number));
            for (row, entrant) in rows.iter_mut().zip(&self.entrants) {
                let cell = self.unpaired_cell(entrant, round.number, &byes);
                if is_numbered {
                    row.rounds.push(cell);
                } else if entrant.byes.contains_key(&UNKNOWN_ROUND) {
                    row.unnumbered.push(cell);
                }
            }
            for board in round.boards.iter().filter(|board| counts(board)) {
                let [Some(&first), Some(&second)] = board.seats.map(|seat| indices.get(&seat))
                else {
                    continue;
                };
                for (player, cell) in [first, second]
                    .into_iter()
                    .zip(self.cells(board, [second, first]))
                {
                    match rows[player].rounds.last_mut() {
                        Some(place) if is_numbered => *place = cell,
                        _ => rows[player].unnumbered.push(cell),
                    }
                }
            }
        }
        for (row, entrant) in rows.iter_mut().zip(&self.entrants) {
            row.rating = entrant.seeding_rating(self.settings.seeding);
        }
        Sheet { scoring, rows }
    }

    /// An adjustment belongs to the total, so the standings after an earlier round do not show it.
    pub(super) fn add_adjustments(&self, sheet: &mut Sheet, last_round: u16) {
        if last_round < self.current_round() {
            return;
        }
        for (row, entrant) in sheet.rows.iter_mut().zip(&self.entrants) {
            row.adjustment = entrant.rulings.adjustment.unwrap_or_default();
        }
    }

    /// The entrant's round if they sat at no board in it.
    fn unpaired_cell(&self, entrant: &Entrant, round: u16, scoring: &Scoring) -> Cell {
        let bye = |kind: ByeKind| Cell {
            points: scoring.unpaired(kind),
            kind: CellKind::Bye(kind),
        };
        if let Some(kind) = entrant.byes.get(&round) {
            return bye(*kind);
        }
        if round >= entrant.joined {
            return bye(ByeKind::Absent);
        }
        let points = self.settings.missed_round;
        let worth_as_much = [ByeKind::Absent, ByeKind::Full]
            .into_iter()
            .find(|kind| scoring.unpaired(*kind) == points);
        Cell {
            points,
            kind: CellKind::Bye(worth_as_much.unwrap_or(ByeKind::Half)),
        }
    }

    fn cells(&self, board: &Board, opponents: [usize; 2]) -> [Cell; 2] {
        let result = board.result();
        let points = board.points(&self.settings);
        let seeds = board.seeds();
        Side::BOTH.map(|seat| {
            let opponent = opponents[seat.index()];
            let side = board.sides_known.then_some(seat);
            let kind = match result {
                None => CellKind::Pending { opponent, side },
                Some(GameResult::Forfeit(winner)) => CellKind::Forfeit {
                    opponent,
                    side,
                    won: winner == Some(seat),
                },
                Some(played @ (GameResult::Played(_) | GameResult::Penalised(_))) => {
                    CellKind::Played {
                        opponent,
                        side,
                        fate: played.fate_of(seat),
                        seeds: seeds
                            .map(|seeds| [seeds[seat.index()], seeds[seat.other().index()]]),
                    }
                }
            };
            Cell {
                points: points[seat.index()],
                kind,
            }
        })
    }
}

impl Group<'_> {
    /// What counts in this group, up to `last_round`. It has a row for every entrant of the event.
    pub fn sheet(&self, last_round: u16) -> Sheet {
        let event = self.event;
        let mut rounds = self.rounds();
        rounds.retain(|round| round.number <= last_round);
        if *self.span.start() == 1 {
            rounds.splice(0..0, &event.unnumbered);
        }
        let scoring = event.settings.round_scoring_in(self.format);
        let mut sheet = event.sheet_of(&rounds, scoring, |board| self.includes(board.seats[0]));
        if self.span.contains(&event.next_round()) {
            event.add_adjustments(&mut sheet, last_round);
        }
        sheet.annul(&self.format.annulled(self));
        sheet
    }
}
