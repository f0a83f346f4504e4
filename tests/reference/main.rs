//! Checks against reference data, which is not part of the project.
//! `MANCALA_ARBITER_REFERENCE=FOLDER cargo test --release --test reference`

mod dutch;

mod ratings;

mod standings;

mod trf;

use std::path::PathBuf;

fn reference(path: &str) -> PathBuf {
    let folder =
        std::env::var_os("MANCALA_ARBITER_REFERENCE").expect("MANCALA_ARBITER_REFERENCE names the reference folder");
    PathBuf::from(folder).join(path)
}
