//! Use cases. Each one authorises, loads, lets the domain decide, saves and logs.
//! A page, an API call and a command that do the same thing call the same function here.

pub mod access;
mod error;
pub mod event;
pub mod import;
pub mod site;
pub mod storage;

use std::sync::Arc;

use chrono::{Local, NaiveDate, NaiveDateTime, SubsecRound, Utc};
use parking_lot::Mutex;

use crate::store::{Db, Store};
pub use crate::store::{Location, Window};
pub use access::actor::Actor;
pub use error::Error;
pub use storage::consent::{Consent, NamedChange, Proposal};
pub use storage::loaded::Loaded;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What all requests share.
pub struct App {
    store: Store,
    events: storage::loaded::EventCache,
    archive: site::archive::ArchiveCache,
    upkeep: storage::upkeep::Requests,
    /// Held while the files are wiped after an erasure.
    wiping: Mutex<()>,
}

impl App {
    pub fn open(location: Location) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            store: Store::open(location)?,
            events: storage::loaded::EventCache::default(),
            archive: site::archive::ArchiveCache::default(),
            upkeep: storage::upkeep::Requests::default(),
            wiping: Mutex::new(()),
        }))
    }

    /// Call it before the program ends: it leaves the whole site in the database's one file.
    pub fn close(&self) -> Result<()> {
        Ok(self.store.close()?)
    }

    pub fn caller(self: &Arc<Self>, actor: Actor) -> Caller {
        Caller {
            app: Arc::clone(self),
            actor,
            consent: Consent::Unasked,
            reason: String::new(),
        }
    }
}

/// The app as one actor may use it. Every use case takes one first.
#[derive(Clone)]
pub struct Caller {
    app: Arc<App>,
    pub actor: Actor,
    pub consent: Consent,
    /// Why, for the history, unless the use case is given a reason of its own.
    pub reason: String,
}

impl Caller {
    #[must_use]
    pub fn as_visitor(&self) -> Self {
        self.app.caller(Actor::Visitor)
    }

    fn read<T>(&self, work: impl FnOnce(&mut Db) -> Result<T>) -> Result<T> {
        self.app.store.read(work)
    }
}

/// By the server's clock, which in a hall is the hall's.
pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

/// In UTC, and in whole seconds, which both databases keep exactly.
pub fn now() -> NaiveDateTime {
    Utc::now().naive_utc().trunc_subsecs(0)
}
