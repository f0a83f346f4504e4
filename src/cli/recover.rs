//! `recover`: a way back into a locked-out account.

use std::io::Write;

use super::console::{Answer, Failure, english, note, print};
use super::database::Database;
use crate::app::access::invitations;
use crate::app::site::address;
use crate::message;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala-arbiter recover \"Chief Arbiter\"")]
pub struct Arguments {
    /// The name that the account signs in with
    name: String,
}

pub fn run(arguments: &Arguments, database: &Database) -> Result<Answer, Failure> {
    let caller = database.caller()?;
    let link = invitations::recover(&caller, &arguments.name)?;
    let address =
        address::public_address(&caller)?.unwrap_or_else(|| "http://127.0.0.1:8080".to_owned());
    note(&english(&message!("recover-link")));
    print(|out| writeln!(out, "{address}/join/{link}"))?;
    Ok(Answer::Yes)
}
