//! A whole hall reading, while the desk saves.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::client::Client;
use crate::site::Site;
use crate::{memory, served, time};

fn start_wrk(address: &str, seconds: u32) -> Child {
    let arguments = [
        "-t1",
        "-c64",
        &format!("-d{seconds}"),
        "-H",
        "Accept-Encoding: gzip",
        address,
    ];
    Command::new("wrk")
        .args(arguments)
        .stdout(Stdio::piped())
        .spawn()
        .expect("wrk is installed")
}

fn requests_a_second(wrk: Child) -> f64 {
    let report = String::from_utf8(wrk.wait_with_output().unwrap().stdout).unwrap();
    assert!(!report.contains("Non-2xx"), "{report}");
    report
        .split_once("Requests/sec:")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

/// The same bytes, from a file.
fn nginx_rate(site: &Site, bytes: &[u8]) -> f64 {
    let (folder, address) = (
        site.folder.path().display(),
        TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap(),
    );
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {folder};"))
        .concat();
    let http = format!(
        "access_log off; keepalive_requests 10000000; {temporary} server {{ listen {address}; root {folder}; }}"
    );
    std::fs::write(site.path("page"), bytes).unwrap();
    std::fs::write(
        site.path("nginx.conf"),
        format!("daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {http} }}"),
    )
    .unwrap();
    let mut nginx = Command::new("nginx")
        .args(["-e", "stderr", "-c"])
        .arg(site.path("nginx.conf"))
        .spawn()
        .expect("nginx is installed");
    std::thread::sleep(Duration::from_millis(500));
    let rate = requests_a_second(start_wrk(&format!("http://{address}/page"), 5));
    nginx.kill().and_then(|()| nginx.wait()).unwrap();
    rate
}

/// Turns one game's result round each time that it is called.
pub fn desk(site: &Site, address: &str) -> impl FnMut() + use<> {
    let script = Client::with_token(address, &site.run(&["token", "create", "desk"]));
    let mut previous = script.get("/api/v1/events/open/rounds/9").value()["boards"][0]["games"][0]
        ["result"]
        .clone();
    move || {
        let body =
            json!({"result": if previous == "1-0" { "0-1" } else { "1-0" }, "previous": previous});
        assert_eq!(
            script
                .json("PUT", "/api/v1/events/open/rounds/9/boards/1/result", &body)
                .status,
            200
        );
        previous = body["result"].clone();
    }
}

pub fn run() {
    for players in [200, 2_000] {
        let (server, site) = served(players);
        let (phone, mut save) = (
            Client::visitor(&server.address).with_header("accept-encoding", "gzip"),
            desk(&site, &server.address),
        );
        for page in ["/events/open/standings", "/events/open/rounds/9"] {
            let after_change = (0..31)
                .map(|_| (save(), time(|| phone.get(page))).1)
                .sorted()
                .collect_vec();
            println!(
                "{players} players, {page} just after a change: {:.1?}",
                after_change[15]
            );
            if players == 200 {
                let (ours, limit) = (
                    requests_a_second(start_wrk(&format!("{}{page}", server.address), 5)),
                    nginx_rate(&site, &phone.get(page).bytes),
                );
                println!(
                    "  unchanged: {ours:.0} a second, {:.2} of nginx's {limit:.0}, in {}",
                    ours / limit,
                    memory(&server)
                );
            }
        }
    }
    rlimit::increase_nofile_limit(4_096).unwrap();
    let (server, site) = served(200);
    let listen = |_| {
        let mut stream = TcpStream::connect(server.address.trim_start_matches("http://")).unwrap();
        stream
            .write_all(b"GET /events/open/live HTTP/1.1\r\nHost: hall\r\n\r\n")
            .map(|()| stream)
            .unwrap()
    };
    let (streams, mut save) = (
        (0..1_000).map(listen).collect_vec(),
        desk(&site, &server.address),
    );
    let readers = start_wrk(&format!("{}/events/open/standings", server.address), 15);
    let saves = (0..500)
        .map(|_| {
            (
                std::thread::sleep(Duration::from_millis(15)),
                time(&mut save),
            )
                .1
        })
        .sorted()
        .collect_vec();
    let reading = requests_a_second(readers);
    println!(
        "saving, with {} streams and {reading:.0} reads a second: median {:.1?}, 99% {:.1?}, in {}",
        streams.len(),
        saves[250],
        saves[494],
        memory(&server)
    );
}
