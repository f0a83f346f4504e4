//! A file's games, laid over an event's rounds. What the file says replaces; what it leaves out stays, unless asked.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use itertools::{EitherOrBoth, Itertools};

use super::lists;
use crate::domain::event::{
    Board, Event, Format, Game, MOST_ROUNDS, Round, RoundState, Seeding, Settings, UNKNOWN_ROUND,
};
use crate::domain::id::{EntrantId, PlayerId};
use crate::domain::message::Message;
use crate::domain::name;
use crate::domain::outcome::ByeKind;
use crate::domain::rules::Ruleset;
use crate::formats::import::{FileBoard, FileEvent, Findings};
use crate::message;

pub fn merge(
    event: &mut Event,
    file: &FileEvent,
    players: &[PlayerId],
    findings: &mut Findings,
) -> Result<(), Message> {
    let given_byes = file
        .byes
        .iter()
        .filter(|bye| bye.kind == ByeKind::Allocated)
        .map(|bye| bye.round);
    let last_round = file
        .boards
        .iter()
        .map(|board| board.round)
        .chain(given_byes)
        .max()
        .unwrap_or(UNKNOWN_ROUND);
    let had_boards = seated(event);
    if !event.has_games() {
        adopt_system(&mut event.settings, file);
    }
    if last_round > event.current_round() {
        event.discard_draft();
    }
    let ids = enter(event, file, players);
    open_rounds(event, file, last_round);

    let by_round = file.boards.iter().into_group_map_by(|board| board.round);
    let resting = file
        .byes
        .iter()
        .map(|bye| (bye.round, ids[bye.person]))
        .into_group_map();
    let (date, indices, mut left_out) = (event.settings.date, event.indices(), Vec::new());
    for round in event.unnumbered.iter_mut().chain(&mut event.rounds) {
        let (boards, resting) = (by_round.get(&round.number), resting.get(&round.number));
        if boards.is_none() && resting.is_none() || round.state == RoundState::Draft {
            continue;
        }
        let board = |board: &&FileBoard| Board {
            number: board.number.unwrap_or(0),
            seats: board.seats.map(|person| ids[person]),
            sides_known: board.sides_known,
            date: board
                .date
                .filter(|own| Some(*own) != date && Some(*own) != file.date),
            games: board.games.clone(),
        };
        boards
            .into_iter()
            .flatten()
            .for_each(|board| check_seeds(board, round.ruleset.as_ref(), findings));
        let kept = overlay(
            round,
            boards.into_iter().flatten().map(board).collect(),
            resting.map_or(&[], Vec::as_slice),
        );
        left_out.extend(kept.into_iter().map(|board| (round.number, board)));
        for seat in round
            .boards
            .iter()
            .flat_map(|board| board.seats)
            .filter(|_| round.number != UNKNOWN_ROUND)
        {
            event.entrants[indices[&seat]].byes.remove(&round.number);
        }
    }
    for bye in &file.byes {
        let entrant = &mut event.entrants[indices[&ids[bye.person]]];
        // A round with neither a board nor a bye is an absence already.
        if bye.kind != ByeKind::Absent
            || bye.round > last_round
            || bye.round == UNKNOWN_ROUND
            || entrant.byes.contains_key(&bye.round)
        {
            entrant.byes.insert(bye.round, bye.kind);
        }
    }
    ask_about_left_out(event, &left_out, findings);

    // Someone whose every game has gone to another was a slip of the pen.
    let (has_boards, in_file) = (seated(event), ids.into_iter().collect::<HashSet<_>>());
    event.entrants.retain(|entrant| {
        in_file.contains(&entrant.id)
            || has_boards.contains(&entrant.id)
            || !had_boards.contains(&entrant.id)
    });
    Ok(())
}

fn seated(event: &Event) -> HashSet<EntrantId> {
    event
        .all_rounds()
        .flat_map(|round| &round.boards)
        .flat_map(|board| board.seats)
        .collect()
}

/// The file's format and scoring, unless an organiser has chosen others.
fn adopt_system(settings: &mut Settings, file: &FileEvent) {
    let usual = Settings::new(String::new());
    let Some(stated) = file.settings.clone() else {
        return;
    };
    if (settings.format, settings.scoring, settings.matches)
        == (usual.format, usual.scoring, usual.matches)
    {
        let Settings {
            format,
            rounds,
            scoring,
            missed_round,
            matches,
            ..
        } = stated;
        *settings = Settings {
            format,
            rounds,
            scoring,
            missed_round,
            matches,
            ..settings.clone()
        };
        settings.accelerated = stated.accelerated;
        (settings.drawn_match, settings.third_place) = (stated.drawn_match, stated.third_place);
        if !stated.tiebreaks.is_empty() {
            settings.tiebreaks = stated.tiebreaks;
        }
    }
}

/// The entrant that each of the file's people is.
fn enter(event: &mut Event, file: &FileEvent, players: &[PlayerId]) -> Vec<EntrantId> {
    let in_order = file
        .people
        .iter()
        .zip(players)
        .sorted_by_key(|(person, _)| {
            (
                person.start_number.unwrap_or(u32::MAX),
                Reverse(person.rating),
            )
        });
    if event.entrants.is_empty()
        && file
            .people
            .iter()
            .all(|person| person.start_number.is_some())
    {
        event.settings.seeding = Seeding::Hand;
    }
    let newcomers = lists::update(event, in_order);
    event.entrants.extend(newcomers);
    let by_player: HashMap<PlayerId, EntrantId> = event
        .entrants
        .iter()
        .map(|entrant| (entrant.player, entrant.id))
        .collect();
    players.iter().map(|player| by_player[player]).collect()
}

fn open_rounds(event: &mut Event, file: &FileEvent, last: u16) {
    let open = |number: u16| Round::new(number, None, RoundState::Published);
    event
        .rounds
        .extend((event.next_round()..=last).map(open).collect_vec());
    if file
        .boards
        .iter()
        .map(|board| board.round)
        .chain(file.byes.iter().map(|bye| bye.round))
        .contains(&UNKNOWN_ROUND)
    {
        event.unnumbered.get_or_insert_with(|| open(UNKNOWN_ROUND));
    }
    for round in event.unnumbered.iter_mut().chain(&mut event.rounds) {
        let stated = file.rulesets.get(&round.number).filter(|stated| {
            round
                .ruleset
                .as_ref()
                .is_none_or(|own| own.game_id() != stated.game_id())
        });
        round.ruleset = stated
            .or(round.ruleset.as_ref())
            .or(event.settings.game_in_round(round.number))
            .cloned();
    }
    if event.settings.format == Format::Swiss {
        event.settings.rounds = event.settings.rounds.max(last).min(MOST_ROUNDS);
    }
}

fn check_seeds(board: &FileBoard, ruleset: Option<&Ruleset>, findings: &mut Findings) {
    let most = board
        .games
        .iter()
        .map(|game| {
            game.seeds
                .iter()
                .flatten()
                .copied()
                .map(u32::from)
                .sum::<u32>()
        })
        .max();
    let Some(seeds) = most.filter(|seeds| *seeds > 0) else {
        return;
    };
    if let Some(total) = ruleset
        .and_then(Ruleset::total_seeds)
        .filter(|total| seeds > u32::from(*total))
    {
        findings.problem(
            &board.place,
            message!("refused-too-many-seeds", seeds = seeds, total = total),
        );
    }
}

/// Puts the file's boards into a round. Returns the numbers of the boards with results of which the file says nothing.
fn overlay(round: &mut Round, mut boards: Vec<Board>, resting: &[EntrantId]) -> Vec<u32> {
    let pair = |board: &Board| {
        (
            board.seats[0].min(board.seats[1]),
            board.seats[0].max(board.seats[1]),
        )
    };
    let mut stored: HashMap<_, VecDeque<Board>> = HashMap::new();
    round
        .boards
        .drain(..)
        .for_each(|board| stored.entry(pair(&board)).or_default().push_back(board));
    for board in &mut boards {
        if let Some(earlier) = stored.get_mut(&pair(board)).and_then(VecDeque::pop_front) {
            fill_in(board, earlier);
        }
    }
    let mut kept = stored.into_values().flatten().collect_vec();
    if round.number != UNKNOWN_ROUND && !kept.is_empty() {
        let placed: HashSet<EntrantId> = boards
            .iter()
            .flat_map(|board| board.seats)
            .chain(resting.iter().copied())
            .collect();
        kept.retain(|board| !board.seats.iter().any(|seat| placed.contains(seat)));
    }
    let mut taken: BTreeSet<u32> = kept.iter().map(|board| board.number).chain([0]).collect();
    let unnumbered = boards
        .iter_mut()
        .filter(|board| !taken.insert(board.number))
        .collect_vec();
    unnumbered
        .into_iter()
        .zip((1..).filter(|number| !taken.contains(number)))
        .for_each(|(board, number)| board.number = number);
    let left_out = kept
        .iter()
        .filter(|board| board.score().is_some())
        .map(|board| board.number)
        .collect();
    round.boards = boards
        .into_iter()
        .chain(kept)
        .sorted_by_key(|board| board.number)
        .collect();
    left_out
}

/// Keeps what was known of a board and the file does not say.
fn fill_in(board: &mut Board, earlier: Board) {
    if !board.sides_known && board.seats != earlier.seats {
        (board.seats, board.games) = (
            earlier.seats,
            board.games.drain(..).map(Game::flipped).collect(),
        );
    }
    board.sides_known |= earlier.sides_known;
    board.number = Some(board.number)
        .filter(|number| *number > 0)
        .unwrap_or(earlier.number);
    let turned = board.seats != earlier.seats;
    let games = board.games.drain(..).zip_longest(
        earlier
            .games
            .into_iter()
            .map(|game| if turned { game.flipped() } else { game }),
    );
    let merged = games.map(|pair| match pair {
        EitherOrBoth::Both(new, old) if new.result.is_none() => old,
        EitherOrBoth::Both(new, old) if new.result == old.result => {
            let seeds = if new.seeds == [None; 2] {
                old.seeds
            } else {
                new.seeds
            };
            Game {
                seeds,
                ending: new.ending.or(old.ending),
                rated_as: old.rated_as,
                ..new
            }
        }
        pair => pair.into_left(),
    });
    board.games = merged.collect();
}

fn ask_about_left_out(event: &mut Event, left_out: &[(u16, u32)], findings: &mut Findings) {
    if left_out.is_empty() {
        return;
    }
    let question = message!(
        "import-ask-left-out",
        event = &event.settings.name,
        count = left_out.len()
    );
    let choices = [
        (
            "keep".to_owned(),
            message!("import-choice-keep-stored"),
            false,
        ),
        (
            "drop".to_owned(),
            message!("import-choice-drop-stored"),
            true,
        ),
    ];
    if findings.ask(
        &format!("missing-{}", name::slug(&event.settings.name)),
        question,
        choices,
    ) == Some(true)
    {
        let left_out: HashSet<_> = left_out.iter().collect();
        for round in event.unnumbered.iter_mut().chain(&mut event.rounds) {
            round
                .boards
                .retain(|board| !left_out.contains(&(round.number, board.number)));
        }
    }
}

/// Says so if the file's own top three are not placed alike here, as happens under other tie-breaks.
pub fn compare_podium(
    event: &Event,
    file: &FileEvent,
    players: &[PlayerId],
    findings: &mut Findings,
) {
    for (person, player) in file
        .people
        .iter()
        .zip(players)
        .filter(|(person, _)| person.rank.is_some_and(|rank| rank <= 3))
    {
        let entrant = event
            .entrants
            .iter()
            .find(|entrant| entrant.player == *player);
        if let Some(placing) = entrant
            .and_then(|entrant| entrant.placing.as_ref())
            .filter(|placing| Some(placing.rank) != person.rank)
        {
            findings.remark(message!(
                "import-note-other-place",
                name = &person.name,
                stated = person.rank.unwrap_or(0),
                rank = placing.rank
            ));
        }
    }
}
