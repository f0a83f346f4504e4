//! `export`: an event's data, the medal table or a rating list.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;
use clap::{Args, Subcommand, ValueEnum};

use super::console::{self, Answer, Failure};
use super::database::Database;
use super::import::game;
use crate::app::event::records;
use crate::app::site::ratings::{self, Query};
use crate::app::site::{archive, events, festivals};
use crate::app::{Caller, Error};
use crate::domain::archive::Scope;
use crate::domain::country::Country;
use crate::domain::event::{Category, Event};
use crate::domain::rating::ListId;
use crate::domain::rules::Ruleset;
use crate::formats::export;
use crate::formats::table::Table;
use crate::message;
use crate::web::event::publish;
use crate::web::view::i18n::Language;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  mancala-arbiter export results --event spring-open > results.csv\n  \
    mancala-arbiter export medals --festival olympiad-2027 --by player\n  \
    mancala-arbiter export site --event spring-open --to pages"
)]
pub struct Arguments {
    #[command(subcommand)]
    what: What,
    /// Write a table as an xlsx workbook rather than CSV
    #[arg(long, global = true)]
    xlsx: bool,
}

#[derive(Args)]
struct Of {
    /// As in the event's address, and as `import` prints it
    #[arg(long, value_name = "SLUG")]
    event: String,
}

#[derive(Subcommand)]
enum What {
    /// A row for each game and bye. `import` reads it back
    Results(Of),
    /// A row for each entrant
    Entrants(Of),
    /// A row for each entrant, with the tie-breaks
    Standings {
        #[command(flatten)]
        of: Of,
        /// After this round
        #[arg(long, value_name = "N")]
        round: Option<u16>,
    },
    /// FIDE's tournament report file
    Trf(Of),
    /// The entrants, as XML for Swiss-Manager
    SwissManager(Of),
    /// Every game record, as PGN
    Records(Of),
    /// The medal table, of all time unless narrowed
    Medals {
        /// What a row stands for
        #[arg(long, default_value = "country")]
        by: By,
        /// Only this festival's medals
        #[arg(long, value_name = "SLUG")]
        festival: Option<String>,
        /// Only this game's medals
        #[arg(long, value_name = "ID", value_parser = game)]
        game: Option<Ruleset>,
        /// Count the home nations as Great Britain
        #[arg(long)]
        united: bool,
    },
    /// A rating list, across all games unless one is named
    Ratings {
        /// This game's list
        #[arg(long, value_name = "ID", value_parser = game)]
        game: Option<Ruleset>,
        /// As of this date
        #[arg(long, value_parser = console::date)]
        date: Option<NaiveDate>,
        /// Only this country's players
        #[arg(long)]
        country: Option<String>,
        /// junior, women, senior or an organiser's own
        #[arg(long)]
        category: Option<Category>,
    },
    /// An event's or a festival's public pages, as a folder for any web host
    Site {
        /// The event to export
        #[arg(
            long,
            value_name = "SLUG",
            required_unless_present = "festival",
            conflicts_with = "festival"
        )]
        event: Option<String>,
        /// Or a festival, with all its events
        #[arg(long, value_name = "SLUG")]
        festival: Option<String>,
        /// Where to write the pages
        #[arg(long, value_name = "FOLDER")]
        to: PathBuf,
        /// en or ru
        #[arg(long, default_value = "en")]
        language: Language,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum By {
    Country,
    Player,
}

pub fn run(Arguments { what, xlsx }: Arguments, database: &Database) -> Result<Answer, Failure> {
    let caller = &database.caller()?;
    let table = |table: Table| {
        if xlsx {
            table.to_xlsx()
        } else {
            Ok(table.to_csv())
        }
    };
    let bytes = match what {
        What::Results(of) => table(export::results(&*of.load(caller)?))?,
        What::Entrants(of) => table(export::entrants(&*of.load(caller)?))?,
        What::Standings { of, round } => {
            let event = of.load(caller)?;
            table(export::event_standings(
                &event,
                &event.standings_after(round.unwrap_or(u16::MAX), None),
            ))?
        }
        What::Trf(of) => export::trf(&*of.load(caller)?)?.into_bytes(),
        What::SwissManager(of) => export::swiss_manager(&*of.load(caller)?).into_bytes(),
        What::Records(of) => records::as_pgn(caller, &*of.load(caller)?)?.into_bytes(),
        What::Medals {
            by,
            festival,
            game,
            united,
        } => {
            let festival = festival
                .map(|slug| {
                    festivals::find(caller, &slug).map_err(|_| message!("refused-no-festival"))
                })
                .transpose()?;
            let scope = Scope {
                festival: festival.map(|found| found.id),
                game: game.map(|game| game.game_id().to_owned()),
                series: None,
            };
            let archive = archive::view(caller)?;
            table(match by {
                By::Country => {
                    export::medals_by_country(&archive.medals_by_country(&scope, united))
                }
                By::Player => export::medals_by_player(&archive.medals_by_player(&scope), &archive),
            })?
        }
        What::Ratings {
            game,
            date,
            country,
            category,
        } => {
            let _spinner = console::spinner("ratings");
            let query = Query {
                date,
                country: country.as_deref().and_then(Country::parse),
                category,
                ..Query::default()
            };
            let reading = ratings::read(
                caller,
                &game.as_ref().map_or(ListId::Overall, ListId::of),
                &query,
            )?;
            table(export::ratings(&reading.lines, &reading.archive))?
        }
        What::Site {
            event,
            festival,
            to,
            language,
        } => {
            let root = event
                .map(publish::Root::Event)
                .or(festival.map(publish::Root::Festival))
                .ok_or(Error::NotFound)?;
            let files = publish::pages(caller, &root, language)?;
            fs::create_dir_all(&to)?;
            files
                .into_iter()
                .try_for_each(|(name, bytes)| fs::write(to.join(name), bytes))?;
            format!("{}\n", to.join("index.html").display()).into_bytes()
        }
    };
    console::print(|out| out.write_all(&bytes))?;
    Ok(Answer::Yes)
}

impl Of {
    fn load(&self, caller: &Caller) -> Result<Arc<Event>, Failure> {
        match events::view(caller, &self.event) {
            Err(Error::NotFound) => Err(message!("export-no-event", slug = &self.event).into()),
            loaded => Ok(loaded?.event),
        }
    }
}
