//! Tie-breaks worked out by FIDE's TieBreakServer.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;

use crate::reference;

type Table = Vec<HashMap<String, String>>;

const RANKINGS: [(&str, &str); 3] = [
    ("RANK_A", "DE"),
    ("RANK_B", "BH-C1,BH,SB,DE,WIN"),
    ("RANK_C", "DE,WIN,BH-C1,DE"),
];

fn table(bytes: &[u8]) -> Table {
    csv::Reader::from_reader(bytes)
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

/// In order of start number.
fn standings(file: &Path, tiebreaks: &str) -> Table {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-arbiter"));
    let output = command
        .arg("standings")
        .arg(file)
        .args(["--tiebreaks", tiebreaks])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    table(&output.stdout)
        .into_iter()
        .sorted_by_key(|row| row["number"].parse::<u16>().unwrap())
        .collect()
}

fn column<'a>(table: &'a Table, heading: &str) -> Vec<&'a str> {
    table.iter().map(|row| row[heading].as_str()).collect()
}

#[test]
fn every_tiebreak_value_and_rank_matches() {
    let files = fs::read_dir(reference("pairing/tiebreaks"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let files = files
        .filter(|path| path.extension().is_some_and(|extension| extension == "trf"))
        .collect_vec();
    assert!(!files.is_empty());
    for path in files {
        let expected = table(&fs::read(path.with_extension("csv")).unwrap());
        let is_code = |heading: &&String| {
            !heading.starts_with("RANK") && !["TPN", "PTS"].contains(&heading.as_str())
        };
        let codes = expected[0]
            .keys()
            .filter(is_code)
            .map(String::as_str)
            .sorted()
            .collect_vec();
        let values = standings(&path, &codes.join(","));
        for (ours, theirs) in codes
            .iter()
            .map(|&code| (code, code))
            .chain([("number", "TPN"), ("points", "PTS")])
        {
            assert_eq!(
                column(&values, ours),
                column(&expected, theirs),
                "{theirs} in {path:?}"
            );
        }
        for (heading, tiebreaks) in RANKINGS {
            let ranked = standings(&path, tiebreaks);
            assert_eq!(
                column(&ranked, "rank"),
                column(&expected, heading),
                "{heading} in {path:?}"
            );
        }
    }
}
