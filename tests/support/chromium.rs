//! Headless Chromium, driven through `chromedriver`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --hide-scrollbars --lang=en";
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Browser {
    pub address: String,
    client: Client,
    runtime: Runtime,
    driver: Child,
}

#[derive(Clone, Copy, Default)]
pub struct Screen {
    pub phone: bool,
    pub dark: bool,
}

impl Browser {
    pub fn new(address: &str, screen: Screen) -> Self {
        let mut driver = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("chromedriver is installed");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap);
        let port = lines
            .find_map(|line| {
                Some(
                    line.split_once("successfully on port ")?
                        .1
                        .trim_end_matches('.')
                        .to_owned(),
                )
            })
            .unwrap();
        // Chromium's sandbox refuses to start as root.
        let is_root = Command::new("id")
            .arg("-u")
            .output()
            .is_ok_and(|id| id.stdout == b"0\n");
        let more = [
            is_root.then_some("--no-sandbox"),
            screen
                .dark
                .then_some("--blink-settings=preferredColorScheme=0"),
            Some("--window-size=1200,900"),
        ];
        let mut options = json!({"args": FLAGS.split_whitespace().chain(more.into_iter().flatten()).collect::<Vec<_>>()});
        if screen.phone {
            options["mobileEmulation"] =
                json!({"deviceMetrics": {"width": 390, "height": 760, "pixelRatio": 1}});
        }
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(
            [("goog:chromeOptions".to_owned(), options)]
                .into_iter()
                .collect(),
        );
        let client = runtime
            .block_on(builder.connect(&format!("http://127.0.0.1:{port}")))
            .unwrap();
        Self {
            address: address.to_owned(),
            client,
            runtime,
            driver,
        }
    }

    pub fn open(&self, path: &str) {
        self.runtime
            .block_on(self.client.goto(&format!("{}{path}", self.address)))
            .unwrap();
    }

    pub fn sign_in(&self, name: &str, password: &str) {
        self.open("/sign-in");
        self.fill("[name=login]", name);
        self.fill("[name=password]", password);
        self.press("Sign in");
        self.wait_for("New event");
    }

    /// Runs a function's body in the page, waiting for any promise that it returns.
    pub fn script(&self, body: &str) -> Value {
        self.runtime
            .block_on(self.client.execute(body, Vec::new()))
            .unwrap()
    }

    /// Tries again while a page is loading or swapping its live parts.
    #[track_caller]
    pub fn until<T>(&self, wanted: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(value) = attempt() {
                return value;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "no {wanted} in: {}",
                self.script("return document.body.innerText")
            );
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    fn find(&self, locator: Locator<'_>) -> Option<Element> {
        self.runtime.block_on(self.client.find(locator)).ok()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.until(text, || {
            self.runtime
                .block_on(self.find(Locator::Css("body"))?.text())
                .ok()
                .filter(|shown| shown.contains(text))
        });
    }

    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.until(selector, || {
            self.runtime
                .block_on(self.find(Locator::Css(selector))?.send_keys(text))
                .ok()
        });
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.until(selector, || {
            self.runtime
                .block_on(self.find(Locator::Css(selector))?.click())
                .ok()
        });
    }

    /// Clicks the button, the link or the label with this text.
    #[track_caller]
    pub fn press(&self, text: &str) {
        let path = format!(
            "//main//*[self::button or self::a or self::label][normalize-space()='{text}']"
        );
        self.until(text, || {
            self.runtime
                .block_on(self.find(Locator::XPath(&path))?.click())
                .ok()
        });
    }

    /// To whatever has the focus, with no pause between keys.
    pub fn keys(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.runtime
            .block_on(self.client.perform_actions(
                strokes.fold(KeyActions::new("keys".to_owned()), InputSource::then),
            ))
            .unwrap();
    }

    pub fn picture(&self) -> Vec<u8> {
        self.runtime.block_on(self.client.screenshot()).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
