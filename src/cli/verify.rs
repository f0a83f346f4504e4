//! `verify`: replaying a file of game records.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::{Either, Itertools};
use serde::Serialize;
use strum::VariantArray;

use super::console::{self, Answer, Failure, name_and_value};
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::outcome::Outcome;
use crate::domain::record::VerdictKind;
use crate::domain::rules::{Kind, Ruleset};
use crate::formats::records::{self, Entry, Rules, Unread};
use crate::formats::text;
use crate::message;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mancala-arbiter verify round-3.pgn\n  \
    mancala-arbiter verify sheet.txt --game kalah --rule seeds=6 --json")]
pub struct Arguments {
    /// PGN, OGN, JSON Lines or plain text, or - for standard input
    file: PathBuf,
    /// The game of records that name none, such as oware, togyzkumalak or kalah
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// An option of the game, for records that do not set it themselves
    #[arg(long = "rule", value_name = "NAME=VALUE", value_parser = name_and_value)]
    rules: Vec<(String, String)>,
    /// Print a line of JSON for each record
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    verdict: &'static str,
    plies: usize,
    score: Vec<u16>,
    result: Option<&'static str>,
    /// Why the board ended the game.
    end: Option<&'static str>,
    fault: Option<Fault>,
    suggestions: Vec<Suggestion>,
    /// How many corrections make every move hold.
    fitting: usize,
}

#[derive(Serialize)]
struct Fault {
    ply: usize,
    message: String,
}

#[derive(Serialize)]
struct Suggestion {
    change: String,
    ply: usize,
    complete: bool,
    moves: Vec<String>,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let game = arguments
        .game
        .as_deref()
        .map(|game| Ruleset::new(game, &arguments.rules))
        .transpose()?;
    if game.as_ref().is_some_and(|game| !game.is_playable()) {
        return Err(message!("rules-results-only").into());
    }
    let bytes = console::read(&arguments.file)?;
    let text = text::decode(&bytes);
    let rules = Rules::AsWritten {
        game: game.as_ref(),
        options: &arguments.rules,
    };
    let is_json_lines = arguments
        .file
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"));
    let entries = |rules| match is_json_lines {
        true => Either::Left(records::read_json_lines(&text, rules)),
        false => Either::Right(records::read(&text, rules)),
    };
    if entries(rules).next().is_none() {
        return Err(message!("record-none-in-file").into());
    }
    if !is_json_lines && entries(rules).all(|entry| matches!(entry.record, Err(Unread::NoGame))) {
        return Err(message!("record-name-the-game").into());
    }
    if game.is_none() {
        let unchanged = Rules::AsWritten {
            game: None,
            options: &[],
        };
        arguments
            .rules
            .iter()
            .try_for_each(|rule| check_rule(rule, entries(unchanged)))?;
    }

    let mut counts = [0_usize; VerdictKind::VARIANTS.len()];
    console::print(|out| {
        entries(rules).zip(1..).try_for_each(|(entry, number)| {
            let (kind, report) = report(&entry);
            counts[kind as usize] += 1;
            if arguments.json {
                write_json(out, &report)
            } else {
                write_text(out, number, &entry, &report)
            }
        })
    })?;
    let counted = VerdictKind::VARIANTS
        .iter()
        .zip(counts)
        .filter(|&(_, count)| count > 0);
    console::note(
        &counted
            .clone()
            .map(|(kind, count)| format!("{count} {kind}"))
            .join(", "),
    );
    Ok(if counted.into_iter().any(|(kind, _)| kind.is_failure()) {
        Answer::No
    } else {
        Answer::Yes
    })
}

/// A rule that no game in the file can take would otherwise be ignored in silence.
fn check_rule<'a>(
    (name, value): &(String, String),
    entries: impl Iterator<Item = Entry<'a>>,
) -> Result<(), Message> {
    let mut refusal = None;
    let rulesets = entries.filter_map(|entry| Some(entry.record.ok()?.ruleset().clone()));
    for ruleset in rulesets.dedup() {
        match ruleset.with(name, value) {
            Ok(_) => return Ok(()),
            Err(message) => refusal = refusal.or(Some(message)),
        }
    }
    refusal.map_or(Ok(()), Err)
}

fn report(entry: &Entry<'_>) -> (VerdictKind, Report) {
    let verdict = entry.verdict();
    let record = entry.record.as_ref().ok();
    let repair = match record {
        Some(record) if !verdict.kind.is_replayed_whole() => record.repair(),
        _ => Default::default(),
    };
    let alone = record
        .and_then(|record| record.ruleset().variant())
        .is_some_and(|game| game.kind == Kind::Solitaire);
    let suggestions = repair.corrections.iter().map(|correction| Suggestion {
        change: console::english(&correction.change),
        ply: correction.ply,
        complete: correction.complete,
        moves: correction.record.tokens(),
    });
    let report = Report {
        verdict: verdict.kind.into(),
        plies: verdict.plies,
        score: verdict.score,
        result: verdict.end.map(|end| match end.outcome {
            Outcome::FirstWins if alone => "won",
            _ if alone => "lost",
            outcome => outcome.into(),
        }),
        end: verdict.end.map(|end| end.reason.into()),
        fault: verdict.fault.map(|fault| Fault {
            ply: fault.ply,
            message: console::english(&fault.message),
        }),
        suggestions: suggestions.collect(),
        fitting: repair.fitting,
    };
    (verdict.kind, report)
}

fn write_json(out: &mut impl Write, report: &Report) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

fn write_text(
    out: &mut impl Write,
    number: usize,
    entry: &Entry<'_>,
    report: &Report,
) -> io::Result<()> {
    write!(out, "{number}. ")?;
    if let [Some(first), Some(second)] = &entry.players {
        write!(out, "{} – {}: ", name::tidy(first), name::tidy(second))?;
    }
    write!(
        out,
        "{}, {} plies, score {}",
        report.verdict,
        report.plies,
        report.score.iter().format("-")
    )?;
    report
        .result
        .iter()
        .try_for_each(|result| write!(out, ", result {result}"))?;
    writeln!(out)?;
    report
        .fault
        .iter()
        .try_for_each(|fault| writeln!(out, "   {}", fault.message))?;
    report
        .suggestions
        .iter()
        .try_for_each(|suggestion| writeln!(out, "   ? {}", suggestion.change))?;
    if report.fitting > report.suggestions.len() {
        writeln!(
            out,
            "   {}",
            console::english(&message!("record-many-fit", count = report.fitting))
        )?;
    }
    Ok(())
}
