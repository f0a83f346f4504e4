//! Results that players send from their phones. They wait for an arbiter, and change nothing by themselves.

mod queue;
mod slips;

use std::sync::Arc;

use super::records::{Reading, Scoresheet};
use crate::app::access::limits::Limit;
use crate::app::storage::write::Reach;
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Event, GameAddress, Report};
use crate::domain::outcome::Side;
use crate::message;
pub use crate::store::submissions::Submission;
use crate::store::{Db, events, submissions};
pub use queue::{Case, accept, accept_agreed, dismiss, queue};
use slips::Claim;
pub use slips::Slips;

/// In a quarter of an hour, for one seat. A hall's phones may all share one address, so that is not limited.
const TRIES: i32 = 20;
const LONGEST_MOVES: usize = 20_000;

/// The seat that a slip's code stands for.
pub struct Seat {
    pub event: Arc<Event>,
    pub round: u16,
    pub board: u32,
    pub seat: Side,
    /// What this seat has sent and no arbiter has dealt with. The other seat's is not shown.
    pub sent: Vec<Submission>,
}

pub fn seat(caller: &Caller, code: &str) -> Result<Seat> {
    caller.read(|db| find_seat(caller, db, code, None))
}

fn find_seat(caller: &Caller, db: &mut Db, code: &str, writing: Option<i64>) -> Result<Seat> {
    let claim = Claim::parse(code).ok_or(Error::NotFound)?;
    let version = events::version_of(db, claim.event)?.ok_or(Error::NotFound)?;
    let event = caller.app.events.load(db, version, writing)?.event;
    let Claim {
        round, board, seat, ..
    } = claim;
    let seats = event
        .seats_at(GameAddress {
            round,
            board,
            game: 1,
        })
        .filter(|_| event.settings().public && !event.is_removed());
    let players = seats.and_then(|[first, second]| {
        Some([event.entrant(first)?.player, event.entrant(second)?.player])
    });
    if !Slips::load(db, event.id())?.signed(&claim, players.ok_or(Error::NotFound)?) {
        return Err(Error::NotFound);
    }
    let mut sent = submissions::waiting(db, &event)?;
    sent.retain(|sent| {
        (sent.address.round, sent.address.board) == (round, board)
            && event
                .game(sent.address)
                .is_some_and(|(.., game)| game.side_of(seat) == sent.side)
    });
    Ok(Seat {
        event: Arc::new(event.without_draft()),
        round,
        board,
        seat,
        sent,
    })
}

/// Replaces what this seat sent before. With `corrects`, the moves sent before are kept as the original.
pub fn submit(
    caller: &Caller,
    code: &str,
    game: u16,
    report: Report,
    moves: &str,
    corrects: bool,
) -> Result<()> {
    let found = seat(caller, code)?;
    caller.spend(&[Limit::new(
        &[
            "slip",
            found.event.slug(),
            &format!("{} {} {}", found.round, found.board, found.seat),
        ],
        TRIES,
    )])?;
    let address = GameAddress {
        round: found.round,
        board: found.board,
        game,
    };
    let (round, ..) = found.event.game(address).ok_or(Error::NotFound)?;
    let report = Report {
        provisional: false,
        ..report
    }
    .checked(round.ruleset.as_ref())?;
    if found.event.is_finished() {
        return Err(message!("submit-finished").into());
    } else if report.result.is_none() {
        return Err(message!("refused-one-count").into());
    } else if moves.len() > LONGEST_MOVES {
        return Err(message!("record-text-too-long", limit = LONGEST_MOVES).into());
    }
    let moves = Some(moves.trim()).filter(|moves| !moves.is_empty());
    moves
        .map(|moves| Reading::at(&found.event, address, moves))
        .transpose()?;
    caller.write(Reach::Narrow, |write| {
        let Seat {
            event, seat, sent, ..
        } = find_seat(caller, write.db, code, Some(write.revision))?;
        let (_, board, game) = event.game(address).ok_or(Error::NotFound)?;
        let earlier = sent
            .into_iter()
            .find(|sent| sent.address == address)
            .and_then(|sent| sent.sheet);
        let original = earlier.and_then(|sheet| sheet.original.or(corrects.then_some(sheet.moves)));
        let sheet = moves.map(|moves| Scoresheet {
            moves: moves.to_owned(),
            original,
        });
        let (seats, side) = (board.seats_in(game), game.side_of(seat));
        submissions::save(
            write.db,
            event.id(),
            Submission {
                address,
                seats,
                side,
                report,
                sheet,
                revision: write.revision,
            },
        )?;
        let whole = write.event_by_id(event.id())?.event;
        write.touch(&whole)
    })
}
