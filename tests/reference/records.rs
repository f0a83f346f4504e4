//! Real games.

use itertools::Itertools;
use mancala_arbiter::domain::record::{Record, VerdictKind};
use mancala_arbiter::domain::rules::Ruleset;
use mancala_arbiter::formats::records::{self, Rules};
use serde_json::{Value, json};

use crate::vectors::{assert_position, record};
use crate::{json_lines, reference};

fn check(record: &Record, expected: &Value) {
    let kind = match (expected["plies"].as_u64(), expected["end"].is_null()) {
        (Some(0), _) => VerdictKind::Empty,
        (_, true) => VerdictKind::Legal,
        _ => VerdictKind::Proved,
    };
    let plies = expected["plies"].as_u64().unwrap() as usize;
    let verdict = if plies < record.len() {
        record.truncated(plies).verify()
    } else {
        record.verify()
    };
    assert_eq!(
        (verdict.kind, verdict.plies),
        (kind, plies),
        "{expected}: {verdict:?}"
    );
    assert_position(&record.moment(plies).game, &expected["final"], expected);
}

fn scoresheets() -> Vec<Record> {
    let read = |game: Value| {
        Record::read(
            &Ruleset::named("togyzkumalak"),
            None,
            game["_Notation"].as_str().unwrap(),
        )
        .unwrap()
    };
    json_lines(&reference("records/togyz-kazakhstan-otb.jsonl"))
        .into_iter()
        .map(read)
        .collect()
}

#[test]
fn every_real_game_gets_its_verdict() {
    let text = std::fs::read_to_string(reference("records/togyz-playok.pgn")).unwrap();
    let online = records::read(
        &text,
        Rules::AsWritten {
            game: None,
            options: &[],
        },
    )
    .map(|entry| entry.record.unwrap())
    .collect_vec();
    for (games, name) in [
        (online, "togyz-playok"),
        (scoresheets(), "togyz-kazakhstan-otb"),
    ] {
        games
            .iter()
            .zip_eq(json_lines(&reference(&format!(
                "records/{name}.expected.jsonl"
            ))))
            .for_each(|(game, expected)| check(game, &expected));
    }
    for case in ["playstrategy", "bao"]
        .iter()
        .flat_map(|name| json_lines(&reference(&format!("records/{name}.jsonl"))))
    {
        if case["game"] != "oware" {
            check(&record(&case, &case["moves"]), &case["expected"]);
            continue;
        }
        for (rule, expected) in case["expected"].as_object().unwrap() {
            check(
                &record(
                    &json!({"game": "oware", "options": {"repetition": rule}}),
                    &case["moves"],
                ),
                expected,
            );
        }
    }
}

/// Of the records that one random slip makes fail, the share whose true game is among the corrections.
fn repair_rate(games: &[Record], any_token: impl Fn(&str, &mut fastrand::Rng) -> String) -> f64 {
    let mut rng = fastrand::Rng::with_seed(48);
    let mended = games
        .iter()
        .filter(|game| game.len() > 10)
        .cycle()
        .take(20_000)
        .filter_map(|game| {
            let (truth, mut tokens, place) =
                (game.tokens(), game.tokens(), rng.usize(..game.len() - 1));
            match rng.u8(..4) {
                0 => tokens[place] = any_token(&truth[place], &mut rng),
                1 => drop(tokens.remove(place)),
                2 => tokens.insert(place, truth[place].clone()),
                _ => tokens.swap(place, place + 1),
            }
            let slipped = Record::read(game.ruleset(), None, &tokens.join(" ")).unwrap();
            let board = |record: &Record| {
                (
                    record
                        .plies()
                        .into_iter()
                        .map(|ply| ply.score)
                        .collect_vec(),
                    record.moment(record.len()).game.board(),
                )
            };
            slipped.verify().kind.is_failure().then(|| {
                slipped
                    .repair()
                    .corrections
                    .iter()
                    .any(|fix| board(&fix.record) == board(game))
            })
        });
    let counts = mended.counts();
    counts[&true] as f64 / counts.values().sum::<usize>() as f64
}

/// With `--nocapture`, this prints the rates that `docs/records.md` gives.
#[test]
fn one_slip_on_a_real_scoresheet_is_nearly_always_mended() {
    let one_digit = repair_rate(&scoresheets(), |old, rng| {
        let (mut token, place) = (old.to_owned(), rng.usize(..2));
        token.replace_range(place..=place, &rng.u8(1..=9).to_string());
        token
    });
    let both_digits = repair_rate(&scoresheets(), |_, rng| {
        format!("{}{}", rng.u8(1..=9), rng.u8(1..=9))
    });
    let oware = Ruleset::named("oware");
    let bare = |record: Record| record.tokens().iter().map(|token| &token[..1]).join(" ");
    let letters = (0..500)
        .map(|seed| {
            Record::read(&oware, None, &bare(Record::random(&oware, seed).unwrap())).unwrap()
        })
        .collect_vec();
    let oware = repair_rate(&letters, |old, rng| {
        if old < "a" {
            rng.char('A'..='F')
        } else {
            rng.char('a'..='f')
        }
        .to_string()
    });
    println!(
        "togyzkumalak, a digit wrong: {one_digit:.4}, both wrong: {both_digits:.4}; Oware letters: {oware:.4}"
    );
    assert!(one_digit >= 0.99 && both_digits >= 0.985 && oware >= 0.99);
}
