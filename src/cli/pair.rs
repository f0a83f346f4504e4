use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;

use super::console::{self, Answer, Failure};
use crate::domain::message::Message;
use crate::domain::pairing::dutch::{self, NoPairing};
use crate::domain::sheet::{CellKind, Row};
use crate::formats::text;
use crate::formats::trf::{self, Board, Differences, Trf};
use crate::message;

#[derive(clap::Args)]
#[command(after_help = "\
Prints the number of lines that follow, then the first and second mover of each board.
The bye comes last, against 0. The exit status is 1 if there is no legal pairing or a checked round differs.

Examples:
  mancala-arbiter pair open.trf
  mancala-arbiter pair --check open.trf")]
pub struct Arguments {
    /// A TRF file, or - for standard input
    file: PathBuf,
    /// Pair every round in the file again, and list the boards that differ
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let file = trf::read(&text::decode(&console::read(&arguments.file)?))?;
    file.notes.iter().for_each(tell);
    if file.round_robin {
        return Err(message!("dutch-round-robin").into());
    }
    if arguments.check {
        check(&file)
    } else {
        pair_next(&file)
    }
}

fn pair_next(file: &Trf) -> Result<Answer, Failure> {
    let round = file.sheet.rounds() + 1;
    match file.planned_rounds {
        Some(rounds) if rounds < round => {
            return Err(message!("dutch-all-rounds-paired", rounds = rounds).into());
        }
        Some(_) => {}
        None => tell(&message!("dutch-assumed-rounds")),
    }
    if file
        .initial_side
        .or_else(|| dutch::initial_side_of(&file.sheet))
        .is_none()
    {
        tell(&message!("dutch-assumed-side"));
    }
    let cells = file.sheet.rows.iter().flat_map(Row::cells);
    let pending = cells
        .filter(|cell| matches!(cell.kind, CellKind::Pending { .. }))
        .count()
        / 2;
    if pending > 0 {
        tell(&message!("dutch-pending", games = pending));
    }
    match dutch::pair(&file.request(&file.sheet)) {
        Ok(pairing) => {
            console::print(|out| {
                writeln!(out, "{}", trf::boards(&pairing).count())?;
                trf::boards(&pairing)
                    .try_for_each(|board| writeln!(out, "{}", numbers(file, board)))
            })?;
            Ok(Answer::Yes)
        }
        Err(blocked) => {
            tell_blocked(file, round, &blocked);
            Ok(Answer::No)
        }
    }
}

fn check(file: &Trf) -> Result<Answer, Failure> {
    let mut report = Vec::new();
    for round in 1..=file.sheet.rounds() {
        match dutch::pair(&file.request(&file.sheet_before(round)))
            .map(|pairing| file.differences(round, &pairing))
        {
            Ok(differences) if differences == Differences::default() => {}
            Ok(Differences {
                only_recorded,
                only_paired,
            }) => {
                let [recorded, paired] = [only_recorded, only_paired].map(|boards| {
                    boards
                        .into_iter()
                        .map(|board| numbers(file, board))
                        .join(", ")
                });
                report.push(message!(
                    "dutch-check-differs",
                    round = round,
                    recorded = recorded,
                    paired = paired
                ));
            }
            Err(blocked) => report.push(no_pairing(file, round, &blocked)),
        }
    }
    console::print(|out| {
        report
            .iter()
            .try_for_each(|line| writeln!(out, "{}", console::english(line)))
    })?;
    tell(&message!(
        "dutch-check-done",
        rounds = file.sheet.rounds(),
        differing = report.len()
    ));
    Ok(if report.is_empty() {
        Answer::Yes
    } else {
        Answer::No
    })
}

fn numbers(file: &Trf, (first, second): Board) -> String {
    let number = |player: Option<usize>| {
        player
            .and_then(|player| file.players.get(player))
            .map_or(0, |player| player.number)
    };
    format!("{} {}", number(Some(first)), number(second))
}

fn no_pairing(file: &Trf, round: usize, blocked: &NoPairing) -> Message {
    let name = |player: usize| {
        file.players
            .get(player)
            .map(|player| format!("{} ({})", player.name, player.number))
    };
    message!(
        "dutch-no-pairing",
        round = round,
        cause = blocked.message(|player| name(player).unwrap_or_default())
    )
}

fn tell_blocked(file: &Trf, round: usize, blocked: &NoPairing) {
    tell(&no_pairing(file, round, blocked));
    blocked
        .remedies
        .iter()
        .for_each(|remedy| tell(&message!("dutch-would-help", remedy = remedy.message())));
}

fn tell(message: &Message) {
    console::note(&console::english(message));
}
