//! A federation's history: large files, and every page of a site that holds one.

use std::fmt::Write;

use itertools::Itertools;

use crate::client::Client;
use crate::site::Site;
use crate::{memory, time, uncached};

/// Events of 100 players and ten rounds, drawn from one player for every fifty games.
pub fn history(games: usize) -> String {
    let (mut file, mut rng) = (
        "Event,Date,Variant,Round,First,Second,Result".to_owned(),
        fastrand::Rng::with_seed(48),
    );
    for event in 0..games / 500 {
        let (mut field, game) = (
            rng.choose_multiple(0..games / 50, 100),
            ["oware", "kalah", "togyz"][event % 3],
        );
        for round in 1..=10 {
            rng.shuffle(&mut field);
            for pair in field.chunks(2) {
                let date = format!("{}-{:02}-14", 2016 + event / 12 % 10, 1 + event % 12);
                write!(
                    file,
                    "\nE{event},{date},{game},{round},P{},P{},{}",
                    pair[0],
                    pair[1],
                    ["1-0", "0-1"][rng.usize(..2)]
                )
                .unwrap();
            }
        }
    }
    file
}

pub fn files() {
    for games in [100_000, 1_000_000] {
        let (site, file) = (Site::new(), history(games));
        println!(
            "import {games} results in events of 500: {:.2?}",
            time(|| site.import(&file, &["--finish"]))
        );
        let (site, rows) = (
            Site::new(),
            file.lines()
                .map(|line| line.splitn(5, ',').last().unwrap())
                .join("\n"),
        );
        println!(
            "import {games} results as one event: {:.2?}",
            time(|| site.import(&rows, &["--event", "All"]))
        );
        println!(
            "export them: {:.2?}",
            time(|| site
                .command(&["export", "results", "--event", "all"])
                .output())
        );
    }
}

pub fn run() {
    let site = Site::new();
    site.import(history(1_000_000), &["--finish"]);
    let mut started = None;
    let first_page =
        time(|| Client::visitor(&started.insert(site.serve()).address).get("/events/e7/standings"));
    let server = started.unwrap();
    let (visitor, chief) = (
        Client::visitor(&server.address),
        Client::administrator(&server),
    );
    println!(
        "start to first page: {first_page:.1?}; then to first ratings: {:.1?}",
        time(|| visitor.get("/ratings?list=togyzkumalak"))
    );
    chief.post(
        "/festivals/new",
        &[
            ("title", "E7"),
            ("starts", "2026-08-22"),
            ("contest", "pentamind"),
        ],
    );
    chief.submit(
        &chief.get("/events/e7/settings"),
        "main form",
        &[("festival", "1"), ("series", "Cup")],
    );
    println!(
        "ratings after a finished event changes: {:.1?}",
        time(|| visitor.get("/players/1"))
    );
    let routes = mancala_arbiter::web::routes();
    let pages = routes
        .list()
        .filter(|(method, path)| *method == "GET" && !path.ends_with("/live"))
        .map(|(_, pattern)| {
            let parts = pattern.split('/').map(|part| {
                if part == "{slug}" {
                    "e7"
                } else if part.starts_with('{') {
                    "1"
                } else {
                    part
                }
            });
            parts.collect_vec().join("/")
        });
    let more = [
        "/medals?by=player",
        "/medals/honours?series=Cup",
        "/players?q=p1999",
        "/ratings?q=p1999",
        "/ratings?date=2020-01-01",
        "/games/oware",
    ];
    let mut times = Vec::new();
    for path in pages.chain(more.map(String::from)) {
        let is_open =
            |client: &&Client| client.try_send("GET", &path, "", b"").unwrap().status == 200;
        times.extend(
            [&visitor, &chief]
                .into_iter()
                .find(is_open)
                .map(|client| (uncached(client, &path), path.clone())),
        );
    }
    println!(
        "{} pages and calls, in {}. The slowest:",
        times.len(),
        memory(&server)
    );
    times
        .iter()
        .sorted()
        .rev()
        .take(12)
        .for_each(|(time, path)| println!("  {path}: {time:.1?}"));
    for command in [
        "export medals",
        "export ratings",
        "backup copy.db",
        "check",
        "--database again.db restore copy.db",
    ] {
        println!(
            "{command}: {:.1?}",
            time(|| site.run(&command.split(' ').collect_vec()))
        );
    }
}
