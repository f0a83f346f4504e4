//! A player a row, with a column for each round or each opponent. Every game is there twice, and both halves must agree.

use std::collections::HashMap;

use itertools::Itertools;

use super::collector::{Collected, Collector, GameLine};
use super::findings::excerpt;
use super::games::ask_result;
use super::marks::{self, Mark, RoundCell, Style};
use super::reader::Reader;
use super::scores::{self, Score};
use super::{Field, FileBye, Layout, Person, Place, headings, lists, values};
use crate::domain::event::{GameResult, UNKNOWN_ROUND};
use crate::domain::name::spelling;
use crate::domain::outcome::{ByeKind, Outcome, Side};
use crate::domain::points::{Points, Scoring};
use crate::formats::table::Row;
use crate::message;

struct Line<'a> {
    row: Row<'a>,
    /// Among the event's people.
    index: usize,
    person: Person,
}

/// A game as each of its players' rows has it. The second half may be missing.
struct Halves {
    round: u16,
    number: u32,
    lines: [usize; 2],
    sides: [Option<Side>; 2],
    marks: [Mark; 2],
    place: Place,
}

pub fn read(reader: &mut Reader<'_>, collector: &mut Collector) {
    let mut events: Vec<(usize, Vec<Line<'_>>)> = Vec::new();
    let mut is_fresh = true;
    for row in &reader.section.rows {
        let Some(person) = lists::person(reader, row) else {
            continue;
        };
        let Some((event, _)) = reader.event(row, true, collector) else {
            return;
        };
        if reader.findings.is_hopeless() {
            return;
        }
        let collected = &mut collector.events[event];
        if events.last().is_none_or(|(last, _)| *last != event) {
            is_fresh = collected.event.people.is_empty();
            events.push((event, Vec::new()));
        }
        let index = if is_fresh {
            collected.add(person.clone())
        } else {
            collected.mention(person.clone(), reader.findings)
        };
        if let Some((_, lines)) = events.last_mut() {
            lines.push(Line {
                row: *row,
                index,
                person,
            });
        }
    }
    for (event, lines) in events {
        let collected = &mut collector.events[event];
        let games = if reader.section.layout == Some(Layout::Grid) {
            by_opponent(reader, &lines)
        } else {
            by_round(reader, &lines, collected)
        };
        join_halves(reader, &lines, games, collected);
    }
}

/// The ways in which a cell's number could point at a row: by start number, by place, or by counting rows.
fn numberings(lines: &[Line<'_>]) -> Vec<HashMap<u32, usize>> {
    let by = |number: &dyn Fn(&Line<'_>) -> Option<u32>| -> HashMap<u32, usize> {
        lines
            .iter()
            .enumerate()
            .filter_map(|(index, line)| Some((number(line)?, index)))
            .collect()
    };
    let all = [
        by(&|line| line.person.start_number),
        by(&|line| line.person.rank),
        (1..).zip(0..lines.len()).collect(),
        by(&|line| line.person.id.as_ref()?.parse().ok()),
    ];
    all.into_iter()
        .filter(|numbering| numbering.len() == lines.len())
        .collect()
}

fn by_round(reader: &mut Reader<'_>, lines: &[Line<'_>], collected: &mut Collected) -> Vec<Halves> {
    let section = reader.section;
    let columns = reader.columns(Field::RoundResult).to_vec();
    // Some programs give the opponent, the side and the score a cell each, under one heading.
    let is_unheaded = |column: &usize| section.headings.get(*column).is_none_or(String::is_empty);
    let text = |line: &Line<'_>, column: usize| {
        [column]
            .into_iter()
            .chain((column + 1..column + 3).take_while(is_unheaded))
            .map(|column| line.row.cell(column))
            .join("")
    };
    let styles = lines
        .iter()
        .take(200)
        .cartesian_product(&columns)
        .filter_map(|(line, column)| marks::style_of(&text(line, *column)))
        .collect_vec();
    let style = if styles
        .iter()
        .filter(|style| **style == Style::ResultFirst)
        .count()
        * 2
        > styles.len()
    {
        Style::ResultFirst
    } else {
        Style::OpponentFirst
    };
    let mut rounds = Vec::new();
    for (&column, position) in columns.iter().zip(1..) {
        let read = |line: &Line<'_>| {
            let text = text(line, column);
            marks::round_cell(&text, style).unwrap_or_else(|| {
                reader.findings.problem(
                    &section.place(&line.row, Some(column)),
                    message!("import-bad-round-cell", text = excerpt(&text)),
                );
                RoundCell::Empty
            })
        };
        let stated = section
            .headings
            .get(column)
            .and_then(|text| headings::read(text))
            .filter(|heading| matches!(heading.field, Field::RoundResult | Field::GridResult));
        let round = stated.map_or(position, |heading| heading.order);
        let round = u16::try_from(round).unwrap_or(u16::MAX);
        rounds.push((round, column, lines.iter().map(read).collect_vec()));
    }
    let opponent = |numbering: &HashMap<u32, usize>, cell: &RoundCell| {
        if let RoundCell::Game { opponent, .. } = cell {
            numbering.get(opponent).copied()
        } else {
            None
        }
    };
    let mutual = |numbering: &HashMap<u32, usize>| -> usize {
        let in_round = |cells: &[RoundCell]| {
            (0..cells.len())
                .filter(|&line| {
                    opponent(numbering, &cells[line])
                        .and_then(|other| opponent(numbering, &cells[other]))
                        == Some(line)
                })
                .count()
        };
        rounds.iter().map(|(.., cells)| in_round(cells)).sum()
    };
    let numbering = numberings(lines)
        .into_iter()
        .rev()
        .max_by_key(mutual)
        .unwrap_or_default();
    let mut games = Vec::new();
    for (round, column, cells) in &rounds {
        for (index, (line, cell)) in lines.iter().zip(cells).enumerate() {
            let (round, place) = (*round, section.place(&line.row, Some(*column)));
            let (number, side, mark) = match *cell {
                RoundCell::Game {
                    opponent,
                    side,
                    mark,
                } => (opponent, side, mark),
                RoundCell::Empty => continue,
                RoundCell::Bye(kind) => {
                    collected.byes.push((
                        FileBye {
                            round,
                            person: line.index,
                            kind,
                            place,
                        },
                        None,
                    ));
                    continue;
                }
            };
            let Some(other) = opponent(&numbering, cell).filter(|other| *other != index) else {
                reader.findings.problem(
                    &place,
                    message!("import-no-such-opponent", number = number.to_string()),
                );
                continue;
            };
            let halves = |their_side, their_mark| Halves {
                round,
                number: 1,
                lines: [index, other],
                sides: [side, their_side],
                marks: [mark, their_mark],
                place: place.clone(),
            };
            match cells[other] {
                RoundCell::Game { side, mark, .. }
                    if opponent(&numbering, &cells[other]) == Some(index) =>
                {
                    if index < other {
                        games.push(halves(side, mark));
                    }
                }
                _ => {
                    let question = message!(
                        "import-ask-one-sided",
                        name = &line.person.name,
                        other = &lines[other].person.name,
                        row = lines[other].row.number.to_string()
                    );
                    let choices = [
                        ("keep".to_owned(), message!("import-choice-keep-game"), true),
                        (
                            "drop".to_owned(),
                            message!("import-choice-drop-game"),
                            false,
                        ),
                    ];
                    let keep =
                        reader
                            .findings
                            .ask(&place.id("game"), place.locate(question), choices);
                    if keep == Some(true) {
                        games.push(halves(None, Mark::Pending));
                    }
                }
            }
        }
    }
    games
}

fn by_opponent(reader: &mut Reader<'_>, lines: &[Line<'_>]) -> Vec<Halves> {
    let section = reader.section;
    let columns = reader.columns(Field::GridResult).to_vec();
    let heading = |column: usize| section.headings.get(column).map_or("", String::as_str);
    let by_name: HashMap<String, usize> = lines
        .iter()
        .enumerate()
        .map(|(index, line)| (spelling(&line.person.name), index))
        .collect();
    let columns_by = |numbering: HashMap<u32, usize>| -> HashMap<usize, usize> {
        let line_of = |column: usize| {
            values::whole(heading(column))
                .and_then(|number| numbering.get(&number))
                .or_else(|| by_name.get(&spelling(heading(column))))
        };
        columns
            .iter()
            .filter_map(|&column| Some((*line_of(column)?, column)))
            .collect()
    };
    // Under the right numbering nobody has a result against themselves.
    let is_empty =
        |cell: &str| cell == "-" || marks::grid_cell(cell).is_none_or(|marks| marks.is_empty());
    let on_diagonal = |columns: &HashMap<usize, usize>| {
        columns
            .iter()
            .filter(|(line, column)| is_empty(lines[**line].row.cell(**column)))
            .count()
    };
    let column_of = numberings(lines)
        .into_iter()
        .rev()
        .map(columns_by)
        .max_by_key(on_diagonal)
        .unwrap_or_default();
    if column_of.len() < lines.len() || on_diagonal(&column_of) * 2 < lines.len() {
        reader.findings.refuse(message!(
            "import-grid-not-square",
            players = lines.len(),
            columns = columns.len()
        ));
        return Vec::new();
    }
    let mut games = Vec::new();
    for [one, other] in (0..lines.len()).array_combinations() {
        let [own, theirs] = [(one, other), (other, one)].map(|(line, opponent)| {
            let (row, column) = (&lines[line].row, column_of[&opponent]);
            let (cell, place) = (row.cell(column), || section.place(row, Some(column)));
            if cell.len() > 4 && scores::looks_like_date(cell) {
                let names = [line, opponent].map(|line| lines[line].person.name.clone());
                let result = ask_result(
                    reader,
                    &place(),
                    message!("import-ask-date-result", text = excerpt(cell)),
                    &names,
                );
                return result
                    .map(|result| Mark::Both(Score::of(result)))
                    .into_iter()
                    .collect();
            }
            marks::grid_cell(cell).unwrap_or_else(|| {
                reader.findings.problem(
                    &place(),
                    message!("import-bad-result", text = excerpt(cell)),
                );
                Vec::new()
            })
        });
        for (pair, number) in own.into_iter().zip_longest(theirs).zip(1..) {
            let place = section.place(&lines[one].row, Some(column_of[&other]));
            games.push(Halves {
                round: UNKNOWN_ROUND,
                number,
                lines: [one, other],
                sides: [None; 2],
                marks: pair.or(Mark::Pending, Mark::Pending).into(),
                place,
            });
        }
    }
    games
}

fn join_halves(
    reader: &mut Reader<'_>,
    lines: &[Line<'_>],
    games: Vec<Halves>,
    collected: &mut Collected,
) {
    let scored = games.iter().filter_map(|game| {
        if let [Mark::Scored(one), Mark::Scored(other)] = game.marks {
            Some((one, other))
        } else {
            None
        }
    });
    let win = scored
        .filter(|(one, other)| one != other)
        .map(|(one, other)| one + other)
        .counts()
        .into_iter()
        .max_by_key(|(sum, count)| (*count, Points::ZERO - *sum));
    let win = win.map_or(Points::ONE, |(sum, _)| sum.max(Points::ONE));
    let adds_up = totals_add_up(lines, &games, collected, win);
    for Halves {
        round,
        number,
        lines: pair,
        sides,
        marks,
        place,
    } in games
    {
        let names = || pair.map(|line| lines[line].person.name.clone());
        let about = |question: crate::domain::message::Message| {
            let [name, other] = names();
            question
                .with("name", name)
                .with("other", other)
                .with("row", lines[pair[1]].row.number.to_string())
        };
        let mut score = agreed(marks, win);
        // A penalty looks like a slip of the pen, unless both players' totals bear it out.
        if score.is_none() && pair.iter().all(|line| adds_up[*line]) {
            score = penalty(marks, win).map(Score::of);
        }
        let score = score.or_else(|| {
            ask_result(
                reader,
                &place,
                about(message!("import-ask-halves-differ")),
                &names(),
            )
            .map(Score::of)
        });
        let side = match sides {
            [Some(one), Some(other)] if one == other => {
                let choices = Side::BOTH.map(|side| {
                    (
                        side.to_string(),
                        message!("import-choice-moved-first", name = &names()[side.index()]),
                        side,
                    )
                });
                reader.findings.ask(
                    &place.id("side"),
                    place.locate(about(message!("import-ask-same-side"))),
                    choices,
                )
            }
            [own, theirs] => own.or(theirs.map(Side::other)),
        };
        let (mut seats, mut score) = (
            pair.map(|line| lines[line].index),
            score.unwrap_or_default(),
        );
        if side == Some(Side::Second) {
            (seats, score) = ([seats[1], seats[0]], score.flipped());
        }
        collected.games.push(GameLine {
            round,
            number: Some(number),
            seats,
            sides_known: side.is_some(),
            score,
            place,
            ..GameLine::default()
        });
    }
}

/// For each line, whether it states a total and its cells give that total.
fn totals_add_up(
    lines: &[Line<'_>],
    games: &[Halves],
    collected: &Collected,
    win: Points,
) -> Vec<bool> {
    let mut totals = vec![Points::ZERO; collected.event.people.len()];
    for game in games {
        for (line, mark) in game.lines.into_iter().zip(game.marks) {
            totals[lines[line].index] += match mark {
                Mark::Scored(points) => points,
                Mark::Forfeit { won: true } => win,
                Mark::Both(Score {
                    result: Some(result),
                    ..
                }) => result.points(Side::First, &Scoring::default()),
                Mark::Both(_) | Mark::Forfeit { won: false } | Mark::Pending => Points::ZERO,
            };
        }
    }
    // The pairing's bye is worth a win in a Swiss, and nothing in a round robin.
    let mut given_byes = vec![Points::ZERO; totals.len()];
    for (bye, _) in &collected.byes {
        match bye.kind {
            ByeKind::Allocated => given_byes[bye.person] += win,
            ByeKind::Full => totals[bye.person] += win,
            ByeKind::Half => totals[bye.person] += Points::from_hundredths(win.hundredths() / 2),
            ByeKind::Absent => {}
        }
    }
    let adds_up = |Line { index, person, .. }: &Line<'_>| {
        let total = totals[*index] + person.rulings.adjustment.unwrap_or_default();
        person.points == Some(total) || person.points == Some(total + given_byes[*index])
    };
    lines.iter().map(adds_up).collect()
}

/// Nothing for one player, and nothing or a draw's points for the other.
fn penalty(marks: [Mark; 2], win: Points) -> Option<GameResult> {
    let is_a_draw = |points: Points| points * 2 == win || points * 3 == win;
    let [Mark::Scored(one), Mark::Scored(other)] = marks else {
        return None;
    };
    let spared = match (one, other) {
        (Points::ZERO, Points::ZERO) => None,
        (points, Points::ZERO) if is_a_draw(points) => Some(Side::First),
        (Points::ZERO, points) if is_a_draw(points) => Some(Side::Second),
        _ => return None,
    };
    Some(GameResult::Penalised(spared))
}

/// The game as the first row has it, if the second row says the same or nothing. `win` is what a win scores.
fn agreed(marks: [Mark; 2], win: Points) -> Option<Score> {
    let alone = |mark| match mark {
        Mark::Pending => Score::default(),
        Mark::Both(score) => score,
        Mark::Forfeit { won } => Score::of(GameResult::Forfeit(Some(if won {
            Side::First
        } else {
            Side::Second
        }))),
        Mark::Scored(points) => Score::of(GameResult::Played(Outcome::by_score(points * 2, win))),
    };
    match marks {
        [Mark::Scored(one), Mark::Scored(other)] if win > scores::MOST_POINTS => {
            if one + other > win {
                return None;
            }
            scores::read(&format!("{one}:{other}")).ok()
        }
        // With three points for a win, a draw shares only two.
        [Mark::Scored(one), Mark::Scored(other)]
            if one + other == win || one == other && one * 3 == win =>
        {
            Some(Score::by_points([one, other]))
        }
        [Mark::Scored(_), Mark::Scored(_)] => None,
        [Mark::Forfeit { won: false }, Mark::Forfeit { won: false }] => {
            Some(Score::of(GameResult::Forfeit(None)))
        }
        [
            own @ Mark::Forfeit { won: true },
            Mark::Scored(Points::ZERO),
        ]
        | [own, Mark::Pending] => Some(alone(own)),
        [
            Mark::Scored(Points::ZERO),
            theirs @ Mark::Forfeit { won: true },
        ]
        | [Mark::Pending, theirs] => Some(alone(theirs).flipped()),
        [own, theirs] => {
            Some(alone(own)).filter(|score| score.result == alone(theirs).flipped().result)
        }
    }
}
