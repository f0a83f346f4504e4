//! A site in which the first release let an arbiter save what makes no sense.

use itertools::Itertools;
use mancala_arbiter::app::site::events;

use crate::client::{Client, PASSWORD};
use crate::model::laws;
use crate::site::Site;

/// Made with that release's own program. Never edit the dump.
const DUMP: &str = include_str!("../stored/faulty.sql");
/// Each event's address and, after a tab, the standings that it showed.
const ANNOUNCED: &str = include_str!("../stored/faulty.txt");
/// What `check` says of each.
const FAULTS: [(&str, &str); 12] = [
    ("three-bronzes", "does not seat the two players"),
    ("two-silvers", "does not seat the two players"),
    ("absent-bronze", "The placing of Dana Example"),
    ("double-forfeit", "The placing of Ama Example"),
    ("needless-play-off", "after its match was decided"),
    ("bye-and-forfeit", "both a table and a bye"),
    ("checked-in-late", "has checked in, but is withdrawn"),
    ("outside-the-draw", "is not in the draw"),
    ("second-bye", "to more than one player"),
    ("withdrawn-with-a-bye", "has a bye booked for round 3"),
    ("entered-after-the-end", "The placing of Elif Example"),
    ("no-gold", "The placing of Baraka Example"),
];

/// On whichever database the suite runs on.
fn faulty_site() -> Site {
    let (laptop, site) = (Site::on_sqlite(), Site::new());
    laptop.connect().batch_execute(DUMP).unwrap();
    site.run(&["restore", &laptop.database]);
    site
}

#[test]
fn nothing_announced_changes_by_itself() {
    let site = faulty_site();
    for (event, standings) in ANNOUNCED.lines().filter_map(|line| line.split_once('\t')) {
        let rows = site.export(&["standings", "--event", event], "rank name points");
        let rows = rows.iter().map(|row| row.replace('|', " "));
        assert_eq!(
            rows.sorted().collect_vec(),
            standings.split(" | ").sorted().collect_vec(),
            "{event}"
        );
    }
    let medals = site.export(&["medals", "--by", "player"], "gold silver bronze");
    assert_eq!(
        medals,
        ["3|0|0", "1|3|1", "1|3|1", "0|4|2", "0|0|1", "0|0|1"]
    );
}

#[test]
fn the_model_refuses_what_that_release_saved() {
    let site = faulty_site();
    let console = site.console();
    for (event, _) in FAULTS {
        let verdict = laws::of_a_state(&events::view(&console, event).unwrap().event);
        assert!(verdict.is_err(), "{event}");
    }
}

#[test]
fn check_names_each_fault_and_an_organiser_can_put_it_right() {
    let site = faulty_site();
    let found = site.run_on("", &["check"]).stdout;
    let server = site.serve();
    let chief = Client::visitor(&server.address);
    chief.sign_in("Chief", PASSWORD).ok();
    let console = site.console();
    for (event, fault) in FAULTS {
        assert!(
            found
                .lines()
                .any(|line| line.contains(event) && line.contains(fault)),
            "{event}: {found}"
        );
        let page = chief.get(&format!("/events/{event}")).expect(200, fault);
        let mut answer = chief.submit(&page, "#faults", &[]);
        if answer.status == 409 {
            answer = chief.submit(&answer, "form.confirm", &[("reason", "Invented reason")]);
        }
        assert_eq!(answer.ok().texts("#faults"), [""; 0], "{event}");
        laws::of_a_state(&events::view(&console, event).unwrap().event).expect(event);
    }
    assert_eq!(site.run(&["check"]), "");
}
