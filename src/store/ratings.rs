//! What rating lists hold besides games: their systems, starting ratings and published editions.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use diesel::prelude::*;

use super::connection::{CHUNK, insert_all};
use super::convert::{number, parse};
use super::schema::{edition_lines, editions, rating_systems, starting_ratings};
use super::{Db, Result, site};
use crate::domain::id::PlayerId;
use crate::domain::rating::{ListId, Start, Status, System};

/// A list as it was published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edition {
    pub id: i32,
    pub date: NaiveDate,
    pub system: System,
}

#[derive(Insertable)]
#[diesel(table_name = starting_ratings, treat_none_as_default_value = false)]
struct StartRow<'a> {
    list: &'a str,
    player_id: i32,
    rating: i32,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = edition_lines, treat_none_as_default_value = false)]
struct LineRow {
    edition_id: i32,
    line: i32,
    player_id: i32,
    rating: i32,
    deviation: Option<i32>,
    games: i64,
    last_played: Option<NaiveDate>,
    provisional: bool,
    inactive: bool,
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
        let start = Start {
            rating: number(rating)?,
            deviation: None,
        };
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

/// The latest first.
pub fn editions(db: &mut Db, list: &ListId) -> Result<Vec<Edition>> {
    let of_list = editions::table
        .filter(editions::list.eq(key(list)))
        .order(editions::date.desc());
    let rows: Vec<(i32, NaiveDate, String)> = of_list
        .select((editions::id, editions::date, editions::system))
        .load(db)?;
    rows.into_iter()
        .map(|(id, date, system)| {
            Ok(Edition {
                id,
                date,
                system: parse(&system)?,
            })
        })
        .collect()
}

pub fn publish(
    db: &mut Db,
    list: &ListId,
    date: NaiveDate,
    system: System,
    lines: &[(PlayerId, Status)],
) -> Result<()> {
    let edition_id = site::next_id(db, "editions")?;
    let edition = (
        editions::id.eq(edition_id),
        editions::list.eq(key(list)),
        editions::date.eq(date),
        editions::system.eq(system.to_string()),
    );
    diesel::insert_into(editions::table)
        .values(edition)
        .execute(db)?;
    let row = |(line, (player, status)): (i32, &(PlayerId, Status))| LineRow {
        edition_id,
        line,
        player_id: player.0,
        rating: status.rating.round() as i32,
        deviation: status.deviation.map(|deviation| deviation.round() as i32),
        games: status.games.into(),
        last_played: status.last_played,
        provisional: status.provisional,
        inactive: status.inactive,
    };
    let rows: Vec<LineRow> = (0..).zip(lines).map(row).collect();
    Ok(insert_all!(db, edition_lines::table, rows)?)
}

pub fn lines(db: &mut Db, edition: Edition) -> Result<Vec<(PlayerId, Status)>> {
    let rows: Vec<LineRow> = edition_lines::table
        .filter(edition_lines::edition_id.eq(edition.id))
        .order(edition_lines::line)
        .load(db)?;
    let line = |LineRow {
                    player_id,
                    rating,
                    deviation,
                    games,
                    last_played,
                    provisional,
                    inactive,
                    ..
                }| {
        let (rating, deviation, games) =
            (f64::from(rating), deviation.map(f64::from), number(games)?);
        Ok((
            PlayerId(player_id),
            Status {
                rating,
                deviation,
                games,
                last_played,
                provisional,
                inactive,
            },
        ))
    };
    rows.into_iter().map(line).collect()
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
    let lines = edition_lines::table.filter(edition_lines::player_id.eq(gone.0));
    diesel::update(lines)
        .set(edition_lines::player_id.eq(kept.0))
        .execute(db)?;
    Ok(())
}

fn key(list: &ListId) -> &str {
    list.game().unwrap_or_default()
}

fn list_id(key: String) -> ListId {
    if key.is_empty() {
        ListId::Overall
    } else {
        ListId::Game(key)
    }
}

/// Everyone in any edition.
pub fn published_players(db: &mut Db) -> Result<Vec<PlayerId>> {
    let ids: Vec<i32> = edition_lines::table
        .select(edition_lines::player_id)
        .distinct()
        .load(db)?;
    Ok(ids.into_iter().map(PlayerId).collect())
}
