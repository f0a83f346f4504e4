//! The real program on a database of its own: SQLite, or PostgreSQL if `MANCALA_ARBITER_TEST_POSTGRES` gives a
//! server's URL.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, SqliteConnection};
use mancala_arbiter::app::{Actor, App, Caller};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mancala-arbiter");

pub struct Site {
    pub folder: TempDir,
    pub database: String,
}

#[derive(Debug)]
pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub struct Server {
    pub address: String,
    /// All that it has written to standard error.
    pub log: Arc<Mutex<String>>,
    pub process: Child,
}

pub fn postgres() -> Option<String> {
    std::env::var("MANCALA_ARBITER_TEST_POSTGRES").ok()
}

impl Site {
    pub fn new() -> Self {
        let mut site = Self::on_sqlite();
        if let Some(server) = postgres() {
            let name = format!("arbiter_{}", fastrand::u64(..));
            PgConnection::establish(&format!("{server}/postgres"))
                .unwrap()
                .batch_execute(&format!("CREATE DATABASE {name}"))
                .unwrap();
            site.database = format!("{server}/{name}");
        }
        site
    }

    pub fn on_sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            database: folder.path().join("site.db").display().to_string(),
            folder,
        }
    }

    /// The use cases as a command would call them, in this process.
    pub fn console(&self) -> Caller {
        App::open(self.database.parse().unwrap())
            .unwrap()
            .caller(Actor::Console)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A connection beside the program's, as another program would have.
    pub fn connect(&self) -> Box<dyn SimpleConnection> {
        match self.database.starts_with("postgres") {
            true => Box::new(PgConnection::establish(&self.database).unwrap()),
            false => Box::new(SqliteConnection::establish(&self.database).unwrap()),
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .current_dir(&self.folder)
            .env("MANCALA_ARBITER_DATABASE", &self.database)
            .env("TZ", "UTC")
            .env("TMPDIR", self.folder.path());
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run_on(&self, input: impl AsRef<[u8]>, arguments: &[&str]) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        // A command that refuses its input need not read all of it.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert!(
            !stderr.contains('⟦') && !stderr.contains("panicked"),
            "{stderr}"
        );
        Output {
            status: output.status.code().unwrap(),
            stdout,
            stderr,
        }
    }

    /// What a command that must succeed prints.
    pub fn run(&self, arguments: &[&str]) -> String {
        self.run_on("", arguments).succeeded()
    }

    /// Returns the slugs.
    pub fn import(&self, file: impl AsRef<[u8]>, options: &[&str]) -> String {
        self.run_on(file, &[&["import", "-"], options].concat())
            .succeeded()
            .trim()
            .to_owned()
    }

    /// Some columns of an export, joined by `|`.
    pub fn export(&self, arguments: &[&str], columns: &str) -> Vec<String> {
        columns_of(&self.run(&[&["export"], arguments].concat()), columns)
    }

    pub fn serve(&self) -> Server {
        Server::start(self.command(&["serve", "--listen", "127.0.0.1:0"]))
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Some((server, name)) = self
            .database
            .rsplit_once('/')
            .filter(|_| self.database.starts_with("postgres"))
        {
            let _ = PgConnection::establish(&format!("{server}/postgres"))
                .map(|mut db| db.batch_execute(&format!("DROP DATABASE {name} WITH (FORCE)")));
        }
    }
}

pub fn columns_of(csv: &str, columns: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let headings = reader.headers().unwrap().clone();
    let places: Vec<usize> = columns
        .split(' ')
        .map(|name| {
            headings
                .iter()
                .position(|heading| heading == name)
                .expect(name)
        })
        .collect();
    reader
        .records()
        .map(|row| {
            places
                .iter()
                .map(|place| &row.as_ref().unwrap()[*place])
                .collect::<Vec<_>>()
                .join("|")
        })
        .collect()
}

impl Output {
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut process = command.spawn().unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let mut log = String::new();
        let address = lines.by_ref().find_map(|line| {
            log += &format!("{line}\n");
            Some(
                line.strip_prefix("Serving at ")?
                    .split(' ')
                    .next()?
                    .to_owned(),
            )
        });
        let server = Self {
            address: address.expect(&log),
            log: Arc::new(Mutex::new(log)),
            process,
        };
        let log = Arc::clone(&server.log);
        std::thread::spawn(move || {
            lines.for_each(|line| *log.lock().unwrap() += &format!("{line}\n"))
        });
        server
    }

    /// The word that follows some text in the log.
    pub fn printed_after(&self, text: &str) -> String {
        self.log
            .lock()
            .unwrap()
            .split_once(text)
            .expect(text)
            .1
            .split_whitespace()
            .next()
            .unwrap()
            .to_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
