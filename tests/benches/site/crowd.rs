//! The desk saves while 64 connections ask for the costliest public addresses, which no cache can answer.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use itertools::Itertools;
use mancala_arbiter::domain::record::Record;
use mancala_arbiter::domain::rules::Ruleset;

use crate::client::{Client, encode};
use crate::federation::history;
use crate::hall::desk;
use crate::site::{Server, Site};
use crate::{memory, peak_mebibytes, played, time};

const CONNECTIONS: usize = 64;
const SAVES: usize = 500;
const SLOWEST_SAVE: Duration = Duration::from_millis(50);
const MOST_MEBIBYTES: u32 = 300;

fn addresses() -> Vec<(&'static str, Vec<String>)> {
    let hint = "/games/tchuka_ruma?hint=on&rule.tchuka_ruma.pits=20&rule.tchuka_ruma.seeds=255";
    let kinds: [(&str, &[&str]); 5] = [
        ("hints", &[hint]),
        ("repairs", &[&faulty_record()]),
        (
            "files",
            &[
                "/events/open/export/results?format=xlsx",
                "/events/open/crosstable?format=xlsx",
                "/events/open/export/trf?",
                "/events/open/export/swiss-manager?",
                "/players?format=xlsx",
            ],
        ),
        (
            "ratings",
            &[
                "/ratings/systems?",
                "/ratings?format=xlsx",
                "/medals?by=player",
                "/players/1?",
            ],
        ),
        (
            "pages",
            &["/events/open/crosstable?", "/events/open/standings?after=8"],
        ),
    ];
    let mut addresses = kinds
        .map(|(name, paths)| (name, paths.iter().map(ToString::to_string).collect_vec()))
        .to_vec();
    let all = addresses
        .iter()
        .flat_map(|(_, paths)| paths.clone())
        .collect();
    addresses.push(("all of them", all));
    addresses
}

/// The longest of some games of Bao, whose moves take many laps, with an unreadable move near its end.
fn faulty_record() -> String {
    let games = (0..50).filter_map(|seed| Record::random(&Ruleset::named("bao"), seed));
    let mut moves = games.max_by_key(Record::len).unwrap().tokens();
    let last_but_one = moves.len() - 2;
    moves[last_but_one] = "Z9".to_owned();
    format!("/games/bao?{}", encode(&[("moves", moves.join(" "))]))
}

#[derive(Default)]
struct Crowd {
    asked: AtomicUsize,
    served: AtomicUsize,
    leaving: AtomicBool,
}

impl Crowd {
    /// Asks again at once, even after a refusal.
    fn keep_asking(&self, server: &Server, paths: &[String]) {
        let phone = Client::visitor(&server.address).with_header("accept-encoding", "gzip");
        while !self.leaving.load(Ordering::Relaxed) {
            let number = self.asked.fetch_add(1, Ordering::Relaxed);
            let path = format!("{}&n={number}", paths[number % paths.len()]);
            let status = phone.get(&path).status;
            assert!(status == 200 || status == 503, "{path} gave {status}");
            if status == 200 {
                self.served.fetch_add(1, Ordering::Relaxed);
            }
        }
    }
}

/// Prints the figures, and says whether they are within the targets.
fn measure(site: &Site, name: &str, paths: &[String]) -> bool {
    let server = site.serve();
    let (mut save, crowd) = (desk(site, &server.address), Crowd::default());
    let mut saves = thread::scope(|scope| {
        for _ in 0..CONNECTIONS {
            scope.spawn(|| crowd.keep_asking(&server, paths));
        }
        let desk = scope.spawn(|| {
            let save_after_a_pause = |_| {
                thread::sleep(Duration::from_millis(15));
                time(&mut save)
            };
            (0..SAVES).map(save_after_a_pause).collect_vec()
        });
        let saves = desk.join();
        crowd.leaving.store(true, Ordering::Relaxed);
        saves.unwrap()
    });
    saves.sort();
    let (median, slow) = (saves[SAVES / 2], saves[SAVES * 99 / 100 - 1]);
    let (asked, served) = (crowd.asked.into_inner(), crowd.served.into_inner());
    println!(
        "saving, beside {name}: median {median:.1?}, 99% {slow:.1?}, in {}; {served} served, {} refused",
        memory(&server),
        asked - served
    );
    slow < SLOWEST_SAVE && peak_mebibytes(&server) < MOST_MEBIBYTES
}

pub fn run() {
    let site = Site::new();
    site.import(history(100_000), &["--finish"]);
    site.import(
        played(1_000),
        &["--event", "Open", "--game", "oware", "--date", "2026-08-22"],
    );
    let mut missed = Vec::new();
    for (name, paths) in addresses() {
        if !measure(&site, name, &paths) {
            missed.push(name);
        }
    }
    assert!(
        missed.is_empty(),
        "over {SLOWEST_SAVE:?} or {MOST_MEBIBYTES} MiB: {missed:?}"
    );
}
