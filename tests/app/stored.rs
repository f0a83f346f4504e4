//! Backups, snapshots, `check`, and a database that every later version must open.

use itertools::Itertools;
use sha2::{Digest, Sha256};

use crate::client::Client;
use crate::clock::hours_from_now;
use crate::site::Site;

/// A dump of a site that uses every feature, and what some of its pages said. Never edit the dump.
const DUMP: &str = include_str!("../stored/first.sql");
const PAGES: &str = include_str!("../stored/first.txt");

fn stored_site() -> Site {
    let site = Site::on_sqlite();
    site.connect().batch_execute(DUMP).unwrap();
    site
}

fn says_all_of(row: &str, old_row: &str) -> bool {
    let mut words = row.split(' ');
    old_row.split(' ').all(|old_word| words.contains(old_word))
}

/// Each line of `PAGES` has an address, the part of the page to read, and its rows, with tabs between. A row may have
/// gained a mark, and rows that share a place may have changed their order.
fn compare_pages(site: &Site) {
    let server = site.serve();
    let chief = Client::visitor(&server.address);
    chief
        .post(
            "/sign-in",
            &[("login", "demo"), ("password", crate::client::PASSWORD)],
        )
        .ok();
    for (path, part, text) in PAGES
        .lines()
        .map(|line| line.splitn(3, '\t').collect_tuple().unwrap())
    {
        let (old_rows, rows) = (
            text.split(" | ").collect_vec(),
            chief.get(path).ok().texts(part),
        );
        let places = |rows: &[&str]| {
            rows.iter()
                .map(|row| row.split(' ').next().map(str::to_owned))
                .collect_vec()
        };
        assert_eq!(
            places(&rows.iter().map(String::as_str).collect_vec()),
            places(&old_rows),
            "{path}"
        );
        for old_row in old_rows {
            assert!(
                rows.iter().any(|row| says_all_of(row, old_row)),
                "{path} lost “{old_row}”: {rows:?}"
            );
        }
    }
    assert_eq!(site.run(&["check"]), "");
}

#[test]
fn the_first_format_opens_whole() {
    compare_pages(&stored_site());
}

#[test]
fn the_first_format_keeps_its_sign_ins_and_the_links_that_should_live() {
    let site = stored_site();
    let hash = |secret: &str| hex::encode(Sha256::digest(secret));
    let mut rows = format!(
        "INSERT INTO accounts VALUES (3, 'Invented Leaver', 'invented leaver', 'x', FALSE, TRUE);
         INSERT INTO sign_ins VALUES ('{}', 1, '{}');",
        hash("kept"),
        hours_from_now(200)
    );
    let links = [
        ("invitation", "'administrator', NULL, NULL", 100, true),
        ("older", "'recovery', NULL, 2", 100, false),
        ("newer", "'recovery', NULL, 2", 101, true),
        ("disabled", "'recovery', NULL, 3", 100, false),
    ];
    for (secret, purpose, hours, _) in links {
        let (hash, expires) = (hash(secret), hours_from_now(hours));
        rows += &format!("INSERT INTO invitations VALUES ('{hash}', {purpose}, 1, '{expires}');");
    }
    site.connect().batch_execute(&rows).unwrap();
    let server = site.serve();
    let chief = Client::visitor(&server.address).with_header("cookie", "arbiter=kept");
    assert!(chief.is_signed_in());
    for (secret, _, _, lives) in links {
        assert_eq!(
            chief.finds_live(&format!("/join/{secret}")),
            lives,
            "{secret}"
        );
    }
}

#[test]
fn a_backup_restores_as_the_same_site_on_either_database() {
    let (laptop, server, second_laptop) = (stored_site(), Site::new(), Site::on_sqlite());
    let mut from = &laptop;
    for to in [&server, &second_laptop] {
        let _serving = from.serve();
        from.run(&["backup", "copy.db"]);
        to.run(&["restore", from.path("copy.db").to_str().unwrap()]);
        compare_pages(to);
        from = to;
    }
}

#[test]
fn backup_and_restore_overwrite_nothing() {
    let site = Site::new();
    site.import("Name\nAma", &["--event", "Kept"]);
    site.run(&["backup", "copy.db"]);
    std::fs::write(
        site.path("half.db"),
        &std::fs::read(site.path("copy.db")).unwrap()[..20_000],
    )
    .unwrap();
    std::fs::write(site.path("empty.db"), "").unwrap();
    for (arguments, cause) in [
        (["backup", "copy.db"], "exists already"),
        (["restore", "copy.db"], "is in use"),
        (["restore", "half.db"], "not a whole backup"),
        (["restore", "empty.db"], "not a whole backup"),
    ] {
        let refused = site.run_on("", &arguments);
        assert!(
            refused.status == 2 && refused.stderr.contains(cause),
            "{refused:?}"
        );
    }
}

#[test]
fn check_finds_a_result_changed_behind_the_programs_back() {
    let site = Site::new();
    site.import(
        "Round,First,Second,Result\n1,Ama,Kofi,1-0",
        &["--event", "Cup", "--finish"],
    );
    site.connect()
        .batch_execute("UPDATE games SET result = '0-1'")
        .unwrap();
    let checked = site.run_on("", &["check"]);
    assert!(
        checked.status == 1
            && checked
                .stdout
                .contains("The placing of Ama is not what the games give"),
        "{checked:?}"
    );
}
