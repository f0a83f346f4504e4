//! Photographs the demonstration for the README: `cargo test --test screenshots`.

#[expect(dead_code, reason = "shared with the browser tests")]
#[path = "../support/chromium.rs"]
mod chromium;
#[expect(dead_code, reason = "shared with the other suites")]
#[path = "../support/site.rs"]
mod site;

use chromium::{Browser, Screen};
use site::{Server, Site};

fn main() {
    let site = Site::on_sqlite();
    let server = Server::start(site.command(&["demo", "--listen", "127.0.0.1:0"]));
    let save = |browser: &Browser, name: &str| {
        std::fs::write(
            format!("{}/docs/{name}.png", env!("CARGO_MANIFEST_DIR")),
            browser.picture(),
        )
        .unwrap()
    };
    let phone = Browser::new(
        &server.address,
        Screen {
            phone: true,
            dark: false,
        },
    );
    phone.open("/");
    let event = phone
        .script("return document.querySelector('.card h3 a').pathname")
        .as_str()
        .unwrap()
        .to_owned();
    phone.open(&format!("{event}/standings"));
    save(&phone, "phone");
    let desktop = Browser::new(&server.address, Screen::default());
    desktop.sign_in("demo", &server.printed_after("password "));
    for (path, top, name) in [
        ("/rounds/3/desk", "#desk-round", "desk"),
        ("/rounds/3/boards/2/games/1/record", ".verdict", "record"),
    ] {
        desktop.open(&format!("{event}{path}"));
        desktop.script(&format!(
            "scrollBy(0, document.querySelector('{top}').getBoundingClientRect().top - 16)"
        ));
        save(&desktop, name);
    }
}
