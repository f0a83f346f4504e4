use crate::hall::Hall;

#[test]
fn a_draft_is_explained_stays_private_and_can_be_taken_back_until_it_has_results() {
    let hall = Hall::new(5, &[]);
    let draft = hall
        .draft(1)
        .expect(200, "Both on 0")
        .expect(200, "Elif has the bye");
    assert_eq!(hall.public("/rounds/1").status, 404);
    hall.publish(&draft);
    hall.post("/pairing/take-back", &[("round", "1")])
        .expect(200, "Draft of round 1");
    hall.play(1, &["1-0"]);
    hall.post("/pairing/take-back", &[("round", "1")])
        .expect(422, "has results");
}

#[test]
fn when_no_legal_pairing_is_left_the_arbiter_chooses_what_gives() {
    let hall = Hall::new(2, &[]);
    hall.page("/entries")
        .expect(200, "Choose fewer rounds, or a round robin");
    hall.play(1, &["1-0"]);
    let blocked = hall
        .draft(2)
        .expect(200, "no legal pairing")
        .expect(200, "Pair by hand")
        .expect(200, "Finish the event");
    let draft = hall
        .chief
        .submit(&blocked, "[role=alert] form", &[])
        .expect(200, "have already met in round 1");
    hall.publish(&draft);
    hall.page("/history")
        .expect(200, "Pairing rule broken: rematch Round 2");
}

#[test]
fn nobody_has_the_bye_twice() {
    let hall = Hall::new(3, &[]);
    (1..=3).for_each(|round| hall.play(round, &["1-0"]));
    let mut resting: Vec<String> = hall
        .export("results", "kind first")
        .into_iter()
        .filter(|row| row.starts_with("bye"))
        .collect();
    resting.sort();
    assert_eq!(resting, ["bye|Ama", "bye|Baraka", "bye|Camila"]);
}

#[test]
fn a_late_entry_gets_what_was_announced_for_missed_rounds_and_those_are_not_rated() {
    let hall = Hall::new(2, &[("missed-round", "½")]);
    hall.play(1, &["1-0"]);
    hall.enter("Latecomer").ok();
    assert_eq!(
        hall.export("results", "first kind first_points")[1],
        "Latecomer|absent|0.5"
    );
    hall.finish();
    assert_eq!(
        hall.site.export(&["ratings"], "name games"),
        ["Ama|1", "Baraka|1"]
    );
}

#[test]
fn a_no_show_is_not_rated_and_the_arbiter_is_asked_about_them() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &["+-", "1-0"]);
    let asked = hall
        .page("/pairing")
        .expect(200, "Camila did not turn up in round 1");
    hall.chief
        .submit(&asked, "form.notice", &[("attendance", "withdraw")])
        .ok();
    hall.public("/standings").expect(200, "Camila Withdrawn");
    assert_eq!(hall.draft(2).texts("table.draft tbody tr").len(), 2);
    hall.attend(3, "return");
    assert!(hall.page("/pairing").texts("table.draft")[0].contains("Camila"));
    hall.finish();
    assert_eq!(hall.site.export(&["ratings"], "name"), ["Dana", "Baraka"]);
}

#[test]
fn someone_withdrawn_by_mistake_meets_the_bye_and_no_other_game_moves() {
    let hall = Hall::new(6, &[]);
    hall.attend(2, "withdraw");
    hall.play(1, &["1-0"]);
    let before = hall.export("results", "board first second");
    hall.post(
        "/pairing/seat",
        &[("round", "1"), ("seat-first", "2"), ("seat-second", "6")],
    )
    .ok();
    let after = hall.export("results", "board first second");
    assert_eq!(
        (&after[..2], &after[2..]),
        (&before[..2], &["3|Baraka|Femi".to_owned()][..])
    );
}

#[test]
fn clubmates_are_kept_apart_and_the_page_says_when_they_cannot_be() {
    let hall = Hall::empty();
    hall.create(&[("apart-club", "on")]);
    hall.enter("Ama; 1900; Red\nBaraka; 1800; Blue\nCamila; 1700; Red\nDana; 1600; Blue")
        .ok();
    hall.play(1, &["1-0", "1-0"]);
    assert_eq!(
        hall.export("results", "first second"),
        ["Ama|Dana", "Camila|Baraka"]
    );
    hall.play(2, &["1-0", "1-0"]);
    let blocked = hall.draft(3).expect(200, "no legal pairing");
    hall.chief
        .submit(&blocked, "[role=alert] form", &[])
        .expect(200, "are to be kept apart");
}

#[test]
fn a_round_paired_on_paper_can_be_typed_in_and_changed() {
    let hall = Hall::new(5, &[]);
    hall.post(
        "/pairing/by-hand",
        &[("round", "1"), ("boards", "Ama - Nobody")],
    )
    .expect(422, "Line 1: no entrant matches “Nobody”");
    let draft = hall
        .post(
            "/pairing/by-hand",
            &[("round", "1"), ("boards", "2 - 1\ncam vs Elif\nDana")],
        )
        .ok();
    let swapped = hall
        .chief
        .submit(
            &draft,
            "form[action$='/swap']",
            &[("swap-one", "4"), ("swap-other", "5")],
        )
        .ok();
    hall.chief
        .submit(&draft, "form[action$='/publish']", &[])
        .expect(409, "Look it over again");
    hall.publish(&swapped);
    assert_eq!(
        hall.export("results", "first second"),
        ["Baraka|Ama", "Camila|Dana", "Elif|"]
    );
}

#[test]
fn check_in_requested_byes_and_fixed_tables_shape_the_first_round() {
    let hall = Hall::new(6, &[]);
    (1..=5).for_each(|entrant| {
        drop(
            hall.post(
                "/entries/check-in",
                &[("entrant", &entrant.to_string()), ("present", "on")],
            )
            .ok(),
        )
    });
    hall.post("/entries/close-check-in", &[]).ok();
    hall.attend(5, "half-bye");
    hall.chief
        .submit(
            &hall.page("/entries/1"),
            "form.card",
            &[("fixed-table", "7")],
        )
        .ok();
    hall.play(1, &[]);
    assert_eq!(
        hall.export("results", "board first kind"),
        [
            "1|Dana|pending",
            "7|Ama|pending",
            "|Elif|half-bye",
            "|Femi|absent"
        ]
    );
}

#[test]
fn a_knock_out_plays_on_after_a_draw_and_gives_two_bronzes() {
    let hall = Hall::new(4, &[("format", "knock-out")]);
    hall.play(1, &["1/2-1/2", "1-0"]);
    hall.chief
        .submit(
            &hall.page("/rounds/1/desk"),
            "#game-1-2",
            &[("result", "0-1")],
        )
        .ok();
    hall.play(2, &["1-0"]);
    hall.public("/bracket").expect(200, "Semi-finals");
    assert_eq!(
        hall.finish().attributes(".podium .medal", "title"),
        ["Gold", "Silver", "Bronze", "Bronze"]
    );
}

#[test]
fn a_mixed_event_rates_each_game_in_its_own_list() {
    let hall = Hall::new(
        2,
        &[
            ("format", "double-round-robin"),
            ("game", "oware"),
            ("game", "kalah"),
        ],
    );
    hall.play(1, &["1-0"]);
    hall.play(2, &["1-0"]);
    hall.finish();
    let leader = |game| {
        hall.site
            .export(&["ratings", "--game", game], "name games")
            .remove(0)
    };
    let first_movers = hall.export("results", "first");
    assert_eq!(
        [leader("oware"), leader("kalah")],
        [0, 1].map(|round| format!("{}|1", first_movers[round]))
    );
}
