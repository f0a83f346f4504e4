//! From an event's lines to its boards: games make matches, repeats are caught, and nobody sits in two places.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::collector::{Collected, GameLine};
use super::{FileBoard, FileBye, FileEvent, Findings, system};
use crate::domain::event::{Game, UNKNOWN_ROUND};
use crate::domain::message::{Argument, Message};
use crate::domain::outcome::ByeKind;
use crate::message;

pub fn finish(collected: Collected, findings: &mut Findings) -> FileEvent {
    let Collected {
        mut event,
        mut games,
        mut byes,
        ..
    } = collected;
    games.sort_by_key(|game| match game.round {
        UNKNOWN_ROUND => (UNKNOWN_ROUND, None),
        round => (round, game.number),
    });
    event.boards = boards(&event, &games, findings);
    if event.has_games() || !byes.is_empty() {
        let settings = system::infer(&mut event, &games, &mut byes, findings);
        event.settings = Some(settings);
    }
    event.byes = byes.into_iter().map(|(bye, _)| bye).collect();
    check_seats(&mut event, findings);
    event
}

pub fn bye_label(kind: ByeKind) -> Message {
    message!(
        "import-column",
        field = Argument::Key(format!("bye-{kind}"))
    )
}

fn boards(event: &FileEvent, games: &[GameLine], findings: &mut Findings) -> Vec<FileBoard> {
    let mut boards: Vec<FileBoard> = Vec::with_capacity(games.len());
    // The board that two people share in a round, and the last line about it.
    let mut by_pair: HashMap<_, (usize, &GameLine)> = HashMap::with_capacity(games.len());
    for line in games {
        let [first, second] = line.seats;
        if first == second {
            findings.problem(
                &line.place,
                message!("import-own-opponent", name = &event.people[first].name),
            );
            continue;
        }
        let key = (line.round, first.min(second), first.max(second));
        let earlier = by_pair.get(&key).copied();
        if earlier.is_some_and(|(_, earlier)| is_dropped_as_repeat(line, earlier, findings)) {
            continue;
        }
        let game = Game {
            result: line.score.result,
            seeds: line.score.seeds,
            ..line.details.clone()
        };
        let continues = |(_, earlier): &(usize, &GameLine)| {
            line.round != UNKNOWN_ROUND
                || line.board.is_some()
                    && line.board == earlier.board
                    && line.number > earlier.number
        };
        let index = match earlier.filter(continues) {
            Some((index, _)) => {
                let board = &mut boards[index];
                board.games.push(Game {
                    reversed: board.seats != line.seats,
                    ..game
                });
                index
            }
            None => {
                let GameLine {
                    round,
                    board: number,
                    seats,
                    sides_known,
                    date,
                    ..
                } = *line;
                boards.push(FileBoard {
                    round,
                    number,
                    seats,
                    sides_known,
                    date,
                    games: vec![game],
                    place: line.place.clone(),
                });
                boards.len() - 1
            }
        };
        by_pair.insert(key, (index, line));
    }
    boards
}

/// Two lines about the same two people in one round are a match only if something tells the games apart.
fn is_dropped_as_repeat(line: &GameLine, earlier: &GameLine, findings: &mut Findings) -> bool {
    let is_turned = line.seats != earlier.seats;
    let same_score = earlier.score
        == if is_turned {
            line.score.flipped()
        } else {
            line.score
        };
    let row = || earlier.place.row.to_string();
    if line.number != earlier.number || is_turned && line.sides_known {
        return false;
    } else if line.round == UNKNOWN_ROUND {
        if same_score && !is_turned && (line.date, line.board) == (earlier.date, earlier.board) {
            findings.note(&line.place, message!("import-note-rematch", row = row()));
        }
        return false;
    } else if same_score && is_turned {
        findings.remark(message!("import-note-both-sides"));
        return true;
    }
    let question = if same_score {
        message!("import-ask-repeated-game")
    } else {
        message!("import-ask-second-result")
    };
    let choices = [
        ("drop".to_owned(), message!("import-choice-drop-row"), true),
        (
            "keep".to_owned(),
            message!("import-choice-second-game"),
            false,
        ),
    ];
    findings
        .ask(
            &line.place.id("repeat"),
            line.place.locate(question.with("row", row())),
            choices,
        )
        .unwrap_or(true)
}

fn check_seats(event: &mut FileEvent, findings: &mut Findings) {
    let mut seated = HashMap::new();
    let in_rounds = event
        .boards
        .iter()
        .filter(|board| board.round != UNKNOWN_ROUND);
    let mut seat = |round: u16, person: usize, place: &super::Place, findings: &mut Findings| {
        if let Some(row) = seated.insert((round, person), place.row) {
            let (name, row) = (&event.people[person].name, row.to_string());
            let problem = if round == UNKNOWN_ROUND {
                message!("import-two-byes")
            } else {
                message!("import-twice-in-round", round = round)
            };
            findings.problem(place, problem.with("name", name).with("row", row));
        }
    };
    for board in in_rounds {
        board
            .seats
            .into_iter()
            .for_each(|person| seat(board.round, person, &board.place, findings));
    }
    let mut seen = HashSet::new();
    event.byes.retain(
        |FileBye {
             round,
             person,
             kind,
             place,
         }| {
            let is_new = seen.insert((*round, *person, *kind)) || *round == UNKNOWN_ROUND;
            if is_new {
                seat(*round, *person, place, findings);
            } else {
                findings.note(place, message!("import-note-repeated-bye"));
            }
            is_new
        },
    );
    // A column of rounds still to come is often filled with zeros.
    let last_paired = event.boards.last().map(|board| board.round);
    let is_idle = |bye: &FileBye| {
        bye.kind == ByeKind::Absent && last_paired.is_some_and(|last| bye.round > last)
    };
    if event
        .byes
        .iter()
        .filter(|bye| is_idle(bye))
        .map(|bye| bye.person)
        .unique()
        .count()
        == event.people.len()
    {
        event.byes.retain(|bye| !is_idle(bye));
    }
}
