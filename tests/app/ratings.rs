//! What counts for a rating list, and where its players start.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use mancala_arbiter::app::site::{archive, events, players, ratings};
use mancala_arbiter::app::{Window, today};
use mancala_arbiter::domain::archive::Archive;
use mancala_arbiter::domain::event::{Digest, Place};
use mancala_arbiter::domain::id::PlayerId;
use mancala_arbiter::domain::rating::{ListId, System};
use strum::VariantArray;

use crate::hall::Hall;
use crate::site::Site;

/// A finished event of one Oware game.
pub fn play(site: &Site, event: &str, date: &str, winner: &str, loser: &str) {
    let file = format!("Round,First,Second,Result\n1,{winner},{loser},1-0");
    site.import(
        file,
        &[
            "--event", event, "--date", date, "--game", "oware", "--finish",
        ],
    );
}

fn ids(players: HashSet<PlayerId>) -> Vec<i32> {
    players.into_iter().map(|id| id.0).sorted().collect()
}

/// The site's archive, had these facts been fixed when its events were finished.
fn archive_with(site: &Site, system: System, fix: impl Fn(&str, &mut Place)) -> Archive {
    let caller = site.console();
    let mut events = Vec::new();
    for stored in &archive::view(&caller).unwrap().events {
        let mut event = Digest::clone(stored);
        for place in &mut event.places {
            fix(&stored.slug, place);
        }
        events.push(Arc::new(event));
    }
    let everyone = players::search(&caller, "", Window::first(100)).unwrap();
    let systems = HashMap::from([(ListId::Overall, system)]);
    Archive::new(events, everyone, &systems, HashMap::new(), today())
}

#[test]
fn an_event_dated_in_the_future_moves_nobody_and_says_why() {
    let hall = Hall::empty();
    play(&hall.site, "Spring", &today().to_string(), "Ama", "Baraka");
    let addresses = [
        "/ratings?format=csv",
        "/ratings?list=oware&format=csv",
        "/api/v1/ratings",
    ];
    for system in ["elo", "whole-history", "glicko2"] {
        hall.chief
            .post("/ratings/systems", &[("list", "oware"), ("system", system)])
            .ok();
        let before = addresses.map(|address| hall.visitor.get(address).ok().body);
        play(&hall.site, system, "2162-03-01", "Camila", "Ama");
        let after = addresses.map(|address| hall.visitor.get(address).ok().body);
        assert_eq!(after, before, "{system}");
    }
    assert_eq!(
        hall.visitor.get("/players/1").texts(".rows strong"),
        ["1662", "1662"]
    );
    hall.visitor
        .get("/events/elo")
        .expect(200, "does not count for ratings yet");
    hall.visitor
        .get("/events/elo/ratings")
        .expect(200, "The last here is dated");
    assert!(
        !hall
            .visitor
            .get("/events/spring")
            .body
            .contains("does not count")
    );

    hall.create(&[("date", "")]);
    hall.enter("Ama\nCamila").ok();
    assert_eq!(
        hall.export("entrants", "name rating"),
        ["Ama|1662", "Camila|"]
    );

    let checked = hall.site.run_on("", &["check"]);
    assert_eq!(checked.status, 1);
    assert!(
        checked
            .stdout
            .contains("elo: It is finished but dated in the future"),
        "{checked:?}"
    );
    assert!(!checked.stdout.contains("spring"));
}

#[test]
fn a_birth_in_the_future_is_refused_in_forms_and_files() {
    let hall = Hall::new(2, &[]);
    let edit = |field, value: &str| {
        hall.chief
            .post("/players/1/edit", &[("name", "Ama"), (field, value)])
    };
    for (field, value) in [
        ("birth-date", "2199-01-01"),
        ("birth-year", "2199"),
        ("birth-year", "999999"),
    ] {
        edit(field, value).expect(422, "is in the future");
    }
    edit("birth-year", &today().format("%Y").to_string()).ok();
    for row in ["Ama,2199-01-01", "Camila,2199-01-01", "Camila,2099"] {
        let file = format!("Name,Date of birth\n{row}");
        let refused = hall
            .site
            .run_on(file, &["import", "-", "--event", "Invented Open"]);
        assert!(
            refused.status == 2 && refused.stderr.contains("is in the future"),
            "{refused:?}"
        );
    }
    assert_eq!(hall.site.run(&["check"]), "");

    let stored_earlier = "UPDATE players SET birth_date = '2199-01-01' WHERE name = 'Baraka'";
    hall.site.connect().batch_execute(stored_earlier).unwrap();
    let checked = hall.site.run_on("", &["check"]);
    assert!(
        checked
            .stdout
            .contains("Baraka (player 2) is in the future"),
        "{checked:?}"
    );
}

#[test]
fn every_system_starts_a_player_from_the_rating_brought_to_their_first_event() {
    let site = Site::new();
    play(&site, "First", "2026-03-01", "Ama", "Baraka");
    play(&site, "Second", "2026-04-01", "Camila", "Ama");
    for system in System::VARIANTS {
        let archive = archive_with(&site, *system, |event, place| {
            place.starting_rating = Some(if event == "first" { 1800 } else { 2409 });
        });
        let list = archive.list(&ListId::Overall).unwrap();
        let start = |player| {
            let first = list.histories()[&PlayerId(player)].entries[0];
            (first.rating - first.change).round()
        };
        assert_eq!([1, 2, 3].map(start), [1800.0, 1800.0, 2409.0], "{system}");
        assert_eq!(
            list.on("2026-03-31".parse().unwrap()).count(),
            2,
            "{system}"
        );
    }
}

#[test]
fn newcomers_are_those_new_to_a_list_without_an_imported_rating() {
    let site = Site::new();
    play(&site, "Earlier", "2026-03-01", "Ama", "Baraka");
    play(&site, "Later", "2026-09-01", "Camila", "Baraka");
    for list in [&["--game", "oware"][..], &[]] {
        site.import(
            "Name,Rating\nDana,2100",
            &[&["--as", "ratings"], list].concat(),
        );
    }
    let games = "Round,First,Second,Result\n1,Ama,Camila,1-0\n1,Dana,Elif,1-0";
    for (game, newcomers) in [("oware", vec![3, 5]), ("kalah", vec![1, 3, 4, 5])] {
        site.import(
            games,
            &["--event", game, "--game", game, "--date", "2026-06-01"],
        );
        let caller = site.console();
        let event = events::view(&caller, game).unwrap().event;
        assert_eq!(ids(ratings::newcomers(&caller, &event).unwrap()), newcomers);
    }
}

#[test]
fn a_junior_goes_by_year_of_birth_and_failing_that_by_the_entry() {
    let site = Site::new();
    site.import(
        "Name,Date of birth,Junior\nAma,2008-01-01,\nBaraka,2007-12-31,yes\nCamila,,yes\nDana,,\nElif,2012,",
        &["--event", "Cup", "--date", "2026-12-01"],
 );
    site.import(
        "Round,First,Second,Result\n1,Ama,Baraka,1-0\n1,Camila,Dana,1-0",
        &["--event", "Cup", "--finish"],
    );
    let caller = site.console();
    let event = events::view(&caller, "cup").unwrap().event;
    let juniors = event
        .entrants()
        .iter()
        .filter(|entrant| entrant.rated_as_junior);
    assert_eq!(
        ids(juniors.map(|entrant| entrant.player).collect()),
        [1, 3, 5]
    );
}

#[test]
fn elo_moves_a_junior_twice_as_far() {
    let site = Site::new();
    play(&site, "Cup", "2026-03-01", "Ama", "Baraka");
    let archive = archive_with(&site, System::Elo, |_, place| {
        place.starting_rating = Some(1800);
        place.rated_as_junior = place.player == PlayerId(1);
    });
    let rated = archive.list(&ListId::Overall).unwrap().on(today());
    assert_eq!(
        rated.map(|(_, status)| status.rating).collect_vec(),
        [1820.0, 1790.0]
    );
}
