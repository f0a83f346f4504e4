use std::process::ExitCode;

fn main() -> ExitCode {
    mancala_arbiter::cli::main()
}
