//! What becomes of a merged record's address, and of a removed event that had both records.

use crate::hall::Hall;
use crate::ratings::play;

fn merge(hall: &Hall, gone: &str, kept: &str) {
    hall.chief
        .post(&format!("/players/{kept}/merge"), &[("player", gone)])
        .ok();
}

/// Record 2, Amma, has been merged into record 1, Ama. They once met in an event that is now removed.
fn merged_despite_a_removed_event() -> Hall {
    let hall = Hall::empty();
    play(&hall.site, "Mistake", "2026-03-01", "Ama", "Amma");
    play(&hall.site, "Cup", "2026-04-01", "Amma", "Baraka");
    hall.chief
        .post("/events/mistake/remove", &[("reason", "A trial")])
        .ok();
    hall.chief
        .get("/players/1/merge?player=2")
        .expect(200, "becomes a separate player");
    merge(&hall, "2", "1");
    hall
}

fn register(hall: &Hall) -> Vec<String> {
    hall.chief.get("/players").texts("tbody th a")
}

#[test]
fn the_old_address_leads_to_the_player_through_any_number_of_merges() {
    let hall = Hall::empty();
    hall.site.import(
        "Event,Medal,Name\nOne,gold,Ama\nTwo,gold,Amma\nThree,gold,Ammah",
        &[],
    );
    merge(&hall, "3", "2");
    merge(&hall, "2", "1");
    assert_eq!(
        hall.visitor.get("/players/3?list=oware").ok().path,
        "/players/1?list=oware"
    );
    let moved = hall
        .visitor
        .try_send("GET", "/api/v1/players/2", "", b"")
        .unwrap();
    assert_eq!(moved.status, 301);
    assert_eq!(moved.headers["location"], "/api/v1/players/1");
    assert_eq!(hall.visitor.get("/players/4").status, 404);
}

#[test]
fn a_restored_event_keeps_its_two_entrants_as_two_players() {
    let hall = merged_despite_a_removed_event();
    assert_eq!(register(&hall), ["Ama", "Baraka"]);
    assert_eq!(hall.site.run(&["check"]), "");
    hall.chief.post("/events/mistake/restore", &[("", "")]).ok();
    assert_eq!(register(&hall), ["Ama", "Amma", "Baraka"]);
    assert_eq!(
        hall.site
            .export(&["results", "--event", "mistake"], "first_id second_id"),
        ["1|4"]
    );
    assert_eq!(hall.visitor.get("/players/2").path, "/players/1");
    assert_eq!(hall.site.run(&["check"]), "");
}

#[test]
fn an_erasure_reaches_the_entry_left_in_a_removed_event() {
    let hall = merged_despite_a_removed_event();
    hall.chief.post("/players/1/erase", &[("sure", "on")]).ok();
    assert_eq!(
        hall.site
            .export(&["entrants", "--event", "mistake"], "name"),
        ["#1", "#2"]
    );
    assert!(
        !hall
            .chief
            .get("/events/mistake/history")
            .ok()
            .body
            .contains("Amma")
    );
}
