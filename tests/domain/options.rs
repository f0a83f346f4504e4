//! Stored events and written records name options by these codes, and leave out the default, which comes first.

use itertools::Itertools;
use mancala_arbiter::domain::rules::{self, Kind};

const RELEASED: &[&str] = &[
    "oware grand_slam: no_capture forbidden capture rest_to_opponent spare_first spare_last",
    "oware repetition: none first_both_sides first",
    "kalah seeds: 4 3 5 6",
    "kalah capture: standard empty opposite_only",
    "kalah end_when: any_row_empty player_to_move_empty",
    "kalah stop_at_majority: false true",
    "kalah pie_rule: false true",
    "hybrid_kalah seeds: 4 6",
    "hybrid_kalah first_seed: source next",
    "hybrid_kalah relay: none last next",
    "hybrid_kalah own_seed: always with_capture",
    "mangala sweep: empty_side mover",
    "mangala stop_at_majority: false true",
    "bao house_in_mtaji: none stops_takasa",
    "bao singles: house_owned house_active",
    "bao small_house: sow_all tax",
    "bao takasia: true false",
    "bao finish_move: false true",
    "congkak pits: 7 5 6 8 9",
    "congkak own_seed: with_capture always never",
    "congkak end: pass row_empty",
    "congkak opening: alternate lockstep",
    "ohvalhu pits: 8 6 7 10",
    "ohvalhu own_seed: with_capture always never",
    "ohvalhu end: pass row_empty",
    "pallanguzhi seeds: 6 5 4",
    "pallanguzhi fours: owner sower none",
    "ayoayo own_seed: with_capture never",
    "hoyito variant: 1 2",
    "omweso reverse: true false",
    "omweso two_heads: true false",
    "owela columns: 8 6 10 12 14 16 18 20 22 24",
    "owela capture: front both",
];

#[test]
fn the_options_of_events_keep_their_codes_and_defaults() {
    let mut found = Vec::new();
    for game in rules::variants()
        .iter()
        .filter(|game| game.kind == Kind::TwoPlayer)
    {
        for option in game.options {
            let codes = option
                .values()
                .into_iter()
                .map(|value| value.code)
                .join(" ");
            found.push(format!("{} {}: {codes}", game.id, option.name));
        }
    }
    assert_eq!(found, RELEASED);
}
