//! What no event may exceed, whichever layout its file has.

use super::{FileBoard, FileEvent, Findings};
use crate::domain::event::{GameResult, MOST_GAMES_IN_A_MATCH, MOST_ROUNDS};
use crate::domain::outcome::Side;
use crate::message;

const PLANNED_GAMES: usize = MOST_GAMES_IN_A_MATCH as usize;

pub fn check(event: &FileEvent, findings: &mut Findings) {
    let boards = event.boards.iter().map(|board| (board.round, &board.place));
    let byes = event.byes.iter().map(|bye| (bye.round, &bye.place));
    if let Some((_, place)) = boards.chain(byes).find(|(round, _)| *round > MOST_ROUNDS) {
        findings.problem(
            place,
            message!("import-too-many-rounds", limit = MOST_ROUNDS),
        );
    }
    let needs_winners = event
        .settings
        .as_ref()
        .is_some_and(|settings| settings.format.elimination().is_some());
    for board in &event.boards {
        if board.games.len() <= PLANNED_GAMES {
            continue;
        }
        let is_play_off = needs_winners
            && board.games.len() < 2 * PLANNED_GAMES
            && is_level_after_planned_games(board);
        if !is_play_off {
            let problem = message!("import-long-match", limit = MOST_GAMES_IN_A_MATCH);
            findings.problem(&board.place, problem);
        }
    }
}

fn is_level_after_planned_games(board: &FileBoard) -> bool {
    let [first, second] = Side::BOTH.map(|seat| {
        let planned = board.games.iter().take(PLANNED_GAMES);
        planned
            .filter(|game| game.result.and_then(GameResult::winner) == Some(game.side_of(seat)))
            .count()
    });
    first == second
}
