//! What every command shares: reading its input, writing its output and its exit status.

use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use chrono::NaiveDate;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::domain::message::Message;
use crate::formats::dates;
use crate::formats::text::{LARGEST_FILE, LARGEST_FILE_MB};
use crate::message;
use crate::web::view::i18n::Language;

/// The command ran. `No` is exit status 1: no legal pairing, a record fails, a check finds a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// The request or its input could not be used, and nothing was changed: exit status 2.
#[derive(Debug)]
pub struct Failure(pub Vec<String>);

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::from(vec![message])
    }
}

impl From<Vec<Message>> for Failure {
    fn from(messages: Vec<Message>) -> Self {
        Self(messages.iter().map(english).collect())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self(vec![error.to_string()])
    }
}

pub fn exit_code(result: Result<Answer, Failure>) -> ExitCode {
    match result {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(Failure(lines)) => {
            lines
                .iter()
                .for_each(|line| note(&format!("error: {line}")));
            ExitCode::from(2)
        }
    }
}

pub fn english(message: &Message) -> String {
    Language::English.say(message)
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes to standard output. A reader that stops early, such as `head`, is not a failure.
pub fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Reads a whole file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let name = path.display().to_string();
    let unreadable =
        |error: io::Error| message!("cli-unreadable", path = &name, cause = error.to_string());
    let source: Box<dyn Read> = if name == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source
        .take(LARGEST_FILE as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() > LARGEST_FILE {
        return Err(message!("cli-too-large", path = name, megabytes = LARGEST_FILE_MB).into());
    }
    Ok(bytes)
}

/// A bar that is told the share done, from 0 to 1. Like the spinner, it is drawn only on a terminal.
pub fn progress(label: &str) -> impl FnMut(f64) + use<> {
    const STEPS: u32 = 1000;
    let style = ProgressStyle::with_template("{msg:14} {wide_bar} {percent:>3}%");
    let bar = ProgressBar::new(STEPS.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let bar = bar
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear);
    move |done| bar.set_position((done * f64::from(STEPS)) as u64)
}

/// Turns until it is dropped.
pub fn spinner(label: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}");
    let spinner = ProgressBar::new_spinner()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

pub fn name_and_value(text: &str) -> Result<(String, String), String> {
    let parts = text
        .split_once('=')
        .map(|(name, value)| (name.to_owned(), value.to_owned()));
    parts.ok_or_else(|| english(&message!("cli-name-and-value")))
}

pub fn date(text: &str) -> Result<NaiveDate, String> {
    dates::read(text)
        .and_then(|date| date.in_order(None))
        .ok_or_else(|| english(&dates::unreadable(text)))
}
