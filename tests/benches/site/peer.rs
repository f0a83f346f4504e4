//! Fresh simulated rounds, paired here and by bbpPairings as a black box.

use std::process::Command;

use mancala_arbiter::domain::pairing::dutch;
use mancala_arbiter::formats::trf;

use crate::simulation::Simulation;
use crate::site::Site;

const ROUNDS: usize = 20_000;

pub fn run() {
    let (peer, site) = (
        std::env::var("BBP").expect("BBP names the bbpPairings program"),
        Site::on_sqlite(),
    );
    let (mut compared, mut impossible, mut differing) = (0, 0, 0);
    let mut rng = fastrand::Rng::new();
    while compared < ROUNDS {
        let (seed, players, rounds) = (
            rng.u64(..),
            rng.choice([rng.clone().usize(4..16), rng.clone().usize(16..80)])
                .unwrap(),
            rng.usize(4..=11),
        );
        Simulation::new(seed, players, rounds).run(|file, request| {
            std::fs::write(site.path("round.trf"), trf::write(file)).unwrap();
            let theirs = Command::new(&peer)
                .args(["--dutch", "round.trf", "-p"])
                .current_dir(&site.folder)
                .output()
                .unwrap();
            assert!(matches!(theirs.status.code(), Some(0 | 1)), "{theirs:?}");
            let mut theirs: Vec<String> = String::from_utf8_lossy(&theirs.stdout)
                .lines()
                .skip(1)
                .map(str::to_owned)
                .collect();
            let ours = dutch::pair(request).unwrap_or_default();
            let mut ours: Vec<String> = trf::boards(&ours)
                .map(|(first, second)| {
                    format!("{} {}", first + 1, second.map_or(0, |second| second + 1))
                })
                .collect();
            // Under acceleration the two list the same boards in different orders.
            ours.sort();
            theirs.sort();
            if ours != theirs {
                println!(
                    "differs: seed {seed}, {players} players, round {} of {rounds}",
                    request.sheet.rounds() + 1
                );
            }
            (compared, impossible, differing) = (
                compared + 1,
                impossible + usize::from(ours.is_empty()),
                differing + usize::from(ours != theirs),
            );
        });
    }
    println!("{compared} rounds compared, {impossible} of them impossible; {differing} differ");
}
