//! A file's rulings on people and on ties, laid over an event.

use std::collections::HashMap;

use itertools::Itertools;

use super::lists;
use crate::domain::event::{Event, Rulings};
use crate::domain::id::PlayerId;
use crate::domain::message::Message;
use crate::formats::import::{FileEvent, Findings, Person};
use crate::message;

const MOST_NAMED: usize = 20;

pub fn merge(
    event: &mut Event,
    file: &FileEvent,
    players: &[PlayerId],
    findings: &mut Findings,
) -> Result<(), Message> {
    event.import_rulings(&lists::described(file.people.iter().zip(players)))?;
    let is_adjusted = |person: &Person| person.rulings.adjustment.is_some();
    if !event.takes_adjustments() && file.people.iter().any(is_adjusted) {
        findings.remark(message!("import-note-adjustments-left-out"));
    }
    // An entry list may be an earlier event's, so its rulings must not come along unseen.
    let ruled_on = file
        .people
        .iter()
        .filter(|person| person.rulings != Rulings::default());
    let names = ruled_on.map(|person| &person.name).collect_vec();
    if !names.is_empty() {
        findings.remark(message!(
            "import-note-rulings",
            count = names.len(),
            names = names.iter().take(MOST_NAMED).join("; ")
        ));
    }
    Ok(())
}

/// Comes last, as who is level depends on all else.
pub fn settle_ties(
    event: &mut Event,
    file: &FileEvent,
    players: &[PlayerId],
    findings: &mut Findings,
) {
    let mut orders = HashMap::new();
    for (person, player) in file.people.iter().zip(players) {
        if let Some(order) = person.tie_order {
            orders.insert(*player, order);
        }
    }
    if orders.is_empty() || !event.has_games() {
        return;
    }
    if event.import_tie_orders(&orders) < orders.len() {
        findings.remark(message!("import-note-tie-orders-left-out"));
    }
}
