//! What every command shares: reading its input, writing its output and its exit status.

use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::domain::message::Message;
use crate::formats::text::{LARGEST_FILE, LARGEST_FILE_MB};
use crate::message;
use crate::web::i18n::Language;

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
            lines.iter().for_each(|line| note(&format!("error: {line}")));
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
pub fn print(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Reads a whole file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let name = path.display().to_string();
    let unreadable = |error: io::Error| message!("cli-unreadable", path = &name, cause = error.to_string());
    let source: Box<dyn Read> =
        if name == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(unreadable)?) };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > LARGEST_FILE {
        return Err(message!("cli-too-large", path = name, megabytes = LARGEST_FILE_MB).into());
    }
    Ok(bytes)
}
