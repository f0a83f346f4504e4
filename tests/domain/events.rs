#[path = "../support/random_event.rs"]
mod random_event;

use itertools::Itertools;
use mancala_arbiter::domain::event::{Event, FormatKind, Medal, Round, Stored};
use mancala_arbiter::domain::outcome::ByeKind;
use mancala_arbiter::domain::points::Points;
use proptest::prelude::*;
use random_event::random_event;

use crate::seeded;

fn meetings(event: &Event) -> Vec<usize> {
    let boards = event.rounds().iter().flat_map(|round| &round.boards);
    boards
        .map(|board| board.seats.into_iter().sorted().collect_vec())
        .counts()
        .into_values()
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_format_seats_its_players_as_it_should(seed: u64) {
        let event = random_event(seed);
        let seated_once = |round: &Round| round.boards.iter().flat_map(|board| board.seats).all_unique();
        prop_assert!(event.rounds().iter().all(seated_once));
        let (field, met) = (event.entrants().len(), meetings(&event));
        match event.settings().format.kind() {
            FormatKind::RoundRobin => prop_assert_eq!(met, vec![1; field * (field - 1) / 2]),
            FormatKind::DoubleRoundRobin => prop_assert_eq!(met, vec![2; field * (field - 1) / 2]),
            FormatKind::KnockOut => prop_assert!(met.iter().all(|times| *times == 1) && met.len() <= field),
            FormatKind::Swiss => for entrant in event.entrants() {
                prop_assert!(entrant.byes.values().filter(|kind| **kind == ByeKind::Allocated).count() <= 1);
            },
        }
    }

    #[test]
    fn standings_hold_every_point_and_medals_follow_them(seed: u64) {
        let mut event = random_event(seed);
        event.finish().unwrap();
        let ranking = event.standings();
        let boards = event.rounds().iter().flat_map(|round| &round.boards);
        let on_boards: Points = boards.flat_map(|board| board.points(event.settings())).sum();
        let resting = ranking.sheet.rows.iter().flat_map(|row| &row.rounds).filter(|cell| cell.opponent().is_none());
        let total: Points = ranking.lines.iter().chain(&ranking.unplaced).map(|line| line.points).sum();
        prop_assume!(ranking.annulled.is_empty());
        prop_assert_eq!(total, on_boards + resting.map(|cell| cell.points).sum());
        if event.settings().format.kind() != FormatKind::KnockOut {
            prop_assert!(ranking.lines.is_sorted_by_key(|line| std::cmp::Reverse(line.points)));
        }
        let medallists = event.medallists(None);
        prop_assert_eq!(medallists[0].0, Medal::Gold);
        prop_assert!(medallists.is_sorted_by_key(|(_, entrant)| entrant.placing.as_ref().unwrap().rank));
    }

    #[test]
    fn names_ids_and_the_order_of_rows_decide_no_rank(seed: u64) {
        let event = random_event(seed);
        prop_assume!(event.settings().format.kind() != FormatKind::KnockOut);
        let mut entrants = event.entrants().to_vec();
        entrants.reverse();
        for (entrant, other) in entrants.iter_mut().zip(event.entrants()) {
            entrant.name.clone_from(&other.name);
        }
        let turned = Event::from(Stored {
            id: event.id(),
            slug: event.slug().to_owned(),
            settings: event.settings().clone(),
            finished: false,
            removed: false,
            entrants,
            last_entrant_id: event.last_entrant_id(),
            stages: event.stages().to_vec(),
            rounds: event.rounds().to_vec(),
        });
        let ranks = |event: &Event| event.standings().lines.iter().map(|line| (event.entrants()[line.player].id, line.rank)).sorted().collect_vec();
        prop_assert_eq!(ranks(&event), ranks(&turned));
    }
}
