//! Standings, medals, ratings and festivals.

use itertools::Itertools;
use proptest::prelude::*;

use crate::hall::Hall;
use crate::site::Site;

const CIRCLE: &str =
    "Round,First,Second,Result\n1,Ama,Baraka,30:18\n2,Baraka,Camila,26:22\n3,Camila,Ama,25:23";

#[test]
fn the_standings_show_which_tie_break_decided_and_its_working() {
    let hall = Hall::empty();
    hall.site.import(
        CIRCLE,
        &["--event", "Invented Open", "--game", "kalah", "--finish"],
    );
    // Without each player's best margin, the spreads are -2, -4 and -12.
    assert_eq!(
        hall.public("/standings").texts("tbody th"),
        ["Ama", "Camila", "Baraka"]
    );
    assert_eq!(hall.public("/standings").texts("tbody mark").len(), 3);
    hall.public("/standings")
        .expect(200, "Byes and forfeits add no seeds to the spread");
    hall.public("/entrants/1")
        .expect(200, "Decided the place")
        .expect(200, "cut");
}

#[test]
fn a_missing_seed_count_skips_the_spread_and_players_still_level_share_the_medal() {
    let hall = Hall::empty();
    hall.site.import(
        "First,Second,Result\nAma,Baraka,30:18\nBaraka,Camila,26:22\nCamila,Ama,1-0",
        &["--event", "Invented Open", "--game", "kalah"],
    );
    hall.configure(&[("tiebreak-preset", "olympiad")]).ok();
    hall.finish();
    let standings = hall.public("/standings");
    assert_eq!(standings.attributes("tbody .medal", "title"), ["Gold"; 3]);
    assert!(
        standings
            .texts(".notes p")
            .iter()
            .any(|note| note.starts_with("* "))
    );
    hall.confirm(hall.rule_on(2, ("medal-ruling", "silver")));
    assert_eq!(
        hall.site
            .export(&["medals", "--by", "player"], "rank name gold silver"),
        ["1|Ama|1|0", "1|Camila|1|0", "3|Baraka|0|1"]
    );
    assert_eq!(hall.site.run(&["check"]), "");
}

#[test]
fn the_olympiads_medals_are_one_click_and_carry_their_credit() {
    let hall = Hall::empty();
    for _ in 0..2 {
        hall.chief
            .post("/import/olympiad-medals", &[("", "")])
            .expect(200, "Russian Wikipedia article “Манкала”");
    }
    let table = [
        "1|South Korea|1|1|1",
        "2|Czech Republic|1|1|0",
        "3|Colombia|1|0|0",
        "4|Italy|0|1|0",
        "5|Hong Kong|0|0|1",
        "5|Mexico|0|0|1",
    ];
    assert_eq!(
        hall.site
            .export(&["medals"], "rank country gold silver bronze"),
        table
    );
    let roll = hall
        .visitor
        .get("/medals/honours?series=MSO+Mancala")
        .expect(200, "Pavel Noga 1 1 International Master");
    assert_eq!(
        roll.texts("tbody th"),
        [
            "MSO Mancala Online Grand Prix 2024",
            "MSO Mancala Online Grand Prix 2023",
            "MSO Mancala London 2015"
        ]
    );
    assert_eq!(
        hall.visitor.get("/players?q=нога").texts("tbody th a"),
        ["Pavel Noga"]
    );
}

#[test]
fn a_medal_counts_for_the_country_entered_under_and_home_nations_can_be_added_up() {
    let site = Site::new();
    site.import("Event,Medal,Name,Country\nOne,gold,Imogen,England\nOne,silver,Hamish,SCO\nTwo,gold,Imogen,Wales", &[]);
    assert_eq!(
        site.export(&["medals"], "rank country gold silver"),
        ["1|England|1|0", "1|Wales|1|0", "3|Scotland|0|1"]
    );
    assert_eq!(
        site.export(&["medals", "--united"], "country gold silver"),
        ["Great Britain|2|1"]
    );
    assert_eq!(
        site.export(&["medals", "--by", "player"], "name gold"),
        ["Imogen|2", "Hamish|0"]
    );
}

#[test]
fn a_festival_sets_the_ages_and_adds_its_events_up() {
    let hall = Hall::empty();
    let plan = [
        ("title", "Invented Games"),
        ("starts", "2026-08-22"),
        ("junior-up-to", "18"),
        ("contest", "pentamind"),
    ];
    hall.chief.post("/festivals/new", &plan).ok();
    hall.create(&[("festival", "1"), ("category", "junior"), ("rounds", "1")]);
    hall.site.import(
        "Name,Date of birth\nAma,2007-08-22\nBaraka,2007-08-23",
        &["--event", "Invented Open"],
    );
    assert_eq!(
        hall.export("entrants", "name categories"),
        ["Ama|", "Baraka|junior"]
    );
    hall.play(1, &["1-0"]);
    hall.finish();
    hall.site.import(
        "Place,Name\n1,Baraka\n2,Camila\n3,Ama",
        &[
            "--event",
            "Invented Chess",
            "--festival",
            "invented-games",
            "--finish",
        ],
    );
    assert_eq!(
        hall.visitor
            .get("/festivals/invented-games/contest")
            .texts("tbody .score"),
        ["88.89", "87.5", "44.44"]
    );
    let medals = hall.site.export(
        &["medals", "--festival", "invented-games", "--by", "player"],
        "name gold silver junior_gold",
    );
    assert_eq!(medals[0], "Baraka|1|1|1");
}

#[test]
fn a_published_list_is_frozen_and_a_list_can_be_read_on_any_date() {
    let hall = Hall::empty();
    let game = |result| format!("Date,Round,First,Second,Result\n2026-03-01,1,Ama,Baraka,{result}");
    let names = |query: &str| {
        hall.visitor
            .get(&format!("/ratings?list=oware{query}"))
            .ok()
            .texts("tbody th a")
    };
    hall.site.import(
        game("1-0"),
        &["--event", "March", "--game", "oware", "--finish"],
    );
    hall.chief
        .post(
            "/ratings/publish",
            &[("list", "oware"), ("date", "2026-04-01")],
        )
        .ok();
    hall.site.import(game("0-1"), &["--event", "March"]);
    assert_eq!(names(""), ["Baraka", "Ama"]);
    assert_eq!(names("&date=2026-04-01&published=on"), ["Ama", "Baraka"]);
    assert!(names("&date=2026-02-28").is_empty());
    hall.chief
        .post("/ratings/systems", &[("list", "oware"), ("system", "elo")])
        .ok();
    assert_eq!(
        hall.visitor
            .get("/ratings?list=oware")
            .texts("tbody .score"),
        ["1520", "1480"]
    );
}

#[test]
fn starting_ratings_seed_the_next_event() {
    let hall = Hall::empty();
    hall.site.import(
        "Name,Rating\nAma,1400\nBaraka,2100",
        &["--as", "ratings", "--game", "oware"],
    );
    hall.create(&[]);
    hall.enter("Ama\nBaraka\nCamila").ok();
    assert_eq!(
        hall.export("entrants", "name rating"),
        ["Baraka|2100", "Ama|1400", "Camila|"]
    );
}

proptest! {
    #![proptest_config(crate::files::seeded(4))]

    /// One site takes its events out of order, with a wrong result and a misspelt player, and mends both.
    #[test]
    fn corrections_merges_and_late_imports_leave_the_ratings_of_a_clean_build(seed: u64, system in prop::sample::select(&["elo", "glicko2", "whole-history"][..])) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut events = (1..=5).map(|month| {
            let mut names = crate::hall::NAMES;
            rng.shuffle(&mut names);
            let games = names.chunks(2).map(|pair| format!("\nEvent {month},2025-0{month}-01,1,{},{},{}", pair[0], pair[1], rng.choice(["1-0", "0-1", "1/2-1/2"]).unwrap()));
            format!("Event,Date,Round,First,Second,Result{}", games.format(""))
        }).collect_vec();
        let (clean, mended) = (Hall::empty(), Hall::empty());
        let import = |hall: &Hall, file: &str| hall.site.import(file, &["--game", "oware", "--finish"]);
        let list = |hall: &Hall| crate::site::columns_of(&hall.visitor.get("/ratings?list=oware&format=csv").body, "name rating deviation games").into_iter().sorted().collect_vec();
        events.iter().for_each(|file| drop(import(&clean, file)));
        rng.shuffle(&mut events);
        import(&mended, &events[0].replace(",1-0", ",0-1"));
        import(&mended, &events[1].replace("Ama", "Amma"));
        prop_assert_ne!(list(&mended), list(&clean));
        [2, 3, 4, 0].into_iter().for_each(|event| drop(import(&mended, &events[event])));
        let id = |name: &str| mended.visitor.get(&format!("/players?q={name}")).attributes("tbody a", "href").remove(0);
        mended.chief.post(&format!("{}/merge", id("Ama")), &[("player", id("Amma").trim_start_matches("/players/"))]).ok();
        for hall in [&clean, &mended] {
            hall.chief.post("/ratings/systems", &[("list", "oware"), ("system", system)]).ok();
        }
        prop_assert_eq!(list(&mended), list(&clean));
    }
}
