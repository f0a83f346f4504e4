//! When the machine fails: a clear message, nothing lost, and recovery once the cause is gone.

use std::process::Command;

use crate::client::Client;
use crate::hall::Hall;
use crate::site::{Site, postgres};

#[test]
fn a_port_in_use_is_named_and_leaves_no_database_behind() {
    let (site, taken) = (
        Site::on_sqlite(),
        std::net::TcpListener::bind("127.0.0.1:0").unwrap(),
    );
    let refused = site.run_on(
        "",
        &[
            "serve",
            "--listen",
            &taken.local_addr().unwrap().to_string(),
        ],
    );
    assert!(
        refused.status == 2
            && refused.stderr.contains("Another program is using")
            && !site.path("site.db").exists()
    );
}

#[test]
fn a_database_from_a_newer_version_is_left_alone() {
    let site = Site::new();
    site.import("Name\nAma", &["--event", "Kept"]);
    site.connect()
        .batch_execute("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')")
        .unwrap();
    assert!(
        site.run_on("", &["check"])
            .stderr
            .contains("written by a newer version")
    );
    site.connect()
        .batch_execute("DELETE FROM __diesel_schema_migrations WHERE version = '29990101000000'")
        .unwrap();
    assert_eq!(
        site.export(&["entrants", "--event", "kept"], "name"),
        ["Ama"]
    );
}

#[test]
fn a_locked_database_is_named_to_every_desk_together_while_pages_are_still_served() {
    let hall = Hall::new(2, &[]);
    let mut other = hall.site.connect();
    other
        .batch_execute("BEGIN; UPDATE site SET revision = revision")
        .unwrap();
    hall.public("/entrants").expect(200, "Ama");
    let (answer, answers) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| answer.send(hall.enter("Typed In Vain")).unwrap());
        }
        // Desks that waited one after another would still be waiting when the lock goes, and would succeed.
        let first = answers.recv().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(3));
        other.batch_execute("ROLLBACK").unwrap();
        for later in answers.iter().take(3) {
            later.expect(503, "Another program has locked the database");
        }
        let refused = first.expect(503, "Another program has locked the database");
        hall.chief
            .submit(&refused, "form.card", &[])
            .expect(200, "Typed In Vain");
    });
}

#[test]
fn a_postgres_server_that_drops_its_connections_or_turns_read_only_loses_nothing() {
    let hall = Hall::new(2, &[]);
    let Some(name) = postgres().and(hall.site.database.rsplit('/').next()) else {
        return;
    };
    let mut other = hall.site.connect();
    let mut set_read_only = |value: &str| {
        other
            .batch_execute(&format!(
                "ALTER DATABASE {name} SET default_transaction_read_only = {value}"
            ))
            .unwrap();
        other.batch_execute(&format!("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}' AND pid <> pg_backend_pid()")).unwrap();
    };
    set_read_only("on");
    hall.enter("Camila").expect(503, "read-only");
    set_read_only("off");
    hall.enter("Camila").ok();
    assert_eq!(
        (
            hall.export("entrants", "name").len(),
            hall.visitor.get("/health").status
        ),
        (3, 200)
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_the_disk_refuses_changes_nothing() {
    let site = Site::on_sqlite();
    site.import("Name\nAma", &["--event", "Kept"]);
    let names: String = (0..4000)
        .map(|number| format!("\nInvented Player {number}"))
        .collect();
    std::fs::write(site.path("many.csv"), format!("Name{names}")).unwrap();
    // A limit on file sizes stands in for a full disk.
    let script =
        "trap '' XFSZ; ulimit -f 256; exec \"$0\" --database site.db import many.csv --event Kept";
    let refused = Command::new("sh")
        .args(["-c", script, crate::site::PROGRAM])
        .current_dir(&site.folder)
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("disk"),
        "{refused:?}"
    );
    assert_eq!(
        site.export(&["entrants", "--event", "kept"], "name"),
        ["Ama"]
    );
    site.run(&["import", "many.csv", "--event", "Kept"]);
    assert_eq!(site.run(&["check"]), "");
}

#[cfg(unix)]
#[test]
fn the_server_stops_cleanly_with_a_live_stream_open() {
    let site = Site::new();
    let mut server = site.serve();
    assert_eq!(Client::visitor(&server.address).get("/health").status, 200);
    let stream = ureq::Agent::config_builder()
        .proxy(None)
        .build()
        .new_agent()
        .get(format!("{}/live", server.address))
        .call()
        .unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill {}", server.process.id())])
        .status()
        .unwrap();
    assert!(
        stream
            .into_body()
            .read_to_string()
            .unwrap()
            .starts_with("retry:")
    );
    assert!(server.process.wait().unwrap().success());
}
