//! PostgreSQL as it is met in the wild: restored under a running server, foreign, silent, or behind a pooler.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;
use std::sync::{Arc, RwLock};

use crate::client::Client;
use crate::hall::Hall;
use crate::site::{Site, postgres};
use crate::waiting::eventually;

fn run(program: &str, arguments: &[&str]) {
    let output = Command::new(program).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// The site's database, reached at another server's address.
fn through(site: &Site, server: &str) -> String {
    format!("{server}/{}", site.database.rsplit('/').next().unwrap())
}

#[test]
fn an_older_dump_restored_under_a_running_server_is_what_everyone_sees() {
    if postgres().is_none() {
        return;
    }
    let hall = Hall::new(2, &[("rounds", "1")]);
    hall.play(1, &[]);
    let dump = hall.site.path("site.dump").display().to_string();
    run(
        "pg_dump",
        &["--format=custom", "--file", &dump, &hall.site.database],
    );
    let restore = ["--clean", "--dbname", &hall.site.database, &dump];
    let winners = || hall.visitor.get("/medals?by=player").texts("tbody th");

    hall.result(1, 1, "1-0").ok();
    hall.finish();
    hall.public("/rounds/1").expect(200, "1–0");
    assert_eq!(winners(), ["Ama", "Baraka"]);

    run("pg_restore", &restore);
    assert!(!hall.public("/rounds/1").ok().body.contains("1–0"));
    assert_eq!(winners(), [""; 0]);

    // As many writes as before, with another outcome.
    hall.result(1, 1, "0-1").ok();
    hall.finish();
    hall.public("/rounds/1").expect(200, "0–1");
    assert_eq!(winners(), ["Baraka", "Ama"]);

    // Half way through a restore the rows are not all there, so nothing is shown, kept or saved.
    hall.site
        .connect()
        .batch_execute("ALTER TABLE site DROP CONSTRAINT site_pkey")
        .unwrap();
    hall.public("/crosstable").expect(503, "not answering");
}

#[test]
fn failures_are_known_by_their_codes_in_any_language() {
    if postgres().is_none() {
        return;
    }
    let hall = Hall::new(2, &[]);
    let mut db = hall.site.connect();
    for (code, said) in [
        ("lock_not_available", "locked the database"),
        ("disk_full", "disk is full"),
        ("admin_shutdown", "check whether your change is there"),
    ] {
        let fail = format!(
            "CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
                 AS $$ BEGIN RAISE 'ошибка' USING ERRCODE = '{code}'; END $$;
             CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON entrants EXECUTE FUNCTION fail()"
        );
        db.batch_execute(&fail).unwrap();
        hall.enter("Camila").expect(503, said);
    }
}

/// Passes bytes on, except while the gate is held for writing.
fn start_proxy(target: String, gate: Arc<RwLock<()>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let pipe = move |mut from: TcpStream, mut to: TcpStream| {
        let gate = Arc::clone(&gate);
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                drop(gate.read());
                let _ = to.write_all(&buffer[..length]);
            }
            let _ = to.shutdown(Shutdown::Both);
        });
    };
    std::thread::spawn(move || {
        for client in listener.incoming().map(Result::unwrap) {
            let server = TcpStream::connect(&target).unwrap();
            pipe(client.try_clone().unwrap(), server.try_clone().unwrap());
            pipe(server, client);
        }
    });
    address
}

#[test]
fn a_silent_server_gives_503_and_the_site_returns_with_it() {
    let Some(server) = postgres() else { return };
    let (credentials, host) = server.rsplit_once('@').unwrap();
    let host = if host.contains(':') {
        host.to_owned()
    } else {
        format!("{host}:5432")
    };
    let gate = Arc::new(RwLock::new(()));
    let proxy = start_proxy(host, Arc::clone(&gate));
    let mut site = Site::new();
    site.database = through(&site, &format!("{credentials}@{proxy}"));
    let hall = Hall::on(site);
    hall.create(&[]);

    let silence = gate.write().unwrap();
    assert_eq!(hall.visitor.get("/health").status, 503);
    hall.public("/entrants").expect(503, "not answering");
    hall.enter("Ama").expect(503, "not answering");
    let command = hall.site.run_on("", &["check"]);
    assert!(
        command.status == 2 && command.stderr.contains("Cannot connect"),
        "{command:?}"
    );

    drop(silence);
    eventually(|| hall.visitor.get("/health").status == 200);
    hall.enter("Ama").expect(200, "Ama");
}

#[test]
fn a_database_that_has_not_been_created_is_named_as_the_cause() {
    let Some(server) = postgres() else { return };
    let missing = format!("{server}/never_created");
    let refused = Site::on_sqlite().run_on("", &["--database", &missing, "check"]);
    assert!(
        refused.status == 2 && refused.stderr.contains("has been created"),
        "{refused:?}"
    );
}

/// `MANCALA_ARBITER_TEST_POOLER` gives a pooler in transaction mode, in front of the same server.
#[test]
fn instances_start_and_work_behind_a_pooler() {
    let Ok(pooler) = std::env::var("MANCALA_ARBITER_TEST_POOLER") else {
        return;
    };
    let mut site = Site::new();
    let direct = site.database.clone();
    site.database = through(&site, &pooler);
    let mut hall = Hall::on(site);
    hall.create(&[]);
    hall.enter("Ama\nBaraka").ok();
    hall.play(1, &["1-0"]);
    for _ in 0..3 {
        let another = hall.site.serve();
        Client::visitor(&another.address)
            .get("/events/invented-open/rounds/1")
            .expect(200, "1–0");
    }
    hall.site.database = direct;
    let no_lock_is_left = "DO $$ BEGIN ASSERT NOT EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON database = oid
        WHERE locktype = 'advisory' AND datname = current_database()); END $$";
    hall.site.connect().batch_execute(no_lock_is_left).unwrap();
}
