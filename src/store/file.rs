//! An SQLite database as a file: private, whole by itself, and holding nothing that was erased.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tempfile::NamedTempFile;

use super::connection::PATIENCE;
use super::snapshots::Snapshots;
use super::{Error, Result, sqlite};

/// The longest that folding the log may hold up a writer at one time.
const HOLD_UP: Duration = Duration::from_millis(20);

pub struct DatabaseFile {
    path: PathBuf,
    /// One snapshot at a time, and none during a wipe.
    snapshots: Mutex<Snapshots>,
}

impl DatabaseFile {
    /// Creates the file if it is missing. SQLite gives the files beside it the same permissions.
    pub(super) fn prepare(path: &Path) -> Result<Self> {
        match create_private(path) {
            Ok(_) => {}
            Err(_) if path.is_file() => {}
            Err(error) => return Err(Error::opening(error)),
        }
        // SQLite keeps the log beside the file that a link points to.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let snapshots = path.with_added_extension("snapshots");
        for part in [
            &real,
            &beside(&real, "-wal"),
            &beside(&real, "-shm"),
            &snapshots,
        ] {
            close_to_others(part);
        }
        Ok(Self {
            path: path.to_owned(),
            snapshots: Mutex::new(Snapshots::in_folder(snapshots)),
        })
    }

    /// Whether some writes are only in the log, so that a copy of the file would lack them.
    pub fn has_unfolded_log(&self) -> bool {
        let log = fs::canonicalize(&self.path).and_then(|real| beside(&real, "-wal").metadata());
        log.is_ok_and(|log| log.len() > 0)
    }

    /// Moves the log into the file, and empties it.
    pub fn fold_log(&self, patience: Duration) -> Result<()> {
        if !self.has_unfolded_log() {
            return Ok(());
        }
        let deadline = Instant::now() + patience;
        let mut connection = sqlite::connect(&self.path)?;
        sqlite::set_patience(&mut connection, HOLD_UP)?;
        while !sqlite::try_checkpoint(&mut connection)? {
            if Instant::now() >= deadline {
                return Err(Error::Locked);
            }
            std::thread::sleep(HOLD_UP * 5);
        }
        Ok(())
    }

    pub fn take_snapshot(&self, label: &str) -> Result<()> {
        let snapshots = self.snapshots.lock();
        snapshots.take(label, |copy| self.copy_to(copy))
    }

    /// For a copy that is wanted only for a moment. If a crash leaves it behind, a sweep or a wipe finds it.
    pub fn scratch_file(&self) -> io::Result<NamedTempFile> {
        self.snapshots.lock().unfinished()
    }

    /// Removes the copies that a crash left half written.
    pub fn sweep(&self) -> Result<()> {
        self.snapshots.lock().delete_unfinished()
    }

    /// Leaves no trace, in the file, its log or its snapshots, of rows that have been deleted or changed.
    pub fn wipe(&self) -> Result<()> {
        let snapshots = self.snapshots.lock();
        // This also waits for anyone, in any process, who is still copying the rows as they were.
        self.fold_log(PATIENCE)?;
        snapshots.delete_all()?;
        sqlite::rewrite(&mut sqlite::connect(&self.path)?)?;
        self.fold_log(PATIENCE)
    }

    pub(super) fn copy_to(&self, path: &Path) -> Result<()> {
        sqlite::copy_to(&mut sqlite::connect(&self.path)?, path)
    }
}

/// The name of a file that SQLite keeps beside a database.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A new file for its owner alone. On Windows it takes its folder's permissions.
pub fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Takes a file that everyone can read back to its owner. One that is shared with a group alone was meant so.
#[cfg(unix)]
pub(super) fn close_to_others(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let Ok(metadata) = path.metadata() else {
        return;
    };
    let mode = metadata.permissions().mode();
    if mode & 0o007 == 0 {
        return;
    }
    // Someone else's file, or one on a memory stick, cannot be changed, and is still worth opening.
    if let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700)) {
        tracing::warn!(%error, path = %path.display(), "cannot make it private");
    }
}

#[cfg(not(unix))]
pub(super) fn close_to_others(_: &Path) {}
