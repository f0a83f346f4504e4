//! Game records attached to an event's boards. A verdict is worked out when it is wanted, and changes no result.

mod batch;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Change, Event, Game, GameAddress, Topic, UNKNOWN_ROUND};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::record::{Record, Verdict};
use crate::domain::role::Role;
use crate::domain::rules::Ruleset;
use crate::formats::records::{self as files, Heading, Rules};
use crate::message;
use crate::store::records;
pub use crate::store::records::Scoresheet;
pub use batch::{Matched, attach_file, match_file};

/// Room for the most plies that a record may have, with a remark on each.
pub const LONGEST_TEXT: usize = 500_000;

/// A record read under the rules of its round.
pub struct Reading {
    /// With only what its own text states.
    pub as_written: Record,
    /// With the result that it is checked against too.
    pub record: Record,
}

impl Reading {
    pub fn new(text: &str, ruleset: &Ruleset, entered: &Game) -> Result<Self, Message> {
        if text.len() > LONGEST_TEXT {
            return Err(message!("record-text-too-long", limit = LONGEST_TEXT));
        }
        Ok(Self::of(
            files::read_one(text, Rules::Fixed(ruleset))?,
            entered,
        ))
    }

    pub fn of(as_written: Record, entered: &Game) -> Self {
        let mut record = as_written.clone();
        record.state_entered(entered);
        Self { as_written, record }
    }

    /// For a record with a faulty move: each correction in words, and the text that it would give.
    pub fn corrections(&self) -> Vec<(Message, String)> {
        let corrections = self.record.repair().corrections.into_iter();
        corrections
            .map(|fix| (fix.change, files::plain(&fix.record, &self.as_written)))
            .collect()
    }

    pub fn at(event: &Event, address: GameAddress, text: &str) -> Result<Self, Message> {
        let (ruleset, game) = rules_at(event, address)?;
        Self::new(text, ruleset, game)
    }
}

pub fn rules_at(event: &Event, address: GameAddress) -> Result<(&Ruleset, &Game), Message> {
    let (round, _, game) = event.game(address).ok_or(message!("error-not-found"))?;
    let ruleset = round
        .ruleset
        .as_ref()
        .ok_or(message!("record-event-has-no-game"))?;
    ruleset
        .is_playable()
        .then_some((ruleset, game))
        .ok_or(message!("rules-results-only"))
}

pub fn verdict(event: &Event, address: GameAddress, text: &str) -> Verdict {
    Reading::at(event, address, text)
        .map_or_else(Verdict::unreadable, |reading| reading.record.verify())
}

pub fn of_game(caller: &Caller, event: &Event, address: GameAddress) -> Result<Option<Scoresheet>> {
    caller.read(|db| Ok(records::find(db, event, address)?))
}

/// Of one round, or of them all.
pub fn all(
    caller: &Caller,
    event: &Event,
    round: Option<u16>,
) -> Result<BTreeMap<GameAddress, Scoresheet>> {
    caller.read(|db| Ok(records::all(db, event, round)?))
}

pub fn boards_with_records(caller: &Caller, event: &Event, round: u16) -> Result<HashSet<u32>> {
    Ok(all(caller, event, Some(round))?
        .into_keys()
        .map(|address| address.board)
        .collect())
}

/// Takes a faulty record too: it is evidence. `seen` is who the sender took to be playing.
pub fn attach(
    caller: &Caller,
    slug: &str,
    address: GameAddress,
    seen: Option<[EntrantId; 2]>,
    text: &str,
) -> Result<Verdict> {
    let event = crate::app::site::events::view_as(caller, slug, Role::Helper)?.event;
    let seats = event.seats_at(address).ok_or(Error::NotFound)?;
    let reading = Reading::at(&event, address, text)?;
    if reading.record.is_empty() {
        return Err(message!("record-no-moves").into());
    }
    let sheet = Scoresheet {
        moves: text.trim().to_owned(),
        original: None,
    };
    change(caller, slug, |event, write| {
        store(write, event, address, seen.unwrap_or(seats), sheet)
    })?;
    Ok(reading.record.verify())
}

pub fn detach(caller: &Caller, slug: &str, address: GameAddress) -> Result<()> {
    change(caller, slug, |event, write| {
        if records::find(write.db, event, address)?.is_some() {
            write.log(
                Some(event.id()),
                Change::new(Topic::Record)
                    .at(address)
                    .of("deleted", String::new(), String::new()),
            );
        }
        Ok(records::delete(write.db, event.id(), address)?)
    })
}

fn change(
    caller: &Caller,
    slug: &str,
    work: impl FnOnce(&Arc<Event>, &mut Write<'_>) -> Result<()>,
) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        let event = write.event(slug, Role::Helper)?.event;
        work(&event, write)?;
        write.touch(&event)
    })
}

/// The first text that a game ever had is kept beside the latest.
pub(in crate::app) fn store(
    write: &mut Write<'_>,
    event: &Event,
    address: GameAddress,
    seats: [EntrantId; 2],
    sheet: Scoresheet,
) -> Result<()> {
    if event.seats_at(address) != Some(seats) {
        return Err(Error::conflict(message!("conflict-paired-again")));
    }
    let earlier = records::find(write.db, event, address)?;
    if earlier
        .as_ref()
        .is_some_and(|earlier| earlier.moves == sheet.moves)
    {
        return Ok(());
    }
    let what = if earlier.is_some() {
        "replaced"
    } else {
        "attached"
    };
    write.log(
        Some(event.id()),
        Change::new(Topic::Record)
            .at(address)
            .of(what, String::new(), String::new()),
    );
    let original = earlier
        .map(|earlier| earlier.original.unwrap_or(earlier.moves))
        .or(sheet.original);
    Ok(records::save(
        write.db,
        event.id(),
        address,
        seats,
        Scoresheet { original, ..sheet },
    )?)
}

pub fn heading(event: &Event, address: GameAddress) -> Heading {
    let seats = event.seats_at(address);
    Heading {
        event: Some(event.settings().name.clone()),
        site: None,
        date: event
            .game(address)
            .and_then(|(_, board, _)| board.date)
            .or(event.settings().date),
        round: Some(address.round).filter(|round| *round != UNKNOWN_ROUND),
        board: Some(address.board),
        players: [0, 1].map(|side| Some(event.entrant(seats?[side])?.name.clone())),
    }
}

/// Every record that can be read, as one file.
pub fn as_pgn(caller: &Caller, event: &Event) -> Result<String> {
    let game = |(address, sheet): (GameAddress, Scoresheet)| {
        Some(
            files::pgn(
                &Reading::at(event, address, &sheet.moves).ok()?.record,
                &heading(event, address),
            ) + "\n",
        )
    };
    Ok(all(caller, event, None)?
        .into_iter()
        .filter_map(game)
        .collect())
}
