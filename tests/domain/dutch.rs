use itertools::Itertools;
use mancala_arbiter::domain::pairing::dutch::{self, Pairing, Request};
use mancala_arbiter::formats::trf;
use proptest::prelude::*;

use crate::simulation::Simulation;
use crate::{enumeration, seeded};

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn small_events_pair_as_a_plain_enumeration_of_the_rules_does(seed: u64, players in 3..=10_usize, rounds in 2..=7_usize) {
        Simulation::new(seed, players, rounds).run(|_, request| {
            let sorted = |(boards, bye): (Vec<[usize; 2]>, Option<usize>)| (boards.into_iter().sorted().collect_vec(), bye);
            let paired = dutch::pair(request).ok().map(|Pairing { boards, bye }| sorted((boards, bye)));
            assert_eq!(paired, enumeration::pair(request).map(sorted), "round {}", request.sheet.rounds() + 1);
        });
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn shortcuts_change_no_pairing(seed: u64, players in 11..=70_usize, rounds in 3..=9_usize) {
        Simulation::new(seed, players, rounds).run(|_, request| {
            assert_eq!(dutch::pair(request).ok(), dutch::pair_without_shortcuts(request).ok());
        });
    }

    #[test]
    fn a_blocked_round_offers_only_remedies_that_work(seed: u64, players in 3..=7_usize) {
        Simulation::new(seed, players, 9).run(|_, request| {
            for remedy in dutch::pair(request).err().into_iter().flat_map(|blocked| blocked.remedies) {
                let apart = if remedy.drop_apart { Vec::new() } else { request.apart.clone() };
                assert!(dutch::pair(&Request { relax: remedy.relax, apart, ..request.clone() }).is_ok(), "{remedy:?}");
            }
        });
    }

    #[test]
    fn a_trf_file_reads_back_as_it_was_written(seed: u64, players in 4..=30_usize) {
        let file = Simulation::new(seed, players, 4).run(|_, _| {});
        prop_assume!(file.sheet.rounds() > 0);
        let text = trf::write(&file);
        let again = trf::read(&text).unwrap();
        let points = |file: &trf::Trf| file.sheet.rows.iter().flat_map(|row| &row.rounds).map(|cell| (cell.points, cell.opponent(), cell.side())).collect_vec();
        prop_assert_eq!((points(&again), trf::write(&again)), (points(&file), text));
    }
}
