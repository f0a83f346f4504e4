//! The program as users call it, on loopback: `cargo bench --bench site -- [sizes|hall|crowd|files|federation|peer]...`.
//! `hall` needs wrk and nginx. `peer` needs bbpPairings, named by `BBP`.

#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../support/client.rs"]
mod client;
#[path = "../../support/simulation.rs"]
mod simulation;
#[expect(dead_code, reason = "shared with the tests")]
#[path = "../../support/site.rs"]
mod site;

mod crowd;
mod federation;
mod hall;
mod peer;

use std::time::{Duration, Instant};

use client::Client;
use itertools::Itertools;
use mancala_arbiter::domain::record::Record;
use mancala_arbiter::domain::rules::Ruleset;
use mancala_arbiter::formats::records::{Heading, pgn};
use mancala_arbiter::formats::trf;
use simulation::Simulation;
use site::{Server, Site};

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn median<T>(runs: usize, mut work: impl FnMut(usize) -> T) -> Duration {
    (0..runs)
        .map(|run| time(|| work(run)))
        .sorted()
        .nth(runs / 2)
        .unwrap()
}

/// Nine rounds played, of ten.
fn played(players: usize) -> String {
    trf::write(&trf::Trf {
        planned_rounds: Some(10),
        ..Simulation::new(1, players, 9).run(|_, _| {})
    })
}

/// A served site whose event `open` has had nine rounds.
fn served(players: usize) -> (Server, Site) {
    let site = Site::new();
    site.import(
        played(players),
        &["--event", "Open", "--game", "oware", "--date", "2026-08-22"],
    );
    (site.serve(), site)
}

/// A query that no page reads makes each request miss the cache.
fn uncached(client: &Client, path: &str) -> Duration {
    let joint = if path.contains('?') { '&' } else { '?' };
    median(9, |run| {
        assert_eq!(
            client.get(&format!("{path}{joint}run={run}")).status,
            200,
            "{path}"
        )
    })
}

fn peak_mebibytes(server: &Server) -> u32 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))
        .unwrap_or_default();
    let kilobytes = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse::<u32>().ok());
    kilobytes.unwrap_or(0) / 1024
}

fn memory(server: &Server) -> String {
    format!("{} MiB at most", peak_mebibytes(server))
}

fn sizes() {
    for players in [20, 1_000] {
        let ((server, site), file) = (served(players), played(players));
        let games = (0..players as u64)
            .map(|seed| {
                pgn(
                    &Record::random(&Ruleset::named("togyz"), seed).unwrap(),
                    &Heading::default(),
                )
            })
            .join("\n");
        for (input, command) in [
            (&file, "pair -"),
            (&file, "standings -"),
            (&games, "verify -"),
            (&file, "import - --event"),
            (&String::new(), "export results --event open"),
        ] {
            let run = |run: usize| {
                let name = command.ends_with("--event").then(|| format!("Copy {run}"));
                site.run_on(
                    input,
                    &command.split(' ').chain(name.as_deref()).collect_vec(),
                )
                .succeeded()
            };
            println!("{players} players, {command}: {:.1?}", median(9, run));
        }
        println!(
            "{players} players, serve: {:.1?}",
            median(9, |_| Client::visitor(&site.serve().address).get("/"))
        );
        let (chief, visitor) = (
            Client::administrator(&server),
            Client::visitor(&server.address),
        );
        for (client, page) in [
            (&visitor, "rounds/9"),
            (&visitor, "standings"),
            (&visitor, "crosstable"),
            (&chief, "rounds/9/desk"),
        ] {
            println!(
                "{players} players, {page}: {:.1?}",
                uncached(client, &format!("/events/open/{page}"))
            );
        }
        println!(
            "{players} players, pairing and its page: {:.1?}",
            median(9, |_| chief
                .post("/events/open/pairing", &[("round", "10")]))
        );
    }
    let site = Site::on_sqlite();
    println!(
        "demo: {:.1?}",
        median(3, |_| Server::start(site.command(&[
            "demo",
            "--listen",
            "127.0.0.1:0"
        ])))
    );
}

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect_vec();
    let parts: [(&str, fn()); 6] = [
        ("sizes", sizes),
        ("hall", hall::run),
        ("crowd", crowd::run),
        ("files", federation::files),
        ("federation", federation::run),
        ("peer", peer::run),
    ];
    parts
        .iter()
        .filter(|(name, _)| {
            wanted.is_empty() && *name != "peer" || wanted.iter().any(|wanted| wanted == name)
        })
        .for_each(|(_, run)| run());
}
