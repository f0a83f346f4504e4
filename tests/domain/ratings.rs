use chrono::NaiveDate;
use mancala_arbiter::domain::id::PlayerId;
use mancala_arbiter::domain::outcome::Outcome;
use mancala_arbiter::domain::rating::{self, Background, Game, System};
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

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_order_in_which_results_were_typed_never_matters(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut games: Vec<Game> = (0..60)
            .map(|_| game(rng.u32(1..=12), [rng.i32(0..5), rng.i32(5..10)], Outcome::by_score(rng.u8(..3), rng.u8(..3))))
            .collect();
        for system in System::VARIANTS {
            let before = rating::rate(*system, &games, &Background::default(), &mut |_| {});
            rng.shuffle(&mut games);
            prop_assert_eq!(before, rating::rate(*system, &games, &Background::default(), &mut |_| {}));
        }
    }
}
