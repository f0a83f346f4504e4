//! The notation that every game but Bao la Kiswahili can be written in: the player, the pit and any further choice.

use itertools::Itertools;

use crate::domain::outcome::Side;
use crate::domain::record::written::{Marks, Written};
use crate::domain::rules::{Move, Way};

pub const SWAP: &str = "swap";

pub fn parse(word: &str) -> Option<Written> {
    if word.contains('/') {
        let picks = word.split('/').map(|pick| match split(pick)? {
            (Some(side), pit, "") => Some((side, pit)),
            _ => None,
        });
        return Some(Written::new(
            Move::Together(picks.collect::<Option<_>>()?),
            Marks::default(),
        ));
    }
    let (side, pit, choices) = split(word)?;
    let chosen = match choices {
        "" => Move::Pit(pit),
        "+" => Move::Directed {
            pit,
            way: Some(Way::Anticlockwise),
            safari: false,
        },
        "-" | "−" | "–" => Move::Directed {
            pit,
            way: Some(Way::Clockwise),
            safari: false,
        },
        _ => Move::Reversing {
            pit,
            reverses: choices.chars().map(is_reverse).collect::<Option<_>>()?,
        },
    };
    Some(Written::new(
        chosen,
        Marks {
            side,
            ..Marks::default()
        },
    ))
}

fn split(word: &str) -> Option<(Option<Side>, u8, &str)> {
    let (side, rest) = match (word.strip_prefix(['S', 's']), word.strip_prefix(['N', 'n'])) {
        (Some(rest), _) => (Some(Side::First), rest),
        (_, Some(rest)) => (Some(Side::Second), rest),
        _ => (None, word),
    };
    let (pit, choices) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    Some((side, pit.parse().ok()?, choices))
}

const fn is_reverse(letter: char) -> Option<bool> {
    match letter {
        'f' | 'F' => Some(false),
        'r' | 'R' => Some(true),
        _ => None,
    }
}

pub fn write(chosen: &Move, marks: &Marks) -> String {
    let letter = |side: Side| ["S", "N"][side.index()];
    let side = marks.side.map_or("", letter);
    match chosen {
        Move::Pit(pit) | Move::Directed { pit, way: None, .. } => format!("{side}{pit}"),
        Move::Directed {
            pit,
            way: Some(Way::Anticlockwise),
            ..
        } => format!("{side}{pit}+"),
        Move::Directed {
            pit,
            way: Some(Way::Clockwise),
            ..
        } => format!("{side}{pit}-"),
        Move::Reversing { pit, reverses } => {
            format!(
                "{side}{pit}{}",
                reverses
                    .iter()
                    .map(|&reverse| if reverse { 'r' } else { 'f' })
                    .format("")
            )
        }
        Move::Together(picks) => picks
            .iter()
            .map(|&(side, pit)| format!("{}{pit}", letter(side)))
            .join("/"),
        Move::Swap => SWAP.to_owned(),
    }
}
