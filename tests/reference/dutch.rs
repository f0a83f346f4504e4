//! Tournaments and positions paired by bbpPairings.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;

use flate2::read::GzDecoder;
use itertools::Itertools;
use mancala_arbiter::domain::pairing::dutch::{self, Pairing};
use mancala_arbiter::formats::trf::{self, Differences, Trf};

use crate::reference;

fn corpus(folder: &str) -> BTreeMap<String, String> {
    let mut archive = tar::Archive::new(GzDecoder::new(
        File::open(reference("pairing/corpus.tar.gz")).unwrap(),
    ));
    let mut files = BTreeMap::new();
    for entry in archive.entries().unwrap() {
        let mut entry = entry.unwrap();
        let name = entry.path().unwrap().to_string_lossy().into_owned();
        if name.contains(folder) && entry.header().entry_type().is_file() {
            entry
                .read_to_string(files.entry(name).or_default())
                .unwrap();
        }
    }
    assert!(!files.is_empty());
    files
}

fn printed(file: &Trf, pairing: &Pairing) -> String {
    let number = |player: usize| file.players[player].number;
    let lines = trf::boards(pairing)
        .map(|(first, second)| format!("{} {}\n", number(first), second.map_or(0, number)));
    format!("{}\n{}", trf::boards(pairing).count(), lines.format(""))
}

#[test]
fn every_round_of_the_corpus_matches() {
    let files = corpus("/tournaments/");
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".trf")) {
        let file = trf::read(text).unwrap();
        assert_eq!(file.notes, [], "{name}");
        let mut boards = String::new();
        for round in 1..=file.sheet.rounds() {
            let sheet = file.sheet_before(round);
            let request = file.request(&sheet);
            let pairing = dutch::pair(&request).unwrap();
            assert_eq!(
                file.differences(round, &pairing),
                Differences::default(),
                "{name}, round {round}"
            );
            assert_eq!(
                dutch::pair_without_shortcuts(&request).as_ref(),
                Ok(&pairing),
                "{name}, round {round}"
            );
            boards += &printed(&file, &pairing);
        }
        if let Some(expected) = files.get(&name.replace(".trf", ".boards")) {
            assert_eq!(&boards, expected, "{name}");
        }
    }
}

#[test]
fn impossible_positions_are_refused() {
    for (name, text) in corpus("/impossible/") {
        let file = trf::read(&text).unwrap();
        let blocked = dutch::pair(&file.request(&file.sheet)).expect_err(&name);
        assert!(
            blocked.groups.len() > blocked.outlets.len() + usize::from(blocked.bye_is_outlet),
            "{name}"
        );
    }
}

#[test]
fn large_positions_match_in_board_order() {
    let paths = fs::read_dir(reference("pairing/timing"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "trf"))
        .collect_vec();
    assert!(!paths.is_empty());
    for path in paths {
        let file = trf::read(&fs::read_to_string(&path).unwrap()).unwrap();
        let pairing = dutch::pair(&file.request(&file.sheet)).unwrap();
        assert_eq!(
            printed(&file, &pairing),
            fs::read_to_string(path.with_extension("pairs")).unwrap(),
            "{path:?}"
        );
    }
}
