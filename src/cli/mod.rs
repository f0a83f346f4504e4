//! The command line, a file per command. Data goes to standard output, messages to standard error.

mod backup;
mod check;
mod completions;
mod console;
mod database;
mod demo;
mod export;
mod import;
mod pair;
mod ratings;
mod recover;
mod serve;
mod standings;
mod token;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use console::{Answer, Failure};
use database::Database;

#[derive(Parser)]
#[command(name = "mancala-arbiter", version, about)]
struct Cli {
    #[command(flatten)]
    database: Database,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the web app. This is also what runs with no command
    Serve(serve::Arguments),
    /// Serve a sample festival from a throwaway database
    Demo(demo::Arguments),
    /// Import results, entrants, placings or ratings from a file
    Import(import::Arguments),
    /// Print an event's data, the medal table or a rating list
    Export(export::Arguments),
    /// Pair the next round of a TRF file by the FIDE Dutch system
    Pair(pair::Arguments),
    /// Print the standings of a TRF file as CSV
    Standings(standings::Arguments),
    /// Replay every game record in a file
    Verify(verify::Arguments),
    /// Compare rating systems
    Ratings(ratings::Arguments),
    /// Copy the whole site to one file, even while it is being served
    Backup(backup::Arguments),
    /// Fill an empty database from a backup
    Restore(backup::Arguments),
    /// Work out again all that is derived, and compare it with what is stored
    Check,
    /// Create, list and revoke API tokens
    Token(token::Arguments),
    /// Print a link that sets a new password for an account
    Recover(recover::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

pub fn main() -> ExitCode {
    let Cli { database, command } = Cli::parse();
    let command = command.unwrap_or_else(|| Command::Serve(serve::Arguments::default()));
    let outcome = run(command, &database);
    database.close();
    console::exit_code(outcome)
}

fn run(command: Command, database: &Database) -> Result<Answer, Failure> {
    match command {
        Command::Serve(arguments) => serve::run(&arguments, database),
        Command::Demo(arguments) => demo::run(&arguments),
        Command::Import(arguments) => import::run(arguments, database),
        Command::Export(arguments) => export::run(arguments, database),
        Command::Backup(arguments) => backup::save(&arguments, database),
        Command::Restore(arguments) => backup::restore(&arguments, database),
        Command::Check => check::run(database),
        Command::Pair(arguments) => pair::run(&arguments),
        Command::Standings(arguments) => standings::run(&arguments),
        Command::Verify(arguments) => verify::run(&arguments),
        Command::Ratings(arguments) => ratings::run(&arguments),
        Command::Token(arguments) => token::run(&arguments, database),
        Command::Recover(arguments) => recover::run(&arguments, database),
        Command::Completions(arguments) => completions::run(&arguments),
    }
}
