//! An event's stages, with their groups.

use diesel::prelude::*;

use crate::domain::event::Stage;
use crate::domain::id::{EntrantId, EventId};
use crate::store::connection::insert_all;
use crate::store::convert::number;
use crate::store::schema::{group_members, stages};
use crate::store::{Db, Result};

#[derive(Queryable, Insertable)]
#[diesel(table_name = group_members, treat_none_as_default_value = false)]
struct MemberRow {
    event_id: i32,
    first_round: i32,
    group_number: i32,
    seed: i32,
    entrant_id: i32,
}

pub fn load(db: &mut Db, event: EventId) -> Result<Vec<Stage>> {
    let first_rounds: Vec<i32> = stages::table
        .filter(stages::event_id.eq(event.0))
        .select(stages::first_round)
        .order(stages::first_round)
        .load(db)?;
    let members: Vec<MemberRow> = group_members::table
        .filter(group_members::event_id.eq(event.0))
        .order((
            group_members::first_round,
            group_members::group_number,
            group_members::seed,
        ))
        .load(db)?;
    let groups = members.chunk_by(|one, next| {
        (one.first_round, one.group_number) == (next.first_round, next.group_number)
    });
    let stage = |first_round: i32| {
        let own = groups
            .clone()
            .filter(|group| group[0].first_round == first_round);
        Ok(Stage {
            first_round: number(first_round)?,
            groups: own
                .map(|group| {
                    group
                        .iter()
                        .map(|member| EntrantId(member.entrant_id))
                        .collect()
                })
                .collect(),
        })
    };
    first_rounds.into_iter().map(stage).collect()
}

pub fn save(db: &mut Db, event: EventId, saved: &[Stage]) -> Result<()> {
    diesel::delete(group_members::table.filter(group_members::event_id.eq(event.0))).execute(db)?;
    diesel::delete(stages::table.filter(stages::event_id.eq(event.0))).execute(db)?;
    let mut members = Vec::new();
    for stage in saved {
        let first_round = i32::from(stage.first_round);
        let row = (
            stages::event_id.eq(event.0),
            stages::first_round.eq(first_round),
        );
        diesel::insert_into(stages::table).values(row).execute(db)?;
        for (group, group_number) in stage.groups.iter().zip(1..) {
            let member = |(id, seed): (&EntrantId, i32)| MemberRow {
                event_id: event.0,
                first_round,
                group_number,
                seed,
                entrant_id: id.0,
            };
            members.extend(group.iter().zip(1..).map(member));
        }
    }
    Ok(insert_all!(db, group_members::table, members)?)
}
