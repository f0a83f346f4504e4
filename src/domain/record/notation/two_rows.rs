//! The notations of two-row games, in which a move is only ever a pit.

use crate::domain::outcome::Side;
use crate::domain::record::written::{Marks, Written};
use crate::domain::rules::Move;

/// The second digit, the pit of the last seed, may be left out.
#[inline]
pub fn parse_scoresheet(word: &str) -> Option<Written> {
    let (pit, landing) = match *word.as_bytes() {
        [pit @ b'0'..=b'9', landing @ b'0'..=b'9'] => (pit, Some(landing - b'0')),
        [pit @ b'0'..=b'9'] => (pit, None),
        _ => return None,
    };
    Some(Written::new(
        Move::Pit(pit - b'0'),
        Marks {
            landing,
            ..Marks::default()
        },
    ))
}

/// `same_turn` if the digit is joined to the one before it.
pub fn parse_digit(sign: u8, same_turn: bool) -> Option<Written> {
    if !sign.is_ascii_digit() {
        return None;
    }
    let marks = Marks {
        same_turn,
        ..Marks::default()
    };
    Some(Written::new(Move::Pit(sign - b'0'), marks))
}

pub fn parse_letter(sign: u8) -> Option<Written> {
    match sign {
        b'A'..=b'I' => Some(by(Side::First, sign - b'A' + 1)),
        b'a'..=b'i' => Some(by(Side::Second, sign - b'a' + 1)),
        _ => None,
    }
}

pub fn parse_letter_round(sign: u8, width: u8) -> Option<Written> {
    match sign {
        b'A'..=b'L' => Some(round_the_board(sign - b'A', width)),
        _ => None,
    }
}

/// The pit that is `index` places on from South's first.
pub fn round_the_board(index: u8, width: u8) -> Written {
    if index < width {
        by(Side::First, index + 1)
    } else {
        by(Side::Second, index - width + 1)
    }
}

fn by(side: Side, pit: u8) -> Written {
    Written::new(
        Move::Pit(pit),
        Marks {
            side: Some(side),
            ..Marks::default()
        },
    )
}

/// Files run from South's left on both ranks.
pub fn parse_squares(word: &str, width: u8) -> Option<Written> {
    let square = |file: u8, rank| {
        let file = file
            .to_ascii_lowercase()
            .checked_sub(b'a')
            .filter(|&file| file < width)?;
        match rank {
            b'1' => Some((Side::First, file + 1)),
            b'2' => Some((Side::Second, width - file)),
            _ => None,
        }
    };
    let &[file, rank, landing_file, landing_rank] = word.as_bytes() else {
        return None;
    };
    let ((side, pit), (landing_side, landing)) =
        (square(file, rank)?, square(landing_file, landing_rank)?);
    let marks = Marks {
        side: Some(side),
        landing: Some(landing),
        landing_side: Some(landing_side),
        ..Marks::default()
    };
    Some(Written::new(Move::Pit(pit), marks))
}

/// The letter with this number, where `first` is number 1.
pub fn letter(first: u8, number: u16) -> char {
    char::from_u32(u32::from(first - 1) + u32::from(number)).unwrap_or('?')
}

pub fn square(side: Side, pit: u8, width: u8) -> String {
    match side {
        Side::First => format!("{}1", letter(b'a', pit.into())),
        Side::Second => {
            let file = u16::from(width.saturating_sub(pit)) + 1;
            format!("{}2", letter(b'a', file))
        }
    }
}
