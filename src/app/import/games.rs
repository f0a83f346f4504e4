//! A file's games, laid over an event's rounds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::lists;
use crate::domain::event::{Board, Event, ImportedRound, Settings};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::rules::Ruleset;
use crate::domain::setting::{Declared, Values};
use crate::formats::import::{FileBoard, FileEvent, Findings};
use crate::message;

pub fn merge(
    event: &mut Event,
    file: &FileEvent,
    players: &[PlayerId],
    findings: &mut Findings,
) -> Result<(), Message> {
    let mut slips = event.ever_seated();
    if !event.has_games() {
        adopt_system(event, file)?;
    }
    let ids = enter(event, file, players)?;
    let left_out = event.import_rounds(rounds(event, file, &ids))?;
    for board in &file.boards {
        let ruleset = event
            .round(board.round)
            .and_then(|round| round.ruleset.as_ref());
        check_seeds(board, ruleset, findings);
    }
    if !left_out.is_empty() && is_to_drop(event, left_out.len(), findings) {
        event.remove_boards(&left_out)?;
    }
    // Someone whom the file does not name, and whose every game has gone to another, was a slip of the pen.
    for id in &ids {
        slips.remove(id);
    }
    let crowded = event.complete_import(&slips);
    if !crowded.is_empty() {
        findings.remark(message!(
            "import-note-byes",
            rounds = crowded.iter().join(", ")
        ));
    }
    Ok(())
}

/// The file's rules of play, unless an organiser has chosen others. Format and scoring are taken whole or not at all.
fn adopt_system(event: &mut Event, file: &FileEvent) -> Result<(), Message> {
    let (own, usual) = (event.settings(), Settings::default());
    let chosen = own.values().differing_from(&usual.values());
    let has_own_system = [
        "format",
        "win",
        "draw",
        "loss",
        "bye",
        "absent",
        "match-games",
        "best-of",
        "match-scoring",
    ]
    .iter()
    .any(|key| chosen.get(key).is_some());
    let Some(stated) = &file.settings else {
        return Ok(());
    };
    if has_own_system {
        return Ok(());
    }
    let stated = stated.values().differing_from(&usual.values());
    let stated: Values = stated
        .iter()
        .filter(|(key, _)| chosen.get(key).is_none())
        .collect();
    let adopted = own
        .clone()
        .with(&stated)
        .map_err(|_| message!("error-fault"))?;
    Ok(event.adopt_settings(adopted)?)
}

/// The entrant that each of the file's people is.
fn enter(
    event: &mut Event,
    file: &FileEvent,
    players: &[PlayerId],
) -> Result<Vec<EntrantId>, Message> {
    let people = file.people.iter().zip(players);
    let in_order = people.sorted_by_key(|(person, _)| {
        (
            person.start_number.unwrap_or(u32::MAX),
            Reverse(person.rating),
        )
    });
    let are_numbered = file
        .people
        .iter()
        .all(|person| person.start_number.is_some());
    let entries = event.import_field(&lists::described(in_order), are_numbered)?;
    Ok(players.iter().map(|player| entries[player]).collect())
}

fn rounds(event: &Event, file: &FileEvent, ids: &[EntrantId]) -> BTreeMap<u16, ImportedRound> {
    let mut rounds: BTreeMap<u16, ImportedRound> = BTreeMap::new();
    for (number, ruleset) in &file.rulesets {
        rounds.entry(*number).or_default().ruleset = Some(ruleset.clone());
    }
    for board in &file.boards {
        let has_own_date = board.date != event.settings().date && board.date != file.date;
        rounds.entry(board.round).or_default().boards.push(Board {
            number: board.number.unwrap_or(0),
            seats: board.seats.map(|person| ids[person]),
            sides_known: board.sides_known,
            date: if has_own_date { board.date } else { None },
            games: board.games.clone(),
        });
    }
    for bye in &file.byes {
        rounds
            .entry(bye.round)
            .or_default()
            .byes
            .push((ids[bye.person], bye.kind));
    }
    rounds
}

fn check_seeds(board: &FileBoard, ruleset: Option<&Ruleset>, findings: &mut Findings) {
    let most = board
        .games
        .iter()
        .map(|game| {
            game.seeds
                .iter()
                .flatten()
                .copied()
                .map(u32::from)
                .sum::<u32>()
        })
        .max();
    let Some(seeds) = most.filter(|seeds| *seeds > 0) else {
        return;
    };
    if let Some(total) = ruleset
        .and_then(Ruleset::total_seeds)
        .filter(|total| seeds > u32::from(*total))
    {
        findings.problem(
            &board.place,
            message!("refused-too-many-seeds", seeds = seeds, total = total),
        );
    }
}

/// Asks what is to become of stored results that the file leaves out.
fn is_to_drop(event: &Event, count: usize, findings: &mut Findings) -> bool {
    let name = &event.settings().name;
    let question = message!("import-ask-left-out", event = name, count = count);
    let choices = [
        (
            "keep".to_owned(),
            message!("import-choice-keep-stored"),
            false,
        ),
        (
            "drop".to_owned(),
            message!("import-choice-drop-stored"),
            true,
        ),
    ];
    findings.ask(&format!("missing-{}", name::slug(name)), question, choices) == Some(true)
}

/// Says so if the file's own top three are not placed alike here, as happens under other tie-breaks.
pub fn compare_podium(
    event: &Event,
    file: &FileEvent,
    players: &[PlayerId],
    findings: &mut Findings,
) {
    for (person, player) in file
        .people
        .iter()
        .zip(players)
        .filter(|(person, _)| person.rank.is_some_and(|rank| rank <= 3))
    {
        let entrant = event
            .entrants()
            .iter()
            .find(|entrant| entrant.player == *player);
        if let Some(placing) = entrant
            .and_then(|entrant| entrant.placing.as_ref())
            .filter(|placing| Some(placing.rank) != person.rank)
        {
            findings.remark(message!(
                "import-note-other-place",
                name = &person.name,
                stated = person.rank.unwrap_or(0),
                rank = placing.rank
            ));
        }
    }
}
