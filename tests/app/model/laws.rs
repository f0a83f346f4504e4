//! The model: what must be true of any event, worked out from its games without the program's own arithmetic.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use mancala_arbiter::domain::event::*;
use mancala_arbiter::domain::id::{EntrantId, PlayerId};
use mancala_arbiter::domain::outcome::{ByeKind, Outcome};

type Verdict = Result<(), String>;

macro_rules! law {
    ($holds:expr, $($broken:tt)+) => {
        if !$holds {
            return Err(format!($($broken)+));
        }
    };
}

pub fn of_a_state(event: &Event) -> Verdict {
    one_outcome_a_round(event)?;
    points_add_up(event)?;
    whoever_is_here_is_paired(event)?;
    if event.settings().format.kind() == FormatKind::KnockOut {
        the_podium_follows_the_bracket(event)?;
    }
    medals_follow_places(event)
}

/// Each entrant's points in hundredths, as the standings show them.
pub fn totals(event: &Event) -> BTreeMap<EntrantId, i32> {
    let ranking = event.standings();
    let lines = ranking.lines.iter().chain(&ranking.unplaced);
    lines
        .map(|line| (event.entrants()[line.player].id, line.points.hundredths()))
        .collect()
}

fn one_outcome_a_round(event: &Event) -> Verdict {
    let is_swiss = event.settings().format.kind() == FormatKind::Swiss;
    for round in event.rounds() {
        let number = round.number;
        let seated = round
            .boards
            .iter()
            .flat_map(|board| board.seats)
            .collect_vec();
        law!(
            seated.iter().all_unique(),
            "round {number} seats someone twice"
        );
        let mut given = 0;
        for entrant in event.entrants() {
            let bye = entrant.byes.get(&number);
            let explains_forfeit = !is_swiss && bye == Some(&ByeKind::Absent);
            let has_both = bye.is_some() && seated.contains(&entrant.id) && !explains_forfeit;
            law!(
                !has_both,
                "{} has a board and a bye in round {number}",
                entrant.name
            );
            given += usize::from(bye == Some(&ByeKind::Allocated));
        }
        law!(!is_swiss || given <= 1, "round {number} gives {given} byes");
    }
    Ok(())
}

/// What each side of a result is: 2 won, 1 drew, 0 lost, or `None` did not come.
fn shares(result: GameResult) -> [Option<i32>; 2] {
    match result.code() {
        "1-0" => [Some(2), Some(0)],
        "0-1" => [Some(0), Some(2)],
        "1/2-1/2" => [Some(1), Some(1)],
        "1/2-0" => [Some(1), Some(0)],
        "0-1/2" => [Some(0), Some(1)],
        "0-0" => [Some(0), Some(0)],
        "+-" => [Some(2), None],
        "-+" => [None, Some(2)],
        "--" => [None, None],
        other => panic!("{other}"),
    }
}

/// One for each of the entrant's games that has a result.
fn shares_of(board: &Board, id: EntrantId) -> Vec<Option<i32>> {
    let finished = board
        .games
        .iter()
        .filter_map(|game| Some((board.seats_in(game), shares(game.result?))));
    finished
        .map(|(seats, shares)| shares[usize::from(seats[1] == id)])
        .collect()
}

fn halves(board: &Board, id: EntrantId) -> i32 {
    shares_of(board, id).into_iter().flatten().sum()
}

fn opponent(board: &Board, id: EntrantId) -> EntrantId {
    board.seats[usize::from(board.seats[0] == id)]
}

fn board_points(settings: &Settings, board: &Board, id: EntrantId) -> i32 {
    let worth = |share: Option<i32>| match share {
        Some(2) => settings.win.hundredths(),
        Some(1) => settings.draw.hundredths(),
        Some(_) => settings.loss.hundredths(),
        None => settings.absent.hundredths(),
    };
    let (own, others) = (halves(board, id), halves(board, opponent(board, id)));
    if settings.match_scoring == MatchScoring::ByGame || board.games.len() == 1 {
        shares_of(board, id).into_iter().map(worth).sum()
    } else if !board.is_complete() {
        0
    } else if own > others {
        worth(Some(2))
    } else if own == others && own > 0 && board.games.iter().any(Game::was_played) {
        worth(Some(1))
    } else {
        worth(Some(0))
    }
}

fn points_add_up(event: &Event) -> Verdict {
    let settings = event.settings();
    let ranking = event.standings();
    law!(
        event.has_games() || !ranking.is_final,
        "there are final places, but no games"
    );
    let annulled = ranking
        .annulled
        .iter()
        .map(|index| event.entrants()[*index].id)
        .collect_vec();
    let games = i32::from(settings.match_games);
    let games_in_a_bye = match settings.match_scoring {
        MatchScoring::ByMatch => 1,
        MatchScoring::ByGame if settings.best_of => games / 2 + 1,
        MatchScoring::ByGame => games,
    };
    for (id, shown) in totals(event) {
        let entrant = event.entrant(id).unwrap();
        let mut points = entrant.rulings.adjustment.unwrap_or_default().hundredths();
        for round in event.published_rounds() {
            points += match (round.board_of(id), entrant.byes.get(&round.number)) {
                (Some(board), _) if annulled.contains(&opponent(board, id)) => 0,
                (Some(board), _) => {
                    let is_open_match =
                        settings.match_scoring == MatchScoring::ByMatch && !board.is_complete();
                    if is_open_match {
                        0
                    } else {
                        board_points(settings, board, id)
                    }
                }
                (None, Some(ByeKind::Allocated)) => {
                    settings.scoring().bye.hundredths() * games_in_a_bye
                }
                (None, Some(ByeKind::Full)) => settings.win.hundredths() * games_in_a_bye,
                (None, Some(ByeKind::Half)) => settings.draw.hundredths() * games_in_a_bye,
                (None, None) if round.number < entrant.joined => settings.missed_round.hundredths(),
                (None, _) => settings.absent.hundredths() * games_in_a_bye,
            };
        }
        law!(
            points == shown,
            "{} has {shown} hundredths, but earned {points}",
            entrant.name
        );
    }
    law!(
        !event.has_games() || totals(event).len() == event.entrants().len(),
        "someone is missing from the standings"
    );
    Ok(())
}

fn whoever_is_here_is_paired(event: &Event) -> Verdict {
    for entrant in event.entrants() {
        let is_left_out = entrant.checked_in && entrant.withdrawn && !event.has_games();
        law!(!is_left_out, "{} is checked in and left out", entrant.name);
        let booked = entrant
            .byes
            .range(event.next_round()..)
            .any(|(_, kind)| *kind != ByeKind::Allocated);
        law!(
            !(booked && entrant.withdrawn),
            "{} has left and keeps a bye",
            entrant.name
        );
        let is_undrawn = event.settings().format.has_fixed_draw()
            && event.current_round() > 0
            && event.rounds()[0].board_of(entrant.id).is_none()
            && !entrant.byes.contains_key(&1);
        law!(
            !is_undrawn || entrant.has_left(),
            "{} is playing, but not in the draw",
            entrant.name
        );
        let never_came = entrant.joined > event.current_round()
            && entrant.byes.is_empty()
            && entrant.placing.is_some()
            && event.has_games();
        law!(
            !(never_came && event.is_finished()),
            "{} is placed without a round",
            entrant.name
        );
    }
    Ok(())
}

fn losers_of_a_level_match(event: &Event, board: &Board) -> Vec<EntrantId> {
    let is_drawn = board.result() == Some(GameResult::Played(Outcome::Draw));
    let number = |id: &EntrantId| {
        event
            .entrants()
            .iter()
            .position(|entrant| entrant.id == *id)
    };
    match (
        event.settings().format.elimination().unwrap().drawn_match,
        board.seeds(),
    ) {
        (DrawnMatch::HigherSeed, _) if is_drawn => {
            Vec::from_iter(board.seats.into_iter().max_by_key(number))
        }
        (DrawnMatch::MoreSeeds, Some([first, second])) if is_drawn && first != second => {
            vec![board.seats[usize::from(first > second)]]
        }
        _ => board.seats.to_vec(),
    }
}

fn the_podium_follows_the_bracket(event: &Event) -> Verdict {
    let mut out = BTreeSet::new();
    for round in event.published_rounds() {
        let is_last = round.number == event.planned_rounds();
        for board in &round.boards {
            let beaten = board
                .seats
                .iter()
                .filter(|seat| out.contains(*seat))
                .count();
            let is_for_third = is_last && beaten == 2;
            law!(
                beaten == 0 || is_for_third,
                "round {} seats someone who is out",
                round.number
            );
            let [first, second] = board.seats.map(|seat| halves(board, seat));
            if board.is_complete() && first != second {
                out.insert(board.seats[usize::from(first > second)]);
            } else if board.is_complete() {
                out.extend(losers_of_a_level_match(event, board));
            }
            let regular = Board {
                games: board
                    .games
                    .iter()
                    .take(event.settings().match_games.into())
                    .cloned()
                    .collect(),
                ..board.clone()
            };
            let was_decided = regular.is_complete()
                && halves(&regular, board.seats[0]) != halves(&regular, board.seats[1]);
            law!(
                !was_decided || regular.games == board.games,
                "round {} has a needless play-off",
                round.number
            );
        }
    }
    let is_over = event.current_round() == event.planned_rounds();
    let is_ruled_on = event
        .entrants()
        .iter()
        .any(|entrant| entrant.rulings != Rulings::default());
    if !is_over || is_ruled_on {
        return Ok(());
    }
    let medallists = event.medallists(None);
    let counts = medallists.iter().counts_by(|(medal, _)| *medal);
    for (medal, most) in [(Medal::Gold, 1), (Medal::Silver, 1), (Medal::Bronze, 2)] {
        law!(
            counts.get(&medal).is_none_or(|count| *count <= most),
            "too many have {medal}"
        );
    }
    for (medal, entrant) in medallists {
        law!(
            medal != Medal::Gold || !out.contains(&entrant.id),
            "{} lost and has gold",
            entrant.name
        );
    }
    Ok(())
}

fn medals_follow_places(event: &Event) -> Verdict {
    let is_given_by_ruling = |entrant: &Entrant| {
        entrant
            .rulings
            .medal
            .is_some_and(|ruling| ruling.medal().is_some())
    };
    if event.settings().format.elimination().is_none()
        && !event.entrants().iter().any(is_given_by_ruling)
    {
        let best = event.medallists(None).first().map(|(medal, _)| *medal);
        law!(
            best.is_none_or(|medal| medal == Medal::Gold),
            "there are medals, but no gold"
        );
    }
    let categories = event.categories().into_iter().map(Some);
    for category in categories.chain([None]) {
        let mut earned = event.medallists(category);
        earned.retain(|(_, entrant)| category.is_some() || entrant.rulings.medal.is_none());
        for (_, entrant) in &earned {
            let boards = event
                .rounds()
                .iter()
                .filter_map(|round| round.board_of(entrant.id));
            let came = boards
                .flat_map(|board| shares_of(board, entrant.id))
                .any(|share| share.is_some());
            law!(came, "{} never came and has a medal", entrant.name);
            law!(
                !entrant.rulings.bars_medals(),
                "{} is barred and has a medal",
                entrant.name
            );
        }
        let ranks = earned
            .iter()
            .map(|(_, entrant)| entrant.placing.as_ref().unwrap().rank);
        law!(
            category.is_some() || ranks.is_sorted(),
            "a worse place has a better medal"
        );
    }
    Ok(())
}

/// Each result by round, pair and game, with the shares of the pair's two players.
fn results(event: &Event) -> BTreeMap<(u16, [PlayerId; 2], u16), [Option<i32>; 2]> {
    let mut results = BTreeMap::new();
    for (address, board, game) in event.published_rounds().iter().flat_map(Round::games) {
        let Some(result) = game.result else { continue };
        let mut players = board
            .seats_in(game)
            .map(|seat| event.entrant(seat).unwrap().player);
        let mut shares = shares(result);
        if players[0] > players[1] {
            players.reverse();
            shares.reverse();
        }
        results.insert((address.round, players, address.game), shares);
    }
    results
}

/// The history explains the difference, and nothing announced is undone without a confirmation.
pub fn of_a_step(
    before: &Event,
    after: &Event,
    history: &[Change],
    was_confirmed: bool,
) -> Verdict {
    let tells = |topic: Topic, player: PlayerId| {
        history
            .iter()
            .any(|line| line.topic == topic && [line.player, line.opponent].contains(&Some(player)))
    };
    let (earlier, now) = (results(before), results(after));
    let changed = earlier
        .keys()
        .chain(now.keys())
        .filter(|game| earlier.get(game) != now.get(game));
    let same_rounds = before.current_round() == after.current_round();
    for (round, players, _) in changed.filter(|_| same_rounds) {
        law!(
            players.iter().all(|player| tells(Topic::Result, *player)),
            "a result of round {round} changed unlogged"
        );
    }
    let lost = earlier
        .keys()
        .filter(|game| !now.contains_key(game))
        .count();
    law!(
        lost <= 1 || was_confirmed || !same_rounds,
        "{lost} results went without a word"
    );

    for (old, new) in before
        .published_rounds()
        .iter()
        .zip(after.published_rounds())
    {
        law!(
            old.ruleset == new.ruleset || was_confirmed,
            "round {} changed its game without a word",
            old.number
        );
    }
    for entrant in after.entrants() {
        let Some(old) = before.entrant(entrant.id) else {
            law!(
                entrant.id > before.last_entrant_id(),
                "an id was given twice"
            );
            law!(
                tells(Topic::Entered, entrant.player),
                "{} came unlogged",
                entrant.name
            );
            continue;
        };
        law!(
            old.rulings == entrant.rulings || tells(Topic::Ruling, entrant.player),
            "a ruling is unlogged"
        );
        let medal = |entrant: &Entrant| entrant.placing.as_ref().and_then(|placing| placing.medal);
        if medal(old) != medal(entrant) && after.is_finished() {
            law!(
                tells(Topic::Medal, entrant.player),
                "the medal of {} changed unlogged",
                entrant.name
            );
            law!(
                was_confirmed || !before.has_placings(),
                "the medal of {} changed without a word",
                entrant.name
            );
        }
    }
    if before.has_games() && after.has_games() && after.entrants().len() >= before.entrants().len()
    {
        let numbered = before.entrants().iter().zip(after.entrants());
        law!(
            numbered.into_iter().all(|(old, new)| old.id == new.id),
            "start numbers changed during play"
        );
    }
    let told = |topic: Topic| history.iter().any(|line| line.topic == topic);
    law!(
        before.settings() == after.settings() || told(Topic::Setting),
        "a setting changed unlogged"
    );
    law!(
        same_rounds || told(Topic::Published) || told(Topic::TakenBack),
        "a round came or went unlogged"
    );
    Ok(())
}
