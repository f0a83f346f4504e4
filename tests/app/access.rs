//! Every route, as every role.

use std::collections::BTreeSet;

use crate::client::Client;
use crate::hall::Hall;

/// Who may use each route. `E` stands for an event, `G` for one of its games, `P` for a player and `F` for a festival.
/// `anyone` may post only to routes that save nothing, or that take a secret of their own.
const TABLE: [(&str, &str); 7] = [
    (
        "anyone",
        "GET / /events E E/rounds/{round} E/standings E/crosstable E/teams E/bracket E/entrants E/entrants/{entrant} E/find E/projector \
         E/ratings E/live E/export/results E/export/trf E/export/swiss-manager E/export/records G /live /health /static/{version}/{name} \
         /ratings /ratings/systems /medals /medals/honours /players P /festivals F F/medals F/contest /games /games/check /games/{game} \
         /import/templates/{kind} /sign-in /join/{link} /s/{code} /api/v1/openapi.json /api/v1/events /api/v1E /api/v1E/entrants \
         /api/v1E/rounds/{round} /api/v1E/standings /api/v1G/record /api/v1/players /api/v1P /api/v1/ratings /api/v1/medals \
         /api/v1/festivals /api/v1F POST /games/check /games/{game} /sign-in /sign-out /join/{link} /s/{code}",
    ),
    (
        "account",
        "GET /account POST /account/password /account/devices",
    ),
    (
        "helper",
        "GET E/rounds/{round}/desk G/result G/record E/records E/submissions E/print E/print/round E/print/scoresheet E/print/poster \
         E/print/certificates POST G/result G/sides G/record E/records E/submissions PUT /api/v1E/rounds/{round}/boards/{board}/result /api/v1G/record \
         /api/v1G/sides",
    ),
    (
        "organiser",
        "GET E/settings E/finish E/rulings E/entries E/entries/{entrant} E/pairing E/history E/staff E/export/site POST E/settings E/finish E/reopen \
         E/rulings E/rulings/ties E/mend E/remove E/restore E/entries E/entries/known E/entries/check-in E/entries/close-check-in E/entries/{entrant} \
         E/entries/{entrant}/delete E/pairing E/pairing/publish E/pairing/discard E/pairing/swap E/pairing/by-hand E/pairing/take-back \
         E/pairing/seat E/pairing/unseat E/pairing/bye E/pairing/clock E/attendance E/staff E/staff/invitations E/staff/devices E/staff/links/cancel \
         G/rated-as /api/v1E/entrants /api/v1E/ties PUT /api/v1E/entrants/{entrant}/rulings",
    ),
    (
        "any organiser",
        "GET /events/new /import F/export/site POST /events/new /import",
    ),
    ("organiser of all", "POST /api/v1/imports"),
    (
        "administrator",
        "GET /admin /admin/history /admin/backup /festivals/new F/settings P/edit P/merge POST /admin/address /admin/accounts \
         /admin/invitations /admin/devices /admin/links/cancel \
         /admin/tokens /admin/tokens/revoke /ratings/systems /ratings/publish /ratings/withdraw \
         /ratings/restore /import/olympiad-medals /festivals/new \
         F/settings P/edit P/merge P/erase F/delete",
    ),
];

/// Method, pattern and who may.
fn table() -> Vec<(&'static str, String, &'static str)> {
    let (mut rows, mut method) = (Vec::new(), "");
    for (who, word) in TABLE
        .iter()
        .flat_map(|(who, words)| words.split_whitespace().map(move |word| (*who, word)))
    {
        if ["GET", "POST", "PUT"].contains(&word) {
            method = word;
        } else {
            let path = word
                .replace('G', "E/rounds/{round}/boards/{board}/games/{game}")
                .replace('E', "/events/{slug}");
            rows.push((
                method,
                path.replace('P', "/players/{player}")
                    .replace('F', "/festivals/{slug}"),
                who,
            ));
        }
    }
    rows
}

fn address(pattern: &str) -> String {
    let parts = pattern.split('/').map(|part| {
        if part == "{slug}" {
            "invented-open"
        } else if part.starts_with('{') {
            "1"
        } else {
            part
        }
    });
    parts.collect::<Vec<_>>().join("/")
}

#[test]
fn the_table_has_every_route() {
    let routes = mancala_arbiter::web::routes();
    let served: BTreeSet<_> = routes
        .list()
        .map(|(method, path)| format!("{method} {path}"))
        .collect();
    let listed: BTreeSet<_> = table()
        .into_iter()
        .map(|(method, path, _)| format!("{method} {path}"))
        .collect();
    assert_eq!(
        served.symmetric_difference(&listed).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn each_route_admits_those_in_the_table_and_nobody_else() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["1-0"]);
    hall.chief
        .post(
            "/festivals/new",
            &[("title", "Invented Open"), ("starts", "2026-08-22")],
        )
        .ok();
    hall.create(&[("name", "Other")]);
    let at = &hall.server.address;
    let link = hall
        .chief
        .post("/events/other/staff/invitations", &[("role", "organiser")])
        .attributes("#secret", "value")
        .concat();
    let token = |options: &[&str]| {
        Client::with_token(
            at,
            &hall
                .site
                .run(&[&["token", "create", "test"], options].concat()),
        )
    };
    let pages = [
        (Client::visitor(at), "anyone"),
        (
            Client::joining(at, &link, "Stranger"),
            "anyone, account, any organiser",
        ),
        (hall.invite("helper", "Helper"), "anyone, account, helper"),
        (
            hall.invite("organiser", "Organiser"),
            "anyone, account, helper, organiser, any organiser",
        ),
        (
            hall.chief.at(at),
            "anyone, account, helper, organiser, any organiser, administrator",
        ),
        (token(&["--role", "organiser"]), "anyone"),
    ];
    let api = [
        (Client::visitor(at), "anyone"),
        (hall.chief.at(at), "anyone"),
        (
            token(&["--role", "organiser", "--event", "other"]),
            "anyone",
        ),
        (token(&[]), "anyone, helper"),
        (
            token(&["--role", "organiser", "--event", "invented-open"]),
            "anyone, helper, organiser",
        ),
        (
            token(&["--role", "organiser"]),
            "anyone, helper, organiser, organiser of all",
        ),
    ];
    // A stream never ends, and signing out would spoil the rest.
    for (method, pattern, who) in table()
        .into_iter()
        .filter(|(_, path, _)| !path.ends_with("/live") && path != "/sign-out")
    {
        for (client, roles) in if pattern.starts_with("/api") {
            &api
        } else {
            &pages
        } {
            let answer = client
                .try_send(
                    method,
                    &address(&pattern),
                    "application/x-www-form-urlencoded",
                    b"",
                )
                .unwrap();
            let is_turned_away = [401, 403].contains(&answer.status)
                || answer
                    .headers
                    .get("location")
                    .is_some_and(|to| to.as_bytes().starts_with(b"/sign-in"));
            assert_eq!(
                !is_turned_away,
                roles.split(", ").any(|role| role == who),
                "{method} {pattern} as [{roles}] gave {}",
                answer.status
            );
        }
        hall.post("/restore", &[]).ok();
    }
}

#[test]
fn a_visitor_finds_no_trace_of_a_hidden_event() {
    let hall = Hall::new(2, &[("public", ""), ("series", "Secret Series")]);
    hall.play(1, &["1-0"]);
    hall.finish();
    for (_, pattern, _) in table()
        .into_iter()
        .filter(|(method, path, _)| *method == "GET" && path != "/live")
    {
        let answer = hall.visitor.get(&address(&pattern));
        let is_about_it = pattern.contains("/events/{slug}") || pattern.contains("{player}");
        assert!(
            !is_about_it || answer.status == 404 || answer.path.starts_with("/sign-in"),
            "{pattern}"
        );
        assert_eq!(
            ["Invented Open", "Secret Series", "Baraka"]
                .into_iter()
                .find(|text| answer.body.contains(text)),
            None,
            "{pattern}"
        );
    }
}

#[test]
fn a_draft_changes_nothing_that_a_visitor_sees() {
    let hall = Hall::new(5, &[]);
    let open = table().into_iter().filter(|(method, path, who)| {
        (*method, *who) == ("GET", "anyone") && !path.ends_with("/live")
    });
    let paths: Vec<String> = open.map(|(_, pattern, _)| address(&pattern)).collect();
    let seen = || {
        paths
            .iter()
            .map(|path| hall.visitor.get(path).texts("body"))
            .collect::<Vec<_>>()
    };
    let before = seen();
    hall.draft(1).ok();
    assert_eq!(seen(), before);
}
