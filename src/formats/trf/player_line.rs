//! One `001` line, as written: a player and their rounds.

use super::columns::{Columns, FIRST_ROUND, ROUND_WIDTH, excerpt, number, signed_points};
use super::{MOST_ROUNDS, Player, Sex};
use crate::domain::message::Message;
use crate::domain::name::tidy;
use crate::domain::outcome::{ByeKind, Fate, Side};
use crate::domain::points::Points;
use crate::message;

const NAME_END: usize = 47;

pub struct PlayerLine {
    pub line: usize,
    pub player: Player,
    pub points: Option<Points>,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Paired {
        opponent: u16,
        side: Option<Side>,
        mark: Mark,
    },
    Bye(ByeKind),
    /// No opponent and no result letter. Only the points column can tell what it was worth.
    Blank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Played { fate: Fate, rated: bool },
    Forfeit { won: bool },
    Pending,
}

impl PlayerLine {
    pub fn parse(line: usize, text: &str) -> Result<Self, Message> {
        let (front, mut rest) = split_after_name(text);
        let mut front = Columns::new(front, 1);
        let start_number = number(front.field(4, 9))?;
        if !(1..=9999).contains(&start_number) {
            return Err(message!("trf-bad-start-number"));
        }
        let sex = match front.field(10, 10) {
            "m" | "M" => Some(Sex::Male),
            "w" | "W" | "f" | "F" => Some(Sex::Female),
            _ => None,
        };
        let name = tidy(front.field(15, NAME_END));
        let rating = stated(rest.field(49, 53))
            .map(number)
            .transpose()?
            .filter(|&rating| rating > 0);
        let federation = Some(tidy(rest.field(54, 56))).filter(|code| !code.is_empty());
        let points = stated(rest.field(80, 85)).map(signed_points).transpose()?;
        let player = Player {
            number: start_number,
            name,
            federation,
            rating,
            sex,
        };
        Ok(Self {
            line,
            player,
            points,
            entries: entries(rest)?,
        })
    }

    pub fn entry(&self, round: usize) -> Entry {
        round
            .checked_sub(1)
            .and_then(|index| self.entries.get(index))
            .copied()
            .unwrap_or(Entry::Blank)
    }
}

fn stated(field: &str) -> Option<&str> {
    Some(field).filter(|field| !matches!(*field, "" | "-"))
}

/// Programs pad a name in another script by characters or by bytes. Where the later fields fall tells which.
fn split_after_name(text: &str) -> (&str, Columns<'_>) {
    let is_aligned = |rest: Columns<'_>| {
        let (mut gaps, mut points) = (rest, rest);
        [48, 53, 57, 69, 80, 85, 90, 91]
            .into_iter()
            .all(|gap| gaps.field(gap, gap).is_empty())
            && !points.field(84, 84).is_empty()
    };
    let mut rest = Columns::new(text, 1);
    let by_characters = (rest.advance(NAME_END + 1), rest);
    if by_characters.0.is_ascii() || is_aligned(rest) {
        return by_characters;
    }
    let by_bytes = text
        .split_at_checked(NAME_END)
        .map(|(front, rest)| (front, Columns::new(rest, NAME_END + 1)));
    by_bytes
        .filter(|&(_, rest)| is_aligned(rest))
        .unwrap_or(by_characters)
}

fn entries(mut columns: Columns<'_>) -> Result<Vec<Entry>, Message> {
    let mut entries = Vec::new();
    columns.advance(FIRST_ROUND);
    while !columns.is_empty() {
        let round = entries.len() + 1;
        if round > MOST_ROUNDS {
            return Err(message!("trf-too-many-rounds", most = MOST_ROUNDS));
        }
        let text = columns.advance(FIRST_ROUND + round * ROUND_WIDTH);
        entries.push(
            entry(text)
                .ok_or_else(|| message!("trf-bad-round", round = round, text = excerpt(text)))?,
        );
    }
    Ok(entries)
}

fn entry(text: &str) -> Option<Entry> {
    let mut letters = text.chars().map(|letter| {
        if letter.is_whitespace() {
            ' '
        } else {
            letter.to_ascii_uppercase()
        }
    });
    let [digits @ .., ' ', side, ' ', result, ' ', ' '] =
        [(); ROUND_WIDTH].map(|()| letters.next().unwrap_or(' '))
    else {
        return None;
    };
    let mut digits = digits.iter().filter(|&&digit| digit != ' ');
    let opponent =
        u16::try_from(digits.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?)
            .ok()?;
    let side = match side {
        'W' => Some(Side::First),
        'B' => Some(Side::Second),
        '-' | ' ' => None,
        _ => return None,
    };
    if opponent == 0 {
        return Some(match result {
            'U' | '+' => Entry::Bye(ByeKind::Allocated),
            'F' | '1' | 'W' => Entry::Bye(ByeKind::Full),
            'H' | '=' | '½' | 'D' => Entry::Bye(ByeKind::Half),
            'Z' | '-' | '0' | 'L' => Entry::Bye(ByeKind::Absent),
            ' ' => Entry::Blank,
            _ => return None,
        });
    }
    let played = |fate| Mark::Played {
        fate,
        rated: !result.is_ascii_alphabetic(),
    };
    let mark = match result {
        '1' | 'W' => played(Fate::Win),
        '=' | '½' | 'D' => played(Fate::Draw),
        '0' | 'L' => played(Fate::Loss),
        '+' | '-' => Mark::Forfeit { won: result == '+' },
        ' ' | '*' | '?' => Mark::Pending,
        _ => return None,
    };
    Some(Entry::Paired {
        opponent,
        side,
        mark,
    })
}
