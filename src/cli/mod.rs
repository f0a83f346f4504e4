//! The command line, a file per command. Data goes to standard output, messages to standard error.

mod completions;

mod console;

mod pair;

mod ratings;

mod standings;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::{Answer, Failure};

#[derive(Parser)]
#[command(name = "mancala-arbiter", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Pair the next round of a TRF file by the FIDE Dutch system
    Pair(pair::Arguments),
    /// Print the standings of a TRF file as CSV
    Standings(standings::Arguments),
    /// Compare rating systems
    Ratings(ratings::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

pub fn main() -> ExitCode {
    console::exit_code(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<Answer, Failure> {
    match cli.command {
        Command::Pair(arguments) => pair::run(&arguments),
        Command::Standings(arguments) => standings::run(&arguments),
        Command::Ratings(arguments) => ratings::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments),
    }
}
