//! An arbiter's rulings, through the pages.

use crate::hall::Hall;

/// Ama beats everyone, Baraka the other two, and Camila beats Dana.
fn round_robin(settings: &[(&str, &str)]) -> Hall {
    let hall = Hall::new(4, &[&[("format", "round-robin")], settings].concat());
    for round in 1..=3 {
        play_by_seeding(&hall, round);
    }
    hall
}

fn play_by_seeding(hall: &Hall, round: u16) {
    hall.play(round, &[]);
    for row in hall.export("results", "round board first second kind") {
        if let [_, board, first, second, "pending"] = row.split('|').collect::<Vec<_>>()[..] {
            let result = if first < second { "1-0" } else { "0-1" };
            hall.result(round, board.parse().unwrap(), result).ok();
        }
    }
}

fn tick_junior(hall: &Hall, entrant: u32) -> crate::client::Answer {
    let page = hall.page(&format!("/entries/{entrant}"));
    hall.chief
        .submit(&page, "form:has([name=seen])", &[("category", "junior")])
}

#[test]
fn every_medal_passes_down_from_a_guest_or_a_ruling() {
    for (ruling, mark) in [
        (("guest", "on"), "Guest"),
        (("medal-ruling", "no-medal"), "Ruled: No medal"),
    ] {
        let hall = round_robin(&[("category", "junior")]);
        tick_junior(&hall, 1).ok();
        tick_junior(&hall, 4).ok();
        hall.finish();
        hall.confirm(hall.rule_on(1, ruling));
        assert_eq!(
            hall.podium(),
            "Gold Baraka, Silver Camila, Bronze Dana, Gold Dana"
        );
        assert_eq!(hall.standings()[0], format!("1 Ama {mark} 3"));
        hall.confirm(tick_junior(&hall, 3));
        assert!(hall.podium().ends_with("Gold Camila, Silver Dana"));
        assert_eq!(hall.site.run(&["check"]), "");
    }
}

#[test]
fn someone_expelled_is_unplaced_and_their_opponents_keep_their_points() {
    let hall = round_robin(&[]);
    hall.confirm(hall.rule_on(2, ("expelled", "on")));
    hall.finish();
    assert_eq!(
        hall.standings(),
        ["1 Ama 3", "2 Camila 1", "3 Dana 0", "– Baraka Expelled 2"]
    );
    assert_eq!(hall.podium(), "Gold Ama, Silver Camila, Bronze Dana");
}

#[test]
fn penalties_and_adjustments_count_in_the_totals() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &[]);
    hall.correct(1, 1, "1/2-0").ok();
    hall.correct(1, 2, "0-0").ok();
    hall.confirm(hall.rule_on(2, ("adjustment", "1,5")));
    assert_eq!(
        hall.standings()[..2],
        ["1 Baraka +1½ by ruling 1½", "2 Ama ½"]
    );
    hall.page("/history").expect(200, "Invented reason");
    // They have met, so they do not meet again.
    hall.play(2, &[]);
    let mut pairs = hall.export("results", "first second");
    pairs.retain(|pair| pair.contains("Ama") && pair.contains("Camila"));
    assert_eq!(pairs.len(), 1);
}

#[test]
fn the_games_of_an_early_leaver_count_for_nobody_unless_the_event_says_so() {
    for (annuls, leader) in [("on", "1 Ama 2"), ("", "1 Ama 3")] {
        let hall = Hall::new(
            4,
            &[("format", "round-robin"), ("annul-early-leavers", annuls)],
        );
        play_by_seeding(&hall, 1);
        let left = hall.post(
            "/attendance",
            &[("entrant", "4"), ("attendance", "withdraw")],
        );
        if annuls == "on" {
            hall.confirm(left);
        }
        play_by_seeding(&hall, 2);
        play_by_seeding(&hall, 3);
        hall.finish();
        assert_eq!(hall.standings()[0], leader);
        hall.public("/rounds/1").expect(200, "Dana");
        hall.visitor.get("/ratings").expect(200, "Dana 19");
    }
}

#[test]
fn swapped_sides_leave_the_winner_and_seeds_with_the_people() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    hall.result_as(
        &hall.chief,
        (1, 1),
        &[("first-seeds", "30"), ("second-seeds", "18")],
    )
    .ok();
    let page = hall.page("/rounds/1/boards/1/games/1/result");
    for _ in 0..2 {
        hall.chief.submit(&page, "form[action$='/sides']", &[]).ok();
    }
    assert_eq!(
        hall.export("results", "first second first_points first_seeds"),
        ["Baraka|Ama|0|18"]
    );
}

#[test]
fn a_play_off_or_a_lot_settles_a_shared_place() {
    let hall = Hall::new(2, &[("rounds", "1")]);
    hall.play(1, &["1/2-1/2"]);
    let settle = |typed: &[(&str, &str)]| {
        let typed = [typed, &[("reason", "Invented reason")]].concat();
        hall.chief
            .submit(&hall.page("/rulings"), "form[action$='/ties']", &typed)
    };
    hall.confirm(settle(&[("by", "lot")]));
    let drawn = hall.standings();
    hall.confirm(settle(&[("by", "sharing")]));
    assert_eq!(hall.standings(), ["1= Ama ½", "1= Baraka ½"]);
    hall.confirm(settle(&[("by", "lot")]));
    assert_eq!(hall.standings(), drawn);
    assert!(drawn[1].starts_with("2 ") && drawn[1].contains("By lot"));

    hall.confirm(settle(&[("by", "sharing")]));
    hall.finish();
    hall.confirm(settle(&[
        ("by", "play-off"),
        ("play-off-place", "2"),
        ("play-off-place", "1"),
    ]));
    assert_eq!(hall.podium(), "Gold Baraka, Silver Ama");
}

#[test]
fn a_newcomer_starts_from_the_rating_chosen_at_the_finish() {
    let hall = Hall::new(2, &[("rounds", "1")]);
    hall.play(1, &["1/2-1/2"]);
    let page = hall.page("/finish");
    assert_eq!(
        page.attributes("#starting-ratings input", "value"),
        ["2000", "1999"]
    );
    hall.chief
        .submit(
            &page,
            "form[action$='/finish']",
            &[("starting-rating-2", "2000")],
        )
        .ok();
    assert_eq!(hall.site.export(&["ratings"], "rating"), ["2000", "2000"]);
}

#[test]
fn undo_is_refused_once_the_sides_have_been_swapped() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &["1-0"]);
    let earlier = hall
        .page("/rounds/1/desk")
        .attributes("#game-1-1 [name=seen]", "value")
        .concat();
    hall.result(1, 1, "1/2-1/2").ok();
    hall.chief
        .submit(
            &hall.page("/rounds/1/boards/1/games/1/result"),
            "form[action$='/sides']",
            &[],
        )
        .ok();
    hall.result_as(&hall.chief, (1, 1), &[("undo", &earlier)])
        .expect(409, "");
    assert_eq!(hall.export("results", "first_points"), ["0.5"]);
}

#[test]
fn results_from_phones_follow_the_people_and_need_a_reason_once_the_round_is_over() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &[]);
    for slip in &hall.slips(1)[..2] {
        hall.visitor.post(slip, &[("result", "1-0")]).ok();
    }
    hall.chief
        .submit(
            &hall.page("/rounds/1/boards/1/games/1/result"),
            "form[action$='/sides']",
            &[],
        )
        .ok();
    hall.page("/submissions")
        .expect(200, "Both agree")
        .expect(200, "0–1");

    hall.result(1, 1, "1-0").ok();
    hall.result(1, 2, "1-0").ok();
    hall.play(2, &[]);
    hall.chief
        .submit(
            &hall.page("/submissions"),
            "form.card",
            &[("side", "first")],
        )
        .expect(422, "Round 1 is over");
}

#[test]
fn the_next_round_shows_adjusted_points_and_forgets_a_lot() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["1-0", "1-0"]);
    let lot = [("by", "lot"), ("reason", "Invented reason")];
    hall.confirm(
        hall.chief
            .submit(&hall.page("/rulings"), "form[action$='/ties']", &lot),
    );
    hall.confirm(hall.rule_on(3, ("adjustment", "0.5")));
    assert!(
        hall.draft(2)
            .texts(".draft td")
            .contains(&"Camila (½)".to_owned())
    );
    hall.play(2, &[]);
    assert!(!hall.standings().concat().contains("By lot"));
}

#[test]
fn finishing_awards_only_the_medals_that_its_page_showed() {
    let hall = Hall::new(2, &[("rounds", "2")]);
    hall.play(1, &["1-0"]);
    let old_tab = hall.page("/finish");
    hall.result(1, 1, "0-1").ok();
    let again = hall
        .chief
        .submit(&old_tab, "form[action$='/finish']", &[])
        .expect(409, "The event has changed");
    hall.chief
        .submit(&again, "form[action$='/finish']", &[])
        .ok();
    assert_eq!(hall.podium(), "Gold Baraka, Silver Ama");

    hall.reopen();
    hall.enter("Camila; 2409\nDana").ok();
    hall.play(2, &["1-0", "1-0"]);
    assert_eq!(
        hall.page("/finish")
            .attributes("#starting-rating-3", "value"),
        ["2409"]
    );
}

#[test]
fn a_lot_parts_only_those_whom_a_play_off_left_level() {
    for winner in 0..3 {
        let hall = Hall::new(6, &[("rounds", "1")]);
        hall.play(1, &["1-0", "1-0", "1-0"]);
        let settle = |typed: &[(&str, &str)]| {
            let typed = [typed, &[("reason", "Invented reason")]].concat();
            hall.confirm(hall.chief.submit(
                &hall.page("/rulings"),
                "form[action$='/ties']",
                &typed,
            ));
        };
        let places =
            [0, 1, 2].map(|player| ("play-off-place", if player == winner { "1" } else { "2" }));
        settle(&[&places[..], &[("by", "play-off")]].concat());
        let first = hall.standings().remove(0);
        settle(&[("by", "lot")]);
        assert_eq!(hall.standings()[0], first);
        assert!(hall.standings()[2].starts_with("3 "));
    }
}

#[test]
fn results_that_state_no_tie_breaks_keep_the_olympiads() {
    let hall = Hall::empty();
    for (event, system, first) in [
        ("old", "swiss rounds=1", "H2H"),
        ("later", "swiss rounds=1 tiebreaks=usual", "BH-C1"),
    ] {
        let file =
            format!("round,variant,first,second,result,system\n1,kalah,Ama,Kofi,1-0,{system}");
        hall.site.import(file, &["--event", event]);
        assert_eq!(
            hall.chief.get(&format!("/api/v1/events/{event}")).value()["tiebreaks"][0],
            first
        );
    }
}

#[test]
fn someone_expelled_before_a_fixed_draw_stays_out_of_it() {
    let hall = Hall::new(3, &[("format", "round-robin")]);
    hall.rule_on(3, ("expelled", "on")).ok();
    hall.play(1, &["1-0"]);
    hall.rule_on(3, ("expelled", "")).ok();
    assert_eq!(hall.standings()[2], "– Camila Withdrawn 0");
}
