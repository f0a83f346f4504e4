//! Characters that cannot be seen.

use std::io::{Cursor, Read};

use mancala_arbiter::domain::name;
use proptest::prelude::*;

use crate::client::Client;
use crate::files::seeded;
use crate::hall::{EVENT, Hall};

const INVISIBLE: [&str; 7] = [
    "\u{200b}",
    "\u{ffff}",
    "\u{200d}\u{200c}",
    "\u{3164}",
    "\u{2800}",
    "\u{202e} \u{ad}",
    "\u{1}",
];

#[test]
fn a_name_with_nothing_to_see_is_refused_by_every_way_in() {
    let hall = Hall::new(2, &[]);
    let token = hall
        .site
        .run(&["token", "create", "script", "--role", "organiser"]);
    let api = Client::with_token(&hall.server.address, &token);
    for name in INVISIBLE {
        assert_eq!(hall.post("/entries", &[("name", name)]).status, 422);
        hall.enter(&format!("Zed\n{name}; Red Club"))
            .expect(422, "visible");
        let sent = serde_json::json!([{ "name": name }]);
        api.json("POST", &format!("/api/v1{EVENT}/entrants"), &sent)
            .expect(422, "visible");
        for page in [hall.page("/entries/1"), hall.chief.get("/players/1/edit")] {
            assert_eq!(
                hall.chief
                    .submit(&page, "form.card", &[("name", name)])
                    .status,
                422
            );
        }
        for file in [
            format!("Round,First,Second,Result\n1,Әсел,{name},1-0"),
            format!("Club,Name\nКрасный,{name}\nBlue,Kofi"),
        ] {
            let refused = hall.site.run_on(file, &["import", "-", "--event", "Cup"]);
            assert!(
                refused.status == 2 && refused.stderr.contains("no visible character"),
                "{refused:?}"
            );
        }
    }
    assert_eq!(hall.export("entrants", "name"), ["Ama", "Baraka"]);
}

#[test]
fn joiners_are_kept_where_a_script_needs_them_and_make_no_second_person_elsewhere() {
    let hall = Hall::new(1, &[]);
    let joined = ["علی\u{200c}رضا", "രാമന്\u{200d}", "葛\u{e0100}例"];
    hall.enter(&joined.join("\n")).ok();
    hall.enter("\u{feff}A\u{200b}ma\u{200d}\u{ffff}").ok();
    let mut names = hall.export("entrants", "name");
    names.sort();
    assert_eq!(names, [&["Ama"], &joined[..]].concat());
    hall.site.import(
        hall.public("/entrants?format=xlsx").bytes,
        &["--event", "Again"],
    );
    assert_eq!(hall.visitor.get("/players").texts("tbody th").len(), 4);
}

#[test]
fn names_that_are_already_stored_export_with_their_games() {
    let hall = Hall::new(2, &[("rounds", "1")]);
    hall.play(1, &["1-0"]);
    hall.finish();
    let Hall { site, server, .. } = hall;
    drop(server);
    for table in ["entrants", "players"] {
        let spoil = format!(
            "UPDATE {table} SET name = '\u{200b}' WHERE id = 1;
             UPDATE {table} SET name = 'Bara\u{ffff}ka', club = 'Red\u{fffe}' WHERE id = 2"
        );
        site.connect().batch_execute(&spoil).unwrap();
    }
    site.connect()
        .batch_execute(
            "UPDATE spellings SET name = (SELECT name FROM players WHERE id = player_id)",
        )
        .unwrap();
    let server = site.serve();
    let visitor = Client::visitor(&server.address);
    assert_eq!(visitor.get("/players").texts("tbody th"), ["#1", "Baraka"]);
    assert_eq!(
        site.export(&["medals", "--by", "player"], "name"),
        ["#1", "Baraka"]
    );
    let xml = visitor.get(&format!("{EVENT}/export/swiss-manager")).body;
    assert!(
        xml.contains("\"Baraka\"") && xml.contains("Club=\"Red\""),
        "{xml}"
    );

    let export = ["export", "results", "--event", "invented-open", "--xlsx"];
    let workbook = site.command(&export).output().unwrap().stdout;
    let mut zip = zip::ZipArchive::new(Cursor::new(&workbook)).unwrap();
    let mut strings = String::new();
    zip.by_name("xl/sharedStrings.xml")
        .unwrap()
        .read_to_string(&mut strings)
        .unwrap();
    assert!(strings.contains("<t>Red</t>"), "{strings}");
    let elsewhere = crate::site::Site::new();
    let slug = elsewhere.import(&workbook, &[]);
    assert_eq!(
        elsewhere.export(&["results", "--event", &slug], "first second kind"),
        ["#1|Baraka|played"]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_tidy_name_stays_as_it_is(text in "[aя \t\u{1}\u{200b}-\u{200f}\u{fe0f}\u{2800}\u{fffe}]{0,8}") {
        let tidy = name::tidy(&text);
        prop_assert_eq!(&name::tidy(&tidy), &tidy);
        prop_assert_eq!(tidy.is_empty(), !text.contains(['a', 'я']));
    }
}
