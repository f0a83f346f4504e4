use std::collections::BTreeMap;

use chrono::NaiveDate;
use mancala_arbiter::domain::id::PlayerId;
use mancala_arbiter::domain::outcome::Outcome;
use mancala_arbiter::domain::rating::{self, Entry, Game, Start, System};
use proptest::prelude::*;
use strum::VariantArray;

use crate::seeded;

fn game(month: u32, players: [i32; 2], outcome: Outcome) -> Game {
    Game {
        date: NaiveDate::from_ymd_opt(2026, month, 14).unwrap(),
        event: None,
        players: players.map(PlayerId),
        outcome,
        sides_known: true,
    }
}

/// A player on 1500 beats one on 1400, and loses to others on 1550 and 1700.
fn worked_example(system: System) -> Entry {
    let start = |(player, rating, deviation)| {
        (
            PlayerId(player),
            Start {
                rating,
                deviation: Some(deviation),
            },
        )
    };
    let starts = BTreeMap::from(
        [
            (1, 1500, 200),
            (2, 1400, 30),
            (3, 1550, 100),
            (4, 1700, 300),
        ]
        .map(start),
    );
    let games = [
        game(1, [1, 2], Outcome::FirstWins),
        game(1, [1, 3], Outcome::SecondWins),
        game(1, [4, 1], Outcome::FirstWins),
    ];
    rating::rate(system, &games, &starts, &mut |_| {})[&PlayerId(1)].entries[0]
}

#[test]
fn glicko_reproduces_glickmans_example() {
    let entry = worked_example(System::Glicko2);
    assert_eq!(
        format!("{:.4} {:.4}", entry.rating, entry.deviation.unwrap()),
        "1464.0507 151.5165"
    );
}

#[test]
fn elo_rates_a_month_from_its_opening_ratings() {
    // K is 20, and the expected score 1.3089.
    assert_eq!(
        format!("{:.2}", worked_example(System::Elo).rating),
        "1493.82"
    );
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_order_in_which_results_were_typed_never_matters(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut games: Vec<Game> = (0..60)
            .map(|_| game(rng.u32(1..=12), [rng.i32(0..5), rng.i32(5..10)], Outcome::by_score(rng.u8(..3), rng.u8(..3))))
            .collect();
        for system in System::VARIANTS {
            let before = rating::rate(*system, &games, &BTreeMap::new(), &mut |_| {});
            rng.shuffle(&mut games);
            prop_assert_eq!(before, rating::rate(*system, &games, &BTreeMap::new(), &mut |_| {}));
        }
    }
}
