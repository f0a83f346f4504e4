//! Backing up and restoring the whole site.

use std::fs;
use std::path::Path;

use tempfile::{NamedTempFile, TempPath};

use super::{Caller, Error, Location, Result};
use crate::message;
use crate::store::{Store, backup};

/// The file appears only once it is whole, and never in place of another.
pub fn save(caller: &Caller, path: &Path) -> Result<()> {
    let name = path.display().to_string();
    if path.exists() {
        return Err(message!("backup-exists", path = name).into());
    }
    let unwritable = |cause: std::io::Error| {
        message!("backup-unwritable", path = &name, cause = cause.to_string())
    };
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    let copy = write(caller, NamedTempFile::new_in(folder).map_err(unwritable)?)?;
    fs::File::options()
        .write(true)
        .open(&copy)
        .and_then(|file| file.sync_all())
        .map_err(unwritable)?;
    Ok(copy
        .persist_noclobber(path)
        .map_err(|error| unwritable(error.error))?)
}

pub fn bytes(caller: &Caller) -> Result<Vec<u8>> {
    caller.actor.require_administrator()?;
    Ok(fs::read(write(caller, NamedTempFile::new()?)?)?)
}

fn write(caller: &Caller, file: NamedTempFile) -> Result<TempPath> {
    caller.actor.require_administrator()?;
    let path = file.into_temp_path();
    caller.app.store.back_up(&path)?;
    Ok(path)
}

/// A backup, opened as a copy: bringing it up to date leaves the file itself as it is.
pub struct Opened {
    store: Store,
    _folder: tempfile::TempDir,
}

pub fn open(path: &Path) -> Result<Opened> {
    let (folder, name) = (tempfile::tempdir()?, path.display().to_string());
    let copy = folder.path().join("backup.db");
    let copied = fs::File::open(path)
        .and_then(|mut file| std::io::copy(&mut file, &mut fs::File::create(&copy)?));
    copied.map_err(|cause| message!("cli-unreadable", path = &name, cause = cause.to_string()))?;
    // A database copied by hand has its latest writes in this file.
    if path
        .with_file_name(format!(
            "{}-wal",
            path.file_name().unwrap_or_default().display()
        ))
        .exists()
    {
        fs::copy(format!("{name}-wal"), folder.path().join("backup.db-wal"))?;
    }
    let damaged = || Error::from(message!("backup-damaged", path = &name));
    let store = backup::is_backup(&copy)
        .then(|| Store::open(Location::File(copy)))
        .ok_or_else(damaged)??;
    store
        .damage()
        .ok()
        .filter(Vec::is_empty)
        .ok_or_else(damaged)?;
    Ok(Opened {
        store,
        _folder: folder,
    })
}

pub fn restore(caller: &Caller, backup: &Opened) -> Result<()> {
    caller.actor.require_administrator()?;
    Ok(caller
        .app
        .store
        .restore(&backup.store)?
        .then_some(())
        .ok_or(message!("backup-not-empty"))?)
}

/// Taken in the background, as copying a large site takes seconds. A failure is logged and holds nothing up.
pub(super) fn snapshot(caller: &Caller, label: String) {
    let app = std::sync::Arc::clone(&caller.app);
    let take = move || {
        app.store
            .snapshot(&label)
            .unwrap_or_else(|error| tracing::error!(%error, "cannot take a snapshot"))
    };
    if let Err(error) = std::thread::Builder::new()
        .name("snapshot".to_owned())
        .spawn(take)
    {
        tracing::error!(%error, "cannot take a snapshot");
    }
}
