//! The one poller of an instance. It tells the page cache and the live streams what has changed, by anyone, anywhere.

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use tokio::sync::{oneshot, watch};

use super::{App, Error, Result, archive};
use crate::store::site::{self, Revisions};

const POLL_EVERY: Duration = Duration::from_millis(200);

pub struct Watcher {
    known: Arc<RwLock<Known>>,
    asks: mpsc::Sender<oneshot::Sender<()>>,
    changes: watch::Receiver<()>,
}

#[derive(Default)]
struct Known {
    site: Revisions,
    /// By slug, the events that have changed since this instance started.
    events: HashMap<String, i64>,
}

impl Watcher {
    /// The poller stops when the watcher is dropped.
    pub fn start(app: Arc<App>) -> Result<Self> {
        let latest = app.store.read(site::revisions)?.latest;
        let known = Arc::new(RwLock::new(Known {
            site: Revisions {
                latest,
                broad: latest,
            },
            events: HashMap::new(),
        }));
        let ((asks, asked), (announce, changes)) = (mpsc::channel(), watch::channel(()));
        let shared = Arc::clone(&known);
        let poller = std::thread::Builder::new().name("revisions".to_owned());
        poller
            .spawn(move || poll(&app, &shared, &asked, &announce))
            .map_err(|error| Error::Fault(error.to_string()))?;
        Ok(Self {
            known,
            asks,
            changes,
        })
    }

    /// Waits for a look at the database that began after this call, so that every confirmed write is known.
    /// Callers who wait together share one look. False if the database did not answer.
    pub async fn catch_up(&self) -> bool {
        let (reply, answer) = oneshot::channel();
        self.asks.send(reply).is_ok() && answer.await.is_ok()
    }

    /// A number that rises whenever the pages of the event, or with `None` any page, may have changed.
    pub fn revision(&self, slug: Option<&str>) -> i64 {
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner);
        slug.map_or(known.site.latest, |slug| {
            known
                .events
                .get(slug)
                .copied()
                .unwrap_or(0)
                .max(known.site.broad)
        })
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.clone()
    }
}

fn poll(
    app: &Arc<App>,
    known: &RwLock<Known>,
    asked: &mpsc::Receiver<oneshot::Sender<()>>,
    announce: &watch::Sender<()>,
) {
    let mut prepared = None;
    loop {
        let broad = known
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .site
            .broad;
        if prepared.replace(broad) != Some(broad) {
            archive::prepare(app);
        }
        let first = match asked.recv_timeout(POLL_EVERY) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let waiting: Vec<oneshot::Sender<()>> = first.into_iter().chain(asked.try_iter()).collect();
        // On failure the replies are dropped, which tells those waiting.
        let Ok(changed) = look(app, known) else {
            continue;
        };
        if changed {
            announce.send_replace(());
        }
        for reply in waiting {
            // The request may have been abandoned.
            let _ = reply.send(());
        }
    }
}

fn look(app: &App, known: &RwLock<Known>) -> Result<bool> {
    let seen = known.read().unwrap_or_else(PoisonError::into_inner).site;
    let site = app.store.peek(site::revisions)?;
    if site.latest == seen.latest {
        return Ok(false);
    }
    let events = app
        .store
        .peek(|db| site::events_changed_since(db, seen.latest))?;
    let mut known = known.write().unwrap_or_else(PoisonError::into_inner);
    known.events.extend(events);
    known.site = Revisions {
        broad: site.broad.max(seen.broad),
        ..site
    };
    Ok(true)
}
