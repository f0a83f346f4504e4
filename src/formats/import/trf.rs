//! A TRF file as an event.

use super::{FileBoard, FileBye, FileEvent, Findings, Person, Place, captions};
use crate::domain::country::Country;
use crate::domain::event::{
    Category, Format, FormatKind, Game, GameResult, MOST_ENTRANTS, MOST_ROUNDS, Rulings, Settings,
    Swiss, TieBreaks,
};
use crate::domain::outcome::{Fate, Outcome, Side};
use crate::domain::pairing::dutch::{baku, baku_group};
use crate::domain::pairing::round_robin;
use crate::domain::points::Points;
use crate::domain::sheet::CellKind;
use crate::formats::trf::{self, Sex, Trf};
use crate::message;

pub fn read(text: &str, findings: &mut Findings) -> Option<FileEvent> {
    let trf = trf::read(text)
        .map_err(|problems| {
            problems
                .into_iter()
                .for_each(|problem| findings.refuse(problem))
        })
        .ok()?;
    if trf.players.len() > MOST_ENTRANTS {
        findings.refuse(message!("refused-too-many-entrants", limit = MOST_ENTRANTS));
        return None;
    }
    if trf.sheet.rounds().max(trf.planned_rounds.unwrap_or(0)) > usize::from(MOST_ROUNDS) {
        findings.refuse(message!("refused-rounds", limit = MOST_ROUNDS));
        return None;
    }
    findings.notes.extend(trf.notes.iter().cloned());
    let mut event = FileEvent {
        name: trf.name.clone(),
        date: trf.date,
        title_game: trf.name.as_deref().and_then(captions::game),
        settings: Some(settings(&trf, findings)),
        people: trf
            .players
            .iter()
            .zip(&trf.sheet.rows)
            .zip(1..)
            .map(|((player, row), number)| person(player, number, row.adjustment))
            .collect(),
        ..FileEvent::default()
    };
    for round in 1..=trf.sheet.rounds() {
        let first_board = event.boards.len();
        for (player, row) in trf.sheet.rows.iter().enumerate() {
            match row.rounds[round - 1].kind {
                CellKind::Bye(kind) => event.byes.push(FileBye {
                    round: round as u16,
                    person: player,
                    kind,
                    place: Place::default(),
                }),
                _ => event.boards.extend(board(&trf, player, round)),
            }
        }
        // The file has no board numbers, so they follow the scores at the time, as pairings do.
        let score = |player: usize| {
            trf.sheet.rows[player].rounds[..round - 1]
                .iter()
                .map(|cell| cell.points)
                .sum::<Points>()
        };
        event.boards[first_board..].sort_by_cached_key(|board| {
            let [one, other] = board.seats.map(score);
            std::cmp::Reverse((one.max(other), one + other))
        });
    }
    let booked = trf.booked_byes.iter().map(|bye| FileBye {
        round: bye.round as u16,
        person: bye.player,
        kind: bye.kind,
        place: Place::default(),
    });
    event.byes.extend(booked);
    Some(event)
}

fn settings(trf: &Trf, findings: &mut Findings) -> Settings {
    let rounds = trf.planned_rounds.unwrap_or(trf.sheet.rounds()).max(1);
    let accelerated = !trf.virtual_points.is_empty()
        && trf.virtual_points == baku(baku_group(trf.players.len()), rounds, &trf.sheet.scoring);
    if !trf.prohibited.is_empty() || !accelerated && !trf.virtual_points.is_empty() {
        findings.remark(message!("import-note-trf-pairing-rules"));
    }
    let tiebreak = |code: &String| {
        code.parse()
            .map_err(|_| findings.remark(message!("import-note-tiebreak", code = code)))
            .ok()
    };
    let has_second_cycle = rounds > round_robin::rounds(trf.players.len());
    let format = if trf.round_robin && has_second_cycle {
        FormatKind::DoubleRoundRobin.into()
    } else if trf.round_robin {
        FormatKind::RoundRobin.into()
    } else {
        Format::Swiss(Swiss {
            rounds: rounds as u16,
            accelerated,
            ..Swiss::default()
        })
    };
    let mut settings = Settings {
        format,
        ..Settings::default()
    };
    settings.set_scoring(trf.sheet.scoring);
    let tiebreaks: Vec<_> = trf.tiebreaks.iter().filter_map(tiebreak).collect();
    if !tiebreaks.is_empty() {
        settings.tiebreak_order = TieBreaks::Own(tiebreaks);
    }
    settings
}

fn person(player: &trf::Player, number: u32, adjustment: Points) -> Person {
    Person {
        name: Some(crate::domain::name::tidy(&player.name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| format!("#{}", player.number)),
        start_number: Some(number),
        country: player.federation.as_deref().and_then(Country::parse),
        rating: player.rating,
        categories: (player.sex == Some(Sex::Female))
            .then_some(Category::Women)
            .into_iter()
            .collect(),
        rulings: Rulings {
            adjustment: (adjustment != Points::ZERO).then_some(adjustment),
            ..Rulings::default()
        },
        ..Person::default()
    }
}

/// The board of a player's round, if this is its first mover or, where that is unknown, the higher in the list.
fn board(trf: &Trf, player: usize, round: usize) -> Option<FileBoard> {
    let cell = trf.sheet.rows[player].rounds[round - 1];
    let opponent = cell.opponent().filter(|opponent| {
        cell.side()
            .map_or(player < *opponent, |side| side == Side::First)
    })?;
    let result = match (cell.kind, trf.sheet.rows[opponent].rounds[round - 1].kind) {
        (CellKind::Played { fate, .. }, CellKind::Played { fate: theirs, .. }) => {
            Some(match (fate, theirs) {
                (Fate::Loss, Fate::Loss) => GameResult::Penalised(None),
                (Fate::Draw, Fate::Loss) => GameResult::Penalised(Some(Side::First)),
                (Fate::Loss, Fate::Draw) => GameResult::Penalised(Some(Side::Second)),
                _ => GameResult::Played(Outcome::by_score(fate, theirs)),
            })
        }
        (CellKind::Forfeit { won: true, .. }, _) => Some(GameResult::Forfeit(Some(Side::First))),
        (_, CellKind::Forfeit { won, .. }) => {
            Some(GameResult::Forfeit(won.then_some(Side::Second)))
        }
        _ => None,
    };
    let games = vec![Game {
        result,
        unrated: trf.unrated.contains(&(player, round)),
        ..Game::default()
    }];
    Some(FileBoard {
        round: round as u16,
        number: None,
        seats: [player, opponent],
        sides_known: cell.side().is_some(),
        date: None,
        games,
        place: Place::default(),
    })
}
