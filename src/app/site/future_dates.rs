//! Dates that cannot be right because they are still to come.

use crate::app::{Result, today};
use crate::domain::message::Message;
use crate::domain::player::{self, Player};
use crate::formats::import::{Contents, Findings};
use crate::message;
use crate::store::{Db, editions, players, ratings};

/// For `check`: finished events, published lists and births.
pub(in crate::app) fn stored(db: &mut Db) -> Result<Vec<Message>> {
    let today = today();
    let mut found = Vec::new();
    for slug in ratings::finished_events_after(db, today)? {
        let text = message!("check-future-event");
        found.push(message!("check-in-event", event = slug, text = text));
    }
    for edition in editions::all(db)? {
        if edition.date > today && !edition.withdrawn {
            let date = edition.date.to_string();
            found.push(message!(
                "check-future-list",
                list = edition.list.title(),
                date = date
            ));
        }
    }
    for Player { id, details } in players::born_after(db, today)? {
        found.push(message!(
            "check-future-birth",
            name = details.name,
            id = id.to_string()
        ));
    }
    Ok(found)
}

/// Each birth in a file that is still to come is a problem with its row.
pub(in crate::app) fn refuse_births(contents: &Contents, findings: &mut Findings) {
    let today = today();
    for person in contents.events.iter().flat_map(|event| &event.people) {
        let checked = player::check_birth(&person.name, person.born, person.birth_year, today);
        if let Err(problem) = checked {
            findings.problem(&person.place, problem);
        }
    }
}
