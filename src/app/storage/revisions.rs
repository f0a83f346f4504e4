//! The one poller of an instance. It tells the page cache and the live streams what has changed, by anyone, anywhere.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, RwLock};
use tokio::sync::{oneshot, watch};

use crate::app::site::archive;
use crate::app::{App, Error, Result};
use crate::store::site::{self, Revisions};
use crate::store::{self, Db, OwnConnection};

const POLL_EVERY: Duration = Duration::from_millis(200);

/// A look takes well under a millisecond, so one that has taken this long is not going to be answered.
const SILENT_AFTER: Duration = Duration::from_secs(4);

pub struct Watcher {
    shared: Arc<Shared>,
    asks: mpsc::Sender<oneshot::Sender<()>>,
    changes: watch::Receiver<()>,
}

struct Shared {
    known: RwLock<KnownRevisions>,
    /// When the look in progress began.
    looking_since: Mutex<Option<Instant>>,
}

/// Revisions are compared for equality alone: a database that is restored goes back to earlier ones.
struct KnownRevisions {
    site: Revisions,
    /// By slug.
    events: HashMap<String, i64>,
}

impl KnownRevisions {
    fn load(db: &mut Db) -> store::Result<Self> {
        Ok(Self {
            site: site::revisions(db)?,
            events: site::event_revisions(db)?.into_iter().collect(),
        })
    }
}

impl Watcher {
    /// The poller stops when the watcher is dropped.
    pub fn start(app: Arc<App>) -> Result<Self> {
        let mut connection = app.store.own_connection();
        let shared = Arc::new(Shared {
            known: RwLock::new(connection.read(KnownRevisions::load)?),
            looking_since: Mutex::new(None),
        });
        let (asks, asked) = mpsc::channel();
        let (announce, changes) = watch::channel(());
        let poller = Poller {
            app,
            connection,
            shared: Arc::clone(&shared),
            announce,
        };
        std::thread::Builder::new()
            .name("revisions".to_owned())
            .spawn(move || poller.run(&asked))?;
        Ok(Self {
            shared,
            asks,
            changes,
        })
    }

    /// Waits for a look at the database that began after this call, so that every confirmed write is known.
    /// Callers who wait together share one look. False if the database did not answer.
    pub async fn catch_up(&self) -> bool {
        let (reply, answer) = oneshot::channel();
        let look = async { Ok(self.asks.send(reply).is_ok() && answer.await.is_ok()) };
        self.unless_silent(look).await.unwrap_or(false)
    }

    /// Gives up on `work` if the database stops answering. A query that has been sent cannot be called back, so a
    /// write may still be saved.
    pub async fn unless_silent<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let silence = async {
            while !self.is_silent() {
                tokio::time::sleep(POLL_EVERY).await;
            }
        };
        tokio::select! {
            biased;
            () = silence => Err(Error::Store(store::Error::Unreachable("no answer".to_owned()))),
            outcome = work => outcome,
        }
    }

    /// A number that differs whenever the pages of the event, or with `None` any page, may have changed.
    pub fn revision(&self, slug: Option<&str>) -> i64 {
        let known = self.shared.known.read();
        let Some(slug) = slug else {
            return known.site.latest;
        };
        let own = known.events.get(slug).copied().unwrap_or(0);
        own.max(known.site.broad)
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.clone()
    }

    fn is_silent(&self) -> bool {
        let since = *self.shared.looking_since.lock();
        since.is_some_and(|since| since.elapsed() > SILENT_AFTER)
    }
}

struct Poller {
    app: Arc<App>,
    /// Off the pool, so that a busy site is not taken for a silent one.
    connection: OwnConnection,
    shared: Arc<Shared>,
    announce: watch::Sender<()>,
}

impl Poller {
    fn run(mut self, asked: &mpsc::Receiver<oneshot::Sender<()>>) {
        archive::prepare(&self.app);
        loop {
            let first = match asked.recv_timeout(POLL_EVERY) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let waiting: Vec<_> = first.into_iter().chain(asked.try_iter()).collect();

            *self.shared.looking_since.lock() = Some(Instant::now());
            // The server may have dropped the connection since the last look. A second try makes a new one.
            let outcome = self.look().or_else(|_| self.look());
            *self.shared.looking_since.lock() = None;

            // On failure the replies are dropped, which tells those waiting.
            if outcome.is_ok() {
                for reply in waiting {
                    // The request may have been abandoned.
                    let _ = reply.send(());
                }
            }
        }
    }

    fn look(&mut self) -> store::Result<()> {
        let seen = self.shared.known.read().site;
        if self.connection.peek(site::revisions)? == seen {
            return Ok(());
        }
        let known = self.connection.read(KnownRevisions::load)?;
        if known.site.broad != seen.broad {
            archive::prepare(&self.app);
        }
        *self.shared.known.write() = known;
        self.announce.send_replace(());
        Ok(())
    }
}
