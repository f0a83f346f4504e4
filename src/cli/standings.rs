//! `standings`: a TRF file's standings.

use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;
use strum::VariantArray;

use super::console::{self, Answer, Failure};
use crate::domain::message::Message;
use crate::domain::standings::{self, Preset, System, TieBreak};
use crate::formats::{export, text, trf};
use crate::message;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala-arbiter standings open.trf --tiebreaks BH-C1,SB")]
pub struct Arguments {
    /// A TRF file, or - for standard input
    file: PathBuf,
    /// Codes in order, or a preset: olympiad, olympiad-without-spread, swiss, round-robin [default: the file's, or
    /// else FIDE's for its system]
    #[arg(long, value_name = "CODES", value_delimiter = ',')]
    tiebreaks: Vec<String>,
    /// The standings after this round
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    /// swiss or round-robin, which count unplayed rounds differently [default: the file's]
    #[arg(long)]
    system: Option<System>,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let mut trf = trf::read(&text::decode(&console::read(&arguments.file)?))?;
    if let Some(round) = arguments.round {
        if !(1..=trf.sheet.rounds()).contains(&round) {
            return Err(message!(
                "tiebreak-no-such-round",
                round = round,
                rounds = trf.sheet.rounds()
            )
            .into());
        }
        trf.sheet = trf.sheet_before(round + 1);
    }
    let (system, usual) = match arguments.system.unwrap_or(if trf.round_robin {
        System::RoundRobin
    } else {
        System::Swiss
    }) {
        system @ System::Swiss => (system, Preset::Swiss),
        system @ System::RoundRobin => (system, Preset::RoundRobin),
    };
    let codes = [&arguments.tiebreaks, &trf.tiebreaks]
        .into_iter()
        .find(|codes| !codes.is_empty());
    let tiebreaks = codes.map_or_else(|| Ok(usual.tiebreaks()), |codes| parse(codes))?;

    let standings = standings::compute(&trf.sheet, &tiebreaks, system);
    let skipped = standings
        .lines
        .iter()
        .flat_map(|line| &line.skipped)
        .map(|&step| tiebreaks[step].why_skipped());
    for note in trf
        .notes
        .iter()
        .cloned()
        .chain(skipped)
        .map(|note| console::english(&note))
        .unique()
    {
        console::note(&note);
    }
    let player = |index: usize| {
        (
            trf.players[index].number.into(),
            trf.players[index].name.as_str(),
        )
    };
    console::print(|out| {
        out.write_all(&export::standings(&standings.lines, &tiebreaks, player).to_csv())
    })?;
    Ok(Answer::Yes)
}

fn parse(codes: &[String]) -> Result<Vec<TieBreak>, Message> {
    // Points always come first, and lists often say so.
    let codes = codes
        .iter()
        .map(|code| code.trim())
        .filter(|code| !code.is_empty() && !code.eq_ignore_ascii_case("PTS"));
    let steps = |code: &str| {
        code.parse()
            .map(Preset::tiebreaks)
            .or_else(|_| code.parse().map(|tiebreak| vec![tiebreak]))
            .map_err(|_| {
                let (codes, presets) = (
                    TieBreak::ALL.iter().join(", "),
                    Preset::VARIANTS.iter().join(", "),
                );
                message!(
                    "tiebreak-unknown-code",
                    code = code,
                    codes = codes,
                    presets = presets
                )
            })
    };
    codes.map(steps).flatten_ok().collect()
}
