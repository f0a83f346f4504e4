//! Changing an event's settings.

use serde_json::{Value, json};

use crate::hall::{EVENT, Hall};

fn described(hall: &Hall) -> Value {
    hall.chief.get(&format!("/api/v1{EVENT}")).value()
}

#[test]
fn a_played_round_keeps_its_game() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["1-0", "1-0"]);
    hall.play(2, &["1-0", "1-0"]);
    hall.configure(&[("game", "oware"), ("game", ""), ("game", "kalah")])
        .ok();
    hall.play(3, &["1-0", "1-0"]);
    let games = ["oware", "oware", "oware", "oware", "kalah", "kalah"];
    assert_eq!(hall.export("results", "variant"), games);

    hall.finish();
    let asked = hall.configure(&[("game", "togyzkumalak")]);
    hall.chief
        .submit(&asked, "form.confirm", &[])
        .expect(409, "Reason");
    assert_eq!(hall.export("results", "variant"), games);
    hall.confirm(asked);
    assert_eq!(hall.export("results", "variant"), ["togyzkumalak"; 6]);
}

#[test]
fn the_bye_and_the_tie_breaks_follow_the_format_and_the_game() {
    let hall = Hall::new(3, &[("format", "round-robin")]);
    let olympiads = described(&hall)["tiebreaks"].clone();
    hall.configure(&[("format", "swiss"), ("rounds", "2")]).ok();
    assert_eq!(described(&hall)["points"]["bye"], json!(1.0));
    hall.configure(&[("win", "3")]).ok();
    assert_eq!(described(&hall)["points"]["bye"], json!(3.0));
    hall.configure(&[("game", "kalah")]).ok();
    assert_ne!(described(&hall)["tiebreaks"], olympiads);
    assert_eq!(described(&hall)["tiebreaks"][0], "BH-C1");
}

#[test]
fn an_old_tab_saves_only_what_was_changed_in_it() {
    let hall = Hall::new(4, &[]);
    let old_tab = hall.page("/settings");
    hall.configure(&[("public", ""), ("rounds", "7")]).ok();
    hall.chief
        .submit(&old_tab, "main form", &[("round-minutes", "40")])
        .ok();
    hall.public("").expect(404, "");
    assert_eq!(
        hall.page("/settings")
            .attributes("[name=rounds], [name=round-minutes]", "value"),
        ["7", "40"]
    );

    let clash = hall.chief.submit(&old_tab, "main form", &[("rounds", "4")]);
    let clash = clash.expect(409, "has been changed meanwhile to 7. You typed 4");
    hall.chief.submit(&clash, "main form", &[]).ok();
    assert_eq!(
        hall.page("/settings").attributes("[name=rounds]", "value"),
        ["4"]
    );
    hall.public("").expect(404, "");
}

#[test]
fn settings_that_make_no_sense_are_refused() {
    let hall = Hall::new(4, &[("format", "round-robin")]);
    hall.configure(&[("draw", "0.75")])
        .expect(422, "Two draws cannot be worth more");
    hall.configure(&[("tiebreaks", "BH")])
        .expect(422, "Buchholz cannot part anyone");
}

#[test]
fn new_points_show_the_places_that_move() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["1-0", "1/2-1/2"]);
    let before = hall.standings();
    let asked = hall.configure(&[("draw", "0")]);
    assert!(
        asked
            .texts(".consequences")
            .concat()
            .contains("Place Camila 4 → ")
    );
    assert_eq!(hall.standings(), before);
    hall.confirm(asked);
    assert_ne!(hall.standings(), before);
}

#[test]
fn an_old_tab_of_a_player_or_a_festival_undoes_nothing() {
    let hall = Hall::new(2, &[]);
    hall.chief
        .post(
            "/festivals/new",
            &[("title", "Games"), ("starts", "2026-08-22")],
        )
        .ok();
    hall.configure(&[("festival", "1")]).ok();
    for (path, first, second) in [
        (
            "/players/1/edit",
            ("club", "Invented Club"),
            ("birth-year", "1990"),
        ),
        (
            "/festivals/games/settings",
            ("junior-up-to", "18"),
            ("weight.1", "110"),
        ),
    ] {
        let old_tab = hall.chief.get(path);
        hall.chief
            .submit(&old_tab, "form:has([name=seen])", &[first])
            .ok();
        hall.chief
            .submit(&old_tab, "form:has([name=seen])", &[second])
            .ok();
        hall.chief
            .submit(&old_tab, "form:has([name=seen])", &[(second.0, "120")])
            .expect(409, "changed meanwhile");
        for (name, value) in [first, second] {
            assert_eq!(
                hall.chief
                    .get(path)
                    .attributes(&format!("[name='{name}']"), "value"),
                [value]
            );
        }
    }
}
