//! A knock-out's podium follows its bracket, whatever is corrected.

use crate::hall::Hall;

fn knock_out(players: usize) -> Hall {
    Hall::new(players, &[("format", "knock-out")])
}

#[test]
fn a_result_changes_only_with_the_rounds_that_rest_on_it() {
    let hall = knock_out(4);
    hall.play(1, &["1-0", "1-0"]);
    hall.play(2, &["1-0"]);
    hall.finish();
    assert_eq!(
        hall.podium(),
        "Gold Camila, Silver Ama, Bronze Baraka, Bronze Dana"
    );
    hall.reopen();

    let asked = hall.correct(1, 1, "0-1");
    assert!(
        asked
            .texts(".consequences")
            .concat()
            .contains("Camila – Ama")
    );
    assert_eq!(hall.export("results", "first_points")[..3], ["1"; 3]);
    hall.confirm(asked);
    hall.post("/finish", &[])
        .expect(422, "Round 2 has no final result");
    hall.result(2, 1, "1-0").ok();
    hall.confirm(hall.post("/finish", &[]));
    assert_eq!(
        hall.podium(),
        "Gold Dana, Silver Camila, Bronze Ama, Bronze Baraka"
    );
    hall.page("/history")
        .expect(200, "Medal Ama Silver → Bronze");
}

#[test]
fn a_correction_leaves_the_other_half_of_the_draw_alone() {
    let hall = knock_out(6);
    hall.play(1, &["1-0", "1-0"]);
    hall.play(2, &["1-0", "1-0"]);
    hall.play(3, &["1-0"]);
    hall.confirm(hall.correct(1, 1, "0-1"));
    let second_round = hall.export("results", "round kind");
    assert_eq!(
        second_round.iter().filter(|row| *row == "2|played").count(),
        1
    );
    hall.result(2, 1, "1-0").ok();
    hall.result(3, 1, "1-0").ok();
    hall.finish();
    let podium = hall.podium();
    assert_eq!(
        ["Gold", "Silver", "Bronze"].map(|medal| podium.matches(medal).count()),
        [1, 1, 2]
    );
}

#[test]
fn a_forfeit_earns_no_medal() {
    let hall = knock_out(4);
    hall.play(1, &["+-", "1-0"]);
    hall.play(2, &["1-0"]);
    hall.finish();
    assert_eq!(hall.podium(), "Gold Camila, Silver Ama, Bronze Baraka");

    let hall = knock_out(4);
    hall.play(1, &["--", "1-0"]);
    hall.play(2, &[]);
    hall.finish();
    assert_eq!(hall.podium(), "Gold Camila, Bronze Baraka");
}

#[test]
fn a_play_off_goes_when_it_is_no_longer_needed() {
    let hall = knock_out(2);
    hall.play(1, &["1/2-1/2"]);
    hall.chief
        .submit(
            &hall.page("/rounds/1/desk"),
            "#game-1-2",
            &[("result", "1-0")],
        )
        .ok();
    hall.confirm(hall.correct(1, 1, "1-0"));
    assert_eq!(hall.export("results", "first_points"), ["1"]);
    hall.finish();
    assert_eq!(hall.podium(), "Gold Ama, Silver Baraka");
}

#[test]
fn it_cannot_be_finished_without_a_winner() {
    let hall = knock_out(4);
    hall.play(1, &["1-0", "1-0"]);
    hall.post("/finish", &[])
        .expect(422, "The knock-out has no winner yet");
}
