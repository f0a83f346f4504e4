//! Seeded Swiss events of invented players, paired by the engine. The benchmarks use them too.

use fastrand::Rng;
use itertools::Itertools;
use mancala_arbiter::domain::outcome::{ByeKind, Outcome, Side};
use mancala_arbiter::domain::pairing::dutch::{self, Pairing, Request};
use mancala_arbiter::domain::points::{Points, Scoring};
use mancala_arbiter::domain::sheet::{Cell, CellKind, Row, Sheet};
use mancala_arbiter::formats::trf::{BookedBye, Player, Prohibition, Trf};

/// Win, draw, loss and bye, in hundredths.
const SCORINGS: [[i32; 4]; 6] = [
    [100, 50, 0, 100],
    [100, 50, 0, 100],
    [100, 50, 0, 50],
    [200, 100, 0, 200],
    [300, 100, 0, 300],
    [300, 200, 100, 300],
];
const TOTAL_SEEDS: u32 = 48;

pub struct Simulation {
    pub file: Trf,
    draws: f64,
    forfeits: f64,
    absences: f64,
    rng: Rng,
}

impl Simulation {
    /// The seed also picks the scoring, acceleration, keep-apart groups, and how often games are drawn or not played.
    pub fn new(seed: u64, players: usize, rounds: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let [win, draw, loss, bye] = rng.choice(SCORINGS).unwrap().map(Points::from_hundredths);
        let scoring = Scoring {
            win,
            draw,
            loss,
            bye,
            absent: Points::ZERO,
        };
        let ratings = (0..players)
            .map(|_| Some(rng.u16(1400..2400)))
            .sorted()
            .rev()
            .collect_vec();
        let player = |(&rating, number)| Player {
            number,
            name: format!("Invented {number}"),
            rating,
            ..Player::default()
        };
        let is_accelerated = rng.usize(..4) == 0 && win == draw * 2;
        let accelerated = if is_accelerated {
            dutch::baku_group(players)
        } else {
            0
        };
        let file = Trf {
            planned_rounds: Some(rounds),
            initial_side: rng.choice(Side::BOTH),
            players: ratings.iter().zip(1..).map(player).collect(),
            sheet: Sheet {
                scoring,
                rows: ratings
                    .iter()
                    .map(|&rating| Row {
                        rating,
                        ..Row::default()
                    })
                    .collect(),
            },
            virtual_points: dutch::baku(accelerated, rounds, &scoring),
            prohibited: groups(&mut rng, players, rounds),
            ..Trf::default()
        };
        let mut rate = |choices: [f64; 4]| rng.choice(choices).unwrap();
        let (draws, forfeits, absences) = (
            rate([0.0, 0.03, 0.2, 0.6]),
            rate([0.0, 0.0, 0.03, 0.15]),
            rate([0.0, 0.0, 0.03, 0.1]),
        );
        Self {
            file,
            draws,
            forfeits,
            absences,
            rng,
        }
    }

    /// Plays to the last round, or to one that cannot be paired, showing `visit` the file before each.
    pub fn run(mut self, mut visit: impl FnMut(&Trf, &Request<'_>)) -> Trf {
        while self.file.planned_rounds > Some(self.file.sheet.rounds()) {
            self.book_byes();
            let request = self.file.request(&self.file.sheet);
            visit(&self.file, &request);
            let Ok(pairing) = dutch::pair(&request) else {
                break;
            };
            self.play(&pairing);
        }
        Trf {
            booked_byes: Vec::new(),
            ..self.file
        }
    }

    /// The first two players always stay, so that every round has a field.
    fn book_byes(&mut self) {
        let round = self.file.sheet.rounds() + 1;
        let bye = |player| {
            let kind = self.rng.choice([
                ByeKind::Absent,
                ByeKind::Absent,
                ByeKind::Half,
                ByeKind::Full,
            ])?;
            (self.rng.f64() < self.absences).then_some(BookedBye {
                player,
                round,
                kind,
            })
        };
        self.file.booked_byes = (2..self.file.players.len()).filter_map(bye).collect();
    }

    fn play(&mut self, pairing: &Pairing) {
        let booked = self
            .file
            .booked_byes
            .iter()
            .map(|bye| (bye.player, bye.kind));
        for (player, kind) in booked.chain(pairing.bye.map(|player| (player, ByeKind::Allocated))) {
            let points = self.file.sheet.scoring.unpaired(kind);
            self.file.sheet.rows[player].rounds.push(Cell {
                points,
                kind: CellKind::Bye(kind),
            });
        }
        for &board in &pairing.boards {
            for (player, cell) in board.into_iter().zip(self.game(board)) {
                self.file.sheet.rows[player].rounds.push(cell);
            }
        }
    }

    fn game(&mut self, board: [usize; 2]) -> [Cell; 2] {
        let scoring = self.file.sheet.scoring;
        let opponent = |side: Side| board[side.other().index()];
        if self.rng.f64() < self.forfeits {
            let winner = self
                .rng
                .choice([Some(Side::First), Some(Side::Second), None])
                .unwrap();
            return Side::BOTH.map(|side| {
                let won = winner == Some(side);
                let kind = CellKind::Forfeit {
                    opponent: opponent(side),
                    side: Some(side),
                    won,
                };
                Cell {
                    points: scoring.forfeit(won),
                    kind,
                }
            });
        }
        let [first, second] =
            board.map(|player| f64::from(self.file.players[player].rating.unwrap()));
        let first_wins = self.rng.f64() < 1.0 / (1.0 + 10_f64.powf((second - first) / 400.0));
        let taken = match (self.rng.f64() < self.draws, first_wins) {
            (true, _) => TOTAL_SEEDS / 2,
            (false, true) => self.rng.u32(25..32),
            (false, false) => self.rng.u32(17..24),
        };
        let seeds = [taken, TOTAL_SEEDS - taken];
        Side::BOTH.map(|side| {
            let fate = Outcome::by_score(seeds[0], seeds[1]).fate_of(side);
            let seeds = Some([seeds[side.index()], seeds[side.other().index()]]);
            let kind = CellKind::Played {
                opponent: opponent(side),
                side: Some(side),
                fate,
                seeds,
            };
            Cell {
                points: scoring.played(fate),
                kind,
            }
        })
    }
}

/// In half of the events: families of two or three, or clubs or countries of up to a quarter of the field.
fn groups(rng: &mut Rng, players: usize, rounds: usize) -> Vec<Prohibition> {
    let size = rng
        .choice([0, 0, 0, 0, 2, 3, players / 20, players / 4])
        .unwrap();
    if size < 2 {
        return Vec::new();
    }
    let mut everybody = (0..players).collect_vec();
    if rng.bool() {
        rng.shuffle(&mut everybody);
    }
    let groups = everybody.chunks_exact(size).filter(|_| rng.usize(..4) > 0);
    groups
        .map(|group| Prohibition {
            rounds: 1..=rounds,
            players: group.to_vec(),
        })
        .collect()
}
