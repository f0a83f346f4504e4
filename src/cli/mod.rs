//! The command line, a file per command. Data goes to standard output, messages to standard error.

mod completions;

mod console;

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
        Command::Standings(arguments) => standings::run(&arguments),
        Command::Ratings(arguments) => ratings::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments),
    }
}
