//! `demo`: the web app on a throwaway database that holds a sample festival.

use super::console::{Answer, Failure, english, note};
use super::serve::{self, Listen};
use crate::app::site::demo;
use crate::app::{Actor, App, Location};
use crate::message;
use crate::web::Options;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mancala-arbiter demo --listen 0.0.0.0:8080")]
pub struct Arguments {
    #[command(flatten)]
    listen: Listen,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let (listener, folder) = (arguments.listen.bind()?, tempfile::tempdir()?);
    let app = App::open(Location::File(folder.path().join("demo.db")))?;
    let password = demo::create(&app.caller(Actor::Console))?;
    note(&english(&message!(
        "demo-sign-in",
        name = demo::ACCOUNT,
        password = password
    )));
    let options = Options {
        behind_proxy: false,
        trusted_network: arguments.listen.trusted_network,
    };
    serve::host(app, listener, options)
}
