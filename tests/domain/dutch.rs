use itertools::Itertools;
use mancala_arbiter::domain::pairing::dutch::{self, Breach, Pairing, Relax, Request};
use mancala_arbiter::domain::sheet::{Row, Sheet};
use mancala_arbiter::formats::trf;
use proptest::prelude::*;

use crate::simulation::Simulation;
use crate::{enumeration, seeded};

const ALL_RELAXED: Relax = Relax {
    first_move: true,
    rematch: true,
    second_bye: true,
    kept_apart: true,
};

fn assert_pairs_as_the_enumeration_does(request: &Request<'_>) {
    let sorted = |(boards, bye): (Vec<[usize; 2]>, Option<usize>)| {
        (boards.into_iter().sorted().collect_vec(), bye)
    };
    let paired = dutch::pair(request)
        .ok()
        .map(|Pairing { boards, bye }| sorted((boards, bye)));
    assert_eq!(
        paired,
        enumeration::pair(request).map(sorted),
        "round {}, {:?}",
        request.sheet.rounds() + 1,
        request.relax
    );
}

/// A club of more than half the field, and a smaller group that may overlap it.
fn crowded_groups(seed: u64, players: usize) -> Vec<Vec<usize>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let sizes = [players / 2 + 1, players / 3];
    sizes
        .map(|size| rng.choose_multiple(0..players, size))
        .into()
}

#[test]
fn only_as_many_clubmates_meet_as_must() {
    // Left to itself round 1 is 0-4, 1-5, 2-6 and 3-7: two tables within the club, and one within the family.
    let sheet = Sheet {
        rows: vec![Row::default(); 8],
        ..Sheet::default()
    };
    let mut request = Request {
        apart: vec![vec![0, 1, 2, 4, 5], vec![3, 7]],
        ..Request::new(&sheet, 3)
    };
    let remedies = dutch::pair(&request).unwrap_err().remedies;
    let kept_apart = Relax {
        kept_apart: true,
        ..Relax::default()
    };
    assert_eq!(remedies, [dutch::Remedy { relax: kept_apart }]);

    // Five clubmates have three outsiders to meet, which leaves two of them.
    request.relax = kept_apart;
    let boards = dutch::explain(&request, &dutch::pair(&request).unwrap()).boards;
    let breaches = boards
        .into_iter()
        .flat_map(|board| board.breaches)
        .collect_vec();
    assert_eq!(breaches, [Breach::KeptApart { group: 0 }]);
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn small_events_pair_as_a_plain_enumeration_of_the_rules_does(seed: u64, players in 3..=10_usize, rounds in 2..=7_usize) {
        Simulation::new(seed, players, rounds).run(|_, request| assert_pairs_as_the_enumeration_does(request));
    }

    #[test]
    fn relaxed_rules_are_broken_as_seldom_as_in_a_plain_enumeration(seed: u64, players in 3..=8_usize) {
        Simulation::new(seed, players, 7).run(|_, request| {
            let request = Request { apart: crowded_groups(seed, players), ..request.clone() };
            let remedies = dutch::pair(&request).err().into_iter().flat_map(|blocked| blocked.remedies);
            for relax in remedies.map(|remedy| remedy.relax).chain([ALL_RELAXED]) {
                assert_pairs_as_the_enumeration_does(&Request { relax, ..request.clone() });
            }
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
    fn shortcuts_change_no_pairing_with_relaxed_rules(seed: u64, players in 11..=50_usize) {
        Simulation::new(seed, players, 5).run(|_, request| {
            let request = Request { apart: crowded_groups(seed, players), relax: ALL_RELAXED, ..request.clone() };
            assert_eq!(dutch::pair(&request).unwrap(), dutch::pair_without_shortcuts(&request).unwrap());
        });
    }

    #[test]
    fn a_blocked_round_offers_only_remedies_that_work(seed: u64, players in 3..=7_usize) {
        Simulation::new(seed, players, 9).run(|_, request| {
            for remedy in dutch::pair(request).err().into_iter().flat_map(|blocked| blocked.remedies) {
                assert!(dutch::pair(&Request { relax: remedy.relax, ..request.clone() }).is_ok(), "{remedy:?}");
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
