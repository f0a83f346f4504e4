//! Games and counts from other people's engines.

use itertools::Itertools;
use mancala_arbiter::domain::outcome::Side;
use mancala_arbiter::domain::record::{Record, VerdictKind};
use mancala_arbiter::domain::rules::{self, Game, Move, Solution};
use mancala_arbiter::formats::records::{self, Rules};
use serde_json::{Value, json};

use crate::{files_in, json_lines, reference};

/// Reads a case's game, options and start, with these moves.
pub fn record(case: &Value, moves: &Value) -> Record {
    let start = case.get("start").filter(|start| start.is_object());
    let line =
        json!({"game": case["game"], "options": case["options"], "start": start, "moves": moves});
    records::read_one(
        &line.to_string(),
        Rules::AsWritten {
            game: None,
            options: &[],
        },
    )
    .unwrap_or_else(|problem| panic!("{line}: {problem:?}"))
}

/// Compares each part of a position that the case gives.
pub fn assert_position(game: &Game, expected: &Value, case: &Value) {
    let position = game.position();
    let [south, north] = Side::BOTH.map(|side| position.row(side));
    let front = |row: &[u16]| json!(row.iter().skip(8).rev().collect_vec());
    for (part, value) in expected.as_object().unwrap() {
        let found = match part.as_str() {
            "south" | "pits" => json!(south),
            "north" => json!(north),
            "stores" | "hand" => json!(position.stores()),
            "ruma" => json!(position.stores()[0]),
            "A" => front(south),
            "a" => front(north),
            "B" => json!(south[..8]),
            "b" => json!(north[..8]),
            "to_move" => json!(["S", "N"][position.to_move().index()]),
            "tuzdyk" => {
                let pits = game.board().rows.concat();
                json!([Side::Second, Side::First].map(|row| {
                    pits.iter()
                        .find(|pit| pit.side == row && pit.mark.is_some())
                        .map(|pit| pit.number)
                }))
            }
            other => panic!("{other}"),
        };
        assert_eq!(&found, value, "{part} of {}", case["id"]);
    }
}

fn plain_tokens(record: &Record) -> Vec<String> {
    let plain = |token: String| {
        token
            .replace("**", "*")
            .split_inclusive(['+', '-'])
            .next()
            .unwrap()
            .trim_end_matches('#')
            .to_owned()
    };
    let tokens = record
        .continuations()
        .into_iter()
        .map(|(_, token)| plain(token));
    tokens
        .map(|token| {
            if record.ruleset().game_id() == "bao_kujifunza" {
                token
            } else {
                token.replace('+', "")
            }
        })
        .sorted()
        .collect()
}

fn replay(case: &Value) {
    let record = record(case, &case["moves"]);
    for (ply, legal) in case["legal"]
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .filter(|(_, legal)| !legal.is_null())
    {
        let mut game = record.moment(ply).game;
        let found = match legal {
            Value::String(_) => json!(plain_tokens(&record.truncated(ply)).join(" ")),
            _ if case.get("movers").is_some() => {
                json!(
                    game.legal_moves()
                        .iter()
                        .map(|chosen| 1 << (chosen.pit().unwrap() - 1))
                        .sum::<u32>()
                )
            }
            _ => json!(game.legal_moves().len()),
        };
        assert_eq!(&found, legal, "ply {ply} of {}", case["id"]);
    }
    if let Some(movers) = case["movers"].as_str() {
        assert_eq!(
            record
                .plies()
                .iter()
                .map(|ply| ["S", "N"][ply.mover.index()])
                .join(""),
            movers,
            "{}",
            case["id"]
        );
    }
    if let Some(expected) = case.get("before_last") {
        assert_position(&record.moment(record.len() - 1).game, expected, case);
    }
    let (verdict, game) = (record.verify(), record.moment(record.len()).game);
    let result = verdict.end.map_or("*", |end| end.outcome.into());
    let stated = case["result"]
        .as_str()
        .unwrap()
        .replace("won", "1-0")
        .replace("lost", "0-1");
    assert_eq!(
        (verdict.plies, result),
        (record.len(), stated.as_str()),
        "{}: {verdict:?}",
        case["id"]
    );
    if case["swept_at_majority"] == true {
        assert_eq!(
            json!(game.fair_scores().with_own_rows),
            case["score"],
            "{}",
            case["id"]
        );
        return;
    }
    assert_position(&game, &case["final"], case);
    assert!(
        case.get("score")
            .is_none_or(|score| *score == json!(verdict.score)),
        "{}",
        case["id"]
    );
    if case.get("notation").is_some() {
        assert_eq!(
            self::record(case, &case["notation"]).verify(),
            verdict,
            "{}",
            case["id"]
        );
    }
}

#[test]
fn every_game_replays_with_the_same_legal_moves_positions_and_result() {
    let cases = [
        files_in("vectors", ".jsonl"),
        files_in("vectors/regional", ".jsonl"),
    ]
    .concat()
    .iter()
    .flat_map(|path| json_lines(path))
    .collect_vec();
    assert!(
        cases
            .iter()
            .filter(|case| case.get("moves").is_some())
            .inspect(|case| replay(case))
            .count()
            > 2_000
    );
}

fn perft(game: &mut Game, depth: u64) -> u64 {
    let (moves, here) = (game.legal_moves(), game.bookmark());
    let below = |chosen: &Move| {
        game.rewind(&here);
        game.play(chosen).unwrap();
        perft(game, depth - 1)
    };
    if depth == 1 {
        moves.len() as u64
    } else {
        moves.iter().map(below).sum()
    }
}

#[test]
fn perft_counts_match() {
    for case in json_lines(&reference("vectors/perft.jsonl")) {
        assert_eq!(
            perft(
                &mut record(&case, &json!([])).moment(0).game,
                case["depth"].as_u64().unwrap()
            ),
            case["nodes"],
            "{case}"
        );
    }
}

#[test]
fn forced_and_endless_moves_match() {
    for case in ["legal-moves", "endless"]
        .iter()
        .flat_map(|name| json_lines(&reference(&format!("vectors/regional/{name}.jsonl"))))
    {
        let tokens = |name: &str| case[name].as_array().unwrap().iter();
        assert_eq!(
            record(&case, &json!([])).continuations().len(),
            tokens("legal").count(),
            "{case}"
        );
        assert!(
            tokens("legal").all(|token| record(&case, token).verify().plies == 1),
            "{case}"
        );
        assert!(
            tokens("endless")
                .all(|token| record(&case, token).verify().kind == VerdictKind::Illegal),
            "{case}"
        );
    }
}

#[test]
fn the_solitaires_match() {
    for case in json_lines(&reference("vectors/regional/tchuka-ruma-solvable.jsonl")) {
        match rules::solve(&record(&case, &json!([])).moment(0).game) {
            Solution::Winnable(pits) => {
                assert_eq!(
                    record(&case, &json!(pits))
                        .verify()
                        .end
                        .unwrap()
                        .outcome
                        .to_string(),
                    "1-0",
                    "{case}"
                )
            }
            other => assert_eq!(
                (other, &case["solvable"]),
                (Solution::Lost, &json!(false)),
                "{case}"
            ),
        }
    }
    for case in json_lines(&reference("vectors/regional/el-arnab.jsonl"))
        .iter()
        .filter(|case| case.get("laps").is_some())
    {
        let mut game = record(case, &json!([])).moment(0).game;
        for _ in 0..case["laps"].as_u64().unwrap() {
            let only = game.legal_moves().remove(0);
            game.play(&only).unwrap();
        }
        assert_eq!(
            (
                json!(game.position().row(Side::First)),
                json!(game.legal_moves()[0].pit())
            ),
            (case["final"].clone(), case["last_pit"].clone())
        );
    }
}
