//! An arbiter's rulings, through the API and through files.

use itertools::Itertools;
use mancala_arbiter::domain::edit::Edit;
use mancala_arbiter::domain::event::{Event, MedalRuling, Rulings};
use mancala_arbiter::domain::points::Points;
use mancala_arbiter::formats::export;
use mancala_arbiter::formats::table::Table;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::client::{Answer, Client};
use crate::files::seeded;
use crate::hall::Hall;
use crate::random_event::random_event;
use crate::site::{Site, columns_of};

const API: &str = "/api/v1/events/invented-open";
const PLACES: &str = "rank name points status adjustment medal_ruling tie_order medal";
const GAMES: &str = "round first second kind first_points second_points";

/// A hall, and a script with an organiser's token.
struct Scripted {
    hall: Hall,
    script: Client,
}

impl Scripted {
    fn new(players: usize, settings: &[(&str, &str)]) -> Self {
        let hall = Hall::new(players, settings);
        let token = hall
            .site
            .run(&["token", "create", "rulings", "--role", "organiser"]);
        let script = Client::with_token(&hall.server.address, &token);
        Self { hall, script }
    }

    fn send(&self, method: &str, rest: &str, body: Value) -> Answer {
        self.script.json(method, &format!("{API}{rest}"), &body)
    }

    fn play(&self, round: u16, results: &[&str]) {
        self.hall.play(round, &[]);
        for (board, result) in (1..).zip(results) {
            let address = format!("/rounds/{round}/boards/{board}/result");
            let saved = self.send("PUT", &address, json!({"result": result})).ok();
            assert_eq!(saved.value()["result"], *result);
        }
    }

    fn rule(&self, entrant: u32, rulings: Value) -> Answer {
        let body = json!({"rulings": rulings, "previous": {}, "reason": "Appeal"});
        self.send("PUT", &format!("/entrants/{entrant}/rulings"), body)
    }

    fn file(&self, what: &str) -> String {
        self.hall
            .site
            .run(&["export", what, "--event", "invented-open"])
    }
}

fn csv(table: &Table) -> String {
    String::from_utf8(table.to_csv()).unwrap()
}

/// Some columns of an export, after importing these files into an empty site.
fn imported(files: &[&str], what: &str, columns: &str) -> Vec<String> {
    let site = Site::new();
    for file in files {
        site.import(file, &["--event", "Copy", "--game", "oware"]);
    }
    site.export(&[what, "--event", "copy"], columns)
}

#[test]
fn a_ruling_is_saved_only_over_what_the_caller_saw() {
    let desk = Scripted::new(4, &[]);
    desk.play(1, &["1-0", "1-0"]);
    let saved = desk.rule(1, json!({"adjustment": -1.5})).ok().value();
    assert_eq!(
        saved,
        json!({"adjustment": -1.5, "medal": null, "guest": false, "expelled": false})
    );
    desk.rule(1, json!({"adjustment": -1.5})).ok();
    assert_eq!(desk.rule(1, json!({"adjustment": 1})).status, 409);
    assert_eq!(desk.rule(9, json!({"guest": true})).status, 404);
    for unusable in [
        json!({"adjustment": 0.001}),
        json!({"adjustment": 1e300}),
        json!({"medal": "tin"}),
        json!({"expeled": true}),
    ] {
        assert_eq!(desk.rule(2, unusable).status, 422);
    }
    let no_reason = json!({"rulings": {"guest": true}, "previous": {}, "reason": " "});
    assert_eq!(
        desk.send("PUT", "/entrants/2/rulings", no_reason).status,
        422
    );

    desk.rule(4, json!({"expelled": true})).ok();
    let standings = desk.script.get(&format!("{API}/standings")).value();
    let line = |item: &Value| {
        ["rank", "name", "points", "adjustment", "status"]
            .map(|field| &item[field])
            .iter()
            .join(" ")
    };
    let lines = standings["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect_vec();
    assert_eq!(
        lines[2..],
        [
            r#"3 "Ama" -0.5 -1.5 []"#,
            r#"null "Dana" 1.0 0.0 ["expelled"]"#
        ]
    );
    let entrants = desk.script.get(&format!("{API}/entrants")).value();
    assert_eq!(entrants["items"][0]["rulings"], saved);

    let lifted = json!({"rulings": {}, "previous": saved, "reason": "Upheld"});
    desk.send("PUT", "/entrants/1/rulings", lifted).ok();
    assert_eq!(
        desk.hall.export("entrants", "adjustment status"),
        ["|", "|", "|", "|expelled"]
    );
}

#[test]
fn a_ruling_that_moves_medals_lists_them_and_waits_to_be_confirmed() {
    let desk = Scripted::new(2, &[]);
    desk.play(1, &["1-0"]);
    desk.hall.finish();
    let asked = desk
        .rule(1, json!({"guest": true}))
        .expect(409, "confirm=true");
    let consequences = asked.value()["consequences"].to_string();
    assert!(
        consequences.contains("Ama") && consequences.contains("Baraka"),
        "{consequences}"
    );
    assert_eq!(
        desk.hall.export("standings", "name medal"),
        ["Ama|gold", "Baraka|silver"]
    );

    let body = json!({"rulings": {"guest": true}, "previous": {}, "reason": "Visitor"});
    desk.send("PUT", "/entrants/1/rulings?confirm=true", body)
        .ok();
    assert_eq!(
        desk.hall.export("standings", "name status medal"),
        ["Ama|guest|", "Baraka||gold"]
    );
}

#[test]
fn a_tie_is_settled_and_shared_again() {
    let desk = Scripted::new(2, &[]);
    desk.play(1, &["1/2-1/2"]);
    let settle = |by: &str, entrants: &[u32]| {
        desk.send(
            "POST",
            "/ties",
            json!({"by": by, "entrants": entrants, "reason": "Rules"}),
        )
    };
    assert_eq!(
        settle("play-off", &[2, 1]).ok().value(),
        json!([{"rank": 1, "entrant": 2}, {"rank": 2, "entrant": 1}])
    );
    assert_eq!(
        desk.hall.export("standings", "rank name tie_order"),
        ["1|Baraka|play-off 1", "2|Ama|play-off 2"]
    );
    let drawn = settle("lot", &[1, 2]).ok().value();
    assert_eq!(drawn[1]["rank"], 2);
    assert_eq!(settle("lot", &[2, 1]).value(), drawn);
    assert_eq!(settle("play-off", &[1]).status, 422);
    assert_eq!(settle("play-off", &[1, 1]).status, 422);
    settle("sharing", &[1, 2]).ok();
    assert_eq!(
        desk.hall.export("standings", "rank tie_order"),
        ["1|", "1|"]
    );
}

#[test]
fn swapped_sides_leave_the_win_and_the_seeds_with_the_people() {
    let desk = Scripted::new(2, &[]);
    desk.hall.play(1, &[]);
    let result = json!({"result": "1-0", "first_seeds": 26, "second_seeds": 22});
    desk.send("PUT", "/rounds/1/boards/1/result", result).ok();
    let sides = |first: u32, second: u32| {
        desk.send(
            "PUT",
            "/rounds/1/boards/1/games/1/sides",
            json!({"first": first, "second": second}),
        )
    };
    for _ in 0..2 {
        assert_eq!(sides(2, 1).ok().value()["result"], "0-1");
    }
    assert_eq!(sides(2, 3).status, 409);
    assert_eq!(
        desk.hall
            .export("results", "first second first_seeds second_points"),
        ["Baraka|Ama|22|1"]
    );
}

#[test]
fn penalties_and_adjustments_come_back_from_every_format() {
    for scoring in [&[][..], &[("win", "3"), ("draw", "1")]] {
        let desk = Scripted::new(8, scoring);
        desk.play(1, &["0-0", "1/2-0", "0-1/2", "1-0"]);
        desk.play(2, &["1-0", "0-1", "--", "1/2-1/2"]);
        desk.rule(1, json!({"adjustment": -3.25})).ok();
        desk.rule(2, json!({"adjustment": 0.5})).ok();
        let sorted = |rows: Vec<String>| rows.into_iter().sorted().collect_vec();
        let games = sorted(desk.hall.export("results", GAMES));
        let totals = sorted(desk.hall.export("standings", "name points adjustment"));
        let crosstable = desk.hall.public("/crosstable?format=csv").ok().body;
        for file in [desk.file("results"), desk.file("trf"), crosstable] {
            assert_eq!(
                sorted(imported(&[&file], "results", GAMES)),
                games,
                "{file}"
            );
            assert_eq!(
                sorted(imported(&[&file], "standings", "name points adjustment")),
                totals,
                "{file}"
            );
        }
        let trf = desk.file("trf");
        assert!(trf.contains("\r\n299           0.5  000    2\r\n"), "{trf}");
        let standings = desk.hall.site.run_on(&trf, &["standings", "-"]).succeeded();
        assert_eq!(
            sorted(columns_of(&standings, "name points")),
            sorted(desk.hall.export("standings", "name points"))
        );
    }
}

#[test]
fn a_penalty_is_read_however_it_is_typed() {
    for (cells, read) in [
        (&["0-0", "0:0", "0 – 0"][..], "played|0|0"),
        (
            &["1/2-0", "1/2 - 0", "1/2:0", "½-0", "0.5-0", "0,5:0"],
            "played|0.5|0",
        ),
        (&["0-1/2", "0 : 1/2", "0–½", "0-0.5"], "played|0|0.5"),
        (&["--", "0-0 ff", "0F-0F", "0-0 (forfeit)"], "forfeit|0|0"),
    ] {
        let rows = cells
            .iter()
            .zip(1..)
            .map(|(cell, round)| format!("{round};Ama;Kofi;{cell}"));
        let file = format!("Round;First;Second;Result\n{}", rows.format("\n"));
        assert_eq!(
            imported(&[&file], "results", "kind first_points second_points"),
            vec![read; cells.len()]
        );
    }
}

#[test]
fn a_crosstable_whose_totals_do_not_bear_out_a_penalty_gets_a_question() {
    let file = "No,Name,Pts,1.Rd\n1,Ama,1,2w0\n2,Kofi,0,1b0";
    let asked = Site::new().run_on(file, &["import", "-", "--event", "Cup"]);
    assert_eq!(asked.status, 2);
    assert!(
        asked.stderr.contains("disagree about their game") && asked.stderr.contains("=0-0"),
        "{}",
        asked.stderr
    );
}

#[test]
fn rulings_in_a_list_are_read_as_people_type_them_or_refused_by_name() {
    let games = "Round,First,Second,Result\n1,Ama,Kofi,1-0";
    let list =
        "ФИО;Статус;Поправка;Решение о медали\nAma;Вне конкурса;−0,5;\nKofi;оплачено;+1;Без медали";
    assert_eq!(
        imported(&[games, list], "entrants", "status adjustment medal_ruling"),
        ["guest|-0.5|", "|1|no-medal"]
    );
    let site = Site::new();
    site.import(games, &["--event", "Cup"]);
    for (file, cause) in [
        (
            "Name,Adjustment\nAma,lots",
            "“lots” is not a number of points",
        ),
        ("Name,Adjustment\nAma,5000", "1,000"),
        ("Name,Medal ruling\nAma,tin", "“tin” is not a ruling"),
        ("Name,Tie order\nAma,first", "“first” is not a place"),
        (
            "Round,First,Second,Result,First adjustment\n1,Ama,Kofi,1-0,1\n2,Ama,Kofi,1-0,2",
            "another adjustment",
        ),
    ] {
        let refused = site.run_on(file, &["import", "-", "--event", "Cup"]);
        assert!(
            refused.status == 2 && refused.stderr.contains(cause),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn someone_who_left_a_round_robin_early_stays_in_every_file() {
    let desk = Scripted::new(4, &[("format", "round-robin")]);
    desk.play(1, &["1-0", "1-0"]);
    let withdrawal = [("entrant", "4"), ("attendance", "withdraw")];
    desk.hall
        .confirm(desk.hall.post("/attendance", &withdrawal));
    let places = desk.hall.export("standings", PLACES);
    assert_eq!(places[3], "|Dana|0|withdrawn, annulled||||");
    assert_eq!(
        imported(&[&desk.file("results")], "standings", PLACES),
        places
    );
    assert_eq!(
        imported(
            &[&desk.file("trf"), &desk.file("entrants")],
            "standings",
            PLACES
        ),
        places
    );
    let crosstable = desk.hall.public("/crosstable?format=csv").body;
    assert_eq!(columns_of(&crosstable, "rank name")[3], "|Dana");
    assert_eq!(
        imported(&[&desk.file("standings")], "standings", "rank name status")[3],
        "|Dana|unplaced"
    );
}

#[test]
fn someone_who_never_played_is_in_the_results_the_standings_and_the_published_pages() {
    let desk = Scripted::new(2, &[]);
    desk.play(1, &["1-0"]);
    desk.send("POST", "/entrants", json!([{"name": "Latecomer"}]))
        .ok();
    desk.hall.finish();
    let places = desk.hall.export("standings", PLACES);
    assert_eq!(places[2], "|Latecomer|0|never-played||||");

    let copy = Site::new();
    let slug = copy.import(desk.file("results"), &["--finish"]);
    assert_eq!(
        copy.export(&["standings", "--event", &slug], PLACES),
        places
    );
    let folder = copy.path("pages");
    copy.run(&[
        "export",
        "site",
        "--event",
        &slug,
        "--to",
        folder.to_str().unwrap(),
    ]);
    let page = std::fs::read_to_string(folder.join("standings.html")).unwrap();
    assert!(page.contains("Latecomer"));
}

#[test]
fn a_guests_medals_pass_down_in_a_category_and_in_a_list_of_places() {
    let games = "Round,First,Second,Result,First categories,Second categories,First status,System\n\
        1,Ama,Kofi,1-0,junior,junior,guest,swiss rounds=1 podiums=junior";
    let hall = Hall::empty();
    let options = ["--event", "Cup", "--finish"];
    let first = Site::new();
    first.import(games, &options);
    hall.site.import(
        first.run(&["export", "results", "--event", "cup"]),
        &options,
    );
    let juniors = hall
        .visitor
        .get("/events/cup/standings?category=junior&format=csv");
    assert_eq!(
        columns_of(&juniors.body, "name medal"),
        ["Ama|", "Kofi|gold"]
    );

    let places = "Place,Name,Status\n1,Ama,guest\n2,Baraka,\n3,Camila,\n4,Dana,\n5,Elif,";
    let options = ["--event", "Plate", "--finish"];
    first.import(places, &options);
    assert_eq!(
        first.export(&["standings", "--event", "plate"], "medal"),
        ["", "gold", "silver", "bronze", ""]
    );
    let again = first.run_on(places, &["import", "-", "--event", "Plate"]);
    assert!(again.stderr.contains(": unchanged"), "{}", again.stderr);
}

/// Finished, with rulings of every kind that it allows.
fn ruled_event(seed: u64) -> Event {
    let mut event = random_event(seed);
    let mut rng = fastrand::Rng::with_seed(seed);
    event.finish().unwrap();
    for _ in 0..3 {
        let entrant = rng.choice(event.entrants()).unwrap();
        let mut rulings: Rulings = entrant.rulings.clone();
        match rng.u8(..4) {
            0 if event.takes_adjustments() => {
                rulings.adjustment = Some(Points::HALF * rng.i32(-4..=2));
            }
            1 => rulings.expelled = true,
            2 => rulings.medal = rng.choice([MedalRuling::Bronze, MedalRuling::NoMedal]),
            _ => rulings.guest = true,
        }
        let (id, edit) = (entrant.id, Edit::new(&entrant.rulings, &rulings));
        event.rule_on(id, &edit).unwrap();
    }
    let ties = event
        .ties()
        .into_iter()
        .map(|(_, tied)| tied.iter().map(|entrant| entrant.id).collect_vec());
    for tied in ties.collect_vec() {
        event.settle_by_lot(&tied).unwrap();
    }
    event
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn an_exported_event_has_the_same_standings_and_medals_on_an_empty_site(seed: u64) {
        let event = ruled_event(seed);
        let standings = csv(&export::event_standings(&event, &event.standings()));
        prop_assert_eq!(columns_of(&standings, "name").len(), event.entrants().len());

        let (site, results) = (Site::new(), csv(&export::results(&event)));
        let slug = site.import(&results, &["--finish"]);
        prop_assert_eq!(&site.run(&["export", "standings", "--event", &slug]), &standings);
        prop_assert!(site.run_on(&results, &["import", "-"]).stderr.contains(": unchanged"));

        let places = "rank name medal";
        let listed = imported(&[&standings], "standings", places);
        prop_assert_eq!(listed, columns_of(&standings, places));
    }
}
