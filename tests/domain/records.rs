use itertools::Itertools;
use mancala_arbiter::domain::outcome::Outcome;
use mancala_arbiter::domain::record::{Notation, Record, VerdictKind};
use mancala_arbiter::domain::rules::{self, Game, Kind, Ruleset, Shape, Solution};
use mancala_arbiter::formats::records::{self, Heading, Rules};
use proptest::prelude::*;

use crate::seeded;

/// Any playable game, with any of its options.
fn any_rules() -> impl Strategy<Value = Ruleset> {
    let games = rules::variants()
        .iter()
        .filter(|game| game.kind == Kind::TwoPlayer)
        .collect_vec();
    (prop::sample::select(games), any::<u64>()).prop_map(|(game, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let choose = |ruleset: Ruleset, option: &rules::RuleOption| {
            ruleset
                .with(option.name, &rng.choice(option.values()).unwrap().code)
                .unwrap()
        };
        game.options.iter().fold(Ruleset::standard(game), choose)
    })
}

fn read(game: &str, text: &str) -> Record {
    records::read_one(text, Rules::Fixed(&game.parse().unwrap())).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seeds_are_conserved(ruleset in any_rules(), seed: u64) {
        let (mut game, mut rng) = (Game::new(&ruleset, None).unwrap(), fastrand::Rng::with_seed(seed));
        let total = game.position().total_seeds();
        for _ in 0..300 {
            let Some(chosen) = rng.choice(game.legal_moves()) else { break };
            game.play(&chosen).unwrap();
            // The capture that wins a game of Bao is not sown.
            let may_be_in_hand = game.position().end().is_some() && matches!(game.shape(), Shape::FourRows | Shape::FourRowsWithHands);
            prop_assert!(game.position().total_seeds() == total || may_be_in_hand && game.position().total_seeds() < total);
        }
    }

    #[test]
    fn every_notation_and_pgn_read_back(ruleset in any_rules(), seed: u64) {
        let record = Record::random(&ruleset, seed).unwrap();
        prop_assert!(!record.verify().kind.is_failure());
        let width = record.moment(0).game.position().pits_a_side();
        for notation in Notation::all_for(&ruleset, width) {
            let pgn = records::pgn(&record.rewritten(*notation).unwrap(), &Heading::default());
            let again = records::read_one(&pgn, Rules::AsWritten { game: None, options: &[] }).unwrap();
            prop_assert_eq!(again.verify(), record.verify(), "{:?}\n{}", notation, pgn);
            prop_assert_eq!(again.moment(usize::MAX).game.board(), record.moment(usize::MAX).game.board());
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_doubled_move_is_mended(seed: u64, place in 0..20_usize) {
        let mut tokens = Record::random(&Ruleset::named("togyzkumalak"), seed).unwrap().tokens();
        let truth = tokens.clone();
        tokens.insert(place, truth[place].clone());
        let slipped = read("togyzkumalak", &tokens.join(" "));
        prop_assert!(slipped.repair().corrections.iter().any(|correction| correction.record.tokens() == truth));
    }
}

#[test]
fn one_oware_opening_reads_the_same_in_four_notations() {
    for text in [
        "BeDc",
        "1. B e 2. D c+2",
        "1. 26 53 2. 43 32 (2)",
        "1. b1f1 b2c1 2. d1d2 d2b1",
        " 1.B {a remark}  e\n2.D c",
    ] {
        let verdict = read("oware", text).verify();
        assert_eq!(
            (verdict.kind, verdict.plies, verdict.score),
            (VerdictKind::Legal, 4, vec![0, 2]),
            "{text}"
        );
    }
}

#[test]
fn every_written_mark_is_checked() {
    for (text, faulty_ply) in [
        ("1. 21(10) 98 2. 67(20) 22х", None),
        ("1. 21(12) 98 2. 67(20) 22X", Some(1)),
        ("1. 21 97 2. 67 22x", Some(2)),
        ("1. 21 98 2. 67x 22x", Some(3)),
    ] {
        assert_eq!(
            read("togyzkumalak", text)
                .verify()
                .fault
                .map(|fault| fault.ply),
            faulty_ply,
            "{text}"
        );
    }
}

#[test]
fn a_result_that_the_stores_rule_out_is_flagged_unless_the_game_was_given_up() {
    let position = "[FEN \"4-4-0-0-0-4-4-4-0-0-0-2-26-0-S\"]";
    assert_eq!(
        read("kalah", &format!("{position}\n1 0-1")).verify().kind,
        VerdictKind::Contradicted
    );
    assert_eq!(
        read(
            "kalah",
            &format!("{position}\n[Termination \"time\"]\n1 0-1")
        )
        .verify()
        .kind,
        VerdictKind::Legal
    );
}

#[test]
fn oware_ends_when_nobody_can_feed_and_each_keeps_their_own_row() {
    let verdict = read(
        "oware",
        "[FEN \"2-0-0-0-0-0-0-0-0-0-0-1-22-23-N\"]\nf 25-23",
    )
    .verify();
    assert_eq!(
        (verdict.kind, verdict.score, verdict.end.unwrap().outcome),
        (VerdictKind::Proved, vec![25, 23], Outcome::FirstWins)
    );
}

#[test]
fn a_record_past_the_limit_is_refused() {
    assert!(Record::read(&Ruleset::named("oware"), None, &"A a ".repeat(5_001)).is_err());
}

#[test]
fn the_solver_finds_the_one_way_to_win_tchuka_ruma() {
    let solve = |rules: &str| rules::solve(&Game::new(&rules.parse().unwrap(), None).unwrap());
    assert_eq!(
        solve("tchuka_ruma"),
        Solution::Winnable(vec![3, 4, 3, 4, 2, 4])
    );
    assert_eq!(solve("tchuka_ruma seeds=4"), Solution::Lost);
}
