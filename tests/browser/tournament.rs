use crate::chromium::{Browser, Screen};
use crate::client::PASSWORD;
use crate::site::Site;

#[test]
fn eleven_players_and_five_rounds_from_first_start_to_the_medal_table() {
    let site = Site::new();
    let server = site.serve();
    let browser = Browser::new(&server.address, Screen::default());
    browser.open(&server.printed_after(&format!("link: {}", server.address)));
    browser.fill("[name=login]", "Chief");
    browser.fill("[name=new-password]", PASSWORD);
    browser.press("Create account");

    // Seven clicks and fields lead from here to a published round.
    browser.press("New event");
    browser.fill("[name=name]", "Invented Open");
    browser.press("Create event");
    let countries = ["GHA", "KAZ", "CZE"].iter().cycle();
    browser.fill(
        "[name=list]",
        &(1..=11)
            .zip(countries)
            .map(|(number, country)| format!("Invented {number}, {country}, {}\n", 2000 - number))
            .collect::<String>(),
    );
    browser.press("Add");
    for round in 1..=5 {
        browser.press(&format!("Pair round {round}"));
        browser.press("Publish");
        browser.wait_for("5 of 5 still playing");
        browser.keys("10511");
        browser.wait_for("Every result is in");
    }
    browser.press("Finish the event");
    browser.press("Finish and award the medals");
    browser.wait_for("its medals are awarded");
    let champion =
        browser.script("return document.querySelector('.podium small').textContent.trim()");

    browser.click("nav a[href='/medals']");
    browser.wait_for("Medal table");
    assert_eq!(
        browser.script("return document.querySelector('tbody th').textContent.trim()"),
        champion
    );
    let standings = site.export(&["standings", "--event", "invented-open"], "points");
    assert_eq!(
        standings
            .iter()
            .map(|points| points.parse::<f64>().unwrap())
            .sum::<f64>(),
        30.0
    );
    assert_eq!(
        site.export(&["ratings", "--game", "oware"], "name").len(),
        11
    );
}

#[test]
fn a_record_is_clicked_in_undone_and_stepped_through_by_keys() {
    let site = Site::new();
    let server = site.serve();
    let browser = Browser::new(&server.address, Screen::default());
    browser.open("/games/oware");
    browser.click("#pit-2");
    browser.wait_for("1 / 1");
    browser.keys("541\u{e003}3");
    browser.until("moves", || {
        Some(()).filter(|()| {
            browser.script("return document.querySelector('[name=moves]').value")
                == "1. B e 2. D c+2"
        })
    });
    browser.keys("\u{e012}\u{e012}");
    browser.wait_for("2 / 4");
}
