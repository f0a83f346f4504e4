//! An event's entrants, with their categories and byes.

use std::collections::{BTreeMap, HashMap};

use diesel::prelude::*;

use crate::domain::country::Country;
use crate::domain::event::{Category, Entrant, Placing, Rulings, TieOrder};
use crate::domain::id::{EntrantId, EventId, PlayerId};
use crate::domain::points::Points;
use crate::store::connection::{CHUNK, insert_all};
use crate::store::convert::{number, optional_number, parse, parse_optional};
use crate::store::schema::{byes, entrant_categories, entrants};
use crate::store::{Db, Result};

#[derive(Queryable, Insertable)]
#[diesel(table_name = entrants, treat_none_as_default_value = false)]
struct EntrantRow {
    event_id: i32,
    id: i32,
    start_number: i32,
    player_id: i32,
    name: String,
    country: Option<String>,
    club: Option<String>,
    family: Option<String>,
    rating: Option<i32>,
    site_rating: Option<i32>,
    joined: i32,
    withdrawn: bool,
    checked_in: bool,
    fixed_table: Option<i64>,
    place: Option<i64>,
    points: Option<i32>,
    medal: Option<String>,
    medal_ruling: Option<String>,
    entered_late: bool,
    starting_rating: Option<i32>,
    rated_as_junior: bool,
    adjustment: Option<i32>,
    guest: bool,
    expelled: bool,
    tie_settler: Option<String>,
    tie_id: Option<i32>,
    tie_place: Option<i32>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = entrant_categories, treat_none_as_default_value = false)]
struct CategoryRow {
    event_id: i32,
    entrant_id: i32,
    category: String,
    medal: Option<String>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = byes, treat_none_as_default_value = false)]
struct ByeRow {
    event_id: i32,
    entrant_id: i32,
    round: i32,
    kind: String,
}

pub fn load(db: &mut Db, event: EventId) -> Result<Vec<Entrant>> {
    let rows: Vec<EntrantRow> = entrants::table
        .filter(entrants::event_id.eq(event.0))
        .order(entrants::start_number)
        .load(db)?;
    let mut loaded: Vec<Entrant> = rows
        .into_iter()
        .map(EntrantRow::into_entrant)
        .collect::<Result<_>>()?;
    let mut by_id: HashMap<i32, &mut Entrant> = loaded
        .iter_mut()
        .map(|entrant| (entrant.id.0, entrant))
        .collect();
    for row in byes::table
        .filter(byes::event_id.eq(event.0))
        .load::<ByeRow>(db)?
    {
        if let Some(entrant) = by_id.get_mut(&row.entrant_id) {
            entrant.byes.insert(number(row.round)?, parse(&row.kind)?);
        }
    }
    for row in entrant_categories::table
        .filter(entrant_categories::event_id.eq(event.0))
        .load::<CategoryRow>(db)?
    {
        let Some(entrant) = by_id.get_mut(&row.entrant_id) else {
            continue;
        };
        let category: Category = parse(&row.category)?;
        if let (Some(placing), Some(medal)) = (&mut entrant.placing, parse_optional(row.medal)?) {
            placing.category_medals.insert(category.clone(), medal);
        }
        entrant.categories.insert(category);
    }
    Ok(loaded)
}

pub fn save(db: &mut Db, event: EventId, before: &[Entrant], after: &[Entrant]) -> Result<()> {
    // An entrant's place in the list is their start number, so a row that moved has changed.
    let stale: Vec<i32> = differing(before, after)
        .map(|(_, entrant)| entrant.id.0)
        .collect();
    for ids in stale.chunks(CHUNK) {
        diesel::delete(
            byes::table.filter(byes::event_id.eq(event.0).and(byes::entrant_id.eq_any(ids))),
        )
        .execute(db)?;
        let of_these = entrant_categories::event_id
            .eq(event.0)
            .and(entrant_categories::entrant_id.eq_any(ids));
        diesel::delete(entrant_categories::table.filter(of_these)).execute(db)?;
        diesel::delete(
            entrants::table.filter(entrants::event_id.eq(event.0).and(entrants::id.eq_any(ids))),
        )
        .execute(db)?;
    }
    let mut rows = Vec::new();
    let mut category_rows = Vec::new();
    let mut bye_rows = Vec::new();
    for (index, entrant) in differing(after, before) {
        let event_id = event.0;
        let entrant_id = entrant.id.0;
        rows.push(EntrantRow::new(event, number(index + 1)?, entrant));
        category_rows.extend(entrant.categories.iter().map(|category| {
            let medal = entrant
                .placing
                .as_ref()
                .and_then(|placing| placing.category_medals.get(category));
            CategoryRow {
                event_id,
                entrant_id,
                category: category.to_string(),
                medal: medal.map(ToString::to_string),
            }
        }));
        bye_rows.extend(entrant.byes.iter().map(|(round, kind)| ByeRow {
            event_id,
            entrant_id,
            round: (*round).into(),
            kind: kind.to_string(),
        }));
    }
    insert_all!(db, entrants::table, rows)?;
    insert_all!(db, entrant_categories::table, category_rows)?;
    Ok(insert_all!(db, byes::table, bye_rows)?)
}

fn differing<'a>(
    these: &'a [Entrant],
    those: &'a [Entrant],
) -> impl Iterator<Item = (usize, &'a Entrant)> {
    these
        .iter()
        .enumerate()
        .filter(|(index, entrant)| those.get(*index) != Some(entrant))
}

impl EntrantRow {
    fn new(event: EventId, start_number: i32, entrant: &Entrant) -> Self {
        let placing = entrant.placing.as_ref();
        Self {
            event_id: event.0,
            id: entrant.id.0,
            start_number,
            player_id: entrant.player.0,
            name: entrant.name.clone(),
            country: entrant
                .country
                .as_ref()
                .map(|country| country.typed().to_owned()),
            club: entrant.club.clone(),
            family: entrant.family.clone(),
            rating: entrant.rating.map(i32::from),
            site_rating: entrant.site_rating.map(i32::from),
            joined: entrant.joined.into(),
            withdrawn: entrant.withdrawn,
            checked_in: entrant.checked_in,
            fixed_table: entrant.fixed_table.map(i64::from),
            place: placing.map(|placing| placing.rank.into()),
            points: placing
                .and_then(|placing| placing.points)
                .map(Points::hundredths),
            medal: placing
                .and_then(|placing| placing.medal)
                .map(|medal| medal.to_string()),
            medal_ruling: entrant.rulings.medal.map(|ruling| ruling.to_string()),
            entered_late: entrant.entered_late,
            starting_rating: entrant.starting_rating.map(i32::from),
            rated_as_junior: entrant.rated_as_junior,
            adjustment: entrant.rulings.adjustment.map(Points::hundredths),
            guest: entrant.rulings.guest,
            expelled: entrant.rulings.expelled,
            tie_settler: entrant.tie_order.map(|order| order.by.to_string()),
            tie_id: entrant.tie_order.map(|order| order.tie.0),
            tie_place: entrant.tie_order.map(|order| order.place.into()),
        }
    }

    fn into_entrant(self) -> Result<Entrant> {
        let points = self.points.map(Points::from_hundredths);
        let medal = parse_optional(self.medal)?;
        let tie_order = match (self.tie_settler, self.tie_id, self.tie_place) {
            (Some(by), Some(tie), Some(place)) => Some(TieOrder {
                by: parse(&by)?,
                tie: EntrantId(tie),
                place: number(place)?,
            }),
            _ => None,
        };
        Ok(Entrant {
            country: self.country.as_deref().and_then(Country::parse),
            club: self.club,
            family: self.family,
            rating: optional_number(self.rating)?,
            site_rating: optional_number(self.site_rating)?,
            joined: number(self.joined)?,
            withdrawn: self.withdrawn,
            checked_in: self.checked_in,
            fixed_table: optional_number(self.fixed_table)?,
            placing: optional_number(self.place)?.map(|rank| Placing {
                rank,
                points,
                medal,
                category_medals: BTreeMap::new(),
            }),
            rulings: Rulings {
                adjustment: self.adjustment.map(Points::from_hundredths),
                medal: parse_optional(self.medal_ruling)?,
                guest: self.guest,
                expelled: self.expelled,
            },
            tie_order,
            id: EntrantId(self.id),
            entered_late: self.entered_late,
            starting_rating: optional_number(self.starting_rating)?,
            rated_as_junior: self.rated_as_junior,
            ..Entrant::new(PlayerId(self.player_id), self.name)
        })
    }
}
