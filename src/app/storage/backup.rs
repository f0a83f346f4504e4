//! Backing up and restoring the whole site.

use std::path::Path;
use std::{fs, io};

use tempfile::NamedTempFile;

use crate::app::{Caller, Location, Result};
use crate::message;
use crate::store::{Store, backup};

/// The file appears only once it is whole, and never in place of another.
pub fn save(caller: &Caller, path: &Path) -> Result<()> {
    caller.actor.require_administrator()?;
    let name = path.display().to_string();
    if path.exists() {
        return Err(message!("backup-exists", path = name).into());
    }
    let unwritable =
        |cause: io::Error| message!("backup-unwritable", path = &name, cause = cause.to_string());
    // Not hidden: if the command is interrupted, its owner must see that a copy is lying about.
    let folder = path.parent().unwrap_or(Path::new(""));
    let copy = NamedTempFile::with_prefix_in("unfinished-backup-", folder).map_err(unwritable)?;
    caller.app.store.back_up(copy.path())?;
    copy.as_file().sync_all().map_err(unwritable)?;
    copy.persist_noclobber(path)
        .map_err(|failure| unwritable(failure.error))?;
    Ok(())
}

pub fn bytes(caller: &Caller) -> Result<Vec<u8>> {
    caller.actor.require_administrator()?;
    // When the database's own disk is full or read-only, a backup is wanted most.
    let beside_database = caller
        .app
        .store
        .file()
        .map(|file| copy_through(caller, file.scratch_file()?));
    match beside_database {
        Some(Ok(bytes)) => Ok(bytes),
        _ => copy_through(caller, NamedTempFile::new()?),
    }
}

fn copy_through(caller: &Caller, scratch: NamedTempFile) -> Result<Vec<u8>> {
    caller.app.store.back_up(scratch.path())?;
    Ok(fs::read(scratch.path())?)
}

/// A backup, opened as a copy: bringing it up to date leaves the file itself as it is.
pub struct Opened {
    store: Store,
    _folder: tempfile::TempDir,
}

pub fn open(path: &Path) -> Result<Opened> {
    let name = path.display().to_string();
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("backup.db");
    backup::copy_file(path, &copy)
        .map_err(|cause| message!("cli-unreadable", path = &name, cause = cause.to_string()))?;
    let damaged = message!("backup-damaged", path = &name);
    if !backup::is_backup(&copy) {
        return Err(damaged.into());
    }
    let store = Store::open(Location::File(copy))?;
    if !store.damage().is_ok_and(|findings| findings.is_empty()) {
        return Err(damaged.into());
    }
    Ok(Opened {
        store,
        _folder: folder,
    })
}

pub fn restore(caller: &Caller, backup: &Opened) -> Result<()> {
    caller.actor.require_administrator()?;
    if !caller.app.store.restore(&backup.store)? {
        return Err(message!("backup-not-empty").into());
    }
    Ok(())
}
