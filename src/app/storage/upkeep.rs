//! What a server does by itself, one chore at a time: snapshots, folding the log, and clearing away what must go.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::uploads;
use crate::app::site::erasure;
use crate::app::{Actor, App, Caller, Result};
use crate::store::site;

/// Writing counts as idle once a whole tick has passed without any.
const TICK: Duration = Duration::from_secs(1);
const CLEAR_AWAY_EVERY: Duration = Duration::from_secs(30);

/// What has been asked of the upkeep.
#[derive(Default)]
pub(in crate::app) struct Requests {
    waiting: Mutex<Waiting>,
    arrived: Condvar,
}

#[derive(Default)]
struct Waiting {
    /// The label of the latest snapshot asked for. It stands for any asked for before it, too.
    snapshot: Option<String>,
    stop: bool,
}

impl Requests {
    /// Returns at once, as copying a large site takes seconds.
    pub fn snapshot(&self, label: String) {
        self.waiting.lock().snapshot = Some(label);
        self.arrived.notify_one();
    }

    fn stop(&self) {
        self.waiting.lock().stop = true;
        self.arrived.notify_one();
    }

    /// Waits for a request, for a tick at most.
    fn next(&self) -> Waiting {
        let mut waiting = self.waiting.lock();
        let is_quiet = |waiting: &mut Waiting| waiting.snapshot.is_none() && !waiting.stop;
        self.arrived.wait_while_for(&mut waiting, is_quiet, TICK);
        std::mem::take(&mut waiting)
    }
}

/// The upkeep runs until this is dropped.
pub struct Upkeep {
    app: Arc<App>,
    thread: Option<JoinHandle<()>>,
}

impl Upkeep {
    pub fn start(app: &Arc<App>) -> Result<Self> {
        let caller = app.caller(Actor::Console);
        let thread = std::thread::Builder::new()
            .name("upkeep".to_owned())
            .spawn(move || run(&caller))?;
        Ok(Self {
            app: Arc::clone(app),
            thread: Some(thread),
        })
    }
}

impl Drop for Upkeep {
    fn drop(&mut self) {
        self.app.upkeep.stop();
        // The last snapshot is worth waiting for. A PostgreSQL server that has gone silent is not.
        if self.app.store.file().is_some()
            && let Some(thread) = self.thread.take()
            && thread.join().is_err()
        {
            tracing::error!("the upkeep failed");
        }
    }
}

fn run(caller: &Caller) {
    let app = &caller.app;
    if let Some(file) = app.store.file() {
        report(
            "remove unfinished snapshots",
            file.sweep().map_err(Into::into),
        );
    }
    let mut next_clearing = Instant::now();
    let mut revision_at_last_tick = None;
    loop {
        if Instant::now() >= next_clearing {
            report("purge abandoned uploads", uploads::purge(caller));
            report("finish an erasure", erasure::wipe_if_due(caller));
            next_clearing = Instant::now() + CLEAR_AWAY_EVERY;
        }
        let Waiting { snapshot, stop } = app.upkeep.next();
        match snapshot {
            Some(label) => report("take a snapshot", take_snapshot(app, &label)),
            None => fold_if_idle(app, &mut revision_at_last_tick),
        }
        if stop {
            return;
        }
    }
}

pub(in crate::app) fn take_snapshot(app: &App, label: &str) -> Result<()> {
    match app.store.file() {
        Some(file) => Ok(file.take_snapshot(label)?),
        None => Ok(()),
    }
}

/// So that a copy of the file taken in a break, or after the window was simply closed, is the whole site.
fn fold_if_idle(app: &App, revision_at_last_tick: &mut Option<i64>) {
    let Some(file) = app.store.file() else { return };
    if !file.has_unfolded_log() {
        return;
    }
    let Ok(revisions) = app.store.peek(site::revisions) else {
        return;
    };
    let is_idle = *revision_at_last_tick == Some(revisions.latest);
    *revision_at_last_tick = Some(revisions.latest);
    if is_idle && let Err(error) = file.fold_log(Duration::ZERO) {
        // Usually a long read is in the way, and the next tick succeeds.
        tracing::debug!(%error, "cannot fold the log yet");
    }
}

/// A chore that fails holds nothing up.
fn report(chore: &str, outcome: Result<()>) {
    if let Err(error) = outcome {
        tracing::error!(cause = error.cause(), "cannot {chore}");
    }
}
