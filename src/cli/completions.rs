use std::io::Write;

use clap::CommandFactory;

use super::console::{self, Answer, Failure};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(mancala-arbiter completions bash)")]
pub struct Arguments {
    shell: clap_complete::Shell,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    // The generator panics when a write fails, so it gets a buffer rather than a pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        arguments.shell,
        &mut super::Cli::command(),
        "mancala-arbiter",
        &mut script,
    );
    console::print(|out| out.write_all(&script))?;
    Ok(Answer::Yes)
}
