//! The engines alone, on one core: `cargo bench --bench engines -- [replay|repair|pairing|ratings]...`.
//! `SEED` picks other simulated events.

#[path = "../support/simulation.rs"]
mod simulation;

use std::hint::black_box;
use std::time::{Duration, Instant};

use chrono::{Days, NaiveDate};
use itertools::Itertools;
use mancala_arbiter::domain::id::PlayerId;
use mancala_arbiter::domain::outcome::Outcome;
use mancala_arbiter::domain::pairing::dutch;
use mancala_arbiter::domain::rating::{self, System};
use mancala_arbiter::domain::record::Record;
use mancala_arbiter::domain::rules::{self, Game, Kind, Move, Ruleset};
use simulation::Simulation;
use strum::VariantArray;

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    black_box(work());
    started.elapsed()
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100];
    format!(
        "{} runs, median {:.1?}, 99% {:.1?}, worst {:.1?}",
        times.len(),
        at(50),
        at(99),
        at(100)
    )
}

/// Random games, replayed with every legality check.
fn replay() {
    for variant in rules::variants()
        .iter()
        .filter(|game| game.kind == Kind::TwoPlayer)
    {
        let (start, mut rng) = (
            Game::new(&Ruleset::standard(variant), None).unwrap(),
            fastrand::Rng::with_seed(48),
        );
        let mut play_out = || {
            let mut game = start.clone();
            std::iter::from_fn(|| {
                rng.choice(game.legal_moves())
                    .filter(|chosen| game.play(chosen).is_ok())
            })
            .take(400)
            .collect_vec()
        };
        let games: Vec<Vec<Move>> = (0..2_000).map(|_| play_out()).collect();
        let replay = |moves: &Vec<Move>| {
            let mut game = start.clone();
            moves
                .iter()
                .filter(|chosen| game.play(chosen).is_ok())
                .count()
        };
        let best = (0..15)
            .map(|_| time(|| games.iter().map(replay).sum::<usize>()))
            .min()
            .unwrap();
        println!(
            "replay {}: {:.1} million moves a second",
            variant.id,
            games.concat().len() as f64 / best.as_secs_f64() / 1e6
        );
    }
}

fn repair() {
    for game in ["togyzkumalak", "oware", "bao"] {
        let slipped = (0..300).map(|seed| {
            let mut tokens = Record::random(&Ruleset::named(game), seed)
                .unwrap()
                .tokens();
            tokens.remove(fastrand::Rng::with_seed(seed).usize(..tokens.len()));
            Record::read(&Ruleset::named(game), None, &tokens.join(" ")).unwrap()
        });
        println!(
            "repair {game}: {}",
            spread(slipped.map(|record| time(|| record.repair())).collect())
        );
    }
}

fn pairing() {
    let first: u64 = std::env::var("SEED").map_or(0, |seed| seed.parse().unwrap());
    for (players, events) in [(1_000, 100), (5_000, 6)] {
        let mut times = Vec::new();
        for seed in first..first + events {
            Simulation::new(
                seed,
                players + seed as usize % 2 - usize::from(players == 5_000),
                9 + seed as usize % 3,
            )
            .run(|_, request| times.push(time(|| dutch::pair(request))));
        }
        println!("pairing {players} players: {}", spread(times));
    }
}

/// Ten years of days, on each of which some of 20,000 players meet.
fn ratings() {
    let mut rng = fastrand::Rng::with_seed(48);
    let strengths = (0..20_000).map(|_| rng.f64() * 4.0).collect_vec();
    let game = |number: u64| {
        let players = [rng.usize(..20_000), rng.usize(..20_000)];
        let first_wins =
            rng.f64() < 1.0 / (1.0 + (strengths[players[1]] - strengths[players[0]]).exp());
        let date =
            NaiveDate::from_ymd_opt(2016, 1, 1).unwrap() + Days::new(number * 3_650 / 1_000_000);
        let outcome = if first_wins {
            Outcome::FirstWins
        } else {
            Outcome::SecondWins
        };
        rating::Game {
            date,
            event: None,
            players: players.map(|player| PlayerId(player as i32)),
            outcome,
            sides_known: true,
        }
    };
    let games = (0..1_000_000).map(game).collect_vec();
    for system in System::VARIANTS {
        println!(
            "{system}, a million games: {:.2?}",
            time(|| rating::rate(*system, &games, &rating::Background::default(), &mut |_| {}))
        );
    }
}

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect_vec();
    let parts: [(&str, fn()); 4] = [
        ("replay", replay),
        ("repair", repair),
        ("pairing", pairing),
        ("ratings", ratings),
    ];
    parts
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
        .for_each(|(_, run)| run());
}
