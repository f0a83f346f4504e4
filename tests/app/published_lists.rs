//! A published rating list is an announcement: frozen whole, and withdrawn only in the open.

use crate::hall::Hall;
use crate::ratings::play;
use crate::site::{Site, columns_of};

const EDITION: &str = "/ratings?list=oware&date=2026-04-01&published=on";

fn publish(hall: &Hall, date: &str) -> crate::client::Answer {
    hall.chief
        .post("/ratings/publish", &[("list", "oware"), ("date", date)])
}

fn lines(hall: &Hall, address: &str) -> Vec<String> {
    let file = hall.visitor.get(&format!("{address}&format=csv")).ok();
    columns_of(&file.body, "rank name country")
}

/// Ama, a junior woman from Ghana, has beaten Baraka.
fn hall_in_march() -> Hall {
    let hall = Hall::empty();
    hall.create(&[("name", "March"), ("date", "2026-03-01")]);
    let ama = [
        ("name", "Ama"),
        ("country", "Ghana"),
        ("category", "women"),
        ("category", "junior"),
    ];
    hall.chief.post("/events/march/entries", &ama).ok();
    play(&hall.site, "March", "2026-03-01", "Ama", "Baraka");
    hall
}

#[test]
fn its_countries_and_categories_never_change_but_an_erased_name_goes() {
    let hall = hall_in_march();
    publish(&hall, "2026-04-01").ok();
    hall.chief
        .post("/players/1/edit", &[("name", "Ama"), ("country", "Italy")])
        .ok();
    hall.site.import(
        "Place,Name,Junior\n1,Ama,\n2,Baraka,yes",
        &[
            "--event",
            "Imported late",
            "--date",
            "2026-03-20",
            "--finish",
        ],
    );
    for view in ["country=Ghana", "category=women", "category=junior"] {
        assert_eq!(
            lines(&hall, &format!("{EDITION}&{view}")),
            ["1|Ama|GHA"],
            "{view}"
        );
    }
    assert!(lines(&hall, &format!("{EDITION}&country=Italy")).is_empty());
    assert_eq!(
        hall.visitor.get(EDITION).texts("tbody td:nth-child(3)"),
        ["GHA", ""]
    );
    assert_eq!(
        lines(&hall, "/ratings?list=oware&country=Italy"),
        ["1|Ama|ITA"]
    );

    hall.chief.post("/players/1/erase", &[("sure", "on")]).ok();
    assert_eq!(lines(&hall, EDITION), ["1|#1|GHA", "2|Baraka|"]);
}

#[test]
fn a_woman_stays_on_her_list_and_a_junior_for_a_season() {
    let hall = Hall::empty();
    hall.create(&[("name", "First"), ("date", "2024-03-01")]);
    let ama = [
        ("name", "Ama"),
        ("category", "women"),
        ("category", "junior"),
    ];
    hall.chief.post("/events/first/entries", &ama).ok();
    play(&hall.site, "First", "2024-03-01", "Ama", "Baraka");
    let count = |view: &str| lines(&hall, &format!("/ratings?category={view}")).len();
    play(&hall.site, "Second", "2024-09-01", "Ama", "Baraka");
    assert_eq!([count("women"), count("junior")], [1, 1]);
    play(&hall.site, "Third", "2026-03-01", "Ama", "Baraka");
    assert_eq!([count("women"), count("junior")], [1, 0]);
    assert_eq!(count("junior&date=2024-12-31"), 1);
}

#[test]
fn it_is_withdrawn_with_a_reason_and_can_be_replaced_or_brought_back() {
    let hall = hall_in_march();
    let withdraw = |reason| {
        let form = "form[action='/ratings/withdraw']";
        hall.chief
            .submit(&hall.chief.get(EDITION), form, &[("reason", reason)])
    };
    let first = "/ratings?list=oware&edition=1";
    let restore = || {
        hall.chief.submit(
            &hall.chief.get(first),
            "form[action='/ratings/restore']",
            &[],
        )
    };
    publish(&hall, "2162-04-01").expect(422, "still to come");
    publish(&hall, "2026-04-01").ok();
    let announced = lines(&hall, EDITION);
    assert_eq!(withdraw(" ").status, 422);
    withdraw("An event was missing").expect(200, "(withdrawn)");
    for address in [EDITION, first, &format!("/api/v1{EDITION}")] {
        assert_eq!(hall.visitor.get(address).status, 404, "{address}");
    }
    assert!(
        !hall
            .visitor
            .get("/ratings?list=oware")
            .body
            .contains("Published lists")
    );

    play(&hall.site, "Missing", "2026-03-02", "Camila", "Dana");
    publish(&hall, "2026-04-01").ok();
    assert_eq!(lines(&hall, EDITION).len(), 4);
    restore().expect(409, "already been published");
    withdraw("It was right at first").ok();
    restore().ok();
    assert_eq!(lines(&hall, EDITION), announced);
    hall.chief
        .get("/admin/history")
        .expect(200, "An event was missing")
        .expect(200, "brought back");
}

#[test]
fn check_names_one_stored_for_a_future_date_until_it_is_withdrawn() {
    let hall = hall_in_march();
    publish(&hall, "2026-04-01").ok();
    let stored_earlier = "UPDATE published_lists SET date = '2162-04-01'";
    hall.site.connect().batch_execute(stored_earlier).unwrap();
    let checked = hall.site.run_on("", &["check"]);
    assert!(
        checked.stdout.contains("is published for 2162-04-01"),
        "{checked:?}"
    );
    let edition = [
        ("list", "oware"),
        ("edition", "1"),
        ("reason", "Wrong year"),
    ];
    hall.chief.post("/ratings/withdraw", &edition).ok();
    assert_eq!(hall.site.run(&["check"]), "");
    hall.chief
        .post("/ratings/restore", &edition)
        .expect(422, "still to come");
}

#[test]
fn after_a_merge_it_shows_the_person_once_and_keeps_the_ranks() {
    let hall = hall_in_march();
    play(&hall.site, "Second", "2026-03-02", "Ama", "Camila");
    play(&hall.site, "Third", "2026-03-03", "Amma", "Dana");
    publish(&hall, "2026-04-01").ok();
    let mut announced = lines(&hall, EDITION);
    assert_eq!(announced.remove(1), "2|Amma|");
    hall.chief.post("/players/1/merge", &[("player", "4")]).ok();
    assert_eq!(lines(&hall, EDITION), announced);
}

/// A site in the first format. Ama was last a junior and Baraka a senior, in an event dated by its name alone.
/// Record 3 has been merged into Ama's.
fn site_in_the_first_format() -> Site {
    let site = Site::new();
    let rows = "
        CREATE TABLE __diesel_schema_migrations (
            version VARCHAR(50) PRIMARY KEY NOT NULL, run_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP);
        INSERT INTO __diesel_schema_migrations (version) VALUES ('20270102000000');
        INSERT INTO counters VALUES ('players', 3), ('events', 2), ('editions', 1);
        INSERT INTO players VALUES (1, 'Ama', 'Ghana', NULL, NULL, 'ama'), (2, 'Baraka', NULL, NULL, NULL, 'baraka');
        INSERT INTO events VALUES
            (1, 'new', 0, 'Cup 2025', NULL, NULL, NULL, '', 'swiss', TRUE, TRUE, TRUE, FALSE, 'cup', 2, 0, 0),
            (2, 'old', 0, 'Old', '2024-05-01', NULL, NULL, '', 'swiss', TRUE, TRUE, TRUE, FALSE, 'old', 1, 0, 0);
        INSERT INTO regulations SELECT id, 1, 100, 50, 0, 100, 0, 0, 1, FALSE, 'by-game', '', 'hand', 0, FALSE,
            FALSE, FALSE, FALSE, 'play-off', 'two-bronzes', TRUE, '', 3, NULL FROM events;
        INSERT INTO entrants (event_id, id, start_number, player_id, name, country, joined, withdrawn, checked_in, place)
        VALUES (1, 1, 1, 1, 'Ama', 'Italy', 1, FALSE, FALSE, 1), (1, 2, 2, 2, 'Baraka', 'Kenya', 1, FALSE, FALSE, 2),
               (2, 1, 1, 2, 'Baraka', 'Mexico', 1, FALSE, FALSE, 1);
        INSERT INTO entrant_categories VALUES (1, 1, 'junior', NULL), (1, 2, 'senior', NULL), (2, 1, 'junior', NULL);
        INSERT INTO editions VALUES (1, 'oware', '2026-04-01', 'elo');
        INSERT INTO edition_lines VALUES (1, 0, 1, 1600, NULL, 1, NULL, TRUE, FALSE),
            (1, 1, 2, 1500, NULL, 1, NULL, TRUE, FALSE), (1, 2, 1, 1400, NULL, 1, NULL, TRUE, FALSE);
        INSERT INTO log (revision, line, at, author, topic, field, player_id, old_value, new_value)
        VALUES (0, 0, '2026-05-01 12:00:00', 'Chief', 'player', 'merged', 1, '#3', '#1');";
    let tables = include_str!("../../migrations/2027-01-02-000000_create/up.sql");
    site.connect()
        .batch_execute(&format!("{tables}{rows}"))
        .unwrap();
    site
}

#[test]
fn one_stored_in_the_first_format_is_frozen_as_it_read() {
    let hall = Hall::on(site_in_the_first_format());
    for country in ["Italy", "Mexico"] {
        assert_eq!(lines(&hall, EDITION), ["1|Ama|GHA", "2|Baraka|KEN"]);
        assert_eq!(
            lines(&hall, &format!("{EDITION}&category=junior")),
            ["1|Ama|GHA"]
        );
        assert_eq!(
            lines(&hall, &format!("{EDITION}&category=senior")),
            ["1|Baraka|KEN"]
        );
        hall.chief
            .post(
                "/players/2/edit",
                &[("name", "Baraka"), ("country", country)],
            )
            .ok();
    }
    assert_eq!(hall.visitor.get("/players/3").ok().path, "/players/1");
}
