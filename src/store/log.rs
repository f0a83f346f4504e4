//! Who changed what, when and why.

use chrono::NaiveDateTime;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::connection::insert_all;
use super::convert::{optional_number, parse};
use super::schema::log;
use super::{Db, Result, Window};
use crate::domain::event::{Change, GameAddress, Topic, mention};
use crate::domain::id::{EventId, PlayerId};

/// What all the changes of one write have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub revision: i64,
    pub at: NaiveDateTime,
    pub author: String,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub stamp: Stamp,
    pub change: Change,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = log, treat_none_as_default_value = false)]
struct LogRow {
    revision: i64,
    line: i32,
    at: NaiveDateTime,
    author: String,
    event_id: Option<i32>,
    topic: String,
    field: String,
    round: Option<i32>,
    board: Option<i64>,
    game: Option<i32>,
    player_id: Option<i32>,
    old_value: String,
    new_value: String,
    reason: Option<String>,
    opponent_id: Option<i32>,
}

/// Call it once for each write, with all its changes.
pub fn append(db: &mut Db, stamp: &Stamp, changes: Vec<(Option<EventId>, Change)>) -> Result<()> {
    let rows: Vec<LogRow> = (0..)
        .zip(changes)
        .map(|(line, (event, change))| LogRow {
            revision: stamp.revision,
            line,
            at: stamp.at,
            author: stamp.author.clone(),
            event_id: event.map(|id| id.0),
            topic: change.topic.to_string(),
            field: change.field,
            round: change.round.map(i32::from),
            board: change.board.map(i64::from),
            game: change.game.map(i32::from),
            player_id: change.player.map(|id| id.0),
            opponent_id: change.opponent.map(|id| id.0),
            old_value: change.before,
            new_value: change.after,
            reason: stamp.reason.clone(),
        })
        .collect();
    Ok(insert_all!(db, log::table, rows)?)
}

/// An event's history, or with `None` the site's own. The latest first.
pub fn entries(db: &mut Db, event: Option<EventId>, window: Window) -> Result<Vec<Entry>> {
    let query = match event {
        Some(event) => log::table.filter(log::event_id.eq(event.0)).into_boxed(),
        None => log::table.filter(log::event_id.is_null()).into_boxed(),
    };
    let rows: Vec<LogRow> = query
        .order((log::revision.desc(), log::line))
        .limit(window.limit)
        .offset(window.offset)
        .load(db)?;
    rows.into_iter().map(LogRow::into_entry).collect()
}

/// The changes to one game's result, the latest first.
pub fn of_game(db: &mut Db, event: EventId, address: GameAddress) -> Result<Vec<Entry>> {
    let rows: Vec<LogRow> =
        log::table
            .filter(
                log::event_id.eq(event.0).and(log::topic.eq_any(
                    [Topic::Result, Topic::RatedAs, Topic::SidesSwapped].map(<&str>::from),
                )),
            )
            .filter(
                log::round
                    .eq(i32::from(address.round))
                    .and(log::board.eq(i64::from(address.board))),
            )
            .filter(log::game.eq(i32::from(address.game)))
            .order((log::revision.desc(), log::line))
            .limit(50)
            .load(db)?;
    rows.into_iter().map(LogRow::into_entry).collect()
}

impl LogRow {
    fn into_entry(self) -> Result<Entry> {
        let change = Change {
            topic: parse(&self.topic)?,
            field: self.field,
            round: optional_number(self.round)?,
            board: optional_number(self.board)?,
            game: optional_number(self.game)?,
            player: self.player_id.map(PlayerId),
            opponent: self.opponent_id.map(PlayerId),
            before: self.old_value,
            after: self.new_value,
        };
        Ok(Entry {
            stamp: Stamp {
                revision: self.revision,
                at: self.at,
                author: self.author,
                reason: self.reason,
            },
            change,
        })
    }
}

diesel::define_sql_function!(fn replace(text: Text, old: Text, new: Text) -> Text);

/// Makes all that was logged about one player be about another.
pub fn merge_players(db: &mut Db, gone: PlayerId, kept: PlayerId) -> Result<()> {
    diesel::update(log::table.filter(log::player_id.eq(gone.0)))
        .set(log::player_id.eq(kept.0))
        .execute(db)?;
    diesel::update(log::table.filter(log::opponent_id.eq(gone.0)))
        .set(log::opponent_id.eq(kept.0))
        .execute(db)?;
    let gone = mention(gone);
    let kept = mention(kept);
    let pattern = format!("%{gone}%");
    let values = (
        log::old_value.eq(replace(log::old_value, &gone, &kept)),
        log::new_value.eq(replace(log::new_value, &gone, &kept)),
    );
    let mentioning = log::table.filter(
        log::old_value
            .like(&pattern)
            .or(log::new_value.like(&pattern)),
    );
    diesel::update(mentioning).set(values).execute(db)?;
    Ok(())
}

/// The events whose history tells of the player, who may have been struck off since.
pub fn events_about(db: &mut Db, player: PlayerId) -> Result<Vec<EventId>> {
    let about = log::table.filter(log::player_id.eq(player.0));
    let events: Vec<Option<i32>> = about.select(log::event_id).distinct().load(db)?;
    Ok(events.into_iter().flatten().map(EventId).collect())
}

/// Every name and alias that the player has been given or has lost.
pub fn past_names(db: &mut Db, player: PlayerId) -> Result<Vec<String>> {
    let changes: Vec<(String, String)> = log::table
        .filter(log::player_id.eq(player.0))
        .filter(log::field.eq_any(["name", "aliases"]))
        .select((log::old_value, log::new_value))
        .load(db)?;
    let lists = changes.iter().flat_map(|(old, new)| [old, new]);
    Ok(lists
        .flat_map(|list| list.split("; "))
        .map(str::to_owned)
        .collect())
}

/// Blanks the logged values of a player's personal details. The entries themselves stay.
pub fn erase_details(db: &mut Db, player: PlayerId) -> Result<()> {
    let personal = log::field.eq_any(["name", "aliases", "country", "club", "family"]);
    let about = log::table.filter(log::player_id.eq(player.0).and(personal));
    diesel::update(about)
        .set((log::old_value.eq(""), log::new_value.eq("")))
        .execute(db)?;
    Ok(())
}
