//! `ratings`: comparing the rating systems on a file of games.

use std::io::Write;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::console::{self, Answer, Failure};
use crate::domain::rating::{self, Contender, Evaluation, System};
use crate::formats::dated_games;
use crate::message;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Compare the rating systems by how well they predict the later half of a file of games
    #[command(after_help = "Example:\n  mancala-arbiter ratings evaluate games.csv.gz")]
    Evaluate {
        /// CSV with the columns date, first, second and score (1, 0.5 or 0), plain or gzipped; - for standard input
        file: PathBuf,
        /// Elo's K, applied game by game; or `schedule`, by the month as a rating list does
        #[arg(long, value_name = "K", default_value = "20", value_parser = elo)]
        elo: Contender,
    },
}

fn elo(text: &str) -> Result<Contender, String> {
    match text.parse() {
        Ok(k @ 1..=400) => Ok(Contender::PlainElo { k }),
        _ if text.eq_ignore_ascii_case("schedule") => Ok(System::Elo.into()),
        _ => Err(console::english(&message!("rating-bad-k"))),
    }
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    match &arguments.action {
        Action::Evaluate { file, elo } => compare(file, *elo),
    }
}

fn compare(file: &Path, elo: Contender) -> Result<Answer, Failure> {
    let games = dated_games::read(&console::read(file)?)?;
    let mut rows = Vec::new();
    for &system in System::VARIANTS {
        let contender = if system == System::Elo {
            elo
        } else {
            system.into()
        };
        rows.push((
            system,
            rating::evaluate(contender, &games, &mut console::progress(system.into()))
                .ok_or_else(|| message!("rating-nothing-to-predict"))?,
        ));
    }
    console::print(|out| {
        writeln!(out, "system,games,log_loss,accuracy")?;
        rows.iter().try_for_each(
            |(
                system,
                Evaluation {
                    games,
                    log_loss,
                    accuracy,
                },
            )| {
                let accuracy = accuracy
                    .map(|share| format!("{share:.4}"))
                    .unwrap_or_default();
                writeln!(out, "{system},{games},{log_loss:.5},{accuracy}")
            },
        )
    })?;
    Ok(Answer::Yes)
}
