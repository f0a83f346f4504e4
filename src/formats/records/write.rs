//! Records as PGN, and as OGN for Oware.

use chrono::NaiveDate;
use itertools::Itertools;

use crate::domain::name;
use crate::domain::record::{Notation, Record, fen};

const LINE_WIDTH: usize = 79;

/// Who played a game, where and when. Whatever is not known is written as `?`.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub event: Option<String>,
    pub site: Option<String>,
    pub date: Option<NaiveDate>,
    pub round: Option<u16>,
    pub board: Option<u32>,
    pub players: [Option<String>; 2],
}

impl Heading {
    /// The tags that both formats begin with.
    fn tags(&self, sides: [&'static str; 2]) -> Vec<(&'static str, String)> {
        let known = |value: &Option<String>| value.clone().unwrap_or_else(|| "?".to_owned());
        vec![
            ("Event", known(&self.event)),
            ("Site", known(&self.site)),
            (
                "Date",
                self.date.map_or_else(
                    || "????.??.??".to_owned(),
                    |date| date.format("%Y.%m.%d").to_string(),
                ),
            ),
            ("Round", known(&self.round.map(|round| round.to_string()))),
            (sides[0], known(&self.players[0])),
            (sides[1], known(&self.players[1])),
        ]
    }
}

/// The moves stay in the record's own notation, faulty or not.
pub fn pgn(record: &Record, heading: &Heading) -> String {
    let outcome = record
        .stated()
        .map(|claim| claim.outcome)
        .or_else(|| record.outcome());
    let result = outcome.map_or("*", Into::into);
    let mut tags = heading.tags(["White", "Black"]);
    tags.extend([
        ("Result", result.to_owned()),
        ("Variant", record.ruleset().game_id().to_owned()),
    ]);
    game(tags, record, heading, result)
}

/// `None` unless it is a game of Oware whose every move holds. OGN's result is the seed score.
pub fn ogn(record: &Record, heading: &Heading) -> Option<String> {
    if record.ruleset().game_id() != "oware" {
        return None;
    }
    let record = record.rewritten(Notation::Letters)?;
    let verdict = record.verify();
    let result = match record.stated().map(|claim| claim.seeds) {
        _ if verdict.end.is_some() => verdict.score.iter().join("-"),
        Some([Some(south), Some(north)]) => format!("{south}-{north}"),
        _ => "*".to_owned(),
    };
    let mut tags = vec![("Variant", "Oware Abapa".to_owned())];
    tags.extend(heading.tags(["South", "North"]));
    tags.push(("Result", result.clone()));
    Some(game(tags, &record, heading, &result))
}

fn game(mut tags: Vec<(&str, String)>, record: &Record, heading: &Heading, result: &str) -> String {
    let rules = record
        .ruleset()
        .options()
        .map(|(option, value)| format!("{}={}", option.name, value.code))
        .join(" ");
    tags.extend(heading.board.map(|board| ("Board", board.to_string())));
    if !rules.is_empty() {
        tags.push(("Rules", rules));
    }
    tags.extend(record.setup().map(|setup| ("FEN", fen::write(setup))));
    tags.extend(
        record
            .ending
            .map(|ending| ("Termination", ending.to_string())),
    );
    let escape = |value: &str| name::tidy(value).replace('\\', "\\\\").replace('"', "\\\"");
    let tags = tags
        .iter()
        .map(|(tag, value)| format!("[{tag} \"{}\"]", escape(value)))
        .join("\n");
    let moves = record.numbered();
    let lines = moves
        .split_whitespace()
        .chain([result])
        .map(str::to_owned)
        .coalesce(|line, word| {
            if line.len() + word.len() < LINE_WIDTH {
                Ok(format!("{line} {word}"))
            } else {
                Err((line, word))
            }
        });
    format!("{tags}\n\n{}\n", lines.format("\n"))
}

/// The moves of one record with the start, the ending and the result that another states, and no other heading.
pub fn plain(moves: &Record, stated: &Record) -> String {
    let tags = [
        stated
            .setup()
            .map(|setup| format!("[FEN \"{}\"]\n", fen::write(setup))),
        stated
            .ending
            .map(|ending| format!("[Termination \"{ending}\"]\n")),
    ];
    let result = stated.stated().map(|claim| match claim.seeds {
        [Some(south), Some(north)] => format!(" {south}-{north}"),
        _ => format!(" {}", claim.outcome),
    });
    tags.into_iter()
        .chain([Some(moves.numbered()), result])
        .flatten()
        .collect()
}
