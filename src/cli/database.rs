//! The database that a command works on.

use std::sync::Arc;

use super::console::{Failure, english};
use crate::app::{self, Actor, App, Caller, Location};

#[derive(clap::Args)]
pub struct Database {
    /// An SQLite file, created when first needed, or a postgres:// URL
    #[arg(
        long = "database",
        global = true,
        value_name = "PATH_OR_URL",
        default_value = "mancala-arbiter.db"
    )]
    #[arg(env = "MANCALA_ARBITER_DATABASE", hide_env_values = true)]
    pub location: Location,
}

impl Database {
    pub fn open(self) -> Result<Arc<App>, Failure> {
        Ok(App::open(self.location)?)
    }

    /// Whoever can run a command on the database may do anything to it.
    pub fn caller(self) -> Result<Caller, Failure> {
        Ok(self.open()?.caller(Actor::Console))
    }
}

impl From<app::Error> for Failure {
    fn from(error: app::Error) -> Self {
        let mut lines: Vec<String> = error.messages().iter().map(english).collect();
        if let Some((line, cause)) = lines.last_mut().zip(error.cause()) {
            *line = format!("{line} ({})", cause.trim());
        }
        Self(lines)
    }
}
