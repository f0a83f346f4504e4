//! An event's boards and byes as the [`Sheet`] that pairing and tie-breaks read.

use super::{Board, Entrant, Event, GameResult, UNKNOWN_ROUND};
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::points::Scoring;
use crate::domain::sheet::{Cell, CellKind, Row, Sheet};

impl Event {
    /// The published rounds up to `last_round`, and any games whose round is not known.
    pub fn sheet(&self, last_round: u16) -> Sheet {
        let scoring = self.settings.round_scoring();
        let last_round = last_round.min(self.current_round());
        let mut rows: Vec<Row> = self
            .entrants
            .iter()
            .map(|entrant| self.unpaired_row(entrant, last_round, &scoring))
            .collect();
        let indices = self.indices();
        for round in self
            .all_rounds()
            .take_while(|round| round.number <= last_round)
        {
            for board in &round.boards {
                let [Some(&first), Some(&second)] = board.seats.map(|seat| indices.get(&seat))
                else {
                    continue;
                };
                for (player, cell) in [first, second]
                    .into_iter()
                    .zip(self.cells(board, [second, first]))
                {
                    let row = &mut rows[player];
                    match usize::from(round.number)
                        .checked_sub(1)
                        .and_then(|place| row.rounds.get_mut(place))
                    {
                        Some(place) => *place = cell,
                        None => row.unnumbered.push(cell),
                    }
                }
            }
        }
        Sheet { scoring, rows }
    }

    /// The entrant's row as if they had sat at no board.
    fn unpaired_row(&self, entrant: &Entrant, last_round: u16, scoring: &Scoring) -> Row {
        let bye = |kind: ByeKind| Cell {
            points: scoring.unpaired(kind),
            kind: CellKind::Bye(kind),
        };
        let cell = |round: u16| match entrant.byes.get(&round) {
            Some(kind) => bye(*kind),
            None if round < entrant.joined => {
                let points = self.settings.missed_round;
                let worth = [ByeKind::Absent, ByeKind::Full]
                    .into_iter()
                    .find(|kind| scoring.unpaired(*kind) == points);
                Cell {
                    points,
                    kind: CellKind::Bye(worth.unwrap_or(ByeKind::Half)),
                }
            }
            None => bye(ByeKind::Absent),
        };
        Row {
            rating: entrant.seeding_rating(self.settings.seeding),
            rounds: (1..=last_round).map(cell).collect(),
            unnumbered: entrant
                .byes
                .get(&UNKNOWN_ROUND)
                .copied()
                .map(bye)
                .into_iter()
                .collect(),
        }
    }

    fn cells(&self, board: &Board, opponents: [usize; 2]) -> [Cell; 2] {
        let (result, points, seeds) = (board.result(), board.points(&self.settings), board.seeds());
        Side::BOTH.map(|seat| {
            let (opponent, side) = (opponents[seat.index()], board.sides_known.then_some(seat));
            let kind = match result {
                None => CellKind::Pending { opponent, side },
                Some(GameResult::Forfeit(winner)) => CellKind::Forfeit {
                    opponent,
                    side,
                    won: winner == Some(seat),
                },
                Some(GameResult::Played(outcome)) => {
                    let seeds =
                        seeds.map(|seeds| [seeds[seat.index()], seeds[seat.other().index()]]);
                    CellKind::Played {
                        opponent,
                        side,
                        fate: outcome.fate_of(seat),
                        seeds,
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
