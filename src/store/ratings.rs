//! What rating lists hold besides games: their systems and starting ratings.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use diesel::prelude::*;

use super::connection::{CHUNK, insert_all};
use super::convert::{number, parse};
use super::schema::{boards, events, rating_systems, starting_ratings};
use super::{Db, Result};
use crate::domain::id::PlayerId;
use crate::domain::rating::{ListId, Start, System};

#[derive(Insertable)]
#[diesel(table_name = starting_ratings, treat_none_as_default_value = false)]
struct StartRow<'a> {
    list: &'a str,
    player_id: i32,
    rating: i32,
}

pub fn systems(db: &mut Db) -> Result<HashMap<ListId, System>> {
    let rows: Vec<(String, String)> = rating_systems::table.load(db)?;
    rows.into_iter()
        .map(|(list, system)| Ok((list_id(list), parse(&system)?)))
        .collect()
}

pub fn set_system(db: &mut Db, list: &ListId, system: System) -> Result<()> {
    diesel::delete(rating_systems::table.find(key(list))).execute(db)?;
    let row = (
        rating_systems::list.eq(key(list)),
        rating_systems::system.eq(system.to_string()),
    );
    diesel::insert_into(rating_systems::table)
        .values(row)
        .execute(db)?;
    Ok(())
}

pub fn starts(db: &mut Db) -> Result<HashMap<ListId, BTreeMap<PlayerId, Start>>> {
    let mut lists: HashMap<ListId, BTreeMap<PlayerId, Start>> = HashMap::new();
    for (list, player, rating) in starting_ratings::table.load::<(String, i32, i32)>(db)? {
        let start = Start::at(number(rating)?);
        lists
            .entry(list_id(list))
            .or_default()
            .insert(PlayerId(player), start);
    }
    Ok(lists)
}

pub fn set_starts(db: &mut Db, list: &ListId, starts: &[(PlayerId, u16)]) -> Result<()> {
    let row = |&(player, rating): &(PlayerId, u16)| StartRow {
        list: key(list),
        player_id: player.0,
        rating: rating.into(),
    };
    let rows: Vec<StartRow<'_>> = starts.iter().map(row).collect();
    for rows in rows.chunks(CHUNK) {
        let of_these = starting_ratings::player_id.eq_any(rows.iter().map(|row| row.player_id));
        diesel::delete(
            starting_ratings::table.filter(starting_ratings::list.eq(key(list)).and(of_these)),
        )
        .execute(db)?;
    }
    Ok(insert_all!(db, starting_ratings::table, rows)?)
}

/// Where both have a starting rating in one list, `kept`'s stands.
pub fn merge_players(db: &mut Db, gone: PlayerId, kept: PlayerId) -> Result<()> {
    let of =
        |player: PlayerId| starting_ratings::table.filter(starting_ratings::player_id.eq(player.0));
    let taken: Vec<String> = of(kept).select(starting_ratings::list).load(db)?;
    diesel::delete(of(gone).filter(starting_ratings::list.eq_any(taken))).execute(db)?;
    diesel::update(of(gone))
        .set(starting_ratings::player_id.eq(kept.0))
        .execute(db)?;
    Ok(())
}

pub(super) fn key(list: &ListId) -> &str {
    list.game().unwrap_or_default()
}

pub(super) fn list_id(key: String) -> ListId {
    if key.is_empty() {
        ListId::Overall
    } else {
        ListId::Game(key)
    }
}

/// The address of each finished event that, or a board of which, is dated after that day. Removed ones are left out.
pub fn finished_events_after(db: &mut Db, day: NaiveDate) -> Result<Vec<String>> {
    let later_boards = boards::table.filter(boards::date.gt(day));
    let with_later_boards: Vec<i32> = later_boards.select(boards::event_id).distinct().load(db)?;
    Ok(events::table
        .filter(events::finished.and(events::removed.eq(false)))
        .filter(
            events::date
                .gt(day)
                .or(events::id.eq_any(with_later_boards)),
        )
        .order(events::id)
        .select(events::slug)
        .load(db)?)
}
