//! Every line but the players': the event's settings, with players still known by their numbers.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

use super::MOST_ROUNDS;
use super::columns::{Columns, excerpt, number, signed_points};
use crate::domain::message::Message;
use crate::domain::name::{LONGEST, tidy};
use crate::domain::outcome::{ByeKind, Side};
use crate::domain::points::{Points, Scoring};
use crate::message;

#[derive(Default)]
pub struct Header {
    pub name: Option<String>,
    pub date: Option<NaiveDate>,
    pub planned_rounds: Option<usize>,
    pub initial_side: Option<Side>,
    /// Players are paired in the order of their lines, not of their numbers.
    pub in_line_order: bool,
    pub tiebreaks: Vec<String>,
    pub round_robin: bool,
    pub baku: bool,
    /// The round is `None` for "the next one".
    pub byes: Vec<Listed<(Option<usize>, ByeKind)>>,
    pub prohibited: Vec<Listed<RangeInclusive<usize>>>,
    pub boosts: Vec<Boost>,
    pub adjustments: Vec<Listed<Points>>,
    pub notes: Vec<Message>,
    values: BTreeMap<Worth, Points>,
}

/// A line that says one thing of several players.
pub struct Listed<T> {
    pub line: usize,
    pub fact: T,
    pub numbers: Vec<u16>,
}

/// Virtual points for a run of players in a run of rounds.
pub struct Boost {
    pub numbers: RangeInclusive<u16>,
    pub rounds: RangeInclusive<usize>,
    pub points: Points,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Win,
    Draw,
    Loss,
    Bye,
    Absent,
}

impl Header {
    /// Unknown records are skipped, as the standard asks.
    pub fn take(&mut self, line: usize, code: &str, rest: &str) -> Result<(), Message> {
        let text = rest.trim();
        let unreadable = || message!("trf-bad-record", code = code, text = excerpt(text));
        let mut words = text.split_whitespace();
        match code {
            _ if text.is_empty() => {}
            "012" => {
                self.name = Some(tidy(text).chars().take(LONGEST).collect())
                    .filter(|name: &String| !name.is_empty())
            }
            "042" => match date(text) {
                Some(date) => self.date = Some(date),
                None => self
                    .notes
                    .push(message!("trf-note-date", text = excerpt(text))),
            },
            "092" | "192" => {
                let system = text.to_ascii_uppercase();
                self.round_robin |= system.contains("ROBIN") || system.contains("BERGER");
                self.baku |= code == "192" && system.ends_with("BAKU");
            }
            "142" | "XXR" => self.planned_rounds = Some(round(text)?).filter(|&rounds| rounds > 0),
            "152" | "XXC" => {
                for word in words {
                    match word.to_ascii_uppercase().as_str() {
                        "W" | "WHITE" | "WHITE1" => self.initial_side = Some(Side::First),
                        "B" | "BLACK" | "BLACK1" => self.initial_side = Some(Side::Second),
                        "RANK" => self.in_line_order = true,
                        _ => return Err(unreadable()),
                    }
                }
            }
            "162" | "XXS" => {
                let mut parts = text.split(|letter: char| letter == '=' || letter.is_whitespace());
                while let Some(key) = parts.find(|part| !part.is_empty()) {
                    self.value(
                        key,
                        parts.find(|part| !part.is_empty()).ok_or_else(unreadable)?,
                    )?;
                }
            }
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => self.value(code, text)?,
            "202" | "212" => {
                let codes = text.split(',').map(tidy);
                self.tiebreaks = codes
                    .filter(|code| !code.is_empty() && !code.eq_ignore_ascii_case("PTS"))
                    .collect();
            }
            "240" => {
                let kind = match words.next() {
                    Some("F" | "f") => ByeKind::Full,
                    Some("H" | "h") => ByeKind::Half,
                    Some("Z" | "z") => ByeKind::Absent,
                    _ => return Err(unreadable()),
                };
                let round = round(words.next().ok_or_else(unreadable)?)?;
                self.byes.push(listed(line, (Some(round), kind), words)?);
            }
            "XXZ" => self
                .byes
                .push(listed(line, (None, ByeKind::Absent), words)?),
            "260" => {
                let mut columns = Columns::new(rest, 4);
                let rounds = rounds(columns.field(4, 7), columns.field(8, 11))?;
                self.prohibited.push(listed(
                    line,
                    rounds,
                    columns.advance(usize::MAX).split_whitespace(),
                )?);
            }
            "XXP" => self.prohibited.push(listed(line, 1..=MOST_ROUNDS, words)?),
            "250" => self.boosts.push(boost(Columns::new(rest, 4))?),
            "XXA" => self.boosts_by_round(Columns::new(rest, 4))?,
            "299" => self.special_points(line, Columns::new(rest, 4))?,
            _ => {}
        }
        Ok(())
    }

    pub fn scoring(&self) -> Scoring {
        let usual = Scoring::default();
        let value = |worth, otherwise| self.values.get(&worth).copied().unwrap_or(otherwise);
        let win = value(Worth::Win, usual.win);
        Scoring {
            win,
            draw: value(Worth::Draw, usual.draw),
            loss: value(Worth::Loss, usual.loss),
            bye: value(Worth::Bye, win),
            absent: value(Worth::Absent, usual.absent),
        }
    }

    fn value(&mut self, key: &str, points: &str) -> Result<(), Message> {
        let worth = match key.to_ascii_uppercase().as_str() {
            "W" | "WW" | "BW" | "FW" | "FPB" | "BBW" => Worth::Win,
            "D" | "WD" | "BD" | "HPB" | "BBD" => Worth::Draw,
            "L" | "WL" | "BL" | "BBL" => Worth::Loss,
            "P" | "PAB" | "BBU" => Worth::Bye,
            "A" | "Z" | "ZPB" | "FL" | "BBZ" | "BBF" => Worth::Absent,
            "X" => return Ok(()),
            _ => return Err(message!("trf-unknown-value", key = excerpt(key))),
        };
        let points = number(points)?;
        if *self.values.entry(worth).or_insert(points) == points {
            Ok(())
        } else {
            Err(message!("trf-uneven-value", key = key))
        }
    }

    /// With no kind of result, the line adds points to the totals of the players that it names.
    fn special_points(&mut self, line: usize, mut columns: Columns<'_>) -> Result<(), Message> {
        let kind = columns.field(4, 6);
        let points = columns.field(13, 18);
        let _round = columns.field(19, 22);
        let numbers = columns.advance(usize::MAX).trim();
        let names_players = numbers.contains(|digit| matches!(digit, '1'..='9'));
        if kind.is_empty() && !points.is_empty() && names_players {
            let adjustment = listed(line, signed_points(points)?, numbers.split_whitespace())?;
            self.adjustments.push(adjustment);
        } else {
            self.notes
                .push(message!("trf-note-special-points", line = line));
        }
        Ok(())
    }

    fn boosts_by_round(&mut self, mut columns: Columns<'_>) -> Result<(), Message> {
        let player = number(columns.field(4, 8))?;
        for round in 1..=MOST_ROUNDS {
            match columns.field(5 * round + 4, 5 * round + 8) {
                "" if columns.is_empty() => break,
                "" => {}
                points => {
                    self.boosts.push(Boost {
                        numbers: player..=player,
                        rounds: round..=round,
                        points: number(points)?,
                    });
                }
            }
        }
        Ok(())
    }
}

fn round(text: &str) -> Result<usize, Message> {
    let round = number(text)?;
    if round > MOST_ROUNDS {
        Err(message!("trf-too-many-rounds", most = MOST_ROUNDS))
    } else {
        Ok(round)
    }
}

/// A blank end means that the run is one round long. A later end than any event's means "to the last".
fn rounds(first: &str, last: &str) -> Result<RangeInclusive<usize>, Message> {
    let first = round(first)?;
    let last = if last.is_empty() {
        first
    } else {
        number(last)?
    };
    Ok(first.max(1)..=last.min(MOST_ROUNDS))
}

fn listed<'a, T>(
    line: usize,
    fact: T,
    numbers: impl Iterator<Item = &'a str>,
) -> Result<Listed<T>, Message> {
    Ok(Listed {
        line,
        fact,
        numbers: numbers.map(number::<u16>).try_collect()?,
    })
}

fn boost(mut columns: Columns<'_>) -> Result<Boost, Message> {
    let points = number(columns.field(9, 13))?;
    let rounds = rounds(columns.field(14, 17), columns.field(18, 21))?;
    let first = number(columns.field(22, 26))?;
    let last = Some(columns.field(27, 31))
        .filter(|last| !last.is_empty())
        .map_or(Ok(first), number)?;
    Ok(Boost {
        numbers: first..=last,
        rounds,
        points,
    })
}

/// `None` unless the text can be read as exactly one day.
fn date(text: &str) -> Option<NaiveDate> {
    const SPELLINGS: [&str; 12] = [
        "%Y/%m/%d",
        "%Y-%m-%d",
        "%Y.%m.%d",
        "%Y%m%d",
        "%d.%m.%Y",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d-%m-%Y",
        "%m-%d-%Y",
        "%B %d, %Y",
        "%d %B %Y",
        "%d-%B-%Y",
    ];
    let readings = SPELLINGS
        .iter()
        .filter_map(|spelling| NaiveDate::parse_from_str(text, spelling).ok());
    readings
        .filter(|date| (1000..=9999).contains(&date.year()))
        .all_equal_value()
        .ok()
}
