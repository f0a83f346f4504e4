//! Real processes, killed at the worst moments.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::client::{Answer, Client};
use crate::site::{Site, columns_of};

/// Unfinished games between players whose names end in `tag`.
fn pairings(boards: usize, tag: &str) -> String {
    format!(
        "Round,First,Second,Result\n{}",
        (1..=boards)
            .map(|board| format!("1,One{board}{tag},Other{board}{tag},"))
            .join("\n")
    )
}

#[test]
fn desks_racing_on_one_board_have_exactly_one_winner() {
    let site = Site::new();
    site.import(pairings(10, ""), &["--event", "Race"]);
    let (servers, token) = (
        [site.serve(), site.serve()],
        site.run(&["token", "create", "desk"]),
    );
    for board in 1..=10 {
        let send = |desk: usize, result: &str| {
            let path = format!("/api/v1/events/race/rounds/1/boards/{board}/result");
            Client::with_token(&servers[desk % 2].address, &token)
                .json("PUT", &path, &json!({"result": result, "previous": null}))
                .status
        };
        let statuses = std::thread::scope(|scope| {
            let desks = ["1-0", "0-1", "1/2-1/2", "+-", "-+", "--"]
                .into_iter()
                .enumerate()
                .map(|(desk, result)| scope.spawn(move || send(desk, result)));
            desks
                .collect_vec()
                .into_iter()
                .map(|desk| desk.join().unwrap())
                .sorted()
                .collect_vec()
        });
        assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    }
}

/// How many steps of an event's life were confirmed: import, four results, pairing, finishing.
fn run_event(chief: &Client, script: &Client, slug: &str, progress: &Sender<()>) -> usize {
    let form = "application/x-www-form-urlencoded";
    let import = (
        script,
        "POST",
        format!("/api/v1/imports?event-name={slug}&game=oware&date=2026-08-22"),
        pairings(4, slug)
            .replace("Result\n", "Result,System\n")
            .replacen(",\n", ",,swiss rounds=2\n", 1),
    );
    let results = (1..=4).map(|board| {
        (
            script,
            "PUT",
            format!("/api/v1/events/{slug}/rounds/1/boards/{board}/result"),
            json!({"result": "1-0"}).to_string(),
        )
    });
    let rest = [
        (
            chief,
            "POST",
            format!("/events/{slug}/pairing"),
            "round=2".to_owned(),
        ),
        (
            chief,
            "POST",
            format!("/events/{slug}/finish"),
            String::new(),
        ),
    ];
    let answers = [import].into_iter().chain(results).chain(rest).map_while(
        |(client, method, path, body)| client.try_send(method, &path, form, body.as_bytes()),
    );
    let confirm = |answer: &Answer| {
        assert!([200, 303].contains(&answer.status), "{}", answer.body);
        progress.send(()).unwrap();
    };
    answers.inspect(confirm).count()
}

/// How many of those steps have been saved. Each must be there whole, or not at all.
fn steps_saved(chief: &Client, slug: &str) -> usize {
    let file = chief.get(&format!("/events/{slug}/export/results"));
    if file.status == 404 {
        assert_eq!(
            chief
                .get(&format!("/players?q={slug}"))
                .texts("tbody tr")
                .len(),
            0
        );
        return 0;
    }
    let kinds = columns_of(&file.body, "kind");
    let (results, history) = (
        kinds.iter().filter(|kind| *kind == "played").count(),
        chief
            .get(&format!("/events/{slug}/history"))
            .texts(".log strong"),
    );
    let logged = |topic: &str| history.iter().filter(|line| *line == topic).count();
    let (drafted, finished) = (logged("Paired into a draft"), logged("Event finished"));
    assert_eq!((kinds.len(), logged("Result")), (4, results));
    assert_eq!(
        chief
            .get(&format!("/events/{slug}/pairing"))
            .texts("table.draft tbody tr")
            .len(),
        4 * (drafted - finished)
    );
    assert_eq!(
        chief.get(&format!("/events/{slug}")).texts(".podium").len(),
        finished
    );
    1 + results + drafted + finished
}

#[test]
fn two_hundred_kills_lose_no_confirmed_write_and_leave_none_half_applied() {
    let site = Site::new();
    let mut server = site.serve();
    let (chief, token) = (
        Client::administrator(&server),
        site.run(&["token", "create", "all", "--role", "organiser"]),
    );
    let (mut rng, mut cut_short) = (fastrand::Rng::with_seed(48), 0);
    for life in 0..200 {
        let (browser, script) = (
            chief.at(&server.address),
            Client::with_token(&server.address, &token),
        );
        // Counting steps rather than time puts kills inside each of them, however fast the machine is.
        let (steps_first, delay) = (rng.usize(..7), Duration::from_micros(rng.u64(..8_000)));
        let (progress, steps_done) = mpsc::channel();
        let confirmed = std::thread::scope(|scope| {
            let events = (0..)
                .map(move |number| format!("e{life}n{number}x"))
                .map(move |slug| (run_event(&browser, &script, &slug, &progress), slug));
            let work = scope.spawn(|| {
                events
                    .take_while_inclusive(|(steps, _)| *steps == 7)
                    .collect_vec()
            });
            steps_done.iter().take(steps_first).for_each(drop);
            std::thread::sleep(delay);
            drop(server);
            work.join().unwrap()
        });
        server = site.serve();
        for (steps, slug) in confirmed {
            // The request in flight may have been saved without its answer arriving.
            assert!(
                (steps..=steps + 1).contains(&steps_saved(&chief.at(&server.address), &slug)),
                "{slug} lost one of {steps} steps"
            );
            cut_short += usize::from((1..7).contains(&steps));
        }
    }
    assert!(cut_short > 0);
    assert_eq!(site.run(&["check"]), "");
}
