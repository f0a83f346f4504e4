//! Festivals, and their events' places in them.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;

use super::convert::{number, optional_number, parse_lines, parse_optional, to_lines};
use super::schema::{festivals, slots};
use super::{Db, Result, site};
use crate::domain::festival::{Festival, Plan, Slot};
use crate::domain::id::{EventId, FestivalId};
use crate::domain::medals::AgeLimits;

#[derive(Queryable, Insertable, AsChangeset)]
#[diesel(table_name = festivals, treat_none_as_null = true, treat_none_as_default_value = false)]
struct FestivalRow {
    id: i32,
    slug: String,
    name: String,
    starts: NaiveDate,
    venue: Option<String>,
    ages_on: NaiveDate,
    junior_up_to: Option<i32>,
    senior_from: Option<i32>,
    contest: Option<String>,
    best: Option<i32>,
    place_points: String,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = slots, treat_none_as_default_value = false)]
struct SlotRow {
    event_id: i32,
    starts: Option<String>,
    weight: i32,
    category: Option<String>,
    field_size: Option<i32>,
}

/// The latest first.
pub fn all(db: &mut Db) -> Result<Vec<Festival>> {
    let rows: Vec<FestivalRow> = festivals::table
        .order((festivals::starts.desc(), festivals::id.desc()))
        .load(db)?;
    rows.into_iter().map(FestivalRow::into_festival).collect()
}

pub fn find(db: &mut Db, id: FestivalId) -> Result<Option<Festival>> {
    festivals::table
        .find(id.0)
        .first::<FestivalRow>(db)
        .optional()?
        .map(FestivalRow::into_festival)
        .transpose()
}

pub fn next_id(db: &mut Db) -> Result<FestivalId> {
    site::next_id(db, "festivals").map(FestivalId)
}

pub fn save(db: &mut Db, festival: &Festival) -> Result<()> {
    let row = FestivalRow::new(festival);
    if diesel::update(festivals::table.find(row.id))
        .set(&row)
        .execute(db)?
        == 0
    {
        diesel::insert_into(festivals::table)
            .values(&row)
            .execute(db)?;
    }
    Ok(())
}

pub fn delete(db: &mut Db, id: FestivalId) -> Result<()> {
    diesel::delete(festivals::table.find(id.0)).execute(db)?;
    Ok(())
}

/// An event that is missing has the default.
pub fn slots(db: &mut Db, events: impl Iterator<Item = EventId>) -> Result<HashMap<EventId, Slot>> {
    let rows: Vec<SlotRow> = slots::table
        .filter(slots::event_id.eq_any(events.map(|id| id.0)))
        .load(db)?;
    let slot = |SlotRow {
                    event_id,
                    starts,
                    weight,
                    category,
                    field_size,
                }| {
        let starts = parse_optional(starts)?;
        let weight = number(weight)?;
        let field = optional_number(field_size)?;
        Ok((
            EventId(event_id),
            Slot {
                starts,
                weight,
                category,
                field,
            },
        ))
    };
    rows.into_iter().map(slot).collect()
}

pub fn save_slot(db: &mut Db, event: EventId, slot: &Slot) -> Result<()> {
    diesel::delete(slots::table.find(event.0)).execute(db)?;
    let row = SlotRow {
        event_id: event.0,
        starts: slot.starts.map(|time| time.to_string()),
        weight: slot.weight.into(),
        category: slot.category.clone(),
        field_size: slot.field.map(i32::from),
    };
    diesel::insert_into(slots::table).values(&row).execute(db)?;
    Ok(())
}

impl FestivalRow {
    fn new(Festival { id, slug, plan }: &Festival) -> Self {
        Self {
            id: id.0,
            slug: slug.clone(),
            name: plan.name.clone(),
            starts: plan.starts,
            venue: plan.venue.clone(),
            ages_on: plan.ages.on,
            junior_up_to: plan.ages.junior_up_to.map(i32::from),
            senior_from: plan.ages.senior_from.map(i32::from),
            contest: plan.contest.map(|contest| contest.to_string()),
            best: plan.best.map(i32::from),
            place_points: to_lines(&plan.place_points),
        }
    }

    fn into_festival(self) -> Result<Festival> {
        let junior_up_to = optional_number(self.junior_up_to)?;
        let senior_from = optional_number(self.senior_from)?;
        let plan = Plan {
            name: self.name,
            starts: self.starts,
            venue: self.venue,
            ages: AgeLimits {
                on: self.ages_on,
                junior_up_to,
                senior_from,
            },
            contest: parse_optional(self.contest)?,
            best: optional_number(self.best)?,
            place_points: parse_lines(&self.place_points)?,
        };
        Ok(Festival {
            id: FestivalId(self.id),
            slug: self.slug,
            plan,
        })
    }
}
