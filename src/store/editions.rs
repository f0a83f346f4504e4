//! Rating lists as they were published.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;
use diesel::prelude::*;

use super::connection::insert_all;
use super::convert::{number, parse};
use super::ratings::{key, list_id};
use super::schema::{published_categories, published_lines, published_lists};
use super::{Db, Result, site};
use crate::domain::archive::Line;
use crate::domain::country::Country;
use crate::domain::event::Category;
use crate::domain::id::{EditionId, PlayerId};
use crate::domain::rating::{ListId, Status, System};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    pub id: EditionId,
    pub list: ListId,
    pub date: NaiveDate,
    pub system: System,
    /// Seen only by administrators, who can bring it back.
    pub withdrawn: bool,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = published_lists, treat_none_as_default_value = false)]
struct EditionRow {
    id: i32,
    list: String,
    date: NaiveDate,
    system: String,
    withdrawn: bool,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = published_lines, treat_none_as_default_value = false)]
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
    country: Option<String>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = published_categories, treat_none_as_default_value = false)]
struct CategoryRow {
    edition_id: i32,
    line: i32,
    category: String,
}

/// Of every list, the latest first.
pub fn all(db: &mut Db) -> Result<Vec<Edition>> {
    let latest_first = (published_lists::date.desc(), published_lists::id.desc());
    let rows: Vec<EditionRow> = published_lists::table.order(latest_first).load(db)?;
    let edition = |row: EditionRow| {
        Ok(Edition {
            id: EditionId(row.id),
            list: list_id(row.list),
            date: row.date,
            system: parse(&row.system)?,
            withdrawn: row.withdrawn,
        })
    };
    rows.into_iter().map(edition).collect()
}

/// `lines` are kept in their order.
pub fn create(
    db: &mut Db,
    list: &ListId,
    date: NaiveDate,
    system: System,
    lines: &[Line],
) -> Result<()> {
    let edition_id = site::next_id(db, "editions")?;
    let edition = EditionRow {
        id: edition_id,
        list: key(list).to_owned(),
        date,
        system: system.to_string(),
        withdrawn: false,
    };
    diesel::insert_into(published_lists::table)
        .values(&edition)
        .execute(db)?;
    let mut line_rows = Vec::new();
    let mut category_rows = Vec::new();
    for (number, line) in (0..).zip(lines) {
        let status = line.status;
        line_rows.push(LineRow {
            edition_id,
            line: number,
            player_id: line.player.0,
            rating: status.rating.round() as i32,
            deviation: status.deviation.map(|deviation| deviation.round() as i32),
            games: status.games.into(),
            last_played: status.last_played,
            provisional: status.provisional,
            inactive: status.inactive,
            country: line.country.as_ref().map(|own| own.typed().to_owned()),
        });
        category_rows.extend(line.categories.iter().map(|category| CategoryRow {
            edition_id,
            line: number,
            category: category.to_string(),
        }));
    }
    insert_all!(db, published_lines::table, line_rows)?;
    Ok(insert_all!(db, published_categories::table, category_rows)?)
}

pub fn set_withdrawn(db: &mut Db, edition: EditionId, withdrawn: bool) -> Result<()> {
    diesel::update(published_lists::table.find(edition.0))
        .set(published_lists::withdrawn.eq(withdrawn))
        .execute(db)?;
    Ok(())
}

pub fn lines(db: &mut Db, edition: EditionId) -> Result<Vec<Line>> {
    let category_rows: Vec<CategoryRow> = published_categories::table
        .filter(published_categories::edition_id.eq(edition.0))
        .load(db)?;
    let mut categories: HashMap<i32, BTreeSet<Category>> = HashMap::new();
    for row in category_rows {
        categories
            .entry(row.line)
            .or_default()
            .insert(parse(&row.category)?);
    }
    let rows: Vec<LineRow> = published_lines::table
        .filter(published_lines::edition_id.eq(edition.0))
        .order(published_lines::line)
        .load(db)?;
    let mut lines = Vec::new();
    for row in rows {
        lines.push(Line {
            player: PlayerId(row.player_id),
            status: Status {
                rating: row.rating.into(),
                deviation: row.deviation.map(f64::from),
                games: number(row.games)?,
                last_played: row.last_played,
                provisional: row.provisional,
                inactive: row.inactive,
            },
            country: row.country.as_deref().and_then(Country::parse),
            categories: categories.remove(&row.line).unwrap_or_default(),
        });
    }
    Ok(lines)
}

/// Everyone in any edition.
pub fn players(db: &mut Db) -> Result<Vec<PlayerId>> {
    let listed = published_lines::table.select(published_lines::player_id);
    let ids: Vec<i32> = listed.distinct().load(db)?;
    Ok(ids.into_iter().map(PlayerId).collect())
}

/// Where both have a line in one edition, both lines stay.
pub fn merge_players(db: &mut Db, gone: PlayerId, kept: PlayerId) -> Result<()> {
    diesel::update(published_lines::table.filter(published_lines::player_id.eq(gone.0)))
        .set(published_lines::player_id.eq(kept.0))
        .execute(db)?;
    Ok(())
}
