//! A record a line: `game`, `moves`, and optionally `options`, `start`, `result` and `ending`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::Value;

use super::entry::{Entry, Rules, Unread};
use crate::domain::message::Message;
use crate::domain::record::{self, Claim, Record, fen};
use crate::domain::rules::{Ruleset, Setup};
use crate::message;

#[derive(Deserialize)]
struct Line {
    game: Option<String>,
    moves: Moves,
    options: Option<BTreeMap<String, Value>>,
    start: Option<Value>,
    result: Option<String>,
    ending: Option<String>,
    // Other programs may use these names for other things, which must do no harm.
    first: Option<Value>,
    second: Option<Value>,
    round: Option<Value>,
    board: Option<Value>,
}

/// One string, or an array of strings and numbers, as one text.
struct Moves(String);

#[derive(Deserialize)]
struct Start {
    #[serde(alias = "pits", default)]
    south: Vec<u16>,
    #[serde(default)]
    north: Vec<u16>,
    #[serde(alias = "hand")]
    stores: Option<[u16; 2]>,
    ruma: Option<u16>,
    to_move: Option<String>,
    tuzdyk: Option<[Option<u8>; 2]>,
    burnt: Option<Vec<String>>,
    #[serde(flatten)]
    bao: Option<BaoRows>,
    houses: Option<[bool; 2]>,
}

/// Each from its owner's left.
#[derive(Deserialize)]
struct BaoRows {
    #[serde(rename = "A")]
    south_front: [u16; 8],
    #[serde(rename = "B")]
    south_back: [u16; 8],
    #[serde(rename = "a")]
    north_front: [u16; 8],
    #[serde(rename = "b")]
    north_back: [u16; 8],
}

pub fn looks_like(text: &str) -> bool {
    let opens_object = |line: &str| {
        line.trim_start()
            .strip_prefix('{')
            .is_some_and(|rest| rest.trim_start().starts_with('"'))
    };
    text.lines()
        .take(10)
        .any(|line| opens_object(line) && line.contains("\":"))
}

pub fn read<'a>(text: &'a str, rules: Rules<'_>) -> Entry<'a> {
    let line = match serde_json::from_str::<Line>(text) {
        Ok(line) => line,
        Err(error) => {
            let record = Err(message!("record-bad-json", cause = error.to_string()).into());
            return Entry {
                text,
                players: [None, None],
                round: None,
                board: None,
                record,
            };
        }
    };
    let name = |name: &Option<Value>| Some(Cow::Owned(name.as_ref()?.as_str()?.to_owned()));
    Entry {
        text,
        players: [name(&line.first), name(&line.second)],
        round: line
            .round
            .as_ref()
            .and_then(|round| plain(round).parse().ok()),
        board: line
            .board
            .as_ref()
            .and_then(|board| plain(board).parse().ok()),
        record: line.record(rules),
    }
}

fn plain(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

impl Line {
    fn record(self, rules: Rules<'_>) -> Result<Record, Unread> {
        let options = self
            .options
            .into_iter()
            .flatten()
            .filter(|(_, value)| !value.is_null());
        let options: Vec<_> = options.map(|(name, value)| (name, plain(&value))).collect();
        let ruleset = rules.settle(
            self.game.as_deref(),
            || record::guess_game(&self.moves.0),
            &[],
            &options,
        )?;
        let setup = self.start.map(|start| setup(start, &ruleset)).transpose()?;
        let mut record = Record::read(&ruleset, setup, &self.moves.0)?;
        if let Some(result) = self
            .result
            .filter(|result| !matches!(result.trim(), "" | "*"))
        {
            record.state(
                Claim::parse(&result)
                    .ok_or_else(|| message!("record-bad-result", result = &result))?,
            );
        }
        if let Some(ending) = self.ending.filter(|ending| !ending.trim().is_empty()) {
            record.ending = Some(
                ending
                    .trim()
                    .parse()
                    .map_err(|_| message!("record-bad-ending", ending = &ending))?,
            );
        }
        Ok(record)
    }
}

fn setup(start: Value, ruleset: &Ruleset) -> Result<Setup, Message> {
    let setup = match start {
        Value::String(text) => return fen::parse(&text, ruleset),
        Value::Array(_) => serde_json::from_value(start)
            .ok()
            .map(|pits| Setup::new(pits, Vec::new())),
        _ => serde_json::from_value::<Start>(start)
            .ok()
            .and_then(Start::setup),
    };
    setup.ok_or_else(|| message!("record-bad-json-position"))
}

impl Start {
    fn setup(self) -> Option<Setup> {
        let mut setup = Setup::new(self.south, self.north);
        setup.stores = self.stores.unwrap_or([self.ruma.unwrap_or(0), 0]);
        setup.to_move = fen::side(self.to_move.as_deref().unwrap_or("S"))?;
        setup.tuzdyks = self.tuzdyk.unwrap_or_default();
        for pit in self.burnt.iter().flatten() {
            let (side, number) = pit.split_at_checked(1)?;
            setup.burnt.push((fen::side(side)?, number.parse().ok()?));
        }
        if let Some(rows) = self.bao {
            let ring = |back: [u16; 8], front: [u16; 8]| {
                back.into_iter().chain(front.into_iter().rev()).collect()
            };
            setup.rows = [
                ring(rows.south_back, rows.south_front),
                ring(rows.north_back, rows.north_front),
            ];
            let in_first_stage = setup.stores != [0; 2];
            let stocked =
                [rows.south_front, rows.north_front].map(|front| in_first_stage && front[4] >= 6);
            setup.houses = self.houses.unwrap_or(stocked);
        }
        Some(setup)
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut text = String::new();
        deserializer.deserialize_any(Append(&mut text))?;
        Ok(Self(text))
    }
}

/// Adds each token to the text as it is read, so that a long array is never held.
struct Append<'a>(&'a mut String);

impl<'de> de::DeserializeSeed<'de> for Append<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Append<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("moves, as a string or an array")
    }

    fn visit_str<E: de::Error>(self, token: &str) -> Result<(), E> {
        self.0.extend([token, " "]);
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, pit: u64) -> Result<(), E> {
        fmt::Write::write_fmt(self.0, format_args!("{pit} ")).map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, pit: i64) -> Result<(), E> {
        self.visit_str(&format!("[{pit}]"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut tokens: A) -> Result<(), A::Error> {
        while tokens.next_element_seed(Append(self.0))?.is_some() {}
        Ok(())
    }
}
