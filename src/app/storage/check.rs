//! Works out again all that is stored but derived, and compares.

use itertools::Itertools;

use crate::app::{Caller, Result, Window};
use crate::domain::event::Event;
use crate::domain::message::Message;
use crate::domain::player::match_key;
use crate::message;
use crate::store::{self, Db, events, players};

pub struct Checked {
    pub events: usize,
    pub differences: Vec<Message>,
}

/// `progress` is told the share done, from 0 to 1.
pub fn run(caller: &Caller, mut progress: impl FnMut(f64)) -> Result<Checked> {
    caller.actor.require_administrator()?;
    let damage = caller.app.store.damage()?;
    let mut differences = damage
        .into_iter()
        .map(|cause| message!("check-damage", cause = cause))
        .collect_vec();
    caller.read(|db| {
        let versions = events::versions(db, false)?;
        for (done, version) in versions.iter().enumerate() {
            progress(done as f64 / versions.len() as f64);
            let (event, found) = match events::load(db, version.id) {
                Ok(event) => (event.slug().to_owned(), check_event(db, &event)?),
                Err(store::Error::Corrupt(value)) => (
                    version.id.to_string(),
                    vec![message!("check-damage", cause = value)],
                ),
                Err(error) => return Err(error.into()),
            };
            differences.extend(
                found
                    .into_iter()
                    .map(|text| message!("check-in-event", event = &event, text = text)),
            );
        }
        differences.extend(check_register(db)?);
        differences.extend(crate::app::site::future_dates::stored(db)?);
        Ok(Checked {
            events: versions.len(),
            differences,
        })
    })
}

fn check_event(db: &mut Db, event: &Event) -> Result<Vec<Message>> {
    let mut found: Vec<Message> = event
        .faults()
        .iter()
        .map(|fault| fault.message(event))
        .collect();
    if !events::is_listed_truly(db, event)? {
        found.push(message!("check-summary"));
    }
    Ok(found)
}

/// Every player must be found by their own name.
fn check_register(db: &mut Db) -> Result<Vec<Message>> {
    let everyone = players::search(db, "", false, Window::first(i64::MAX))?;
    let by_key = players::candidates(
        db,
        everyone.iter().map(|player| player.details.name.as_str()),
    )?;
    let lost = everyone.iter().filter(|player| {
        !by_key
            .get(&match_key(&player.details.name))
            .is_some_and(|found| found.all().contains(player))
    });
    Ok(lost
        .map(|player| message!("check-player", name = &player.details.name))
        .collect())
}
