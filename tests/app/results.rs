use crate::hall::{EVENT, Hall};

#[test]
fn a_wrong_result_found_after_the_next_round_needs_a_reason_and_names_what_it_affects() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["1-0", "1-0"]);
    hall.play(2, &[]);
    let paired = hall.export("results", "round first second");
    let refused = hall
        .result(1, 1, "0-1")
        .expect(422, "Give a reason")
        .expect(422, "Round 2, Table 1: Dana – Ama")
        .expect(422, "take it back");
    let asked = hall
        .chief
        .submit(
            &refused,
            "form[action$='/result']",
            &[("reason", "Slip read upside down")],
        )
        .expect(409, "Place Camila 3 → 1");
    hall.chief
        .submit(&asked, "form.confirm", &[])
        .expect(200, "Corrected");
    assert_eq!(hall.export("results", "round first second"), paired);
    assert_eq!(
        hall.export("standings", "name points")[..2],
        ["Camila|1", "Dana|1"]
    );
    hall.page("/history").expect(
        200,
        "Chief Result Round 1 Table 1 Ama – Camila 1–0 → 0–1 Slip read upside down",
    );
}

#[test]
fn an_old_error_can_be_corrected_for_ratings_alone() {
    let hall = Hall::new(2, &[("rounds", "1")]);
    hall.play(1, &["1-0"]);
    hall.finish();
    hall.post(
        "/rounds/1/boards/1/games/1/rated-as",
        &[("rated-as", "0-1"), ("reason", "Found a year on")],
    )
    .ok();
    assert_eq!(hall.export("standings", "rank name"), ["1|Ama", "2|Baraka"]);
    assert_eq!(
        hall.site
            .export(&["ratings", "--game", "oware"], "name rating"),
        ["Baraka|2025", "Ama|1974"]
    );
}

#[test]
fn a_stale_desk_is_shown_both_values_unless_they_agree() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &[]);
    let helper = hall.invite("helper", "Second Desk");
    let stale = helper.get(&format!("{EVENT}/rounds/1/desk"));
    hall.result(1, 1, "1-0").ok();
    helper
        .submit(&stale, "#game-1-1", &[("result", "1-0")])
        .ok();
    helper
        .submit(&stale, "#game-1-1", &[("result", "0-1")])
        .expect(409, "Chief has already entered 1–0, and you entered 0–1");
    helper.submit(&stale, "#game-2-1", &[("result", "--")]).ok();
    assert_eq!(
        hall.export("results", "kind first_points second_points"),
        ["played|1|0", "forfeit|0|0"]
    );
}

#[test]
fn undo_adds_to_the_history_and_erases_nothing() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    let saved = hall.result(1, 1, "1/2-1/2").expect(200, "Drawn");
    hall.chief
        .submit(
            &saved,
            "#game-1-1",
            &[("undo", &saved.attributes("[name=undo]", "value")[0])],
        )
        .ok();
    assert_eq!(hall.export("results", "kind"), ["pending"]);
    let history = hall.page("/history").texts(".log li > div");
    assert_eq!(
        history[..2],
        [
            "Result Round 1 Table 1 Ama – Baraka ½–½ → —",
            "Result Round 1 Table 1 Ama – Baraka ½–½"
        ]
    );
}

#[test]
fn seed_counts_may_fall_short_of_the_total_but_not_exceed_it() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    let enter = |result, first, second, ending| {
        hall.result_as(
            &hall.chief,
            (1, 1),
            &[
                ("result", result),
                ("first-seeds", first),
                ("second-seeds", second),
                ("ending", ending),
            ],
        )
    };
    enter("", "30", "19", "").expect(422, "only 48 seeds");
    enter("0-1", "26", "10", "").expect(422, "is a win");
    enter("0-1", "26", "10", "time").ok();
    enter("", "25", "11", "").ok();
    assert_eq!(
        hall.export("results", "first_points first_seeds second_seeds"),
        ["1|25|11"]
    );
}

#[test]
fn the_next_round_waits_for_open_boards_unless_they_have_a_provisional_result() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["1-0"]);
    hall.draft(2)
        .expect(422, "no result yet at these tables: 2");
    hall.result_as(
        &hall.chief,
        (1, 2),
        &[("result", "1/2-1/2"), ("provisional", "on")],
    )
    .ok();
    hall.play(2, &["1-0", "1-0"]);
    hall.public("/rounds/1").expect(200, "provisional");
    hall.post("/finish", &[])
        .expect(422, "no final result at these tables: 2");
    hall.result(1, 2, "0-1").ok();
    hall.finish();
}

#[test]
fn reopening_and_removing_are_logged_and_medals_and_ratings_follow() {
    let hall = Hall::new(2, &[("rounds", "1")]);
    let counted = || {
        (
            hall.site.export(&["medals"], "gold silver"),
            hall.visitor
                .get("/ratings?list=oware")
                .texts("tbody .score"),
        )
    };
    hall.play(1, &["1-0"]);
    hall.finish();
    let awarded = counted();
    assert_eq!(
        awarded,
        (
            vec!["1|1".to_owned()],
            vec!["2026".to_owned(), "1973".to_owned()]
        )
    );
    hall.result(1, 1, "0-1")
        .expect(422, "The event is finished");
    hall.post("/reopen", &[]).expect(422, "Give a reason");
    hall.post("/reopen", &[("reason", "An appeal")]).ok();
    assert_eq!(counted(), Default::default());
    hall.finish();
    hall.post("/remove", &[("reason", "A trial")]).ok();
    assert_eq!(
        (counted(), hall.public("").status),
        (Default::default(), 404)
    );
    hall.post("/restore", &[]).ok();
    assert_eq!(counted(), awarded);
    hall.page("/history")
        .expect(200, "Event reopened An appeal")
        .expect(200, "Event removed A trial");
}

#[test]
fn a_conflict_with_an_imported_result_says_where_it_came_from() {
    let hall = Hall::empty();
    hall.site.import(
        "Round,First,Second,Result\n1,Ama,Baraka,1-0",
        &["--event", "Invented Open"],
    );
    let script = crate::client::Client::with_token(
        &hall.server.address,
        &hall.site.run(&["token", "create", "desk"]),
    );
    let sent = serde_json::json!({"result": "0-1", "previous": null});
    let refused = script.json(
        "PUT",
        "/api/v1/events/invented-open/rounds/1/boards/1/result",
        &sent,
    );
    assert!(
        refused.status == 409 && refused.body.contains("an import has already entered 1–0"),
        "{}",
        refused.body
    );
}

#[test]
fn a_form_sent_twice_does_no_harm() {
    let hall = Hall::empty();
    for _ in 0..2 {
        hall.create(&[]);
        hall.enter("Ama\nBaraka").ok();
    }
    let draft = hall.draft(1);
    hall.publish(&draft);
    hall.publish(&draft);
    assert_eq!(hall.visitor.get("/events").texts(".event-list li").len(), 1);
    assert_eq!(
        hall.export("results", "round first second"),
        ["1|Ama|Baraka"]
    );
}
