//! Imports and exports.

use itertools::Itertools;
use mancala_arbiter::formats::export;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::hall::Hall;
use crate::random_event::random_event;
use crate::site::{Site, columns_of};

const CLEAN: &str = "Date,Round,First,Second,Result\n2026-06-14,1,Әсел,Baraka,1-0\n2026-06-14,1,Camila,Dana,1/2-1/2\n2026-06-14,2,Dana,Әсел,+-\n";
const GAMES: &str = "date round board game variant first second kind first_points second_points first_seeds second_seeds sides_known";

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn exported_results_import_as_the_same_games_points_and_names(seed: u64) {
        let (event, site) = (random_event(seed), Site::new());
        let file = String::from_utf8(export::results(&event).to_csv()).unwrap();
        let slug = site.import(&file, &[]);
        prop_assert_eq!(site.export(&["results", "--event", &slug], GAMES), columns_of(&file, GAMES));
        let standings = String::from_utf8(export::event_standings(&event, &event.standings()).to_csv()).unwrap();
        prop_assert_eq!(site.export(&["standings", "--event", &slug], "rank name points"), columns_of(&standings, "rank name points"));
        prop_assert!(site.run_on(&file, &["import", "-"]).stderr.contains(": unchanged"));
        prop_assert!(columns_of(&file, "first").iter().all(|name| !name.starts_with(['=', '+', '-', '@'])));
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_event_as_a_clean_one() {
    let site = Site::new();
    let utf16: Vec<u8> = [0xfeff]
        .into_iter()
        .chain(CLEAN.replace(',', "\t").encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    let russian = "Кубок клуба\r\n\r\nДАТА;Тур;Белые;Чёрные;Результат\r\n14.06.2026;1;Әсел;Baraka;1:0\r\n;;Camila; Dana ;0,5:0,5\r\n;;;;\r\n14 июня 2026;2;Dana;Әсел;+:-\r\n";
    let games = |file: &[u8], name: &str| {
        site.export(
            &["results", "--event", &site.import(file, &["--event", name])],
            GAMES,
        )
    };
    let clean = games(CLEAN.as_bytes(), "Clean");
    assert_eq!(clean[0], "2026-06-14|1|1|1||Әсел|Baraka|played|1|0|||true");
    let workbook = site
        .command(&["export", "results", "--event", "clean", "--xlsx"])
        .output()
        .unwrap()
        .stdout;
    for (number, file) in [&utf16[..], russian.as_bytes(), &workbook]
        .into_iter()
        .enumerate()
    {
        assert_eq!(games(file, &format!("Variant {number}")), clean);
    }
}

#[test]
fn a_crosstable_loses_no_round_to_its_heading() {
    for rounds in ["1.Rd,2.Rd,3.Rd", "1st,2nd,3rd", "I тур,II тур,III тур"] {
        let site = Site::new();
        site.import(
            format!("Rk.,Name,{rounds}\n1,Ama,2w1,2b1,2w½\n2,Kofi,1b0,1w0,1b½"),
            &["--event", "Cup"],
        );
        assert_eq!(
            site.export(&["results", "--event", "cup"], "round first_points"),
            ["1|1", "2|0", "3|0.5"]
        );
    }
}

#[test]
fn what_is_in_doubt_is_named_and_nothing_is_saved() {
    let site = Site::new();
    for (file, cause) in [
        (
            CLEAN.replace("1-0", "02-Jan"),
            "Row 2, column E: “02-Jan” looks like a score that a spreadsheet turned into a date",
        ),
        (
            CLEAN.replace("2026-06-14", "03/04/2026"),
            "could be 2026-04-03 or 2026-03-04",
        ),
        (
            CLEAN.replace("Camila", "Baraka"),
            "Baraka is already in round 1",
        ),
        (
            "No,Name,1.Rd\n1,Ama,2w1\n2,Kofi,1b1".to_owned(),
            "disagree about their game",
        ),
        (
            "Shopping\nmilk,2\neggs,12".to_owned(),
            "No row has headings",
        ),
        (String::new(), "The file is empty"),
    ] {
        let refused = site.run_on(file, &["import", "-", "--event", "Doubt"]);
        assert!(
            refused.status == 2 && refused.stderr.contains(cause),
            "{refused:?}"
        );
    }
    assert_eq!(
        site.run_on("", &["export", "results", "--event", "doubt"])
            .status,
        2
    );
    site.import(
        CLEAN.replace("2026-06-14", "03/04/2026"),
        &["--event", "Doubt", "--answer", "dates=month-first"],
    );
    assert_eq!(
        site.export(&["results", "--event", "doubt"], "date")[0],
        "2026-03-04"
    );
}

#[test]
fn a_corrected_file_shows_its_differences_and_loses_nothing_unasked() {
    let site = Site::new();
    let import = |file: &str, options: &[&str]| {
        site.run_on(
            file,
            &[&["import", "-", "--event", "Cup"], options].concat(),
        )
    };
    let games = || {
        site.export(&["results", "--event", "cup"], "first second first_points")
            .into_iter()
            .filter(|row| !row.contains("||"))
            .collect_vec()
    };
    import(CLEAN, &[]).succeeded();
    let corrected = CLEAN.replace("1-0", "0-1").replace("Camila", "Camilla");
    assert!(
        import(&corrected, &["--dry-run"])
            .stderr
            .contains("Result, Round 1, Table 1, Әсел – Baraka, 1–0 → 0–1")
    );
    assert_eq!(games()[0], "Әсел|Baraka|1");
    import(&corrected, &[]).succeeded();
    assert_eq!(
        games(),
        ["Әсел|Baraka|0", "Camilla|Dana|0.5", "Dana|Әсел|1"]
    );
    assert_eq!(
        site.export(&["entrants", "--event", "cup"], "name").len(),
        4
    );
    let partial = "Round,First,Second,Result\n1,Әсел,Baraka,";
    assert!(
        import(partial, &[])
            .stderr
            .contains("results that are not in this file (1)")
    );
    import(partial, &["--answer", "missing=keep"]).succeeded();
    assert_eq!(
        games(),
        ["Әсел|Baraka|0", "Camilla|Dana|0.5", "Dana|Әсел|1"]
    );
}

#[test]
fn the_page_previews_asks_and_then_applies_and_keeps_no_contact_details() {
    let hall = Hall::empty();
    let file =
        "When,Round,One who began,Second,Result,Email\n03/04/2026,1,Ama,Baraka,1-0,ama@example.org";
    let unread = hall
        .chief
        .upload("/import", "cup.csv", file.as_bytes())
        .expect(200, "No row has headings");
    let asked = hall
        .chief
        .submit(
            &unread,
            "main form",
            &[
                ("column-0", "date"),
                ("column-2", "name"),
                ("event-name", "Cup"),
            ],
        )
        .expect(200, "Answer the questions");
    let ready = hall
        .chief
        .submit(&asked, "main form", &[("answer-dates", "day-first")])
        .expect(200, "New people: 2");
    assert_eq!(hall.visitor.get("/events/cup").status, 404);
    hall.chief
        .submit(&ready, "main form", &[("apply", "on")])
        .expect(200, "3 April 2026");
    hall.chief
        .submit(&ready, "main form", &[("apply", "on")])
        .expect(422, "has been used");
    assert!(!hall.chief.get("/admin/backup").body.contains("example.org"));
}

#[test]
fn every_blank_template_imports_once_it_is_filled_in() {
    let hall = Hall::empty();
    for (kind, row, options) in [
        (
            "entrants",
            "Ama,GHA,Red,1800,junior,2010-01-31",
            ["--event", "Entrants"],
        ),
        ("results", "1,1,Ama,Kofi,1-0,25,20", ["--event", "Results"]),
        ("placings", "1,Ama,GHA,gold", ["--event", "Placings"]),
        ("ratings", "Ama,GHA,1800", ["--as", "ratings"]),
        (
            "history",
            "Cup,2025-01-31,Oware,1,Ama,Kofi,0-1",
            ["--finish", "--game=kalah"],
        ),
    ] {
        hall.site.import(
            hall.visitor.get(&format!("/import/templates/{kind}")).body + row,
            &options,
        );
    }
    assert_eq!(
        hall.visitor.get("/players").texts("tbody th"),
        ["Ama", "Kofi"]
    );
    assert_eq!(
        hall.site.export(&["ratings", "--game", "oware"], "name"),
        ["Kofi", "Ama"]
    );
}

#[test]
fn an_event_leaves_as_trf_as_xml_and_as_pages_that_link_only_to_each_other() {
    let hall = Hall::new(5, &[]);
    hall.enter("<Example>, \"Zoë\"").ok();
    hall.play(1, &["1-0", "1/2-1/2", "-+"]);
    hall.attend(2, "half-bye");
    let trf = hall.public("/export/trf").body;
    hall.site.import(&trf, &["--event", "Again"]);
    assert_eq!(
        hall.site
            .export(&["standings", "--event", "again"], "rank name points"),
        hall.export("standings", "rank name points")
    );
    hall.play(2, &[]);
    let boards = hall
        .export("results", "round kind first_number second_number")
        .into_iter()
        .filter_map(|row| Some(row.strip_prefix("2|pending|")?.replace('|', " ")));
    assert!(
        hall.site
            .run_on(&trf, &["pair", "-"])
            .succeeded()
            .starts_with(&format!("3\n{}", boards.format("\n")))
    );
    assert!(
        hall.public("/export/swiss-manager")
            .body
            .contains("Lastname=\"&lt;Example&gt;\" Firstname=\"&quot;Zoë&quot;\"")
    );

    hall.site.run(&[
        "export",
        "site",
        "--event",
        "invented-open",
        "--to",
        "pages",
    ]);
    let files = std::fs::read_dir(hall.site.path("pages"))
        .unwrap()
        .map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect_vec();
    let links = files
        .iter()
        .flat_map(|text| text.split(" href=\"").skip(1))
        .map(|rest| rest.split('"').next().unwrap())
        .filter(|link| !link.starts_with('#'));
    assert_eq!(
        links
            .unique()
            .find(|link| !hall.site.path("pages").join(link).is_file()),
        None
    );
    assert!(
        std::fs::read_to_string(hall.site.path("pages/standings.html"))
            .unwrap()
            .contains("Baraka")
    );
}
