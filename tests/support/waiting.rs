//! Waiting for what a server does in its own time, and looking at what it leaves on the disk.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::site::Server;

/// Fails only after a minute, far longer than the slowest machine needs.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    for _ in 0..600 {
        if has_happened() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("it never happened");
}

/// As Ctrl-C (`INT`) or a service manager (`TERM`) does.
pub fn stop(server: &mut Server, signal: &str) {
    let command = format!("kill -{signal} {}", server.process.id());
    Command::new("sh").args(["-c", &command]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
}

/// In order of their names.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// The files under a folder whose bytes hold the text, in any letter case.
pub fn files_holding(folder: &Path, text: &str) -> Vec<PathBuf> {
    let mut files = files_under(folder);
    files.retain(|path| {
        let bytes = std::fs::read(path).unwrap_or_default();
        String::from_utf8_lossy(&bytes)
            .to_lowercase()
            .contains(text)
    });
    files
}
