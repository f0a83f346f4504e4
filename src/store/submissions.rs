//! What players have sent from their phones.

use diesel::prelude::*;

use super::convert::{game_address, game_key, optional_number, parse, parse_optional};
use super::records::Scoresheet;
use super::schema::submissions;
use super::{Db, Result};
use crate::domain::event::{Event, GameAddress, GameResult, Report};
use crate::domain::id::{EntrantId, EventId};
use crate::domain::outcome::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub address: GameAddress,
    pub seats: [EntrantId; 2],
    /// The sender's side in this game.
    pub side: Side,
    pub report: Report,
    pub sheet: Option<Scoresheet>,
    /// The site's revision when it was sent.
    pub revision: i64,
}

impl Submission {
    /// The same word from the same person, with the players named the other way round.
    #[must_use]
    pub fn flipped(self) -> Self {
        let report = Report {
            result: self.report.result.map(GameResult::flipped),
            seeds: [self.report.seeds[1], self.report.seeds[0]],
            ..self.report
        };
        Self {
            seats: [self.seats[1], self.seats[0]],
            side: self.side.other(),
            report,
            ..self
        }
    }
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = submissions, treat_none_as_default_value = false)]
struct SubmissionRow {
    event_id: i32,
    round: i32,
    board: i64,
    game: i32,
    side: String,
    first_id: i32,
    second_id: i32,
    result: String,
    first_seeds: Option<i32>,
    second_seeds: Option<i32>,
    ending: Option<String>,
    moves: Option<String>,
    original: Option<String>,
    revision: i64,
}

/// In order of their games. Those for a board that has been paired again are left out.
pub fn waiting(db: &mut Db, event: &Event) -> Result<Vec<Submission>> {
    let order = (
        submissions::round,
        submissions::board,
        submissions::game,
        submissions::side,
    );
    let rows: Vec<SubmissionRow> = submissions::table
        .filter(submissions::event_id.eq(event.id().0))
        .order(order)
        .load(db)?;
    let mut all = rows
        .into_iter()
        .map(SubmissionRow::into_submission)
        .collect::<Result<Vec<_>>>()?;
    all.retain(|sent| event.seats_at(sent.address) == Some(sent.seats));
    Ok(all)
}

/// Replaces whatever the same seat sent before.
pub fn save(db: &mut Db, event: EventId, sent: Submission) -> Result<()> {
    let (event_id, round, board, game) = game_key(event, sent.address);
    let [first_id, second_id] = sent.seats.map(|seat| seat.0);
    let side = sent.side.to_string();
    let [first_seeds, second_seeds] = sent.report.seeds.map(|count| count.map(i32::from));
    let (moves, original) = sent
        .sheet
        .map(|sheet| (sheet.moves, sheet.original))
        .unzip();
    diesel::delete(submissions::table.find((event_id, round, board, game, &side))).execute(db)?;
    let row = SubmissionRow {
        event_id,
        round,
        board,
        game,
        side,
        first_id,
        second_id,
        result: sent.report.result.map_or("", GameResult::code).to_owned(),
        first_seeds,
        second_seeds,
        ending: sent.report.ending.map(|ending| ending.to_string()),
        moves,
        original: original.flatten(),
        revision: sent.revision,
    };
    diesel::insert_into(submissions::table)
        .values(&row)
        .execute(db)?;
    Ok(())
}

/// Both seats' submissions for one game.
pub fn delete(db: &mut Db, event: EventId, address: GameAddress) -> Result<()> {
    let (event, round, board, game) = game_key(event, address);
    let in_round = submissions::table.filter(
        submissions::event_id
            .eq(event)
            .and(submissions::round.eq(round)),
    );
    diesel::delete(in_round.filter(submissions::board.eq(board).and(submissions::game.eq(game))))
        .execute(db)?;
    Ok(())
}

impl SubmissionRow {
    fn into_submission(self) -> Result<Submission> {
        Ok(Submission {
            address: game_address(self.round, self.board, self.game)?,
            seats: [self.first_id, self.second_id].map(EntrantId),
            side: parse(&self.side)?,
            report: Report {
                result: Some(parse(&self.result)?),
                seeds: [
                    optional_number(self.first_seeds)?,
                    optional_number(self.second_seeds)?,
                ],
                ending: parse_optional(self.ending)?,
                provisional: false,
            },
            sheet: self.moves.map(|moves| Scoresheet {
                moves,
                original: self.original,
            }),
            revision: self.revision,
        })
    }
}
