//! Visitors' costly requests wait in a lane of their own.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Barrier;
use std::thread;

use itertools::Itertools;

use crate::client::{Answer, Client};
use crate::hall::{EVENT, Hall};

/// The solver gives up on this one only when it has done all the work that it may.
const HINT: &str = "/games/tchuka_ruma?hint=on&rule.tchuka_ruma.pits=20&rule.tchuka_ruma.seeds=255";
const SOUND_GAME: &str = "/rounds/1/boards/1/games/1";
const FAULTY_GAME: &str = "/rounds/1/boards/2/games/1";
const FAULTY_MOVES: &str = "21 98 68 22x";

fn hall_with_records() -> Hall {
    let hall = Hall::new(6, &[("game", "togyzkumalak")]);
    hall.play(1, &[]);
    for (game, moves) in [(SOUND_GAME, "21 98"), (FAULTY_GAME, FAULTY_MOVES)] {
        let form = [("save", "on"), ("moves", moves)];
        hall.post(&format!("{game}/record"), &form).ok();
    }
    hall
}

/// Visitors who ask for hints, and do not wait for the answers.
struct Crowd<'a> {
    hall: &'a Hall,
    connections: Vec<TcpStream>,
}

impl<'a> Crowd<'a> {
    fn filling_the_lane(hall: &'a Hall) -> Self {
        let mut crowd = Self {
            hall,
            connections: Vec::new(),
        };
        crowd.grow(64);
        crowd.refusal("/games/check");
        crowd
    }

    fn grow(&mut self, count: usize) {
        for _ in 0..count {
            let path = format!("{HINT}&n={}", self.connections.len());
            self.connections.push(ask(self.hall, &path));
        }
    }

    /// A place falls free whenever a hint ends, so the request may need a few tries to find the lane full.
    #[track_caller]
    fn refusal(&mut self, path: &str) -> Answer {
        for attempt in 0..10 {
            self.grow(4);
            let joint = if path.contains('?') { '&' } else { '?' };
            let answer = self.hall.visitor.get(&format!("{path}{joint}n={attempt}"));
            if answer.status == 503 {
                return answer;
            }
            // It waited for all who were ahead of it, so the lane is empty again.
            self.grow(64);
        }
        panic!("{path} is served while the costly lane is full");
    }
}

fn ask(hall: &Hall, path: &str) -> TcpStream {
    let address = hall.server.address.trim_start_matches("http://");
    let mut connection = TcpStream::connect(address).unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nHost: hall\r\nConnection: close\r\n\r\n");
    connection.write_all(request.as_bytes()).unwrap();
    connection
}

#[test]
fn a_full_lane_refuses_costly_requests_and_nothing_else() {
    let hall = hall_with_records();
    let (slips, token) = (hall.slips(1), hall.site.run(&["token", "create", "script"]));
    let faulty_slip = [("result", "1-0"), ("moves", FAULTY_MOVES)];
    hall.visitor.post(&slips[2], &faulty_slip).ok();
    let mut crowd = Crowd::filling_the_lane(&hall);

    let of_event = [
        "/export/results",
        "/export/trf",
        "/export/swiss-manager",
        "/export/records",
        "/standings?format=xlsx",
        "/crosstable?format=csv",
        "/ratings",
        FAULTY_GAME,
        &format!("{SOUND_GAME}?hint=on"),
    ]
    .map(|rest| format!("{EVENT}{rest}"));
    let of_site = [
        HINT,
        "/ratings",
        "/ratings/systems",
        "/medals",
        "/medals/honours",
        "/players?format=xlsx",
        "/festivals/any/medals",
        "/festivals/any/contest",
        &slips[2],
    ]
    .map(str::to_owned);
    for path in of_event.iter().chain(&of_site) {
        let refusal = crowd.refusal(path).expect(503, "The server is busy");
        assert_eq!(refusal.headers["retry-after"], "5");
        assert_eq!(refusal.headers["cache-control"], "no-store");
        assert_eq!(refusal.texts("main .primary"), ["Try again"]);
    }
    let record = format!("{EVENT}{FAULTY_GAME}/record");
    for path in [
        "/ratings",
        "/medals",
        "/players/1",
        "/festivals/any",
        &record,
    ] {
        let refusal = crowd.refusal(&format!("/api/v1{path}"));
        assert_eq!(refusal.headers["retry-after"], "5");
        assert_eq!(refusal.headers["content-type"], "application/problem+json");
        assert_eq!(refusal.value()["status"], 503);
    }

    for rest in ["/standings", "/rounds/1", "/find?q=Ama", SOUND_GAME] {
        crowd.grow(4);
        hall.public(rest).ok();
    }
    hall.visitor.post(&slips[4], &[("result", "0-1")]).ok();
    hall.result(1, 1, "1-0").ok();
    for rest in [
        "/export/trf",
        "/export/site",
        "/standings?format=xlsx",
        "/ratings",
    ] {
        crowd.grow(4);
        assert_eq!(hall.page(rest).status, 200, "{rest}");
    }
    let script = Client::with_token(&hall.server.address, &token);
    script.get("/api/v1/ratings").ok();
}

#[test]
fn thirty_phones_at_once_are_all_served() {
    let hall = hall_with_records();
    for rest in [FAULTY_GAME, "/export/results", "/standings"] {
        let together = Barrier::new(30);
        let open = |phone: usize| {
            // Each address is different, so that the page cache is no help.
            let path = format!("{EVENT}{rest}?format=xlsx&phone={phone}");
            together.wait();
            Client::visitor(&hall.server.address).get(&path).status
        };
        let statuses = thread::scope(|scope| {
            let phones = (0..30)
                .map(|phone| scope.spawn(move || open(phone)))
                .collect_vec();
            phones
                .into_iter()
                .map(|phone| phone.join().unwrap())
                .collect_vec()
        });
        assert_eq!(statuses, [200; 30], "{rest}");
    }
}

#[test]
fn a_large_answer_arrives_whole_plain_or_compressed() {
    let hall = Hall::new(1, &[]);
    let names = (0..600).map(|number| format!("Invented {number}"));
    hall.enter(&names.collect_vec().join("\n")).ok();
    let plain = hall.public("/entrants").expect(200, "Invented 599");
    assert!(plain.bytes.len() > 64 << 10);
    assert_eq!(
        plain.headers["content-length"],
        plain.bytes.len().to_string()
    );

    let phone = Client::visitor(&hall.server.address).with_header("accept-encoding", "gzip");
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&phone.get(&plain.path).bytes[..])
        .read_to_string(&mut unpacked)
        .unwrap();
    assert_eq!(unpacked, plain.body);
}
