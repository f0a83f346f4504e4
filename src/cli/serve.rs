//! `serve`: the web app.

use std::io::{self, IsTerminal};
use std::net::TcpListener;
use std::sync::Arc;

use clap::{Args, Parser};

use super::console::{Answer, Failure, english, note};
use super::database::Database;
use crate::app::access::invitations;
use crate::app::site::address;
use crate::app::storage::revisions::Watcher;
use crate::app::storage::upkeep::Upkeep;
use crate::app::{Actor, App};
use crate::message;
use crate::web::{self, Options, Origin};

#[derive(Parser)]
#[command(
    after_help = "Examples:\n  mancala-arbiter serve --listen 0.0.0.0:8080\n  mancala-arbiter --database postgres://arbiter@db/arbiter serve --behind-proxy"
)]
pub struct Arguments {
    #[command(flatten)]
    listen: Listen,
    /// Believe X-Forwarded-For, and accept passwords that came over TLS. Set it only if every request comes through your proxy
    #[arg(long)]
    behind_proxy: bool,
}

#[derive(Args)]
pub struct Listen {
    /// Use 0.0.0.0:8080 to let phones on the same network in
    #[arg(
        long = "listen",
        value_name = "ADDRESS",
        default_value = "127.0.0.1:8080"
    )]
    address: String,
    /// Accept passwords from other devices over plain HTTP. Anyone on the network can then read them
    #[arg(long)]
    pub trusted_network: bool,
}

impl Default for Arguments {
    fn default() -> Self {
        Self::parse_from(["serve"])
    }
}

impl Listen {
    pub fn bind(&self) -> Result<TcpListener, Failure> {
        TcpListener::bind(&self.address).map_err(|error| match error.kind() {
            io::ErrorKind::AddrInUse => message!("serve-in-use", address = &self.address).into(),
            _ => message!(
                "serve-cannot-listen",
                address = &self.address,
                cause = error.to_string()
            )
            .into(),
        })
    }
}

pub fn run(arguments: &Arguments, database: &Database) -> Result<Answer, Failure> {
    // The port first, so that a start which fails leaves no new database behind.
    let listener = arguments.listen.bind()?;
    let app = database.open()?;
    if let Some(link) = invitations::first_account(&app.caller(Actor::Console))? {
        let address = Origin::new(listener.local_addr()?).local();
        note(&english(&message!(
            "serve-first-account",
            link = format!("{address}/join/{link}")
        )));
    }
    host(
        app,
        listener,
        Options {
            behind_proxy: arguments.behind_proxy,
            trusted_network: arguments.listen.trusted_network,
        },
    )
}

/// Says where the site is, and serves it until the process is told to stop.
pub fn host(app: Arc<App>, listener: TcpListener, options: Options) -> Result<Answer, Failure> {
    let origin = Origin::new(listener.local_addr()?);
    let for_phones =
        address::public_address(&app.caller(Actor::Console))?.or_else(|| origin.for_phones());
    match for_phones {
        Some(address) => note(&english(&message!("serve-phones", address = address))),
        None => note(&english(&message!("serve-no-phones"))),
    }
    if options.trusted_network {
        note(&english(&message!("serve-trusted-network")));
    } else if origin.for_phones().is_some() && !options.behind_proxy {
        note(&english(&message!("serve-other-devices")));
    }
    note(&english(&message!(
        "serve-listening",
        address = origin.local()
    )));
    start_log();
    let _upkeep = Upkeep::start(&app)?;
    let watcher = Watcher::start(Arc::clone(&app))?;
    web::serve(app, watcher, listener, options)?;
    Ok(Answer::Yes)
}

/// A terminal keeps the addresses in sight and shows only trouble. Anything else gets a line of JSON for each write.
fn start_log() {
    let log = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    if io::stderr().is_terminal() {
        log.with_max_level(tracing::Level::WARN).init();
    } else {
        log.json().flatten_event(true).init();
    }
}
