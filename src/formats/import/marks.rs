//! One player's view of a game, as crosstables and grids write it.

use super::scores::{self, Score, compact};
use super::values::{self, Nobody};
use crate::domain::event::GameResult;
use crate::domain::outcome::{ByeKind, Outcome, Side};
use crate::domain::points::Points;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Pending,
    /// Points, or in some grids seeds.
    Scored(Points),
    Forfeit {
        won: bool,
    },
    /// Both players' scores, this player's first.
    Both(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundCell {
    Empty,
    Game {
        opponent: u32,
        side: Option<Side>,
        mark: Mark,
    },
    Bye(ByeKind),
}

/// How a crosstable writes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `12w1`, where `-1` is a bye.
    OpponentFirst,
    /// `+12`, `=W12` or `L12`, where `-1` is a loss to player 1.
    ResultFirst,
}

pub fn style_of(cell: &str) -> Option<Style> {
    let text = compact(cell);
    let is_unmistakable = !text.starts_with('-') && result_first(&text).is_some();
    opponent_first(&text)
        .map(|_| Style::OpponentFirst)
        .or(is_unmistakable.then_some(Style::ResultFirst))
}

/// Such as `12w1`, which nothing but a crosstable holds.
pub fn is_plainly_a_game(cell: &str) -> bool {
    matches!(opponent_first(&compact(cell)), Some(RoundCell::Game { side: Some(_), mark, .. }) if mark != Mark::Pending)
}

pub fn names_an_opponent(cell: &str) -> bool {
    style_of(cell).is_some()
        && (cell.contains(char::is_alphabetic)
            || cell.starts_with(['+', '='])
            || cell.ends_with(['+', '=']))
}

pub fn round_cell(cell: &str, style: Style) -> Option<RoundCell> {
    let text = compact(cell);
    let game = match style {
        Style::OpponentFirst => opponent_first(&text),
        Style::ResultFirst => result_first(&text),
    };
    game.or_else(|| unpaired(&text))
}

/// The games of one cell of a grid: two in a double round robin.
pub fn grid_cell(cell: &str) -> Option<Vec<Mark>> {
    if cell.contains(char::is_numeric)
        && cell.contains([':', '-', '–'])
        && scores::is_plainly_a_result(cell)
    {
        return Some(vec![Mark::Both(scores::read(cell).ok()?)]);
    }
    let is_filler = |part: &&str| {
        part.is_empty()
            || part.chars().all(|letter| {
                matches!(
                    letter,
                    '*' | 'x' | 'X' | 'х' | 'Х' | '×' | '.' | '_' | '■' | '•'
                )
            })
    };
    cell.split([' ', ';'])
        .filter(|part| !is_filler(part))
        .take(25)
        .map(|part| mark(&compact(part)))
        .collect()
}

fn mark(text: &str) -> Option<Mark> {
    Some(match text {
        "" | "*" => Mark::Pending,
        "+" | "1f" | "1k" => Mark::Forfeit { won: true },
        "-" | "0f" | "0k" => Mark::Forfeit { won: false },
        "=" | "?" | "d" => Mark::Scored(Points::HALF),
        "w" => Mark::Scored(Points::ONE),
        "l" => Mark::Scored(Points::ZERO),
        _ => Mark::Scored(text.parse().ok()?),
    })
}

fn split_number(text: &str) -> Option<(u32, &str)> {
    let end = text
        .find(|letter: char| !letter.is_ascii_digit())
        .unwrap_or(text.len());
    Some((
        text[..end].parse().ok().filter(|number| *number > 0)?,
        &text[end..],
    ))
}

fn split_side(text: &str) -> (Option<Side>, &str) {
    let (letter, rest) = text.split_at(text.ceil_char_boundary(1));
    values::side(letter).map_or((None, text), |side| (Some(side), rest))
}

fn opponent_first(text: &str) -> Option<RoundCell> {
    let (opponent, rest) = split_number(text)?;
    let (side, rest) = split_side(rest);
    let rest = match rest.strip_prefix(['-', ':', '/']) {
        _ if side.is_some() || matches!(rest, "+" | "-" | "=") => rest,
        result => result?,
    };
    Some(RoundCell::Game {
        opponent,
        side,
        mark: mark(rest)?,
    })
}

fn result_first(text: &str) -> Option<RoundCell> {
    let (letter, rest) = text.split_at(text.ceil_char_boundary(1));
    let played = |outcome| Mark::Both(Score::of(GameResult::Played(outcome)));
    let (is_forfeit, rest) = rest
        .strip_prefix('f')
        .map_or((false, rest), |rest| (true, rest));
    let mark = match letter {
        "+" | "-" if is_forfeit => Mark::Forfeit { won: letter == "+" },
        "x" | "f" => Mark::Forfeit { won: letter == "x" },
        "+" | "w" => played(Outcome::FirstWins),
        "=" | "d" => played(Outcome::Draw),
        "-" | "l" => played(Outcome::SecondWins),
        _ => return None,
    };
    let (before, rest) = split_side(rest);
    let (opponent, rest) = split_number(rest)?;
    let (after, rest) = split_side(rest.trim_matches(['(', ')', '/']));
    rest.is_empty().then_some(RoundCell::Game {
        opponent,
        side: before.or(after),
        mark,
    })
}

fn unpaired(text: &str) -> Option<RoundCell> {
    // Some programs write a dash or zeros for the missing opponent and side.
    let value = text
        .strip_prefix("0000")
        .or(text.strip_prefix("0-"))
        .unwrap_or(text)
        .trim_matches('-');
    Some(RoundCell::Bye(
        match (value, value.parse::<Points>(), values::nobody(value)) {
            _ if text.is_empty() => return Some(RoundCell::Empty),
            ("=bye", ..) => ByeKind::Half,
            (_, _, Some(Nobody::Bye(kind))) => kind,
            ("" | "z" | "u", ..) | (_, Ok(Points::ZERO), _) | (_, _, Some(Nobody::NotPaired)) => {
                ByeKind::Absent
            }
            ("=" | "h", ..) | (_, Ok(Points::HALF), _) => ByeKind::Half,
            ("+" | "b", ..) | (_, Ok(Points::ONE), _) => ByeKind::Allocated,
            (_, Ok(points), _) if text.starts_with('-') && points <= Points::ONE * 3 => {
                ByeKind::Allocated
            }
            _ => return None,
        },
    ))
}
