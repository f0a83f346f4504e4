//! The SQLite file is the whole site, for its owner alone, with its snapshots beside it.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::hall::Hall;
use crate::site::Site;
use crate::waiting::{eventually, files_under, stop};

fn hall_with_a_result() -> Hall {
    let hall = Hall::on(Site::on_sqlite());
    hall.create(&[("rounds", "9")]);
    hall.enter("Ama\nBaraka").ok();
    hall.play(1, &["1-0"]);
    hall
}

fn results_in_a_copy_of(file: &Path) -> String {
    let elsewhere = Site::on_sqlite();
    fs::copy(file, &elsewhere.database).unwrap();
    let export = ["export", "results", "--event", "invented-open"];
    elsewhere.run_on("", &export).stdout
}

fn snapshots(site: &Site) -> Vec<String> {
    let files = files_under(&site.path("site.db.snapshots"));
    let name = |path: &std::path::PathBuf| path.file_name().unwrap().to_str().unwrap().to_owned();
    files.iter().map(name).collect()
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn after_a_clean_stop_the_file_is_alone_and_whole() {
    for signal in ["INT", "TERM"] {
        let mut hall = hall_with_a_result();
        stop(&mut hall.server, signal);
        assert!(results_in_a_copy_of(&hall.site.path("site.db")).contains("played"));
        assert_eq!(
            hall.site
                .path("site.db-wal")
                .metadata()
                .map_or(0, |log| log.len()),
            0
        );
    }
}

#[test]
fn a_backup_can_be_copied_over_the_stopped_file() {
    let mut hall = hall_with_a_result();
    hall.site.run(&["backup", "earlier.db"]);
    hall.enter("Camila").ok();
    stop(&mut hall.server, "TERM");
    fs::copy(hall.site.path("earlier.db"), &hall.site.database).unwrap();
    assert_eq!(hall.site.run(&["check"]), "");
    assert_eq!(hall.export("entrants", "name"), ["Ama", "Baraka"]);
}

#[test]
fn a_copy_taken_in_a_break_is_whole() {
    let hall = hall_with_a_result();
    eventually(|| results_in_a_copy_of(&hall.site.path("site.db")).contains("played"));
}

#[test]
fn a_command_leaves_the_file_whole_even_while_it_is_open_elsewhere() {
    let site = Site::on_sqlite();
    site.run(&["check"]);
    let mut other = site.connect();
    other.batch_execute("SELECT * FROM site").unwrap();
    site.import(
        "First,Second,Result\nAma,Kofi,1-0",
        &["--event", "Invented Open"],
    );
    assert!(results_in_a_copy_of(&site.path("site.db")).contains("played"));
}

#[test]
fn the_newest_snapshots_are_kept_whatever_the_revision() {
    let hall = Hall::on(Site::on_sqlite());
    let folder = hall.site.path("site.db.snapshots");
    fs::create_dir(&folder).unwrap();
    // From before an older backup was restored.
    for number in 980..1000 {
        fs::write(folder.join(format!("999999{number}-later.db")), "").unwrap();
    }
    hall.create(&[]);
    hall.enter("Ama\nBaraka\nCamila\nDana").ok();
    for round in 1..=3 {
        hall.play(round, &["1-0", "1-0"]);
        let label = format!("invented-open-round-{round}.db");
        eventually(|| {
            snapshots(&hall.site)
                .iter()
                .any(|name| name.ends_with(&label))
        });
    }
    eventually(|| snapshots(&hall.site).len() == 20);
    let names = snapshots(&hall.site);
    assert_eq!(
        names.iter().filter(|name| name.contains("round")).count(),
        3
    );
    assert!(!names.contains(&"999999982-later.db".to_owned()));
}

#[test]
fn snapshots_that_wait_are_merged_and_the_last_is_taken_before_the_server_stops() {
    let mut hall = hall_with_a_result();
    hall.post("/pairing/by-hand", &[("round", "2"), ("boards", "2 1")])
        .ok();
    for _ in 0..10 {
        hall.publish(&hall.page("/pairing"));
        hall.post("/pairing/take-back", &[("round", "2")]).ok();
    }
    hall.publish(&hall.page("/pairing"));
    stop(&mut hall.server, "TERM");
    let newest = snapshots(&hall.site).pop().unwrap();
    let results = results_in_a_copy_of(&hall.site.path("site.db.snapshots").join(newest));
    assert!(results.contains("pending"), "{results}");
}

#[test]
fn the_database_and_every_copy_are_for_their_owner_alone() {
    let hall = hall_with_a_result();
    hall.site.run(&["backup", "copy.db"]);
    eventually(|| {
        snapshots(&hall.site)
            .iter()
            .any(|name| name.ends_with(".db"))
    });
    let files = files_under(hall.site.folder.path());
    assert!(files.len() >= 5, "{files:?}");
    for file in files {
        assert_eq!(mode(&file), 0o600, "{}", file.display());
    }
    assert_eq!(mode(&hall.site.path("site.db.snapshots")), 0o700);
}

#[test]
fn a_file_that_everyone_can_read_is_closed_but_one_shared_with_a_group_is_left() {
    let site = Site::on_sqlite();
    site.run(&["check"]);
    for (before, after) in [(0o644, 0o600), (0o666, 0o600), (0o660, 0o660)] {
        fs::set_permissions(&site.database, fs::Permissions::from_mode(before)).unwrap();
        site.run(&["check"]);
        assert_eq!(mode(&site.path("site.db")), after);
    }
}
