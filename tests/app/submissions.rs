use crate::hall::Hall;

#[test]
fn agreed_submissions_are_accepted_together_and_disputes_stand_out() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &[]);
    let slips = hall.slips(1);
    hall.visitor
        .post(
            &slips[0],
            &[("result", "1-0"), ("moves", "1. B e 2. D c+2")],
        )
        .expect(200, "Moves legal");
    hall.visitor
        .post(&slips[1], &[("result", "1-0"), ("first-seeds", "26")])
        .expect(200, "waiting for the arbiter");
    hall.visitor.post(&slips[2], &[("result", "1-0")]).ok();
    hall.visitor.post(&slips[3], &[("result", "0-1")]).ok();
    assert_eq!(hall.export("results", "kind"), ["pending", "pending"]);
    let queue = hall.page("/submissions");
    assert_eq!(queue.texts(".disputed h2"), ["Dana – Baraka"]);
    let queue = hall.chief.submit(&queue, "form.next-step", &[]).ok();
    assert_eq!(
        hall.export("results", "kind first_seeds"),
        ["played|26", "pending|"]
    );
    hall.public("/rounds/1/boards/1/games/1")
        .expect(200, "Moves legal");

    hall.visitor.post(&slips[3], &[("result", "1/2-1/2")]).ok();
    let queue = hall
        .chief
        .submit(&queue, ".disputed", &[("side", "second")])
        .expect(409, "something new");
    hall.chief
        .submit(&queue, ".disputed", &[("side", "second")])
        .expect(200, "Nothing is waiting");
    assert_eq!(hall.export("results", "second_points"), ["0", "0.5"]);
}

#[test]
fn a_player_can_accept_a_correction_to_their_own_record() {
    let hall = Hall::new(2, &[("game", "togyzkumalak")]);
    hall.play(1, &[]);
    let sent = hall
        .visitor
        .post(
            &hall.slips(1)[0],
            &[("result", "1-0"), ("moves", "21 98 68 22x")],
        )
        .expect(200, "Faulty move");
    hall.visitor
        .submit(
            &sent,
            "main form",
            &[(
                "corrected",
                &sent.attributes("[name=corrected]", "value")[0],
            )],
        )
        .expect(200, "Moves legal");
    hall.chief
        .submit(
            &hall.page("/submissions"),
            "form.card",
            &[("side", "first")],
        )
        .ok();
    hall.page("/rounds/1/boards/1/games/1/record")
        .expect(200, "As first sent 21 98 68 22x");
}

#[test]
fn a_slips_code_is_for_one_seat_dies_with_its_pairing_and_is_rate_limited() {
    let hall = Hall::new(4, &[]);
    hall.play(1, &[]);
    let slip = hall.slips(1).remove(0);
    assert_eq!(
        hall.visitor
            .get(&slip.replacen("-1-1-0-", "-1-1-1-", 1))
            .status,
        404
    );
    let statuses: Vec<u16> = (0..21)
        .map(|_| hall.visitor.post(&slip, &[("result", "1-0")]).status)
        .collect();
    assert_eq!(statuses[19..], [200, 429]);
    let draft = hall.post("/pairing/take-back", &[("round", "1")]);
    assert_eq!(hall.visitor.get(&slip).status, 404);
    hall.publish(&hall.chief.submit(
        &draft,
        "form[action$='/swap']",
        &[("swap-one", "3"), ("swap-other", "4")],
    ));
    assert_eq!(hall.visitor.get(&slip).status, 404);
    hall.page("/submissions").expect(200, "Nothing is waiting");
}

#[test]
fn paper_never_carries_localhost() {
    let hall = Hall::new(2, &[]);
    hall.play(1, &[]);
    for path in ["/print/round", "/print/poster"] {
        assert!(!hall.page(path).ok().body.contains("127.0.0.1"));
    }
    hall.page("/print").expect(200, "--listen 0.0.0.0:8080");
}
