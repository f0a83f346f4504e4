//! A start position on one line.
//!
//! OGN's form serves every game: South's pits and North's in sowing order, both stores and the side to move, as in
//! `6-0-6-0-6-6-5-5-0-5-1-6-0-2-S`. A tuzdyk is `t`, a burnt pit `x`, and an owned Bao house has `h` after its seeds.
//! PlayStrategy's form is read too.

use itertools::Itertools;

use crate::domain::message::Message;
use crate::domain::outcome::Side;
use crate::domain::rules::{Kind, Ruleset, Setup};
use crate::message;

/// Above the longest position of any game.
const LONGEST: usize = 1_000;
const HOUSE: usize = 12;

/// # Errors
/// If the text is in neither form. Whether it is a position of the game is checked when a record starts from it.
pub fn parse(text: &str, ruleset: &Ruleset) -> Result<Setup, Message> {
    let alone = ruleset
        .variant()
        .is_some_and(|variant| variant.kind == Kind::Solitaire);
    let text = text.trim();
    let setup = if text.len() > LONGEST {
        None
    } else if text.contains('/') {
        play_strategy(text)
    } else {
        dashed(text, alone)
    };
    setup.ok_or_else(|| message!("record-bad-position"))
}

pub fn write(setup: &Setup) -> String {
    let pits = Side::BOTH.into_iter().flat_map(|side| {
        setup.rows[side.index()]
            .iter()
            .zip(1..=u8::MAX)
            .map(move |(seeds, number)| match seeds {
                _ if setup.tuzdyks[side.other().index()] == Some(number) => "t".to_owned(),
                _ if setup.burnt.contains(&(side, number)) => "x".to_owned(),
                _ if setup.houses[side.index()] && usize::from(number) == HOUSE => {
                    format!("{seeds}h")
                }
                _ => seeds.to_string(),
            })
    });
    let [south, north] = setup.stores;
    format!(
        "{}-{south}-{north}-{}",
        pits.format("-"),
        ["S", "N"][setup.to_move.index()]
    )
}

fn dashed(text: &str, alone: bool) -> Option<Setup> {
    let fields = text
        .split(['-', '–', ',', ' '])
        .filter(|field| !field.is_empty())
        .collect_vec();
    let [pits @ .., south, north, to_move] = fields.as_slice() else {
        return None;
    };
    let (south_pits, north_pits) = pits.split_at(if alone { pits.len() } else { pits.len() / 2 });
    assemble([south_pits, north_pits], [south, north], to_move)
}

/// `6S,1S,5S,1,5S,5S/6S,1,6S,1,6S,6S 0 2 S 3`: North's row first, both from South's left.
fn play_strategy(text: &str) -> Option<Setup> {
    fn row(text: &str) -> Option<Vec<&str>> {
        let pits = text
            .split(',')
            .map(|pit| match pit.strip_suffix(['S', 's']) {
                Some(seeds) => Some(vec![seeds]),
                None if pit.eq_ignore_ascii_case("t") => Some(vec![pit]),
                None => Some(vec!["0"; pit.parse::<u8>().ok()?.into()]),
            });
        Some(pits.collect::<Option<Vec<_>>>()?.concat())
    }
    let (board, south, north, to_move) = text.split_whitespace().next_tuple()?;
    let (north_pits, south_pits) = board.split_once('/')?;
    assemble(
        [
            &row(south_pits)?,
            &row(north_pits)?.into_iter().rev().collect_vec(),
        ],
        [south, north],
        to_move,
    )
}

fn assemble(rows: [&[&str]; 2], stores: [&str; 2], to_move: &str) -> Option<Setup> {
    let mut setup = Setup::new(Vec::new(), Vec::new());
    for (side, row) in Side::BOTH.into_iter().zip(rows) {
        for (index, &pit) in row.iter().enumerate() {
            let number = u8::try_from(index + 1).ok()?;
            let seeds = match pit {
                "t" | "T" => {
                    let tuzdyk = &mut setup.tuzdyks[side.other().index()];
                    if tuzdyk.is_some() {
                        return None;
                    }
                    *tuzdyk = Some(number);
                    "0"
                }
                "x" | "X" => {
                    setup.burnt.push((side, number));
                    "0"
                }
                _ if index + 1 == HOUSE && pit.ends_with('h') => {
                    setup.houses[side.index()] = true;
                    pit.trim_end_matches('h')
                }
                _ => pit,
            };
            setup.rows[side.index()].push(seeds.parse().ok()?);
        }
        setup.stores[side.index()] = stores[side.index()].parse().ok()?;
    }
    setup.to_move = side(to_move)?;
    Some(setup)
}

/// `S` or `N`.
pub fn side(letter: &str) -> Option<Side> {
    match letter {
        "S" | "s" => Some(Side::First),
        "N" | "n" => Some(Side::Second),
        _ => None,
    }
}
