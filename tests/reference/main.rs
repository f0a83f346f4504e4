//! Checks against reference data, which is not part of the project.
//! `MANCALA_ARBITER_REFERENCE=FOLDER cargo test --release --test reference`

#[expect(dead_code, reason = "no server is needed here")]
#[path = "../support/site.rs"]
mod site;

mod dutch;
mod imports;
mod ratings;
mod records;
mod standings;
mod trf;
mod vectors;

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

fn reference(path: &str) -> PathBuf {
    let folder = std::env::var_os("MANCALA_ARBITER_REFERENCE")
        .expect("MANCALA_ARBITER_REFERENCE names the reference folder");
    std::path::absolute(folder).unwrap().join(path)
}

/// There must be at least one.
fn files_in(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(reference(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths
        .filter(|path| path.to_string_lossy().ends_with(ending))
        .sorted()
        .collect_vec();
    assert!(!paths.is_empty(), "{folder}");
    paths
}

fn json_lines(path: &Path) -> Vec<serde_json::Value> {
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
