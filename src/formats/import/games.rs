//! A game a row: game lists, pairing sheets and this program's own results.

use chrono::NaiveDate;
use itertools::Itertools;

use super::collector::{Collected, Collector, GameLine};
use super::findings::excerpt;
use super::headings::{is_among, key};
use super::reader::Reader;
use super::scores::{self, Score, Unread};
use super::values::{self, Nobody};
use super::{Field, FileBye, Place, captions, system};
use crate::domain::event::{Game, GameResult, MOST_ROUNDS, Settings, UNKNOWN_ROUND};
use crate::domain::message::Message;
use crate::domain::name::spelling;
use crate::domain::outcome::{ByeKind, Outcome, Side};
use crate::domain::points::{Points, Scoring};
use crate::domain::rules::Ruleset;
use crate::formats::dates;
use crate::formats::table::Row;
use crate::message;

/// The round in force, which is often written on its first row only, or in a caption.
#[derive(Clone, Copy, Default)]
struct Current {
    round: u16,
    date: Option<NaiveDate>,
    event: Option<usize>,
}

pub fn read(reader: &mut Reader<'_>, collector: &mut Collector) {
    let section = reader.section;
    let tells_mover = section.tells_mover();
    let mut current = Current::default();
    if let Some((round, date)) = section.titles.round {
        (current.round, current.date) = (
            round,
            date.and_then(|date| reader.settle(date, &Place::default())),
        );
    }
    if ![
        Field::Result,
        Field::Points,
        Field::Seeds,
        Field::Winner,
        Field::Kind,
    ]
    .into_iter()
    .any(|field| reader.has(field))
    {
        reader.findings.remark(message!("import-note-no-results"));
    }
    for row in &section.rows {
        let names = Side::BOTH.map(|side| reader.name(row, side));
        if reader.findings.is_hopeless() {
            return;
        } else if is_data(reader, row, &names) {
            for side in Side::BOTH {
                reader.check_name_is_visible(row, side);
            }
            read_row(reader, row, names, tells_mover, &mut current, collector);
        } else if let Some(round) = captions::round(&captions::line(*row)) {
            let date = dates::find(&captions::line(*row))
                .and_then(|date| reader.settle(date, &section.place(row, None)));
            current = Current {
                round,
                date,
                ..current
            };
        } else if section.is_caption(row)
            && let Some(round) = round_number(reader.cell(row, Field::Round))
        {
            current.round = round;
        } else {
            reader.skip(row);
        }
    }
}

fn is_data<'a>(reader: &Reader<'a>, row: &Row<'a>, names: &[String; 2]) -> bool {
    let [round, board, result, points, kind] = [
        Field::Round,
        Field::Board,
        Field::Result,
        Field::Points,
        Field::Kind,
    ]
    .map(|field| reader.cell(row, field));
    let is_numbered = round_number(round).is_some() || values::whole(board).is_some();
    let has_result = [result, points, kind].iter().any(|cell| !cell.is_empty());
    let is_small_print = || !is_numbered && captions::is_small_print(&captions::line(*row));
    match names
        .iter()
        .filter(|name| name.contains(char::is_alphanumeric))
        .count()
    {
        _ if reader.section.is_caption(row) => false,
        2 => is_numbered || has_result || !is_small_print(),
        1 => is_numbered || has_result && !is_small_print(),
        _ => is_numbered && has_result,
    }
}

fn round_number(cell: &str) -> Option<u16> {
    let mut number = values::whole(cell).or_else(|| captions::round(cell).map(u32::from));
    let could_be_ordinal = !cell.contains(['.', ',', '-']);
    if number.is_none() && could_be_ordinal {
        number = values::rank(cell);
    }
    u16::try_from(number?).ok()
}

fn read_row<'a>(
    reader: &mut Reader<'a>,
    row: &Row<'a>,
    names: [String; 2],
    tells_mover: bool,
    current: &mut Current,
    collector: &mut Collector,
) {
    let stated = reader.value(
        row,
        Field::Round,
        Side::First,
        "import-bad-round",
        round_number,
    );
    let Some((index, date)) = reader.event(row, stated.unwrap_or(current.round) == 1, collector)
    else {
        return;
    };
    // Where every row says what it is, an empty round means that none is known.
    let carries_on = !reader.has(Field::Kind)
        && (!reader.has(Field::Round) || current.event.is_none_or(|last| last == index));
    current.round = stated.unwrap_or(if carries_on {
        current.round
    } else {
        UNKNOWN_ROUND
    });
    current.event = Some(index);
    if current.round > MOST_ROUNDS {
        let place = reader.place(row, Field::Round, Side::First);
        let problem = message!("import-too-many-rounds", limit = MOST_ROUNDS);
        return reader.findings.give_up(place.locate(problem));
    }
    let (collected, date) = (&mut collector.events[index], date.or(current.date));
    collected.event.date = collected.event.date.or(date);
    read_rules(reader, row, current.round, collected);
    let is_nobody = |side: Side| {
        let name = &names[side.index()];
        name.is_empty()
            || reader.cell_of(row, Field::Id, side).is_empty()
                && (matches!(name.as_str(), "-" | "–" | "—" | "--")
                    || values::nobody(name).is_some())
    };
    match Side::BOTH.map(is_nobody) {
        [true, true] => reader
            .findings
            .problem(&reader.section.place(row, None), message!("import-no-name")),
        [false, true] => read_bye(reader, row, names, Side::First, current.round, collected),
        [true, false] => read_bye(reader, row, names, Side::Second, current.round, collected),
        [false, false] => {
            let scoring = collected.event.settings.as_ref().map(Settings::scoring);
            let score = read_score(reader, row, &names, scoring);
            let people = names
                .into_iter()
                .zip(Side::BOTH)
                .map(|(name, side)| reader.person(row, side, name))
                .collect_vec();
            let seats = people
                .into_iter()
                .map(|person| collected.mention(person, reader.findings))
                .collect_array()
                .unwrap_or_default();
            let line = GameLine {
                round: current.round,
                seats,
                sides_known: tells_mover,
                date,
                score,
                ..GameLine::default()
            };
            collected.games.push(with_details(reader, row, line));
        }
    }
}

fn read_rules<'a>(reader: &mut Reader<'a>, row: &Row<'a>, round: u16, collected: &mut Collected) {
    let (event, variant) = (&mut collected.event, reader.cell(row, Field::Variant));
    if !values::is_blank(variant) {
        let read = || variant.parse().unwrap_or_else(|_| Ruleset::named(variant));
        let known = event.rulesets.entry(round).or_insert_with(read);
        if known.game_id() != variant && known.game_id() != read().game_id() {
            reader.findings.problem(
                &reader.place(row, Field::Variant, Side::First),
                message!(
                    "import-two-games-in-round",
                    text = excerpt(variant),
                    other = known.title()
                ),
            );
        }
    }
    if event.settings.is_none() && event.people.is_empty() {
        let stated = reader.cell(row, Field::System);
        event.settings = system::read(stated);
        event.implies_olympiad_tiebreaks =
            event.settings.is_some() && !stated.contains("tiebreaks=");
    }
}

fn with_details<'a>(reader: &mut Reader<'a>, row: &Row<'a>, mut line: GameLine) -> GameLine {
    let status = reader.cell(row, Field::Status);
    line.details = Game {
        ending: reader.cell(row, Field::Ending).parse().ok(),
        provisional: status == "provisional",
        unrated: status == "unrated",
        ..Game::default()
    };
    line.board = values::whole(reader.cell(row, Field::Board)).filter(|board| *board > 0);
    line.number = values::whole(reader.cell(row, Field::GameNumber));
    line.place = reader.section.place(row, None);
    if let Some(side) = reader.value(
        row,
        Field::Side,
        Side::First,
        "import-bad-side",
        values::side,
    ) {
        line.sides_known = true;
        if side == Side::Second {
            (line.seats, line.score) = ([line.seats[1], line.seats[0]], line.score.flipped());
        }
    }
    line.sides_known = reader
        .value(
            row,
            Field::SidesKnown,
            Side::First,
            "import-bad-flag",
            values::flag,
        )
        .unwrap_or(line.sides_known);
    line
}

/// `scoring` is that which the file states.
fn read_score<'a>(
    reader: &mut Reader<'a>,
    row: &Row<'a>,
    names: &[String; 2],
    scoring: Option<Scoring>,
) -> Score {
    let kind = reader.cell(row, Field::Kind);
    let stated = read_result(reader, row, Field::Result, names)
        .or_else(|| read_result(reader, row, Field::Winner, names));
    let mut score = match (stated, read_points(reader, row)) {
        (Some(stated), Some(by_points))
            if stated.result.map(GameResult::winner)
                != by_points.result.map(GameResult::winner) =>
        {
            reader.findings.problem(
                &reader.section.place(row, None),
                message!("import-result-against-points"),
            );
            stated
        }
        (Some(stated), by_points) => Score {
            points: by_points.and_then(|score| score.points).or(stated.points),
            ..stated
        },
        (None, by_points) => by_points.unwrap_or_default(),
    };
    let seeds = read_seeds(reader, row);
    score.seeds = if seeds == [None; 2] {
        score.seeds
    } else {
        seeds
    };
    if let (None, [Some(first), Some(second)]) = (score.result, seeds) {
        // A form may ask for the winner first, and the winner on time or by resignation may have fewer seeds.
        let first_won = first != second
            && reader
                .column(Field::Name, Side::First)
                .is_some_and(|column| {
                    reader.section.headings.get(column).is_some_and(|heading| {
                        is_among(&key(heading), "winner|winnername|победитель")
                    })
                });
        score.result = Some(GameResult::Played(Outcome::by_score(first, second)));
        if first_won && first < second {
            score.result = ask_result(
                reader,
                &reader.place(row, Field::Seeds, Side::First),
                message!("import-ask-winner-behind"),
                names,
            );
        }
    }
    match (kind.to_ascii_lowercase().as_str(), score.result) {
        ("pending", _) => Score {
            points: None,
            ..score
        },
        ("forfeit", Some(_)) => Score {
            points: score.points,
            ..score.forfeited()
        },
        ("played", _) if let (None, Some(scoring)) = (stated, scoring) => score.scored_by(&scoring),
        ("", Some(GameResult::Penalised(None))) => {
            reader.findings.remark(message!("import-note-nil-all"));
            score
        }
        _ => score,
    }
}

/// `None` for an empty cell or an unfinished game.
fn read_result<'a>(
    reader: &mut Reader<'a>,
    row: &Row<'a>,
    field: Field,
    names: &[String; 2],
) -> Option<Score> {
    let cell = Some(reader.cell(row, field)).filter(|cell| !cell.is_empty())?;
    let named = || {
        Side::BOTH
            .into_iter()
            .filter(|side| spelling(&names[side.index()]) == spelling(cell))
            .exactly_one()
            .ok()
    };
    let won_by = |side| Score::of(GameResult::Played(Outcome::won_by(side)));
    let read = match (field, cell) {
        (Field::Winner, "1") => Ok(won_by(Side::First)),
        (Field::Winner, "2") => Ok(won_by(Side::Second)),
        (Field::Winner, "0") => Err(Unread::Unknown),
        _ => scores::read(cell),
    };
    let place = || reader.place(row, field, Side::First);
    match read.or_else(|unread| named().map(won_by).ok_or(unread)) {
        Ok(score) => score.result.map(|_| score),
        Err(Unread::LooksLikeDate) => ask_result(
            reader,
            &place(),
            message!("import-ask-date-result", text = excerpt(cell)),
            names,
        )
        .map(Score::of),
        Err(Unread::Unknown) if values::is_blank(cell) => None,
        Err(Unread::Unknown) => {
            reader.findings.problem(
                &place(),
                message!("import-bad-result", text = excerpt(cell)),
            );
            None
        }
    }
}

pub fn ask_result(
    reader: &mut Reader<'_>,
    place: &Place,
    question: Message,
    [first, second]: &[String; 2],
) -> Option<GameResult> {
    let label = |result: GameResult| {
        message!(
            "import-choice-result",
            first = first,
            second = second,
            result = result.symbol()
        )
    };
    let choices = GameResult::ALL.map(|result| (result.code().to_owned(), label(result), result));
    reader
        .findings
        .ask(&place.id("result"), place.locate(question), choices)
}

fn read_points<'a>(reader: &mut Reader<'a>, row: &Row<'a>) -> Option<Score> {
    let cells = Side::BOTH.map(|side| reader.cell_of(row, Field::Points, side));
    if cells.iter().all(|cell| matches!(*cell, "+" | "-")) {
        return scores::read(&cells.concat()).ok();
    }
    match Side::BOTH.map(|side| {
        reader.value(row, Field::Points, side, "import-bad-points", |cell| {
            cell.parse::<Points>().ok()
        })
    }) {
        [Some(first), Some(second)] => Some(Score::by_points([first, second])),
        [None, None] => None,
        [Some(_), None]
            if reader.column(Field::Points, Side::Second).is_none()
                && scores::read(cells[0]).is_ok() =>
        {
            scores::read(cells[0]).ok()
        }
        _ => {
            reader.findings.problem(
                &reader.section.place(row, None),
                message!("import-one-score"),
            );
            None
        }
    }
}

fn read_seeds<'a>(reader: &mut Reader<'a>, row: &Row<'a>) -> [Option<u16>; 2] {
    let count = |cell: &str| {
        values::whole(cell.trim())
            .and_then(|count| u16::try_from(count).ok())
            .filter(|count| *count < 10_000)
    };
    if reader.column(Field::Seeds, Side::Second).is_some() {
        return Side::BOTH
            .map(|side| reader.value(row, Field::Seeds, side, "import-bad-seeds", count));
    }
    let both = |cell: &str| {
        cell.split_once([':', '-', '–'])
            .and_then(|(first, second)| Some([Some(count(first)?), Some(count(second)?)]))
    };
    reader
        .value(row, Field::Seeds, Side::First, "import-bad-seeds", |cell| {
            both(cell).or(count(cell).map(|first| [Some(first), None]))
        })
        .unwrap_or_default()
}

fn read_bye<'a>(
    reader: &mut Reader<'a>,
    row: &Row<'a>,
    names: [String; 2],
    side: Side,
    round: u16,
    collected: &mut Collected,
) {
    let (result, place) = (
        reader.cell(row, Field::Result),
        reader.section.place(row, None),
    );
    let points = reader.value(row, Field::Points, side, "import-bad-points", |cell| {
        cell.parse::<Points>().ok()
    });
    let fate = scores::read(result)
        .ok()
        .and_then(|score| score.result)
        .map(|result| match result {
            // A lone score is this player's, in whichever column they stand.
            _ if side == Side::Second
                && scores::is_plainly_a_result(reader.cell(row, Field::Result)) =>
            {
                result.points(side, &Default::default())
            }
            _ => result.points(Side::First, &Default::default()),
        });
    let worth = fate
        .or(result.parse().ok())
        .or(points)
        .or((result == "?").then_some(Points::HALF));
    let word = [
        reader.cell(row, Field::Kind),
        &names[side.other().index()],
        result,
    ]
    .map(values::nobody);
    let kind = match (word, worth) {
        ([Some(Nobody::Bye(kind)), ..], _) => Some(kind),
        (_, Some(Points::HALF)) => Some(ByeKind::Half),
        (_, Some(Points::ZERO)) => Some(ByeKind::Absent),
        ([_, Some(Nobody::NotPaired), _], Some(_)) => Some(ByeKind::Full),
        ([_, Some(Nobody::Bye(kind)), _] | [_, _, Some(Nobody::Bye(kind))], _) => Some(kind),
        ([_, Some(Nobody::NotPaired), _] | [_, _, Some(Nobody::NotPaired)], None) => {
            Some(ByeKind::Absent)
        }
        (_, Some(_))
            if !scores::is_plainly_a_result(result)
                || !names[side.other().index()].is_empty()
                || result.contains('+') =>
        {
            Some(ByeKind::Allocated)
        }
        _ => {
            let choices = [ByeKind::Allocated, ByeKind::Half, ByeKind::Absent]
                .map(|kind| (kind.to_string(), super::seating::bye_label(kind), kind));
            reader.findings.ask(
                &place.id("bye"),
                place.locate(message!(
                    "import-ask-no-opponent",
                    name = &names[side.index()]
                )),
                choices,
            )
        }
    };
    let person = reader.person(row, side, names[side.index()].clone());
    let person = collected.mention(person, reader.findings);
    // Only a file that says what each row is gives a bye's own points, and not a running total.
    let worth = if reader.has(Field::Kind) {
        points
    } else {
        None
    };
    if let Some(kind) = kind {
        collected.byes.push((
            FileBye {
                round,
                person,
                kind,
                place,
            },
            worth,
        ));
    }
}
