//! What must be gone is gone: from every page, and from every byte under the data folder.

use std::collections::{HashSet, VecDeque};
use std::fs;

use crate::client::{Answer, Client};
use crate::hall::{EVENT, Hall};
use crate::site::Site;
use crate::waiting::{eventually, files_holding};

const TRACES: [&str; 6] = [
    "zanzi",
    "quietly",
    "занзи",
    "hidden club",
    "1999-09-19",
    "@mail.example",
];

fn upload_people(hall: &Hall) -> Answer {
    let rows: String = (0..400)
        .map(|number| format!("\nInvented Person {number},p{number}@mail.example"))
        .collect();
    let file = format!("Name,Email{rows}");
    hall.chief
        .upload("/import", "people.csv", file.as_bytes())
        .ok()
}

fn save_record(hall: &Hall, board: u32, text: &str) {
    let address = format!("/rounds/1/boards/{board}/games/1/record");
    hall.post(&address, &[("save", "on"), ("moves", text)]).ok();
}

/// Player 1 is written about in every way that the site allows.
fn hall_that_knows_her() -> Hall {
    let hall = Hall::new(4, &[("rounds", "1")]);
    let rename = |name| {
        hall.chief.submit(
            &hall.page("/entries/1"),
            "form.card",
            &[("name", name), ("club", "Hidden Club")],
        )
    };
    rename("Zanzibela Quietly").ok();
    rename("Zanzibella Quietly").ok();
    let details = [("aliases", "Занзибелла"), ("birth-date", "1999-09-19")];
    hall.chief
        .submit(&hall.chief.get("/players/1/edit"), "form.card", &details)
        .ok();
    hall.play(1, &["1-0", "1-0"]);
    save_record(
        &hall,
        1,
        r#"{"white": "Zanzibella Quietly", "first": "Z. Quietly", "moves": "B e"}"#,
    );
    save_record(
        &hall,
        1,
        "Zanzibella against Camila\n[Annotator \"Quietly\"]\n\n1. B {ZANZIBELA thought} e 2. Zanzibella",
    );
    save_record(&hall, 2, "1. C {as Zanzibella played} d");
    let slip = &hall.slips(1)[0];
    let sent = [("result", "1-0"), ("moves", "1. B e ; sent by Занзибелла")];
    hall.visitor
        .submit(&hall.visitor.get(slip), "main form", &sent)
        .ok();
    hall.finish();
    hall.post(
        "/reopen",
        &[(
            "reason",
            "Quietly's appeal (born 1999-09-19), heard by Baraka",
        )],
    )
    .ok();
    hall.finish();
    hall.create(&[("name", "Elsewhere")]);
    hall.chief
        .post(
            "/events/elsewhere/remove",
            &[("reason", "Zanzibella Quietly cannot come")],
        )
        .ok();
    upload_people(&hall);
    hall
}

/// Every page and download that links lead to.
fn everything_seen_by(client: &Client) -> Vec<Answer> {
    let starts = [
        "/",
        "/players",
        "/api/v1/players",
        "/events/elsewhere/history",
    ];
    let mut waiting: VecDeque<String> = starts.map(str::to_owned).into();
    let mut known: HashSet<String> = waiting.iter().cloned().collect();
    let mut seen = Vec::new();
    while let Some(path) = waiting.pop_front() {
        let page = client.get(&path);
        for link in page.attributes("a[href^='/']", "href") {
            let link = link.split(['?', '#']).next().unwrap().to_owned();
            if !link.starts_with("/games") && known.insert(link.clone()) {
                waiting.push_back(link);
            }
        }
        seen.push(page);
    }
    seen
}

#[test]
fn erasure_leaves_the_results_and_no_trace_of_the_person() {
    let hall = hall_that_knows_her();
    let helper = hall.invite("helper", "Helper");
    if hall.site.path("site.db").exists() {
        eventually(|| hall.site.path("site.db.snapshots").exists());
        fs::write(hall.site.path("site.db.snapshots/.tmpAbC123"), "Zanzibella").unwrap();
        assert!(!files_holding(hall.site.folder.path(), "1999-09-19").is_empty());
    }
    hall.chief.post("/players/1/erase", &[("sure", "on")]).ok();

    hall.site.run(&["backup", "after.db"]);
    for trace in TRACES {
        assert_eq!(
            files_holding(hall.site.folder.path(), trace),
            [""; 0].map(std::path::PathBuf::from),
            "{trace}"
        );
    }
    for client in [&hall.visitor, &helper, &hall.chief] {
        let pages = everything_seen_by(client);
        assert!(pages.len() > 20);
        for page in pages {
            let text = page.body.to_lowercase();
            assert_eq!(
                TRACES.iter().find(|trace| text.contains(*trace)),
                None,
                "{}",
                page.path
            );
        }
    }

    assert_eq!(hall.export("results", "first first_points")[0], "#1|1");
    hall.page("/history")
        .expect(200, "…'s appeal (born …), heard by Baraka");
    let records = hall.visitor.get(&format!("{EVENT}/export/records")).body;
    assert!(
        records.contains("1. B e") && records.contains("1. C d"),
        "{records}"
    );
    hall.page("/rounds/1/boards/2/games/1/record")
        .expect(200, "{as … played}");
    assert_eq!(hall.site.run(&["check"]), "");
}

#[test]
fn an_erasure_that_a_crash_cut_short_is_finished_at_the_next_start() {
    let site = Site::on_sqlite();
    site.import("Name\nZanzibella Quietly", &["--event", "Cup"]);
    fs::create_dir(site.path("site.db.snapshots")).unwrap();
    site.run(&["backup", "site.db.snapshots/000000001-cup-round-1.db"]);
    let erase_rows = "PRAGMA secure_delete = OFF; DELETE FROM spellings; UPDATE entrants SET name = '#1';
                      UPDATE players SET name = '#1', search_key = '1'; UPDATE site SET wipe_due = TRUE";
    site.connect().batch_execute(erase_rows).unwrap();
    let _server = site.serve();
    eventually(|| files_holding(site.folder.path(), "zanzi").is_empty());
}

#[test]
fn a_snapshot_that_a_crash_cut_short_is_removed_at_the_next_start() {
    let site = Site::on_sqlite();
    fs::create_dir(site.path("site.db.snapshots")).unwrap();
    fs::write(site.path("site.db.snapshots/.tmpAbC123"), "half").unwrap();
    let _server = site.serve();
    eventually(|| !site.path("site.db.snapshots/.tmpAbC123").exists());
}

#[test]
fn an_upload_is_in_no_backup_and_leaves_nothing_once_imported() {
    let hall = Hall::empty();
    let preview = upload_people(&hall);
    assert!(
        !hall
            .chief
            .get("/admin/backup")
            .ok()
            .body
            .contains("@mail.example")
    );
    let preview = hall
        .chief
        .submit(&preview, "main form", &[("event-name", "Cup")])
        .ok();
    hall.chief
        .submit(&preview, "main form", &[("apply", "on")])
        .ok();
    assert_eq!(
        hall.site
            .export(&["entrants", "--event", "cup"], "name")
            .len(),
        400
    );
    eventually(|| files_holding(hall.site.folder.path(), "@mail.example").is_empty());
}

#[test]
fn an_abandoned_upload_stops_working_and_is_purged() {
    for expiry in ["2001-01-01 00:00:00", "2999-01-01 00:00:00"] {
        let hall = Hall::empty();
        let preview = upload_people(&hall);
        let mut db = hall.site.connect();
        db.batch_execute(&format!("UPDATE uploads SET expires = '{expiry}'"))
            .unwrap();
        hall.chief
            .submit(&preview, "main form", &[])
            .expect(422, "has waited too long");
        let _restarted = hall.site.serve();
        // This breaks the site's check for as long as there is an upload.
        let probe = "UPDATE site SET id = 1 + (SELECT count(*) FROM uploads)";
        eventually(|| db.batch_execute(probe).is_ok());
    }
}
