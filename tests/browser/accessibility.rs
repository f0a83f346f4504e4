use crate::chromium::{Browser, Screen};
use crate::site::{Server, Site};

/// `@` is the event being played and `%` a finished knock-out.
const PAGES: &str = "/ /events /events/new /import /festivals /festivals/new /ratings /ratings/systems /medals /medals?by=player \
    /medals/honours?series=MSO+Mancala /players /players/12 /players/12/edit /games /games/check /games/oware /games/bao /admin /account \
    /nowhere @ @/rounds/3 @/rounds/3?by=name @/standings @/crosstable @/teams @/entrants @/entrants/1 @/find?q=a @/projector @/entries \
    @/entries/1 @/pairing @/rounds/3/desk @/rounds/2/boards/1/games/1/result @/rounds/3/boards/1/games/1 \
    @/rounds/3/boards/2/games/1/record @/records @/submissions @/print @/print/round @/print/scoresheet @/finish @/settings @/staff \
    @/history % %/bracket %/ratings %/print/certificates";

const SCAN: &str =
    "const found = (await axe.run()).violations.map((fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 90)}`);
    return document.documentElement.scrollWidth > screen.width ? [...found, 'wider than the screen'] : found";

#[test]
fn axe_finds_no_violation_in_light_or_dark_and_nothing_overflows_a_phone() {
    let axe = std::fs::read_to_string(
        std::env::var("MANCALA_ARBITER_AXE").expect("MANCALA_ARBITER_AXE names axe.min.js"),
    )
    .unwrap();
    let site = Site::on_sqlite();
    let server = Server::start(site.command(&["demo", "--listen", "127.0.0.1:0"]));
    let mut faults = Vec::new();
    for (screen, language) in [
        (
            Screen {
                phone: false,
                dark: false,
            },
            "en",
        ),
        (
            Screen {
                phone: true,
                dark: true,
            },
            "ru",
        ),
    ] {
        let browser = Browser::new(&server.address, screen);
        browser.sign_in("demo", &server.printed_after("password "));
        assert_eq!(
            browser.script("return matchMedia('(prefers-color-scheme: dark)').matches"),
            screen.dark
        );
        let playing = browser
            .script("return document.querySelector('.card h3 a').pathname")
            .as_str()
            .unwrap()
            .to_owned();
        browser.open(&format!("/?lang={language}"));
        let scan = if screen.phone {
            SCAN.to_owned()
        } else {
            SCAN.replace("screen.width", "innerWidth")
        };
        for page in PAGES.split_whitespace() {
            browser.open(
                &page
                    .replace('@', &playing)
                    .replace('%', &playing.replace("oware-open", "kalah-cup")),
            );
            let found = browser.script(&format!("{axe}; return (async () => {{ {scan} }})()"));
            faults.extend(
                found
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|fault| format!("{page} ({language}): {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
