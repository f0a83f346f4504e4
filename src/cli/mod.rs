//! The command line, a file per command. Data goes to standard output, messages to standard error.

mod completions;
mod console;
mod database;
mod pair;
mod ratings;
mod recover;
mod serve;
mod standings;
mod verify;
mod token;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::{Answer, Failure};

#[derive(Parser)]
#[command(name = "mancala-arbiter", version, about)]
struct Cli {
    #[command(flatten)]
    database: database::Database,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the web app. This is also what runs with no command
    Serve(serve::Arguments),
    /// Pair the next round of a TRF file by the FIDE Dutch system
    Pair(pair::Arguments),
    /// Print the standings of a TRF file as CSV
    Standings(standings::Arguments),
    /// Replay every game record in a file
    Verify(verify::Arguments),
    /// Compare rating systems
    Ratings(ratings::Arguments),
    /// Create, list and revoke API tokens
    Token(token::Arguments),
    /// Print a link that sets a new password for an account
    Recover(recover::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

pub fn main() -> ExitCode {
    console::exit_code(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<Answer, Failure> {
    match cli.command.unwrap_or_else(|| Command::Serve(serve::Arguments::default())) {
        Command::Serve(arguments) => serve::run(&arguments, cli.database),
        Command::Pair(arguments) => pair::run(&arguments),
        Command::Standings(arguments) => standings::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Ratings(arguments) => ratings::run(&arguments),
        Command::Token(arguments) => token::run(&arguments, cli.database),
        Command::Recover(arguments) => recover::run(&arguments, cli.database),
        Command::Completions(arguments) => completions::run(&arguments),
    }
}
