//! `token`: keys to the API.

use std::io::Write;

use clap::{Args, Subcommand};

use super::console::{Answer, Failure, print};
use super::database::Database;
use crate::app::access::tokens::{self, Listed};
use crate::domain::id::TokenId;
use crate::domain::role::Role;
use crate::message;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  mancala-arbiter token create scoreboard\n  mancala-arbiter token create entries --event spring-open --role organiser"
)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Print a new token. It cannot be shown again
    Create {
        /// What the change log will call it
        name: String,
        /// Make it for this event alone
        #[arg(long, value_name = "SLUG")]
        event: Option<String>,
        /// A helper enters results and records; an organiser also adds entrants and imports
        #[arg(long, default_value = "helper")]
        role: Role,
    },
    /// Print each token's id, name, role and event
    List,
    /// Stop a token from working
    Revoke { id: i32 },
}

pub fn run(arguments: &Arguments, database: &Database) -> Result<Answer, Failure> {
    let caller = database.caller()?;
    match &arguments.action {
        Action::Create { name, event, role } => {
            let secret = tokens::create(&caller, name, *role, event.as_deref())?;
            print(|out| writeln!(out, "{secret}"))?;
        }
        Action::List => {
            let all = tokens::list(&caller)?;
            print(|out| {
                all.iter().try_for_each(|Listed { id, token, event }| {
                    writeln!(
                        out,
                        "{id}\t{}\t{}\t{}",
                        token.name,
                        token.role,
                        event.as_deref().unwrap_or("*")
                    )
                })
            })?;
        }
        Action::Revoke { id } => {
            let was_known = tokens::revoke(&caller, TokenId(*id))?;
            if !was_known {
                return Err(message!("token-unknown", id = id).into());
            }
        }
    }
    Ok(Answer::Yes)
}
