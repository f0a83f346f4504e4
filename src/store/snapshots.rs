//! Copies of an SQLite database, kept in a folder beside it.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::backup::vacuum_into;
use super::{Db, Error, Location, Result, Store, site};

const KEPT: usize = 20;

impl Location {
    /// `None` for PostgreSQL, which has tools of its own.
    pub(super) fn snapshot_folder(&self) -> Option<PathBuf> {
        let Self::File(path) = self else { return None };
        Some(path.with_added_extension("snapshots"))
    }
}

impl Store {
    pub fn snapshot(&self, label: &str) -> Result<()> {
        self.location
            .snapshot_folder()
            .map_or(Ok(()), |folder| self.peek(|db| take(db, &folder, label)))
    }

    /// For when something must be gone from every copy.
    pub fn delete_snapshots(&self) -> Result<()> {
        self.location
            .snapshot_folder()
            .filter(|folder| folder.exists())
            .map_or(Ok(()), |folder| prune(&folder, 0))
    }
}

pub(super) fn take(db: &mut Db, folder: &Path, label: &str) -> Result<()> {
    fs::create_dir_all(folder).map_err(failed)?;
    // Only a whole copy gets a snapshot's name, and the names sort by age.
    let unfinished = tempfile::NamedTempFile::new_in(folder)
        .map_err(failed)?
        .into_temp_path();
    vacuum_into(db, &unfinished)?;
    let name = format!("{:09}-{label}.db", site::revisions(db)?.latest);
    unfinished
        .persist(folder.join(name))
        .map_err(|error| failed(error.error))?;
    prune(folder, KEPT)
}

fn prune(folder: &Path, keep: usize) -> Result<()> {
    let paths = fs::read_dir(folder)
        .map_err(failed)?
        .filter_map(|entry| Some(entry.ok()?.path()));
    let snapshots =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "db"));
    snapshots
        .sorted()
        .rev()
        .skip(keep)
        .try_for_each(fs::remove_file)
        .map_err(failed)
}

fn failed(error: std::io::Error) -> Error {
    Error::recognise(&error.to_string()).unwrap_or_else(|| Error::Open(error.to_string()))
}
