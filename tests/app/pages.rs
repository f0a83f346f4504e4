//! Every page of the demonstration, and what the cache and the live streams make of changes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use crate::client::Client;
use crate::hall::{EVENT, Hall};
use crate::site::{Server, Site};

/// Follows links from the home page, to one page of each kind. The client checks each for missing texts.
fn crawl(client: &Client, mut check: impl FnMut(&crate::client::Answer)) -> usize {
    let kind = |path: &str| path.replace(|letter: char| letter.is_ascii_digit(), "");
    let (mut waiting, mut seen) = (vec!["/".to_owned()], HashSet::new());
    while let Some(path) = waiting.pop() {
        let page = client.get(&path);
        assert_eq!(page.status, 200, "{path}");
        if page.headers["content-type"]
            .as_bytes()
            .starts_with(b"text/html")
        {
            check(&page);
            let links = page
                .attributes("a[href^='/']", "href")
                .into_iter()
                .map(|link| link.split('#').next().unwrap().to_owned());
            waiting.extend(links.filter(|link| {
                !link.contains("lang=")
                    && !link.contains("back=")
                    && link.matches('&').count() == 0
                    && seen.insert(kind(link))
            }));
        }
    }
    seen.len()
}

#[test]
fn every_link_of_the_demo_leads_to_a_whole_page_in_both_languages() {
    let site = Site::on_sqlite();
    let server = Server::start(site.command(&["demo", "--listen", "127.0.0.1:0"]));
    let chief = Client::visitor(&server.address);
    chief
        .post(
            "/sign-in",
            &[
                ("login", "demo"),
                ("password", &server.printed_after("password ")),
            ],
        )
        .expect(200, "Playing now");
    let has_one_title =
        |page: &crate::client::Answer| assert_eq!(page.texts("h1").len(), 1, "{}", page.path);
    assert!(crawl(&chief, has_one_title) > 150);
    let russian = Client::visitor(&server.address).with_header("accept-language", "ru-KZ,en;q=0.5");
    assert!(
        crawl(&russian, |page| assert_eq!(
            page.attributes("html", "lang"),
            ["ru"]
        )) > 100
    );
}

#[test]
fn an_empty_site_says_what_to_do_next() {
    let hall = Hall::empty();
    for path in [
        "/",
        "/events",
        "/festivals",
        "/ratings",
        "/medals",
        "/players",
    ] {
        assert_eq!(
            hall.visitor.get(path).ok().texts(".empty").len(),
            1,
            "{path}"
        );
    }
}

#[test]
fn names_full_of_markup_stay_text_everywhere() {
    const NASTY: &str = "<x-evil a=\"1\">'\u{202e}\0&amp;=1+1";
    let hall = Hall::new(1, &[("series", NASTY), ("rounds", "1")]);
    hall.post(
        "/entries",
        &[
            ("name", NASTY),
            ("club", NASTY),
            ("country", NASTY),
            ("own-categories", NASTY),
        ],
    )
    .ok();
    hall.chief
        .post(
            "/festivals/new",
            &[("title", NASTY), ("venue", NASTY), ("starts", "2026-08-22")],
        )
        .ok();
    hall.play(1, &["0-1"]);
    hall.post(
        "/rounds/1/boards/1/games/1/record",
        &[("save", "on"), ("moves", &format!("B {NASTY}"))],
    )
    .ok();
    hall.finish();
    hall.chief
        .submit(
            &hall.page("/settings"),
            "main form",
            &[("name", NASTY), ("festival", "1")],
        )
        .ok();
    let mut showing = 0;
    crawl(&hall.chief, |page| {
        assert!(
            page.texts("x-evil").is_empty() && !page.body.contains('\0'),
            "{}",
            page.path
        );
        assert!(
            page.headers["content-security-policy"]
                .as_bytes()
                .starts_with(b"default-src 'none'")
        );
        showing += usize::from(
            page.texts("main")
                .concat()
                .contains("<x-evil a=\"1\">'&amp;=1+1"),
        );
    });
    assert!(showing > 30);
}

#[test]
fn a_cached_page_is_never_stale_and_never_a_signed_in_view() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    hall.page("/standings").expect(200, "Chief");
    let first = hall.public("/standings");
    assert!(!first.body.contains("Chief"));
    let returning = Client::visitor(&hall.server.address)
        .with_header("if-none-match", first.headers["etag"].to_str().unwrap());
    assert_eq!(returning.get(&format!("{EVENT}/standings")).status, 304);
    hall.site.import(
        "Round,First,Second,Result\n1,Ama,Baraka,0-1",
        &["--event", "Invented Open"],
    );
    assert_eq!(
        returning
            .get(&format!("{EVENT}/standings"))
            .texts("tbody th"),
        ["Baraka", "Ama"]
    );
    assert_eq!(hall.page("/standings").headers["cache-control"], "no-store");
}

#[test]
fn two_instances_start_together_and_share_sign_ins_pages_and_live_updates() {
    let site = Site::new();
    let [one, other] = std::thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| site.serve()))
            .map(|started| started.join().unwrap())
    });
    drop(one);
    let hall = Hall::on(site);
    hall.create(&[]);
    let stream = ureq::Agent::config_builder()
        .proxy(None)
        .build()
        .new_agent()
        .get(format!("{}{EVENT}/live", other.address))
        .call()
        .unwrap();
    let mut revisions = BufReader::new(stream.into_body().into_reader())
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.starts_with("data:"));
    let (before, visitor) = (revisions.next(), Client::visitor(&other.address));
    visitor
        .get(&format!("{EVENT}/entrants"))
        .expect(200, "Nobody is entered");
    hall.enter("Ama").ok();
    visitor.get(&format!("{EVENT}/entrants")).expect(200, "Ama");
    assert_ne!(revisions.next(), before);
    drop(hall.server);
    hall.chief
        .at(&other.address)
        .post(&format!("{EVENT}/entries"), &[("list", "Baraka")])
        .expect(200, "Entered");
}

#[test]
fn a_first_visit_to_a_round_of_200_players_costs_under_60_kb() {
    let hall = Hall::new(2, &[]);
    hall.enter(
        &(3..=200)
            .map(|number| format!("Invented Player{number:x}{}\n", number * 7919))
            .collect::<String>(),
    )
    .ok();
    hall.play(1, &[]);
    let page = hall.public("/rounds/1");
    let assets = [
        page.attributes("link", "href"),
        page.attributes("script", "src"),
    ]
    .concat();
    let imported = assets.last().unwrap().replace("site.js", "live.js");
    let phone = Client::visitor(&hall.server.address).with_header("accept-encoding", "gzip");
    let bytes: usize = assets
        .iter()
        .chain([&imported, &page.path])
        .map(|path| phone.get(path).bytes.len())
        .sum();
    assert!((10_000..60_000).contains(&bytes), "{bytes}");
}
