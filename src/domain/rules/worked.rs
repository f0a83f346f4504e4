//! Checks the worked cases at the foot of each game's file.
//!
//! A position is `South's pits / North's pits | both stores | side to move`, with pits in sowing order. A finished
//! game has its result and the reason in place of the side. `t` is a tuzdyk, `x` a burnt pit and `6h` an owned house.
//! Four-row games list only the occupied pits, as `number:seeds`; a heap in a back pit makes up the game's total.
//!
//! A move is a pit, then `+` or `-` for anticlockwise or clockwise and `>` for a safari, or Omweso's `f` and `r`.

use itertools::Itertools;

use super::board::{Pit, PitMark};
use super::game::Game;
use super::moves::{Move, Refusal, Way};
use super::ruleset::Ruleset;
use super::setup::Setup;
use super::shape::Shape;
use crate::domain::outcome::Side;

/// The game's usual start.
pub const START: &str = "start";

/// Plays `moves` from `before`. Only the last of them may be refused, and must then change nothing.
#[track_caller]
pub fn check(rules: &str, before: &str, moves: &str, expected: Result<&str, Refusal>) {
    let ruleset: Ruleset = rules.parse().unwrap();
    let mut game = Game::new(&ruleset, None).unwrap();
    if before != START {
        let setup = read_setup(before, game.position().pits_a_side());
        game = Game::new(&ruleset, Some(&setup)).unwrap();
    }
    let mut moves = moves.split(' ').map(read_move);
    let last = moves.next_back().unwrap();
    for earlier in moves {
        game.play(&earlier).unwrap();
    }
    let untouched = game.position().clone();
    let found = game.play(&last).map(|_| describe(&game));
    assert_eq!(found, expected.map(str::to_owned), "{rules}");
    if found.is_err() {
        assert_eq!(*game.position(), untouched, "{rules}");
    }
}

fn read_side(letter: &str) -> Side {
    match letter {
        "S" => Side::First,
        "N" => Side::Second,
        other => panic!("{other} is no side"),
    }
}

fn read_setup(text: &str, width: u8) -> Setup {
    let (rows, stores, to_move) = text.split(" | ").collect_tuple().unwrap();
    let mut setup = Setup::new(Vec::new(), Vec::new());
    setup.stores = stores
        .split(' ')
        .map(|seeds| seeds.parse().unwrap())
        .collect_array()
        .unwrap();
    setup.to_move = read_side(to_move);
    for (side, row) in Side::BOTH.into_iter().zip(rows.split(" / ")) {
        let mut pits = vec![0; width.into()];
        for (pit, place) in row.split(' ').zip(1..) {
            let (number, content) = match pit.split_once(':') {
                Some((number, content)) => (number.parse().unwrap(), content),
                None => (place, pit),
            };
            setup.houses[side.index()] |= content.ends_with('h');
            match content.trim_end_matches('h') {
                "t" => setup.tuzdyks[side.other().index()] = Some(number),
                "x" => setup.burnt.push((side, number)),
                seeds => pits[usize::from(number) - 1] = seeds.parse().unwrap(),
            }
        }
        setup.rows[side.index()] = pits;
    }
    setup
}

fn read_move(word: &str) -> Move {
    if word == "swap" {
        return Move::Swap;
    }
    if word.contains('/') {
        let pick = |pick: &str| (read_side(&pick[..1]), pick[1..].parse().unwrap());
        return Move::Together(word.split('/').map(pick).collect());
    }
    let (pit, choices) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let pit = pit.parse().unwrap();
    let directed = |way| Move::Directed {
        pit,
        way: Some(way),
        safari: choices.ends_with('>'),
    };
    match choices.chars().next() {
        None => Move::Pit(pit),
        Some('+') => directed(Way::Anticlockwise),
        Some('-') => directed(Way::Clockwise),
        Some(_) => Move::Reversing {
            pit,
            reverses: choices.chars().map(|letter| letter == 'r').collect(),
        },
    }
}

fn describe(game: &Game) -> String {
    let pits = game
        .board()
        .rows
        .concat()
        .into_iter()
        .sorted_by_key(|pit| pit.number)
        .collect_vec();
    let row = |side| {
        let own = pits.iter().filter(|pit| pit.side == side);
        if matches!(game.shape(), Shape::FourRows | Shape::FourRowsWithHands) {
            let occupied = own.filter(|pit| pit.seeds > 0);
            occupied
                .map(|pit| format!("{}:{}", pit.number, content(pit)))
                .join(" ")
        } else {
            own.map(content).join(" ")
        }
    };
    let rows = if game.shape().is_solitaire() {
        row(Side::First)
    } else {
        Side::BOTH.map(row).join(" / ")
    };
    let position = game.position();
    let state = match position.end() {
        Some(end) => format!("{} {}", end.outcome, <&str>::from(end.reason)),
        None => ["S", "N"][position.to_move().index()].to_owned(),
    };
    let [south, north] = position.stores();
    format!("{rows} | {south} {north} | {state}")
}

fn content(pit: &Pit) -> String {
    match pit.mark {
        Some(PitMark::Tuzdyk) => "t".to_owned(),
        Some(PitMark::Burnt) => "x".to_owned(),
        Some(PitMark::House) => format!("{}h", pit.seeds),
        Some(PitMark::Blocked) | None => pit.seeds.to_string(),
    }
}
