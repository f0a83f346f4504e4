//! An event's format and scoring: as the `system` column of exported results states them, or as the games show them.

use itertools::Itertools;

use super::collector::GameLine;
use super::{FileBye, FileEvent, Findings};
use crate::domain::event::{
    DrawnMatch, Format, FormatKind, GameResult, MOST_GAMES_IN_A_MATCH, MOST_ROUNDS, Settings,
    TieBreaks, UNKNOWN_ROUND,
};
use crate::domain::outcome::{ByeKind, Outcome};
use crate::domain::points::{Points, Scoring};
use crate::domain::setting::{Declared, Section, Values};
use crate::domain::standings::Preset;
use crate::message;

const USUAL_TIEBREAKS: &str = "tiebreaks=usual";

/// The format, then each rule of play that differs from a new event's: `swiss rounds=7 match-games=2 tiebreaks=BH+SB`.
pub fn write(settings: &Settings) -> String {
    let usual = Settings {
        format: settings.format.kind().into(),
        ..Settings::default()
    };
    let mut words = vec![settings.format.kind().to_string()];
    for (key, text) in settings.values().differing_from(&usual.values()).iter() {
        if is_rule_of_play(key) {
            words.push(format!("{key}={}", text.lines().map(escape).join("+")));
        }
    }
    if settings.tiebreak_order == TieBreaks::Usual {
        words.push(USUAL_TIEBREAKS.to_owned());
    }
    words.join(" ")
}

/// `None` for text that is no system.
pub fn read(text: &str) -> Option<Settings> {
    let mut words = text.split(' ');
    let mut values = Values::default();
    values.set("format", words.next()?);
    for word in words.filter(|word| *word != USUAL_TIEBREAKS) {
        match word.split_once('=') {
            Some((key, text)) if is_rule_of_play(key) && !is_short_form(key, text) => {
                values.set(key, text.split('+').map(unescape).join("\n"));
            }
            _ => read_short_form(word, &mut values)?,
        }
    }
    Settings::default().with(&values).ok()
}

/// The seeding is left out, as a file of results gives the start numbers themselves.
fn is_rule_of_play(key: &str) -> bool {
    let section = Settings::section_of(key);
    key != "seeding"
        && matches!(
            section,
            Some(Section::Format | Section::Scoring | Section::Pairing | Section::Ranking)
        )
}

fn is_short_form(key: &str, text: &str) -> bool {
    key == "best-of" && text.parse::<u8>().is_ok()
}

/// `games=2`, `best-of=3`, `by-match`, `points=3/1/0/3/0`, `third=match`, or how a level match is decided.
fn read_short_form(word: &str, values: &mut Values) -> Option<()> {
    match word.split_once('=') {
        Some(("games", games)) => values.set("match-games", games),
        Some(("best-of", games)) => {
            values.set("match-games", games);
            values.set("best-of", "on");
        }
        Some(("points", points)) => {
            for (key, points) in ["win", "draw", "loss", "bye", "absent"]
                .into_iter()
                .zip(points.split('/'))
            {
                values.set(key, points);
            }
        }
        Some(("third", choice)) => values.set("third-place", choice),
        Some(_) => return None,
        None if word == "by-match" => values.set("match-scoring", word),
        None => values.set("drawn-match", word.parse::<DrawnMatch>().ok()?.to_string()),
    }
    Some(())
}

fn escape(item: &str) -> String {
    item.replace('%', "%25")
        .replace(' ', "%20")
        .replace('+', "%2B")
}

fn unescape(item: &str) -> String {
    item.replace("%2B", "+")
        .replace("%20", " ")
        .replace("%25", "%")
}

pub(super) fn infer(
    event: &mut FileEvent,
    games: &[GameLine],
    byes: &mut Vec<(FileBye, Option<Points>)>,
    findings: &mut Findings,
) -> Settings {
    let mut settings = event
        .settings
        .take()
        .unwrap_or_else(|| shown(event, games, byes, findings));
    let is_oware = event
        .rulesets
        .values()
        .all(|game| game.game_id() == "oware");
    if event.implies_olympiad_tiebreaks && !is_oware {
        settings.tiebreak_order = TieBreaks::Own(Preset::Olympiad.tiebreaks());
    }
    // An absence that is worth something else than the others is a round before a late entry.
    let absent = settings.round_scoring().absent;
    byes.retain(|(bye, points)| {
        let missed = points.filter(|points| bye.kind == ByeKind::Absent && *points != absent);
        if let Some(points) = missed {
            let joined = &mut event.people[bye.person].joined;
            (settings.missed_round, *joined) = (points, (*joined).max(Some(bye.round + 1)));
        }
        missed.is_none()
    });
    settings
}

fn shown(
    event: &FileEvent,
    games: &[GameLine],
    byes: &[(FileBye, Option<Points>)],
    findings: &mut Findings,
) -> Settings {
    let rounds = event
        .boards
        .last()
        .map_or(1, |board| board.round)
        .clamp(1, MOST_ROUNDS);
    let mut settings = Settings {
        format: Format::new(format(event), rounds),
        ..Settings::default()
    };
    let lengths = event.boards.iter().map(|board| board.games.len()).counts();
    let usual_length = lengths
        .into_iter()
        .max_by_key(|(length, count)| (*count, *length))
        .map_or(1, |(length, _)| length);
    settings.match_games = usual_length.min(MOST_GAMES_IN_A_MATCH.into()) as u8;
    let mut scoring = scoring(games).unwrap_or_else(|| {
        findings.remark(message!("import-note-scores-as-results"));
        Scoring::default()
    });
    let given = byes
        .iter()
        .filter(|(bye, _)| bye.kind == ByeKind::Allocated)
        .collect_vec();
    if let Some(least) = given.iter().filter_map(|(_, points)| *points).min() {
        let for_a_game =
            Points::from_hundredths(least.hundredths() / i32::from(settings.match_games));
        scoring.bye = for_a_game.min(scoring.win);
    }
    if scoring != Scoring::default() {
        let Scoring {
            win,
            draw,
            loss,
            bye,
            ..
        } = scoring;
        findings.remark(message!(
            "import-note-scoring",
            win = win,
            draw = draw,
            loss = loss,
            bye = bye
        ));
    }
    settings.set_scoring(scoring);
    if given.is_empty() {
        settings.bye = None;
    }
    settings
}

/// `None` if wins or draws are not all worth the same, as with match scores.
fn scoring(games: &[GameLine]) -> Option<Scoring> {
    let points = |game: &GameLine| match game.score.result? {
        GameResult::Played(outcome) => game
            .score
            .points
            .map(|[one, other]| (outcome == Outcome::Draw, (one.max(other), one.min(other)))),
        GameResult::Forfeit(_) | GameResult::Penalised(_) => None,
    };
    let worth = |drawn| {
        games
            .iter()
            .filter_map(points)
            .filter(|(is_draw, _)| *is_draw == drawn)
            .map(|(_, points)| points)
            .dedup()
            .at_most_one()
            .ok()
    };
    let (decided, drawn) = (worth(false)?, worth(true)?.map(|(points, _)| points));
    let (win, loss) = decided.unwrap_or((
        drawn.map_or(Points::ONE, |draw| (draw * 2).max(Points::ONE)),
        Points::ZERO,
    ));
    let draw = drawn.unwrap_or(if win == Points::ONE * 3 && loss == Points::ZERO {
        Points::ONE
    } else {
        Points::from_hundredths((win + loss).hundredths() / 2)
    });
    (loss <= draw && draw < win).then_some(Scoring {
        win,
        draw,
        loss,
        bye: win,
        absent: Points::ZERO,
    })
}

/// A round robin if everyone meets everyone equally often.
fn format(event: &FileEvent) -> FormatKind {
    let pairs = event.people.len() * event.people.len().saturating_sub(1) / 2;
    if event.people.len() < 3 || ![pairs, 2 * pairs].contains(&event.boards.len()) {
        return FormatKind::Swiss;
    }
    let meetings = event
        .boards
        .iter()
        .map(|board| {
            (
                board.seats[0].min(board.seats[1]),
                board.seats[0].max(board.seats[1]),
            )
        })
        .counts();
    let has_rounds = event
        .boards
        .iter()
        .any(|board| board.round != UNKNOWN_ROUND);
    match meetings.values().all_equal_value() {
        // Three players who have met once each may well be a Swiss that goes on.
        _ if meetings.len() < pairs || has_rounds && event.people.len() < 4 => FormatKind::Swiss,
        Ok(1) => FormatKind::RoundRobin,
        Ok(2) => FormatKind::DoubleRoundRobin,
        _ => FormatKind::Swiss,
    }
}
