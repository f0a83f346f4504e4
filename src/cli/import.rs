//! `import`: results, entrants, placings or ratings from a file.

use std::io::Write;
use std::path::PathBuf;

use chrono::NaiveDate;
use itertools::Itertools;

use super::console::{self, Answer, Failure, english, name_and_value, note};
use super::database::Database;
use crate::app::import::{self, EventReport, ListKind, Options, Report};
use crate::app::site::festivals;
use crate::domain::message::Argument;
use crate::domain::rules::Ruleset;
use crate::formats::import::Column;
use crate::formats::table::{MOST_COLUMNS, column_letters};
use crate::message;
use crate::web::view::i18n::Language;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  mancala-arbiter import results.xlsx --event \"Spring Open\" --game oware --date 2027-04-10 --finish\n  \
    mancala-arbiter import history.csv --answer dates=day-first --dry-run\n  \
    mancala-arbiter import list.csv --as ratings --game togyzkumalak"
)]
pub struct Arguments {
    /// CSV, TSV, xlsx, xls, ods or TRF, or - for standard input
    file: PathBuf,
    /// The event's name, if the file gives none or another
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// The game, if the file names none: oware, togyzkumalak, "kalah seeds=6", or "other:NAME" for results only
    #[arg(long, value_name = "ID", value_parser = game)]
    game: Option<Ruleset>,
    /// The event's date, such as 2027-04-10. An event with no date is not rated
    #[arg(long, value_parser = console::date)]
    date: Option<NaiveDate>,
    /// Put the events in this festival
    #[arg(long, value_name = "SLUG")]
    festival: Option<String>,
    /// Finish the events, which awards their medals and rates their games
    #[arg(long)]
    finish: bool,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Take a list of people as entrants, placings or ratings
    #[arg(long = "as", value_name = "KIND")]
    list: Option<ListKind>,
    /// Answer a question that an earlier run asked
    #[arg(long = "answer", value_name = "QUESTION=ANSWER", value_parser = name_and_value)]
    answers: Vec<(String, String)>,
    /// Say what a column holds, such as C=second-name or F=ignored
    #[arg(long = "column", value_name = "LETTER=FIELD", value_parser = column)]
    columns: Vec<(usize, Column)>,
}

pub fn game(text: &str) -> Result<Ruleset, String> {
    Ruleset::new(text, &[])
        .or_else(|_| text.parse())
        .map_err(|problem| english(&problem))
}

fn column(text: &str) -> Result<(usize, Column), String> {
    let (letters, field) = name_and_value(text)?;
    let index =
        (0..MOST_COLUMNS).find(|index| column_letters(*index).eq_ignore_ascii_case(&letters));
    index.zip(field.parse().ok()).ok_or_else(|| {
        english(&message!(
            "import-bad-column",
            fields = Column::all().join(", ")
        ))
    })
}

pub fn run(arguments: Arguments, database: &Database) -> Result<Answer, Failure> {
    let Arguments {
        file,
        event,
        game,
        date,
        festival,
        finish,
        dry_run,
        list,
        answers,
        columns,
    } = arguments;
    let (bytes, caller) = (console::read(&file)?, database.caller()?);
    let festival = festival
        .map(|slug| festivals::find(&caller, &slug).map_err(|_| message!("refused-no-festival")))
        .transpose()?;
    let (festival, columns, answers) = (
        festival.map(|festival| festival.id),
        columns.into_iter().collect(),
        answers.into_iter().collect(),
    );
    let options = Options {
        event,
        into: None,
        game,
        date,
        festival,
        finish,
        list,
        columns,
        answers,
    };
    let source = file.file_name().unwrap_or_default().to_string_lossy();
    let spinner = console::spinner(&source);
    let report = if dry_run {
        import::preview(&caller, &bytes, &options)
    } else {
        import::apply(&caller, &source, &bytes, &options)
    }?;
    drop(spinner);
    if !report.findings.is_clear() {
        return Err(report
            .findings
            .obstacles(|id, code| format!("\n  --answer {id}={code}"), english)
            .into());
    }
    describe(&report, dry_run);
    let mut slugs = report
        .events
        .iter()
        .map(|event| &event.slug)
        .filter(|slug| !slug.is_empty());
    console::print(|out| slugs.try_for_each(|slug| writeln!(out, "{slug}")))?;
    Ok(Answer::Yes)
}

fn describe(report: &Report, dry_run: bool) {
    let ratings = report
        .ratings
        .iter()
        .map(|(list, count)| message!("import-ratings", list = list.title(), count = count));
    let people = message!(
        "import-people",
        new = report.people.new,
        known = report.people.known
    );
    report
        .findings
        .remarks()
        .into_iter()
        .chain([people])
        .chain(ratings)
        .for_each(|line| note(&english(&line)));
    report.events.iter().for_each(describe_event);
    if dry_run {
        note(&english(&message!("import-dry-run")));
    }
}

fn describe_event(event: &EventReport) {
    let status = Argument::Key(format!("import-status-{}", event.status));
    note(&english(&message!(
        "import-cli-event",
        name = &event.name,
        status = status,
        entrants = event.entrants,
        boards = event.boards
    )));
    for named in &event.changes {
        note(&format!("  {}", Language::English.change(named)));
    }
    if event.more_changes > 0 {
        note(&format!(
            "  {}",
            english(&message!("import-unlisted", count = event.more_changes))
        ));
    }
}
