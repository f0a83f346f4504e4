use crate::client::{Client, PASSWORD};
use crate::hall::Hall;
use crate::site::Site;

#[test]
fn only_the_printed_link_makes_the_first_account_and_only_once() {
    let site = Site::new();
    let server = site.serve();
    let (visitor, link) = (
        Client::visitor(&server.address),
        server.printed_after(&format!("link: {}", server.address)),
    );
    assert!(visitor.get("/events/new").path.starts_with("/sign-in"));
    assert_ne!(
        visitor
            .post(
                "/join/guessed",
                &[("login", "Early"), ("new-password", PASSWORD)]
            )
            .status,
        200
    );
    visitor
        .post(&link, &[("login", "Chief"), ("new-password", "short")])
        .expect(422, "10 to 200 characters");
    Client::administrator(&server).get("/events/new").ok();
    visitor
        .post(&link, &[("login", "Late"), ("new-password", PASSWORD)])
        .expect(422, "has been used");
    assert!(!site.serve().log.lock().unwrap().contains("/join/"));
}

#[test]
fn signing_in_is_rate_limited_and_a_command_recovers_the_account() {
    let hall = Hall::empty();
    let sign_in = |password: &str| {
        hall.visitor
            .post("/sign-in", &[("login", "chief"), ("password", password)])
            .status
    };
    assert_eq!(sign_in("wrong"), 422);
    assert!((0..30).any(|_| sign_in("wrong") == 429));
    assert_eq!(sign_in(PASSWORD), 429);
    Client::joining(
        &hall.server.address,
        hall.site.run(&["recover", "Chief"]).trim(),
        "",
    )
    .get("/admin")
    .expect(200, "Administration");
    assert!(hall.chief.get("/admin").path.starts_with("/sign-in"));
    assert_eq!(sign_in(PASSWORD), 200);
}

#[test]
fn a_recovery_lifts_the_limit_on_the_address_too() {
    let hall = Hall::empty();
    for guess in 0..30 {
        let name = format!("Chief {}", guess / 10);
        assert_eq!(hall.visitor.sign_in(&name, "wrong").status, 422);
    }
    assert_eq!(hall.visitor.sign_in("Chief", PASSWORD).status, 429);
    let link = hall.site.run(&["recover", "Chief"]);
    hall.visitor.accept(&link, "", "a newer password").ok();
    hall.visitor.sign_in("Chief", "a newer password").ok();
}

#[test]
fn signing_out_or_changing_the_password_revokes_the_sign_in() {
    let hall = Hall::empty();
    let stolen = hall.chief.at(&hall.server.address);
    hall.chief
        .post(
            "/account/password",
            &[
                ("password", PASSWORD),
                ("new-password", "another long password"),
            ],
        )
        .ok();
    assert_eq!(stolen.get("/account").path, "/sign-in?back=%2Faccount");
    let stolen = hall.chief.at(&hall.server.address);
    hall.chief.post("/sign-out", &[("", "")]).ok();
    assert_eq!(stolen.get("/account").path, "/sign-in?back=%2Faccount");
}

#[test]
fn a_write_from_another_site_is_refused() {
    let hall = Hall::new(2, &[]);
    for (header, value, status) in [
        ("origin", "http://other.example", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "same-site", 403),
        ("origin", &hall.server.address, 200),
    ] {
        let browser = hall
            .chief
            .at(&hall.server.address)
            .with_header(header, value);
        assert_eq!(
            browser
                .post("/events/invented-open/entries", &[("list", value)])
                .status,
            status
        );
    }
    assert_eq!(hall.export("entrants", "name").len(), 3);
}

#[test]
fn no_secret_reaches_the_log_or_the_database() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    let (slip, token) = (
        hall.slips(1).remove(0),
        hall.site.run(&["token", "create", "scores"]),
    );
    hall.visitor.post(&slip, &[("result", "1-0")]).ok();
    hall.visitor
        .post("/sign-in", &[("login", PASSWORD), ("password", PASSWORD)]);
    let cookie = hall.chief.headers.lock().unwrap()[0]
        .1
        .replace("arbiter=", "");
    let (backup, log) = (
        hall.chief.get("/admin/backup").body,
        hall.server.log.lock().unwrap().clone(),
    );
    assert!(backup.contains("$argon2id$") && log.contains("\"route\":\"/s/{code}\""));
    for secret in [PASSWORD, &cookie, token.trim(), &slip] {
        assert!(
            !backup.contains(secret) && !log.contains(secret),
            "{secret}"
        );
    }
}
