use itertools::Itertools;

use crate::chromium::{Browser, Screen};
use crate::client::{Client, PASSWORD};
use crate::site::{Server, Site};

const DESK: &str = "/events/cup/rounds/1/desk";

/// A round of unfinished games, with the administrator at its desk.
fn desk(boards: usize) -> (Browser, Client, Server, Site) {
    let site = Site::new();
    let pairs = (1..=boards)
        .map(|board| format!("1,South {board},North {board},"))
        .join("\n");
    site.import(
        format!("Round,First,Second,Result\n{pairs}"),
        &["--event", "Cup", "--game", "oware"],
    );
    let server = site.serve();
    let (chief, browser) = (
        Client::administrator(&server),
        Browser::new(&server.address, Screen::default()),
    );
    browser.sign_in("Chief", PASSWORD);
    browser.open(DESK);
    (browser, chief, server, site)
}

fn await_saved(browser: &Browser, site: &Site, columns: &str, expected: &[&str]) {
    browser.until(&format!("{expected:?}"), || {
        (site.export(&["results", "--event", "cup"], columns) == expected).then_some(())
    });
}

#[test]
fn a_hundred_results_typed_at_full_speed_are_all_saved() {
    let (browser, _, _server, site) = desk(100);
    let keys = [
        ('1', "played|1"),
        ('5', "played|0.5"),
        ('0', "played|0"),
        ('+', "forfeit|1"),
        ('x', "forfeit|0"),
    ];
    let (typed, expected): (String, Vec<&str>) = keys.into_iter().cycle().take(100).unzip();
    browser.keys(&typed);
    await_saved(&browser, &site, "kind first_points", &expected);
    browser.wait_for("0 of 100 still playing");
}

#[test]
fn jumping_seed_counts_undo_and_the_checking_pass() {
    let (browser, _, _server, site) = desk(3);
    browser.keys("/north 2\u{e007}s30\u{e007}");
    await_saved(
        &browser,
        &site,
        "first_points first_seeds second_seeds",
        &["||", "1|30|18", "||"],
    );
    browser.keys("0u/1\u{e007}5");
    await_saved(&browser, &site, "first_points", &["0.5", "1", ""]);
    browser.press("Checking pass");
    browser.keys("50");
    browser.wait_for("Differs from what is saved");
    await_saved(&browser, &site, "first_points", &["0.5", "1", ""]);
}

#[test]
fn two_desks_see_each_other_and_a_conflict_shows_both_values() {
    let (browser, other, _server, site) = desk(2);
    other
        .submit(&other.get(DESK), "#game-2-1", &[("result", "0-1")])
        .ok();
    browser.wait_for("North 2 wins");
    // This desk stops hearing of changes, as if its network had stalled.
    browser.script("dispatchEvent(new Event('pagehide'))");
    other
        .submit(&other.get(DESK), "#game-1-1", &[("result", "0-1")])
        .ok();
    browser.keys("1");
    browser.wait_for("has already entered 0–1, and you entered 1–0");
    await_saved(&browser, &site, "first_points", &["0", "0"]);
}

#[test]
fn a_save_that_fails_stays_in_sight_and_goes_through_when_the_server_is_back() {
    let (browser, _, server, site) = desk(2);
    let address = server.address.replace("http://", "");
    drop(server);
    browser.keys("1");
    browser.wait_for("the server did not answer");
    let _server = Server::start(site.command(&["serve", "--listen", &address]));
    await_saved(&browser, &site, "first_points", &["1", ""]);
}

#[test]
fn phones_submit_one_key_accepts_and_an_open_page_follows() {
    let (browser, chief, server, _site) = desk(2);
    chief
        .post(
            "/admin/address",
            &[("public-address", "http://hall.example")],
        )
        .ok();
    let slips = chief
        .get("/events/cup/print/round")
        .attributes(".qr", "data-address");
    let phone = Browser::new(
        &server.address,
        Screen {
            phone: true,
            dark: false,
        },
    );
    for slip in &slips[..2] {
        phone.open(&slip.replace("http://hall.example", ""));
        phone.press("South 1 wins");
        phone.fill("[name=moves]", "1. B e 2. D c+2");
        phone.click(".card .primary");
        phone.wait_for("Moves legal");
    }
    phone.open("/events/cup/find?q=north+1");
    phone.wait_for("You move second");
    browser.wait_for("both players agree: 1");
    browser.keys("a");
    phone.wait_for("Result: 1–0");
}
