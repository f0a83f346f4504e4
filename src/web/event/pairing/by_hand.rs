//! A round paired on paper, typed a board to a line.

use itertools::Itertools;

use crate::app::{Error, Result};
use crate::domain::event::{Event, MOST_ENTRANTS, Meeting};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::name;
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::view::roster::Roster;
use sha2::{Digest, Sha256};

/// What people put between two names. A bare hyphen is not among them, as names have those.
const SEPARATORS: [&str; 8] = ["\t", ";", " - ", "–", "—", " v ", " vs ", " vs. "];
const MOST_PROBLEMS: usize = 20;

/// Stands for who has which start number. They can change until play begins.
pub fn numbering(event: &Event) -> String {
    let order = event.entrants().iter().map(|entrant| entrant.id).join(",");
    hex::encode(&Sha256::digest(order)[..8])
}

pub fn read(form: &Fields, event: &Event) -> Result<Vec<Meeting>> {
    let text = form.raw("boards");
    let is_renumbered = !event.has_games()
        && form
            .text("numbering")
            .is_some_and(|seen| seen != numbering(event));
    if is_renumbered && text.contains(|letter: char| letter.is_ascii_digit()) {
        return Err(Error::conflict(message!("conflict-numbers")));
    }
    Ok(meetings(text, &Roster::new(event))?)
}

fn meetings(text: &str, roster: &Roster<'_>) -> Result<Vec<Meeting>, Vec<Message>> {
    let keys: Vec<String> = roster
        .people
        .iter()
        .map(|person| name::search_key(&person.entrant.name))
        .collect();
    let mut meetings = Vec::new();
    let mut problems = Vec::new();
    for (number, line) in (1_usize..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
        .take(MOST_ENTRANTS)
    {
        let named = sides(line)
            .into_iter()
            .take(3)
            .map(|side| find(side, roster, &keys))
            .collect::<Result<Vec<_>, _>>();
        match named.as_deref() {
            Ok([alone]) => meetings.push(Meeting::Bye(*alone)),
            Ok([first, second]) => meetings.push(Meeting::Board([*first, *second])),
            Ok(_) => problems.push(message!(
                "by-hand-line",
                line = number,
                problem = message!("by-hand-two-players")
            )),
            Err(problem) => problems.push(message!(
                "by-hand-line",
                line = number,
                problem = problem.clone()
            )),
        }
        if problems.len() == MOST_PROBLEMS {
            break;
        }
    }
    if problems.is_empty() {
        Ok(meetings)
    } else {
        Err(problems)
    }
}

fn sides(line: &str) -> Vec<&str> {
    let parts = match SEPARATORS
        .into_iter()
        .find(|separator| line.contains(separator))
    {
        _ if !line.contains(char::is_alphabetic) => line
            .split(|letter: char| !letter.is_ascii_digit())
            .collect(),
        Some(separator) => line.split(separator).collect(),
        None => vec![line],
    };
    let is_bye = |part: &str| ["bye", "пропуск"].contains(&part.to_lowercase().as_str());
    parts
        .into_iter()
        .map(str::trim)
        .filter(|part| !part.is_empty() && !is_bye(part))
        .collect()
}

/// By start number, by whole name, or by a part of a name that only one entrant has.
fn find(typed: &str, roster: &Roster<'_>, keys: &[String]) -> Result<EntrantId, Message> {
    let wanted = name::search_key(typed);
    let found = match typed.parse::<usize>() {
        Ok(number) => number.checked_sub(1).into_iter().collect(),
        Err(_) if keys.contains(&wanted) => keys.iter().positions(|key| *key == wanted).collect(),
        Err(_) => keys
            .iter()
            .positions(|key| name::matches(key, &wanted))
            .collect_vec(),
    };
    let typed: String = typed.chars().take(60).collect();
    match found
        .iter()
        .filter_map(|index| roster.people.get(*index))
        .at_most_one()
    {
        Ok(person) => person
            .map(|person| person.entrant.id)
            .ok_or(message!("by-hand-unknown", typed = typed)),
        Err(_) => Err(message!("by-hand-ambiguous", typed = typed)),
    }
}
