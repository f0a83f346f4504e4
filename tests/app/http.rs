//! What HTTP itself promises: methods, languages, ETags, and the form of errors.

use crate::client::{Answer, Client};
use crate::site::Site;

#[track_caller]
fn assert_problem(answer: &Answer, status: u16) {
    assert_eq!(answer.status, status);
    assert_eq!(answer.headers["content-type"], "application/problem+json");
    assert_eq!(answer.value()["status"], status);
    assert_ne!(answer.value()["detail"].as_str().unwrap(), "");
}

#[test]
fn every_error_of_the_api_is_problem_details() {
    let site = Site::new();
    let server = site.serve();
    let visitor = || Client::visitor(&server.address);
    let post = |client: Client, body: &[u8]| client.send("POST", "/api/v1/imports", "", body);
    let events = |client: Client| client.get("/api/v1/events");

    assert_problem(&post(visitor(), b""), 401);
    let elsewhere = visitor().with_header("origin", "https://elsewhere.example");
    assert_problem(&post(elsewhere, b""), 403);
    assert_problem(&visitor().get("/api/v1/nothing"), 404);
    assert_problem(&visitor().get("/api/v1/imports"), 405);
    let fussy = visitor().with_header("accept-encoding", "br, identity;q=0");
    assert_problem(&events(fussy), 406);
    assert_problem(&visitor().get("/api/v1/ratings?date=never"), 422);
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let site = Site::new();
    let server = site.serve();
    let visitor = Client::visitor(&server.address);
    for (path, allowed) in [
        ("/api/v1/events", "GET, HEAD"),
        ("/api/v1/events/any/entrants", "GET, HEAD, POST"),
        ("/api/v1/events/any/rounds/1/boards/1/result", "PUT"),
        ("/health", "GET, HEAD"),
    ] {
        let answer = visitor.send("PATCH", path, "", b"");
        assert_eq!(answer.status, 405);
        assert_eq!(answer.headers["allow"], allowed);
    }
    let page = visitor.get("/sign-out").expect(405, "does not take");
    assert_eq!(page.texts("h1"), ["Not possible here"]);
}

#[test]
fn the_language_follows_the_browsers_weights() {
    let site = Site::new();
    let server = site.serve();
    for (wishes, language) in [
        ("ru", "ru"),
        ("RU-kz", "ru"),
        ("ru, en", "ru"),
        ("en-GB, ru", "en"),
        ("en;q=0.5, ru;q=0.9", "ru"),
        ("kk-KZ, kk;q=0.9, ru-RU;q=0.8, en-US;q=0.7", "ru"),
        ("ru;q=0, de", "en"),
        ("en;q=0", "ru"),
        ("en-US;q=0, *", "en"),
        ("*", "en"),
        ("*, en;q=0.1", "ru"),
        ("ru;q=0.1, *;q=0.5", "en"),
        ("en;q=0, ru;q=0", "en"),
        // Rusyn.
        ("rue", "en"),
        ("!!, ;q=, ru", "ru"),
        ("", "en"),
    ] {
        let browser = Client::visitor(&server.address).with_header("accept-language", wishes);
        let page = browser.get("/");
        assert_eq!(page.attributes("html", "lang"), [language], "{wishes}");
    }
}

#[test]
fn if_none_match_takes_lists_weak_tags_and_a_star() {
    let site = Site::new();
    let server = site.serve();
    let token = site.run(&["token", "create", "reader"]);
    let visitor = Client::visitor(&server.address);
    for client in [visitor, Client::with_token(&server.address, &token)] {
        let first = client.get("/api/v1/events");
        let etag = first.headers["etag"].to_str().unwrap();
        let asking = |tags: &str| {
            client
                .at(&server.address)
                .with_header("if-none-match", tags)
        };
        for (tags, status) in [
            (etag, 304),
            (&format!("W/{etag}"), 304),
            (&format!("\"other\", {etag}"), 304),
            ("*", 304),
            ("\"other\"", 200),
            ("nonsense", 200),
        ] {
            let answer = asking(tags).get(&first.path);
            assert_eq!(answer.status, status, "{tags}");
            assert_eq!(answer.headers["etag"], etag);
        }
        assert_eq!(asking("*").get("/api/v1/events/none").status, 404);
    }
}
