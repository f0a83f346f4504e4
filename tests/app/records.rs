use itertools::Itertools;
use mancala_arbiter::domain::record::Record;
use mancala_arbiter::domain::rules::{self, Kind, Ruleset};

use crate::hall::{EVENT, Hall};

const GAME: &str = "/rounds/1/boards/1/games/1";

#[test]
fn a_slip_is_mended_with_a_click_and_the_original_and_the_result_stay() {
    let hall = Hall::new(2, &[("game", "togyzkumalak")]);
    hall.play(1, &["0-1"]);
    let saved = hall.post(
        &format!("{GAME}/record"),
        &[("save", "on"), ("moves", "1. 21 98 2. 68 22x")],
    );
    let saved = saved
        .expect(200, "Move 2, South, “68”")
        .expect(200, "read “67” for “68”");
    assert_eq!(hall.public(GAME).texts(".board .faulty").len(), 1);
    hall.chief
        .submit(&saved, "#viewer", &[("fix", "0")])
        .expect(200, "Moves legal")
        .expect(200, "As first sent 1. 21 98 2. 68 22x");
    assert!(
        hall.public(&format!("{GAME}?format=pgn"))
            .body
            .ends_with("1. 21 98 2. 67 22x 0-1\n")
    );
    assert_eq!(hall.export("results", "second_points"), ["1"]);
}

#[test]
fn a_verdict_follows_the_arbiters_result_and_never_overrules_it() {
    let hall = Hall::new(2, &[]);
    let won = |record: &Record| {
        record
            .verify()
            .end
            .is_some_and(|end| end.outcome.to_string() == "1-0")
            && record.ending.is_none()
    };
    let record = (0..)
        .filter_map(|seed| Record::random(&Ruleset::named("oware"), seed))
        .find(won)
        .unwrap();
    hall.play(1, &["0-1"]);
    hall.post(
        &format!("{GAME}/record"),
        &[("save", "on"), ("moves", &record.numbered())],
    )
    .expect(200, "Result differs");
    assert_eq!(hall.export("results", "second_points"), ["1"]);
    hall.result(1, 1, "1-0").ok();
    hall.public(GAME).expect(200, "Result proved");
    hall.public(&format!("{GAME}?ply=0"))
        .expect(200, "Ama 4 4 4 4 4 4");
    assert!(
        hall.public(&format!("{GAME}?format=ogn"))
            .body
            .starts_with("[Variant \"Oware Abapa\"]")
    );
}

#[test]
fn a_file_of_games_is_matched_to_its_boards_after_a_preview() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &[]);
    let file = [("dana", "Baraka"), ("Ama", "Stranger"), ("Camila", "Ama")]
        .map(|(first, second)| format!("[White \"{first}\"]\n[Black \"{second}\"]\n\n1. B e *\n"));
    let preview = hall.chief.upload(
        &format!("{EVENT}/records"),
        "round.pgn",
        file.join("\n").as_bytes(),
    );
    assert_eq!(
        preview.texts(".event-list .badge"),
        ["Moves legal", "Left out", "Left out"]
    );
    hall.public("/rounds/1/boards/2/games/1")
        .expect(200, "No record");
    hall.chief.submit(&preview, "form.next-step", &[]).ok();
    hall.public("/rounds/1/boards/2/games/1")
        .expect(200, "Moves legal");
}

#[test]
fn every_game_has_its_rules_and_can_be_clicked_in_and_undone() {
    let hall = Hall::empty();
    for game in rules::variants() {
        let mut page = hall.visitor.get(&format!("/games/{}", game.id)).ok();
        if game.kind == Kind::ResultsOnly {
            page.expect(200, "Results only");
            continue;
        }
        let start = page.texts("#in-words dd");
        for _ in 0..2 {
            let Some(token) = page.attributes("[name=add]", "value").pop() else {
                break;
            };
            page = hall
                .visitor
                .submit(&page, "#viewer", &[("add", &token)])
                .ok();
            assert!(
                page.texts(".verdict.bad").is_empty() && page.texts("#in-words dd") != start,
                "{}: {:?}",
                game.id,
                page.texts("main")
            );
        }
        assert_eq!(
            hall.visitor
                .submit(&page, "#viewer", &[("keep", "0")])
                .texts("#in-words dd"),
            start,
            "{}",
            game.id
        );
    }
    hall.visitor
        .post("/games/tchuka_ruma", &[("hint", "on")])
        .expect(200, "Yes. Play pit 3");
}

#[test]
fn anyone_can_check_a_pasted_record() {
    let hall = Hall::empty();
    let check = |game: &str, moves: &str| {
        hall.visitor
            .post("/games/check", &[("game", game), ("moves", moves)])
    };
    check("", "[Variant \"Togyzqumalaq\"]\n\n1. b1i2 a2h1").expect(200, "Moves legal");
    check("kalah", "3 3").expect(200, "Faulty move");
    check("", "1 2 3").expect(200, "Choose the game");
    check("oware", &(0..10_001).map(|_| "A").join(" ")).expect(200, "more than 10000 plies");
}
