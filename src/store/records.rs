//! Game records, as they were sent.

use std::collections::BTreeMap;

use diesel::prelude::*;

use super::convert::{game_address, game_key};
use super::schema::records;
use super::{Db, Result};
use crate::domain::event::{Event, GameAddress};
use crate::domain::id::{EntrantId, EventId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub moves: String,
    /// As it was sent, once a correction has been accepted.
    pub original: Option<String>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = records, treat_none_as_default_value = false)]
struct RecordRow {
    event_id: i32,
    round: i32,
    board: i64,
    game: i32,
    first_id: i32,
    second_id: i32,
    moves: String,
    original: Option<String>,
}

pub fn find(db: &mut Db, event: &Event, address: GameAddress) -> Result<Option<Scoresheet>> {
    let rows = records::table
        .find(game_key(event.id(), address))
        .load(db)?;
    Ok(still_seated(event, rows)?.into_values().next())
}

/// Of one round, or of them all.
pub fn all(
    db: &mut Db,
    event: &Event,
    round: Option<u16>,
) -> Result<BTreeMap<GameAddress, Scoresheet>> {
    let mut query = records::table
        .filter(records::event_id.eq(event.id().0))
        .into_boxed();
    if let Some(round) = round {
        query = query.filter(records::round.eq(i32::from(round)));
    }
    still_seated(event, query.load(db)?)
}

pub fn save(
    db: &mut Db,
    event: EventId,
    address: GameAddress,
    seats: [EntrantId; 2],
    sheet: Scoresheet,
) -> Result<()> {
    delete(db, event, address)?;
    let (event_id, round, board, game) = game_key(event, address);
    let [first_id, second_id] = seats.map(|seat| seat.0);
    let row = RecordRow {
        event_id,
        round,
        board,
        game,
        first_id,
        second_id,
        moves: sheet.moves,
        original: sheet.original,
    };
    diesel::insert_into(records::table)
        .values(&row)
        .execute(db)?;
    Ok(())
}

pub fn delete(db: &mut Db, event: EventId, address: GameAddress) -> Result<()> {
    diesel::delete(records::table.find(game_key(event, address))).execute(db)?;
    Ok(())
}

/// Lets a game's record follow its two players when they change sides.
pub fn swap_sides(
    db: &mut Db,
    event: EventId,
    address: GameAddress,
    [first, second]: [EntrantId; 2],
) -> Result<()> {
    let theirs = records::table.find(game_key(event, address)).filter(
        records::first_id
            .eq(first.0)
            .and(records::second_id.eq(second.0)),
    );
    diesel::update(theirs)
        .set((
            records::first_id.eq(second.0),
            records::second_id.eq(first.0),
        ))
        .execute(db)?;
    Ok(())
}

fn still_seated(event: &Event, rows: Vec<RecordRow>) -> Result<BTreeMap<GameAddress, Scoresheet>> {
    let mut sheets = BTreeMap::new();
    for RecordRow {
        round,
        board,
        game,
        first_id,
        second_id,
        moves,
        original,
        ..
    } in rows
    {
        let address = game_address(round, board, game)?;
        if event.seats_at(address) == Some([first_id, second_id].map(EntrantId)) {
            sheets.insert(address, Scoresheet { moves, original });
        }
    }
    Ok(sheets)
}
