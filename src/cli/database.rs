//! The database that a command works on.

use std::cell::OnceCell;
use std::sync::Arc;

use super::console::{Failure, english, note};
use crate::app::{self, Actor, App, Caller, Location};
use crate::message;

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
    location: Location,
    #[arg(skip)]
    opened: OnceCell<Arc<App>>,
}

impl Database {
    pub fn open(&self) -> Result<Arc<App>, Failure> {
        let app = App::open(self.location.clone())?;
        Ok(Arc::clone(self.opened.get_or_init(|| app)))
    }

    /// Whoever can run a command on the database may do anything to it.
    pub fn caller(&self) -> Result<Caller, Failure> {
        Ok(self.open()?.caller(Actor::Console))
    }

    /// A failure does not change the command's answer: all that it wrote is safe in the log.
    pub fn close(self) {
        if let Some(app) = self.opened.get()
            && app.close().is_err()
        {
            note(&english(&message!("store-not-folded")));
        }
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
