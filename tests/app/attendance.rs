//! Who is paired, who has a bye, and who is placed.

use crate::hall::{EVENT, Hall};

fn book(hall: &Hall, entrant: &str, round: &str) -> crate::client::Answer {
    hall.post(
        "/attendance",
        &[
            ("entrant", entrant),
            ("attendance", "half-bye"),
            ("bye-round", round),
        ],
    )
}

#[test]
fn a_fixed_draw_has_no_half_point_bye() {
    for format in ["round-robin", "knock-out"] {
        let hall = Hall::new(4, &[("format", format)]);
        book(&hall, "1", "1").expect(422, "This format has no such bye");
    }
}

#[test]
fn a_latecomer_who_is_ticked_is_paired() {
    let hall = Hall::new(6, &[]);
    let tick = |entrant: &str| {
        hall.post(
            "/entries/check-in",
            &[("entrant", entrant), ("present", "on")],
        )
        .ok()
    };
    drop(["1", "2", "3", "4"].map(tick));
    hall.post("/entries/close-check-in", &[]).ok();
    drop(["5", "6"].map(tick));
    assert_eq!(hall.draft(1).texts(".draft tbody th"), ["1", "2", "3"]);
}

#[test]
fn someone_outside_a_fixed_draw_cannot_be_brought_back() {
    let hall = Hall::new(5, &[("format", "round-robin")]);
    hall.attend(5, "withdraw");
    hall.play(1, &["1-0", "1-0"]);
    hall.post("/attendance", &[("entrant", "5"), ("attendance", "return")])
        .expect(422, "Elif was not there when the draw was made");
}

#[test]
fn a_round_gives_one_bye_and_it_can_be_corrected() {
    let hall = Hall::new(5, &[]);
    hall.play(1, &["1-0"]);
    hall.enter("Femi").ok();
    hall.post(
        "/pairing/seat",
        &[("round", "1"), ("seat-first", "6"), ("seat-second", "")],
    )
    .expect(422, "");
    let bye = |entrant: &str, was: &str, wanted: &str| {
        hall.post(
            "/pairing/bye",
            &[
                ("round", "1"),
                ("entrant", entrant),
                ("bye-was", was),
                ("bye", wanted),
            ],
        )
    };
    bye("6", "", "bye").expect(422, "Elif has this round’s bye");
    hall.confirm(bye("5", "bye", "half-bye"));
    bye("5", "bye", "absent").expect(409, "This bye has been changed meanwhile");
    assert!(
        hall.standings().contains(&"2 Elif ½".to_owned()),
        "{:?}",
        hall.standings()
    );
}

#[test]
fn someone_who_has_left_or_never_came_scores_nothing() {
    let hall = Hall::new(4, &[("rounds", "2"), ("missed-round", "0.5")]);
    hall.play(1, &["1-0", "1-0"]);
    book(&hall, "3", "2").ok();
    hall.attend(3, "withdraw");
    hall.play(2, &["1-0"]);
    hall.enter("Elif").expect(422, "The last round is over");
    assert_eq!(hall.standings()[3], "4 Camila Withdrawn 0");

    let hall = Hall::new(4, &[("missed-round", "0.5")]);
    hall.play(1, &["1-0", "1/2-1/2"]);
    hall.enter("Elif").ok();
    hall.finish();
    assert_eq!(hall.standings()[4], "– Elif ½");
    assert!(!hall.podium().contains("Elif"));
}

#[test]
fn a_round_typed_by_hand_survives_being_taken_back() {
    let hall = Hall::new(4, &[]);
    let typed = hall.chief.submit(
        &hall.page("/pairing"),
        "#by-hand form",
        &[("boards", "1 2\n3 4")],
    );
    let typed = typed.expect(200, "The engine would have paired these instead");
    hall.publish(&typed);
    let taken_back = hall.post("/pairing/take-back", &[("round", "1")]).ok();
    assert!(!taken_back.body.contains("have changed since"));
    hall.draft(1).expect(409, "Ama – Baraka; Camila – Dana");
    hall.publish(&hall.page("/pairing"));
    assert_eq!(hall.export("results", "first"), ["Ama", "Camila"]);
}

#[test]
fn start_numbers_mean_what_the_page_showed() {
    let hall = Hall::new(4, &[]);
    let old_tab = hall.page("/pairing");
    hall.enter("Elif; 2400\nFemi; 2300").ok();
    hall.chief
        .submit(&old_tab, "#by-hand form", &[("boards", "1 2\n3 4")])
        .expect(409, "The start numbers have changed");

    hall.play(1, &["1-0", "1-0", "1-0"]);
    let before = hall.export("entrants", "number name");
    hall.enter("Giulia; 2500").ok();
    assert_eq!(
        hall.export("entrants", "number name"),
        [before, vec!["7|Giulia".to_owned()]].concat()
    );
}

#[test]
fn a_strike_off_sent_again_spares_the_next_person() {
    let hall = Hall::new(3, &[]);
    hall.post("/entries/3/delete", &[]).ok();
    hall.enter("Dana").ok();
    hall.post("/entries/3/delete", &[]);
    assert_eq!(hall.export("entrants", "name"), ["Ama", "Baraka", "Dana"]);
}

#[test]
fn a_new_person_is_new_whatever_their_name_and_only_once() {
    let hall = Hall::empty();
    hall.create(&[]);
    let namesake = [("name", "Ama"), ("country", "GHA"), ("namesake", "on")];
    for _ in 0..2 {
        let page = hall.chief.get(&format!("{EVENT}/entries"));
        for _ in 0..2 {
            hall.chief
                .submit(&page, "form:has([name=namesake])", &namesake)
                .ok();
        }
    }
    assert_eq!(hall.export("entrants", "name"), ["Ama", "Ama"]);
}

#[test]
fn as_few_clubmates_meet_as_the_round_allows() {
    let hall = Hall::empty();
    hall.create(&[("apart-club", "on")]);
    let entries = "Name,Rating,Club\nAma,2006,North\nBaraka,2005,North\nElif,2004,South\nCamila,2003,North\nDana,2002,North\nFemi,2001,South";
    hall.site.import(entries, &["--event", "Invented Open"]);
    let draft = hall.chief.submit(&hall.draft(1), ".problem form", &[]).ok();
    assert_eq!(draft.texts(".draft tbody th").len(), 3);
    assert_eq!(draft.texts(".draft .breached").len(), 1);
}

#[test]
fn someone_who_never_came_has_no_place() {
    let hall = Hall::new(3, &[("absent", "0.5")]);
    hall.attend(3, "withdraw");
    hall.play(1, &["1-0"]);
    hall.finish();
    assert_eq!(
        hall.standings(),
        ["1 Ama 1", "2 Baraka 0", "– Camila Withdrawn ½"]
    );
}
