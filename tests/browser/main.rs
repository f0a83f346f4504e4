//! The site in Chromium, as arbiters and players use it. Needs `chromedriver`, and axe-core's `axe.min.js`:
//! `MANCALA_ARBITER_AXE=FILE cargo test --test browser -- --test-threads 1`

#[expect(dead_code, reason = "shared with the screenshots")]
#[path = "../support/chromium.rs"]
mod chromium;
#[expect(dead_code, reason = "shared with the other suites")]
#[path = "../support/client.rs"]
mod client;
#[expect(dead_code, reason = "shared with the other suites")]
#[path = "../support/site.rs"]
mod site;

mod accessibility;
mod desk;
mod tournament;
