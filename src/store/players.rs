//! The register of players.

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};
use diesel::dsl::sql;
use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use itertools::Itertools;

use super::connection::{CHUNK, insert_all};
use super::convert::word_patterns;
use super::schema::{entrant_categories, entrants, events, merged_players, players, spellings};
use super::{Db, Result, Window, site};
use crate::domain::country::Country;
use crate::domain::id::{EventId, PlayerId};
use crate::domain::name;
use crate::domain::player::{Details, Namesakes, Player, match_key};

diesel::allow_tables_to_appear_in_same_query!(entrants, entrant_categories, events);

#[derive(Queryable, Insertable, AsChangeset)]
#[diesel(table_name = players, treat_none_as_null = true, treat_none_as_default_value = false)]
struct PlayerRow {
    id: i32,
    name: String,
    country: Option<String>,
    club: Option<String>,
    birth_date: Option<NaiveDate>,
    search_key: String,
    birth_year: Option<i32>,
}

#[derive(Insertable)]
#[diesel(table_name = spellings, treat_none_as_default_value = false)]
struct SpellingRow<'a> {
    player_id: i32,
    name: &'a str,
    match_key: String,
}

/// The new ids are in the order of `newcomers`.
pub fn create(db: &mut Db, newcomers: &[Details]) -> Result<Vec<PlayerId>> {
    let ids: Vec<PlayerId> = site::next_ids(db, "players", newcomers.len())?
        .map(PlayerId)
        .collect();
    let rows: Vec<PlayerRow> = ids
        .iter()
        .zip(newcomers)
        .map(|(id, details)| PlayerRow::new(*id, details))
        .collect();
    insert_all!(db, players::table, rows)?;
    insert_spellings(db, ids.iter().copied().zip(newcomers))?;
    Ok(ids)
}

pub fn update(db: &mut Db, player: &Player) -> Result<()> {
    diesel::update(players::table.find(player.id.0))
        .set(PlayerRow::new(player.id, &player.details))
        .execute(db)?;
    diesel::delete(spellings::table.filter(spellings::player_id.eq(player.id.0))).execute(db)?;
    insert_spellings(db, [(player.id, &player.details)])
}

/// Takes `gone` out of the register. If a removed event still refers to it, a blank row stays.
pub fn merge(db: &mut Db, gone: PlayerId, kept: PlayerId) -> Result<()> {
    diesel::update(merged_players::table.filter(merged_players::kept_id.eq(gone.0)))
        .set(merged_players::kept_id.eq(kept.0))
        .execute(db)?;
    diesel::insert_into(merged_players::table)
        .values((
            merged_players::gone_id.eq(gone.0),
            merged_players::kept_id.eq(kept.0),
        ))
        .execute(db)?;
    diesel::delete(spellings::table.filter(spellings::player_id.eq(gone.0))).execute(db)?;
    let row = players::table.find(gone.0);
    if events_entered(db, gone)?.is_empty() {
        diesel::delete(row).execute(db)?;
    } else {
        diesel::update(row)
            .set(PlayerRow::new(gone, &Details::default()))
            .execute(db)?;
    }
    Ok(())
}

/// The record that now stands for one that was merged away.
pub fn merged_into(db: &mut Db, gone: PlayerId) -> Result<Option<PlayerId>> {
    let kept = merged_players::table
        .find(gone.0)
        .select(merged_players::kept_id);
    Ok(kept.first(db).optional()?.map(PlayerId))
}

/// The records merged into a player that some removed event still refers to.
pub fn remnants_of(db: &mut Db, kept: PlayerId) -> Result<Vec<PlayerId>> {
    let gone: Vec<i32> = merged_players::table
        .filter(merged_players::kept_id.eq(kept.0))
        .select(merged_players::gone_id)
        .load(db)?;
    let entered: Vec<i32> = entrants::table
        .filter(entrants::player_id.eq_any(gone))
        .select(entrants::player_id)
        .distinct()
        .load(db)?;
    Ok(entered.into_iter().map(PlayerId).collect())
}

pub fn born_after(db: &mut Db, day: NaiveDate) -> Result<Vec<Player>> {
    let rows = players::table
        .filter(
            players::birth_date
                .gt(day)
                .or(players::birth_year.gt(day.year())),
        )
        .order(players::id)
        .load(db)?;
    with_aliases(db, rows)
}

pub fn find(db: &mut Db, id: PlayerId) -> Result<Option<Player>> {
    Ok(by_ids(db, [id])?.remove(&id))
}

pub fn by_ids(
    db: &mut Db,
    ids: impl IntoIterator<Item = PlayerId>,
) -> Result<HashMap<PlayerId, Player>> {
    let ids: Vec<i32> = ids.into_iter().map(|id| id.0).unique().collect();
    let mut rows = Vec::new();
    for ids in ids.chunks(CHUNK) {
        rows.extend(
            players::table
                .filter(players::id.eq_any(ids))
                .filter(is_in_register())
                .load::<PlayerRow>(db)?,
        );
    }
    Ok(with_aliases(db, rows)?
        .into_iter()
        .map(|player| (player.id, player))
        .collect())
}

/// The players who might be meant by each of the names, by [`match_key`].
pub fn candidates<'a>(
    db: &mut Db,
    names: impl IntoIterator<Item = &'a str>,
) -> Result<HashMap<String, Namesakes>> {
    let keys: Vec<String> = names.into_iter().map(match_key).unique().collect();
    let mut found: Vec<(String, i32)> = Vec::new();
    for keys in keys.chunks(CHUNK) {
        let named = spellings::table.filter(spellings::match_key.eq_any(keys));
        found.extend(
            named
                .select((spellings::match_key, spellings::player_id))
                .distinct()
                .order(spellings::player_id)
                .load(db)?,
        );
    }
    let players = by_ids(db, found.iter().map(|(_, id)| PlayerId(*id)))?;
    let mut by_key: HashMap<String, Namesakes> = HashMap::new();
    for (key, id) in found {
        if let Some(player) = players.get(&PlayerId(id)) {
            by_key.entry(key).or_default().push(player.clone());
        }
    }
    Ok(by_key)
}

/// Finds by any part of a name or an alias, whatever its accents, case or script.
pub fn search(db: &mut Db, text: &str, only_public: bool, window: Window) -> Result<Vec<Player>> {
    let mut query = players::table.filter(is_in_register()).into_boxed();
    if only_public {
        query = query.filter(is_public());
    }
    for pattern in word_patterns(&name::search_key(text)) {
        query = query.filter(players::search_key.like(pattern));
    }
    let rows = query
        .order((players::search_key, players::id))
        .limit(window.limit)
        .offset(window.offset)
        .load(db)?;
    with_aliases(db, rows)
}

/// Whether a visitor may know of the player.
pub fn has_public_page(db: &mut Db, player: PlayerId) -> Result<bool> {
    Ok(players::table
        .find(player.0)
        .filter(is_public())
        .count()
        .get_result::<i64>(db)?
        > 0)
}

/// Not what a merge has left behind for a removed event.
fn is_in_register() -> SqlLiteral<Bool> {
    sql("NOT EXISTS (SELECT 1 FROM merged_players WHERE merged_players.gone_id = players.id)")
}

/// In a public event or a rating list.
fn is_public() -> SqlLiteral<Bool> {
    sql(
        "(EXISTS (SELECT 1 FROM entrants JOIN events ON events.id = entrants.event_id
                  WHERE entrants.player_id = players.id AND events.public AND NOT events.removed)
          OR players.id IN (SELECT player_id FROM starting_ratings))",
    )
}

/// Hidden and removed events included.
pub fn events_entered(db: &mut Db, player: PlayerId) -> Result<Vec<EventId>> {
    let events: Vec<i32> = entrants::table
        .filter(entrants::player_id.eq(player.0))
        .select(entrants::event_id)
        .load(db)?;
    Ok(events.into_iter().map(EventId).collect())
}

/// The name of each event that the players entered, and each category that they entered under.
/// Events dated before `since` are left out; hidden and removed ones are not.
pub fn entry_labels(
    db: &mut Db,
    players: &[PlayerId],
    since: NaiveDate,
) -> Result<Vec<(String, PlayerId)>> {
    let mut labels = Vec::new();
    for players in players.chunks(CHUNK) {
        let of_entrant = entrant_categories::event_id
            .eq(entrants::event_id)
            .and(entrant_categories::entrant_id.eq(entrants::id));
        let entries: Vec<(i32, String, Option<String>)> = entrants::table
            .inner_join(events::table.on(events::id.eq(entrants::event_id)))
            .left_join(entrant_categories::table.on(of_entrant))
            .filter(entrants::player_id.eq_any(players.iter().map(|player| player.0)))
            .filter(events::date.is_null().or(events::date.ge(since)))
            .select((
                entrants::player_id,
                events::name,
                entrant_categories::category.nullable(),
            ))
            .load(db)?;
        for (player, event, category) in entries {
            labels.push((event, PlayerId(player)));
            labels.extend(category.map(|category| (category, PlayerId(player))));
        }
    }
    Ok(labels)
}

fn insert_spellings<'a>(
    db: &mut Db,
    players: impl IntoIterator<Item = (PlayerId, &'a Details)>,
) -> Result<()> {
    let rows: Vec<SpellingRow<'_>> = (players.into_iter())
        .flat_map(|(id, details)| {
            details.spellings().map(move |name| SpellingRow {
                player_id: id.0,
                name,
                match_key: match_key(name),
            })
        })
        .collect();
    Ok(insert_all!(db, spellings::table, rows)?)
}

fn with_aliases(db: &mut Db, rows: Vec<PlayerRow>) -> Result<Vec<Player>> {
    let mut names: Vec<(i32, String)> = Vec::new();
    for rows in rows.chunks(CHUNK) {
        let of_these =
            spellings::table.filter(spellings::player_id.eq_any(rows.iter().map(|row| row.id)));
        names.extend(
            of_these
                .select((spellings::player_id, spellings::name))
                .load(db)?,
        );
    }
    let mut names = names.into_iter().into_group_map();
    let players = rows.into_iter().map(|row| {
        let aliases = names
            .remove(&row.id)
            .into_iter()
            .flatten()
            .filter(|alias| *alias != row.name)
            .sorted()
            .collect();
        let country = row.country.as_deref().and_then(Country::parse);
        Player {
            id: PlayerId(row.id),
            details: Details {
                name: row.name,
                country,
                club: row.club,
                birth_date: row.birth_date,
                birth_year: row.birth_year,
                aliases,
            },
        }
    });
    Ok(players.collect())
}

impl PlayerRow {
    fn new(id: PlayerId, details: &Details) -> Self {
        Self {
            id: id.0,
            name: details.name.clone(),
            country: details
                .country
                .as_ref()
                .map(|country| country.typed().to_owned()),
            club: details.club.clone(),
            birth_date: details.birth_date,
            birth_year: details.birth_year,
            search_key: details
                .spellings()
                .map(|name| name::search_key(name))
                .join(" "),
        }
    }
}
