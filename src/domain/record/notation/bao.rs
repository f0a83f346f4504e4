//! Bao's two notations: row, pit, direction, marks. They differ only in their signs.

use crate::domain::outcome::Side;
use crate::domain::record::written::{Marks, Written};
use crate::domain::rules::{Move, Way, forced_bao_way};

const COLUMNS: u8 = 8;

pub struct Signs {
    left: char,
    right: char,
    safari: char,
}

pub const DONKERS: Signs = Signs {
    left: 'L',
    right: 'R',
    safari: '>',
};
pub const KIBA: Signs = Signs {
    left: '<',
    right: '>',
    safari: '+',
};

pub const fn is_back_row(pit: u8) -> bool {
    pit <= COLUMNS
}

/// Bao counts both rows from the owner's left, and so the front row against the sowing order. This converts either way.
const fn renumber(number: u8, back: bool) -> u8 {
    if back {
        number
    } else {
        (2 * COLUMNS + 1).saturating_sub(number)
    }
}

/// Only a capture at one of the two pits at either end of the front row needs none.
pub fn lacks_direction(written: &Written) -> bool {
    let Some(&Move::Directed { pit, way: None, .. }) = written.chosen() else {
        return false;
    };
    written.marks.takasa || forced_bao_way(pit.into()).is_none()
}

const fn rightwards(back: bool) -> Way {
    if back {
        Way::Anticlockwise
    } else {
        Way::Clockwise
    }
}

impl Signs {
    pub fn parse(&self, word: &str) -> Option<Written> {
        let mut letters = word.chars().peekable();
        let row = letters.next_if(|letter| matches!(letter, 'A' | 'B' | 'a' | 'b'));
        let back = matches!(row, Some('B' | 'b'));
        let column = letters
            .next()?
            .to_digit(10)
            .map(|digit| digit as u8)
            .filter(|digit| (1..=COLUMNS).contains(digit))?;
        let way = letters
            .next_if(|letter| [self.left, self.right].contains(&letter.to_ascii_uppercase()))
            .map(|sign| {
                if sign.eq_ignore_ascii_case(&self.right) {
                    rightwards(back)
                } else {
                    rightwards(!back)
                }
            });
        let mut has = |sign| letters.next_if_eq(&sign).is_some();
        let safari = has(self.safari);
        let takasa = has('*');
        let takasia = has('*');
        let wins = has('#');
        if letters.next().is_some() {
            return None;
        }
        let side = row.map(|row| {
            if row.is_ascii_uppercase() {
                Side::First
            } else {
                Side::Second
            }
        });
        let marks = Marks {
            side,
            takasa,
            takasia,
            wins,
            ..Marks::default()
        };
        let chosen = Move::Directed {
            pit: renumber(column, back),
            way,
            safari,
        };
        Some(Written::new(chosen, marks))
    }

    pub fn write(&self, chosen: &Move, marks: &Marks) -> String {
        let pit = chosen.pit().unwrap_or_default();
        let back = is_back_row(pit);
        let mut token = String::new();
        if let Some(side) = marks.side {
            let row = if back { 'B' } else { 'A' };
            token.push(match side {
                Side::First => row,
                Side::Second => row.to_ascii_lowercase(),
            });
        }
        token += &renumber(pit, back).to_string();
        if let Move::Directed { way, safari, .. } = *chosen {
            match way {
                Some(way) if way == rightwards(back) => token.push(self.right),
                Some(_) => token.push(self.left),
                None => {}
            }
            if safari {
                token.push(self.safari);
            }
        }
        if marks.takasa {
            token.push('*');
        }
        if marks.takasia {
            token.push('*');
        }
        if marks.wins {
            token.push('#');
        }
        token
    }
}
