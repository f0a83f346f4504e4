//! Keeps the [`Archive`] of finished events. It is built again after any write that could have changed it,
//! and each day, when more games may have come to count.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use crate::app::{Actor, App, Caller, Result, today};
use crate::domain::archive::Archive;
use crate::domain::event::Digest;
use crate::domain::id::EventId;
use crate::store::{Db, editions, events, players, ratings, site};

#[derive(Default)]
pub(in crate::app) struct ArchiveCache {
    built: Mutex<Option<BuiltArchive>>,
    /// A thread is waiting to prepare it, so no other need be started.
    queued: AtomicBool,
    preparing: Mutex<()>,
}

struct BuiltArchive {
    broad_revision: i64,
    /// With the revision each was made from, so that only changed events are loaded again.
    digests: HashMap<EventId, (i64, Arc<Digest>)>,
    archive: Arc<Archive>,
}

/// Never out of date: a caller waits if it has to be built. Writers never call this, so they never wait for it.
pub fn view(caller: &Caller) -> Result<Arc<Archive>> {
    let wanted = caller.app.store.peek(site::revisions)?.broad;
    let mut kept = caller.app.archive.built.lock();
    if let Some(built) = kept.as_ref() {
        // It may have been built for a later write while this caller waited.
        let is_current = built.broad_revision == wanted
            || built.broad_revision == caller.app.store.peek(site::revisions)?.broad;
        if is_current && built.archive.today == today() {
            return Ok(Arc::clone(&built.archive));
        }
    }
    let built = caller.read(|db| build(db, kept.as_ref()))?;
    Ok(Arc::clone(&kept.insert(built).archive))
}

/// Builds the archive and its ratings in the background, so that they are ready before anyone asks.
pub(in crate::app) fn prepare(app: &Arc<App>) {
    if app.archive.queued.swap(true, Ordering::SeqCst) {
        return;
    }
    let caller = app.caller(Actor::Visitor);
    let work = move || {
        let _turn = caller.app.archive.preparing.lock();
        caller.app.archive.queued.store(false, Ordering::SeqCst);
        // A failure is met again, and reported, by the first request that needs the archive.
        for list in view(&caller).iter().flat_map(|archive| archive.lists()) {
            list.histories();
        }
    };
    if std::thread::Builder::new()
        .name("archive".to_owned())
        .spawn(work)
        .is_err()
    {
        app.archive.queued.store(false, Ordering::SeqCst);
    }
}

fn build(db: &mut Db, earlier: Option<&BuiltArchive>) -> Result<BuiltArchive> {
    let mut digests = HashMap::new();
    for version in events::versions(db, true)? {
        let known = earlier.and_then(|built| built.digests.get(&version.id));
        let digest = match known.filter(|(revision, _)| *revision == version.revision) {
            Some((_, digest)) => Arc::clone(digest),
            None => Arc::new(events::load(db, version.id)?.digest()),
        };
        digests.insert(version.id, (version.revision, digest));
    }
    let events: Vec<Arc<Digest>> = digests
        .values()
        .map(|(_, digest)| Arc::clone(digest))
        .collect();
    let starts = ratings::starts(db)?;
    let mut people: HashSet<_> = events
        .iter()
        .flat_map(|event| &event.places)
        .map(|place| place.player)
        .collect();
    people.extend(starts.values().flat_map(|list| list.keys()));
    people.extend(editions::players(db)?);
    let archive = Archive::new(
        events,
        players::by_ids(db, people)?.into_values(),
        &ratings::systems(db)?,
        starts,
        today(),
    );
    Ok(BuiltArchive {
        broad_revision: site::revisions(db)?.broad,
        digests,
        archive: Arc::new(archive),
    })
}
