//! PGN, OGN and plain text: any number of games, each with tags above its moves or without.

use std::borrow::Cow;

use super::entry::{Entry, Rules, Unread};
use crate::domain::outcome::Ending;
use crate::domain::record::{self, Claim, Record, fen};
use crate::domain::rules::Ruleset;
use crate::message;

/// More in one game are ignored.
const MOST_TAGS: usize = 100;

/// One game, split from the rest but not yet read.
pub struct Game<'a> {
    text: &'a str,
    tags: Vec<Tag<'a>>,
    moves: &'a str,
}

struct Tag<'a> {
    name: &'a str,
    /// With its escapes.
    value: &'a str,
}

pub fn games(mut rest: &str) -> impl Iterator<Item = Game<'_>> {
    std::iter::from_fn(move || {
        let start = skip_title(
            rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}'),
        );
        let mut body = start;
        let mut tags: Vec<Tag<'_>> = Vec::with_capacity(16);
        while let Some((tag, after)) = split_tag(body) {
            // A game may have no moves at all, not even a result.
            if tags.first().is_some_and(|first| first.name == tag.name) {
                break;
            }
            if tags.len() < MOST_TAGS {
                tags.push(tag);
            }
            body = after.trim_start();
        }
        let end = if tags.is_empty() {
            end_of_untagged_moves(body)
        } else {
            next_tag(body)
        };
        let (moves, after) = body.split_at(end);
        rest = after;
        let text = start[..start.len() - after.len()].trim_end();
        if text.is_empty() {
            return None;
        }
        Some(Game { text, tags, moves })
    })
}

/// `[Name "value"]` and what follows it.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let inside = text.strip_prefix('[')?.trim_ascii_start();
    let (name, rest) = inside.split_at(
        inside
            .bytes()
            .take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
            .count(),
    );
    let rest = rest.trim_ascii_start().strip_prefix(['"', '“', '«'])?;
    let closes = |at: usize| {
        let value = rest[..at].trim_ascii_end().strip_suffix(['"', '”', '»'])?;
        let backslashes = value.len() - value.trim_end_matches('\\').len();
        let quote_is_escaped = backslashes % 2 == 1;
        if quote_is_escaped {
            return None;
        }
        Some((Tag { name, value }, &rest[at + 1..]))
    };
    let line = rest
        .bytes()
        .enumerate()
        .take_while(|&(_, byte)| byte != b'\n');
    line.filter(|&(_, byte)| byte == b']')
        .find_map(|(at, _)| closes(at))
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |start, line| {
        let at = *start;
        *start += line.len();
        Some((at, line.trim()))
    })
}

fn opens_game(line: &str) -> bool {
    line.strip_prefix("1.")
        .is_some_and(|rest| !rest.trim_start().starts_with('.'))
}

/// Passes over a few lines of prose above the first tag or the first numbered move.
fn skip_title(text: &str) -> &str {
    let is_prose = |line: &str| {
        let has_word = line
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| word.chars().nth(2).is_some());
        line.is_empty() || (has_word && !line.starts_with(['[', '{']) && !opens_game(line))
    };
    let first = lines(text)
        .take(10)
        .find(|(_, line)| line.starts_with('[') || !is_prose(line));
    first
        .filter(|(_, line)| line.starts_with('[') || opens_game(line))
        .map_or(text, |(at, _)| text[at..].trim_start())
}

/// Where the next line that is a tag begins, or the text ends.
fn next_tag(text: &str) -> usize {
    let opens_line = |at: usize| {
        let before = text[..at].trim_end_matches([' ', '\t', '\u{feff}']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    };
    let mut brackets = text.match_indices('[').map(|(at, _)| at);
    brackets
        .find(|&at| opens_line(at) && split_tag(&text[at..]).is_some())
        .unwrap_or(text.len())
}

/// Without tags, a result ends a game, and a new move 1 or a tag begins another.
fn end_of_untagged_moves(text: &str) -> usize {
    let mut open_remarks = 0_usize;
    let mut has_first_move = false;
    let mut has_result = false;
    for (at, line) in lines(text) {
        let is_remark = open_remarks > 0 || line.starts_with(['{', ';']);
        if at > 0 && !line.is_empty() && !is_remark {
            let starts_again = has_first_move && opens_game(line);
            if has_result || starts_again || split_tag(line).is_some() {
                return at;
            }
        }
        open_remarks += line.matches(['{', '(']).count();
        open_remarks = open_remarks.saturating_sub(line.matches(['}', ')']).count());
        has_first_move |= opens_game(line);
        has_result |= open_remarks == 0 && record::ends_with_result(line);
    }
    text.len()
}

impl<'a> Game<'a> {
    pub fn read(self, rules: Rules<'_>) -> Entry<'a> {
        let players = [
            ["White", "South", "P1", "First"],
            ["Black", "North", "P2", "Second"],
        ];
        // PGN writes the board after the round, as in 3.12.
        let round = self
            .tag("Round")
            .map(|round| round.split_once('.').unwrap_or((round, "")));
        Entry {
            text: self.text,
            players: players.map(|names| {
                names
                    .into_iter()
                    .find_map(|name| self.tag(name))
                    .map(unescape)
            }),
            round: round.and_then(|(round, _)| round.parse().ok()),
            board: self
                .tag("Board")
                .or(round.map(|(_, board)| board))
                .and_then(|board| board.parse().ok()),
            record: self.record(rules),
        }
    }

    fn record(&self, rules: Rules<'_>) -> Result<Record, Unread> {
        let site = self.tag("Site").unwrap_or_default().to_ascii_lowercase();
        let from_play_strategy = site.contains("playstrategy") || self.tag("P1").is_some();
        let implied: &[_] = if from_play_strategy {
            &[("repetition", "first_both_sides")]
        } else {
            &[]
        };
        let stated = self
            .tag("Rules")
            .unwrap_or_default()
            .split_whitespace()
            .filter_map(|rule| rule.split_once('='));
        let stated: Vec<_> = stated
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .collect();
        let guess = || {
            // PlayOK names no game, and of its mancalas only togyzkumalak exports are known.
            if site == "playok" {
                Some(Ruleset::named("togyzkumalak"))
            } else {
                record::guess_game(self.moves)
            }
        };
        let ruleset = rules.settle(
            self.tag("Variant").or_else(|| self.tag("Game")),
            guess,
            implied,
            &stated,
        )?;

        let setup = self
            .tag("FEN")
            .map(|position| fen::parse(position, &ruleset))
            .transpose()?;
        let mut record = Record::read(&ruleset, setup, self.moves)?;
        if let Some(result) = self.tag("Result") {
            record.state(
                Claim::parse(result)
                    .ok_or_else(|| message!("record-bad-result", result = result))?,
            );
        }
        record.ending = self.tag("Termination").and_then(ending);
        Ok(record)
    }

    /// A tag's value, unless it is one of the ways of saying "not known".
    fn tag(&self, name: &str) -> Option<&'a str> {
        let tag = self
            .tags
            .iter()
            .find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        match tag.value.trim() {
            "" | "?" | "*" | "-" => None,
            value => Some(value),
        }
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    value
        .split("\\\\")
        .map(|part| part.replace("\\\"", "\""))
        .collect::<Vec<_>>()
        .join("\\")
        .into()
}

/// Our own words, and those of PGN and the playing sites.
fn ending(termination: &str) -> Option<Ending> {
    const WORDS: [(&str, Ending); 9] = [
        ("cycle", Ending::Cycle),
        ("time", Ending::Time),
        ("resign", Ending::Resignation),
        ("abandon", Ending::Resignation),
        ("agree", Ending::Agreement),
        ("ruling", Ending::Ruling),
        ("adjudicat", Ending::Ruling),
        ("infraction", Ending::Ruling),
        ("forfeit", Ending::Ruling),
    ];
    let termination = termination.to_ascii_lowercase();
    WORDS
        .into_iter()
        .find(|(word, _)| termination.contains(word))
        .map(|(_, ending)| ending)
}
