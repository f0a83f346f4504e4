use mancala_arbiter::domain::rating::{self, Contender, Evaluation, System};
use mancala_arbiter::formats::dated_games;

use crate::reference;

fn evaluate(contender: impl Into<Contender>, set: &str) -> Evaluation {
    let games =
        dated_games::read(&std::fs::read(reference(&format!("ratings/{set}.csv.gz"))).unwrap())
            .unwrap();
    rating::evaluate(contender, &games, &mut |_| {}).unwrap()
}

#[test]
fn elo_and_glicko_give_the_published_figures() {
    for (contender, set, expected) in [
        (Contender::PlainElo { k: 20 }, "go", "27741 0.6341 0.6424"),
        (Contender::PlainElo { k: 32 }, "go", "27741 0.6320 0.6434"),
        (System::Glicko2.into(), "go", "27741 0.6202 0.6587"),
        (
            Contender::PlainElo { k: 20 },
            "togyzqumalaq",
            "670 0.6932 0.5040",
        ),
        (
            Contender::PlainElo { k: 32 },
            "togyzqumalaq",
            "670 0.6940 0.5071",
        ),
        (System::Glicko2.into(), "togyzqumalaq", "670 0.6992 0.5111"),
    ] {
        let Evaluation {
            games,
            log_loss,
            accuracy,
        } = evaluate(contender, set);
        assert_eq!(
            format!("{games} {log_loss:.4} {:.4}", accuracy.unwrap()),
            expected,
            "{contender:?} on {set}"
        );
    }
}

#[test]
fn whole_history_predicts_well_and_stays_modest_about_newcomers() {
    for (set, limit) in [("go", 0.613), ("togyzqumalaq", 0.700)] {
        let log_loss = evaluate(System::WholeHistory, set).log_loss;
        assert!(log_loss <= limit, "{log_loss} on {set}");
    }
}
