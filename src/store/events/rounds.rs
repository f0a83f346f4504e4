//! An event's rounds, boards and games.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::prelude::*;
use itertools::{EitherOrBoth, Itertools};

use crate::domain::event::{Board, Event, Game, GameResult, Round};
use crate::domain::id::{EntrantId, EventId};
use crate::store::connection::{CHUNK, insert_all};
use crate::store::convert::{number, optional_number, parse, parse_optional};
use crate::store::schema::{boards, games, rounds};
use crate::store::{Db, Error, Result};

#[derive(PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = rounds, primary_key(event_id, number), treat_none_as_null = true, treat_none_as_default_value = false)]
struct RoundRow {
    event_id: i32,
    number: i32,
    ruleset: Option<String>,
    state: String,
    by_hand: bool,
    outdated: bool,
    started: Option<NaiveDateTime>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = boards, treat_none_as_default_value = false)]
struct BoardRow {
    event_id: i32,
    round: i32,
    number: i64,
    first_id: i32,
    second_id: i32,
    sides_known: bool,
    date: Option<NaiveDate>,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = games, treat_none_as_default_value = false)]
struct GameRow {
    event_id: i32,
    round: i32,
    board: i64,
    number: i32,
    reversed: bool,
    result: Option<String>,
    first_seeds: Option<i32>,
    second_seeds: Option<i32>,
    ending: Option<String>,
    provisional: bool,
    rated_as: Option<String>,
    unrated: bool,
}

/// In order of their numbers.
pub fn load(db: &mut Db, event: EventId) -> Result<Vec<Round>> {
    let round_rows: Vec<RoundRow> = rounds::table
        .filter(rounds::event_id.eq(event.0))
        .order(rounds::number)
        .load(db)?;
    let board_rows: Vec<BoardRow> = boards::table
        .filter(boards::event_id.eq(event.0))
        .order((boards::round, boards::number))
        .load(db)?;
    let game_rows: Vec<GameRow> = games::table
        .filter(games::event_id.eq(event.0))
        .order((games::round, games::board, games::number))
        .load(db)?;
    let mut board_rows = board_rows.into_iter().peekable();
    let mut game_rows = game_rows.into_iter().peekable();
    let mut loaded = Vec::new();
    for row in round_rows {
        let boards = board_rows
            .peeking_take_while(|board| board.round == row.number)
            .map(|board| {
                let games = game_rows.peeking_take_while(|game| {
                    (game.round, game.board) == (board.round, board.number)
                });
                Ok(Board {
                    number: number(board.number)?,
                    seats: [board.first_id, board.second_id].map(EntrantId),
                    sides_known: board.sides_known,
                    date: board.date,
                    games: games.map(GameRow::into_game).collect::<Result<_>>()?,
                })
            });
        loaded.push(Round {
            boards: boards.collect::<Result<_>>()?,
            number: number(row.number)?,
            ruleset: parse_optional(row.ruleset)?,
            state: parse(&row.state)?,
            by_hand: row.by_hand,
            outdated: row.outdated,
            started: row.started,
        });
    }
    Ok(loaded)
}

pub fn save(db: &mut Db, before: Option<&Event>, after: &Event) -> Result<()> {
    let event = after.id();
    let mut round_rows = Vec::new();
    let mut board_rows = Vec::new();
    let mut game_rows = Vec::new();
    let earlier = before.into_iter().flat_map(Event::all_rounds);
    for pair in earlier.merge_join_by(after.all_rounds(), |old, new| old.number.cmp(&new.number)) {
        let round = i32::from(pair.into_left().number);
        let (old, new) = pair.left_and_right();
        let boards = old.into_iter().flat_map(|round| &round.boards);
        let boards = boards.merge_join_by(
            new.into_iter().flat_map(|round| &round.boards),
            |old, new| old.number.cmp(&new.number),
        );
        let mut stale = Vec::new();
        for pair in
            boards.filter(|pair| !matches!(pair, EitherOrBoth::Both(old, new) if old == new))
        {
            let (old, new) = pair.left_and_right();
            stale.extend(old.map(|board| i64::from(board.number)));
            if let Some(board) = new {
                board_rows.push(BoardRow::new(event, round, board));
                game_rows.extend(
                    (1..)
                        .zip(&board.games)
                        .map(|(number, game)| GameRow::new(event, round, board, number, game)),
                );
            }
        }
        delete_boards(db, event, round, &stale)?;
        let stored = rounds::table.find((event.0, round));
        match [old, new].map(|round| round.map(|round| RoundRow::new(event, round))) {
            [None, new] => round_rows.extend(new),
            [Some(_), None] => {
                diesel::delete(stored).execute(db)?;
            }
            [Some(old), Some(new)] if old != new => {
                diesel::update(stored).set(&new).execute(db)?;
            }
            [Some(_), Some(_)] => {}
        }
    }
    insert_all!(db, rounds::table, round_rows)?;
    insert_all!(db, boards::table, board_rows)?;
    Ok(insert_all!(db, games::table, game_rows)?)
}

fn delete_boards(db: &mut Db, event: EventId, round: i32, numbers: &[i64]) -> Result<()> {
    for numbers in numbers.chunks(CHUNK) {
        let in_round = games::event_id.eq(event.0).and(games::round.eq(round));
        diesel::delete(games::table.filter(in_round.and(games::board.eq_any(numbers))))
            .execute(db)?;
        let in_round = boards::event_id.eq(event.0).and(boards::round.eq(round));
        diesel::delete(boards::table.filter(in_round.and(boards::number.eq_any(numbers))))
            .execute(db)?;
    }
    Ok(())
}

impl RoundRow {
    fn new(event: EventId, round: &Round) -> Self {
        Self {
            event_id: event.0,
            number: round.number.into(),
            ruleset: round.ruleset.as_ref().map(ToString::to_string),
            state: round.state.to_string(),
            by_hand: round.by_hand,
            outdated: round.outdated,
            started: round.started,
        }
    }
}

impl BoardRow {
    fn new(event: EventId, round: i32, board: &Board) -> Self {
        let [first_id, second_id] = board.seats.map(|seat| seat.0);
        Self {
            event_id: event.0,
            round,
            number: board.number.into(),
            first_id,
            second_id,
            sides_known: board.sides_known,
            date: board.date,
        }
    }
}

impl GameRow {
    fn new(event: EventId, round: i32, board: &Board, number: i32, game: &Game) -> Self {
        Self {
            event_id: event.0,
            round,
            board: board.number.into(),
            number,
            reversed: game.reversed,
            result: game.result.map(|result| result.code().to_owned()),
            first_seeds: game.seeds[0].map(i32::from),
            second_seeds: game.seeds[1].map(i32::from),
            ending: game.ending.map(|ending| ending.to_string()),
            provisional: game.provisional,
            rated_as: game.rated_as.map(|outcome| outcome.to_string()),
            unrated: game.unrated,
        }
    }

    fn into_game(self) -> Result<Game> {
        Ok(Game {
            reversed: self.reversed,
            result: self
                .result
                .map(|code| GameResult::from_code(&code).ok_or(Error::Corrupt(code)))
                .transpose()?,
            seeds: [
                optional_number(self.first_seeds)?,
                optional_number(self.second_seeds)?,
            ],
            ending: parse_optional(self.ending)?,
            provisional: self.provisional,
            rated_as: parse_optional(self.rated_as)?,
            unrated: self.unrated,
        })
    }
}
