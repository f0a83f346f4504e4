//! Copies of an SQLite database, kept in a folder beside it and numbered in the order that they were taken.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::NamedTempFile;

use super::Result;
use super::file::close_to_others;

const KEPT: usize = 20;

/// Begins the name of a copy until it is whole.
const UNFINISHED: &str = ".tmp";

pub(super) struct Snapshots {
    folder: PathBuf,
}

impl Snapshots {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// An empty file that is swept away if a crash leaves it behind.
    pub fn unfinished(&self) -> io::Result<NamedTempFile> {
        fs::create_dir_all(&self.folder)?;
        close_to_others(&self.folder);
        NamedTempFile::with_prefix_in(UNFINISHED, &self.folder)
    }

    /// `write` fills the empty file that it is given.
    pub fn take(&self, label: &str, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let copy = self.unfinished()?;
        write(copy.path())?;
        copy.as_file().sync_all()?;

        let earlier = self.numbered()?;
        let number = earlier.last().map_or(0, |(number, _)| *number);
        let name = format!("{:09}-{label}.db", number.saturating_add(1));
        copy.persist(self.folder.join(name))
            .map_err(|failure| failure.error)?;
        for (_, path) in earlier.iter().rev().skip(KEPT - 1) {
            delete(path)?;
        }
        Ok(())
    }

    pub fn delete_unfinished(&self) -> Result<()> {
        for path in self.files()? {
            if name_of(&path).starts_with(UNFINISHED) {
                delete(&path)?;
            }
        }
        Ok(())
    }

    pub fn delete_all(&self) -> Result<()> {
        // These first, as another process could give one its name at any moment.
        self.delete_unfinished()?;
        for path in self.files()? {
            delete(&path)?;
        }
        Ok(())
    }

    /// The oldest first.
    fn numbered(&self) -> Result<Vec<(u64, PathBuf)>> {
        let numbered = self.files()?.into_iter().filter_map(|path| {
            let (number, _) = name_of(&path).strip_suffix(".db")?.split_once('-')?;
            Some((number.parse().ok()?, path))
        });
        Ok(numbered.sorted().collect())
    }

    fn files(&self) -> Result<Vec<PathBuf>> {
        if !self.folder.is_dir() {
            return Ok(Vec::new());
        }
        let mut paths: Vec<PathBuf> = fs::read_dir(&self.folder)?
            .map_ok(|entry| entry.path())
            .try_collect()?;
        paths.retain(|path| path.is_file());
        Ok(paths)
    }
}

fn name_of(path: &Path) -> &str {
    let name = path.file_name().and_then(|name| name.to_str());
    name.unwrap_or_default()
}

/// Another process may have been quicker.
fn delete(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
