//! An event's format and scoring: as the `system` column of exported results states them, or as the games show them.

use itertools::Itertools;

use super::collector::GameLine;
use super::{FileBye, FileEvent, Findings};
use crate::domain::event::{
    Format, GameResult, MOST_GAMES_IN_A_MATCH, MOST_ROUNDS, MatchScoring, Settings, UNKNOWN_ROUND,
};
use crate::domain::outcome::{ByeKind, Outcome};
use crate::domain::points::{Points, Scoring};
use crate::message;

/// The format, then whatever differs from a new event: `swiss rounds=7 games=2 by-match`.
pub fn write(settings: &Settings) -> String {
    let (matches, usual) = (settings.matches, Settings::new(String::new()));
    let Scoring {
        win,
        draw,
        loss,
        bye,
        absent,
    } = settings.scoring;
    let parts = [
        (true, settings.format.to_string()),
        (
            settings.format == Format::Swiss,
            format!("rounds={}", settings.rounds),
        ),
        (
            matches.games > 1,
            format!(
                "{}={}",
                if matches.best_of { "best-of" } else { "games" },
                matches.games
            ),
        ),
        (
            matches.scored != usual.matches.scored,
            matches.scored.to_string(),
        ),
        (
            settings.scoring != usual.scoring,
            format!("points={win}/{draw}/{loss}/{bye}/{absent}"),
        ),
        (
            settings.format == Format::KnockOut,
            format!("{} third={}", settings.drawn_match, settings.third_place),
        ),
        (
            settings.tiebreaks != Settings::usual_tiebreaks(&settings.games).tiebreaks(),
            format!("tiebreaks={}", settings.tiebreaks.iter().join("+")),
        ),
    ];
    parts
        .into_iter()
        .filter(|(differs, _)| *differs)
        .map(|(_, part)| part)
        .join(" ")
}

/// `None` for text that [`write`] did not make.
pub fn read(text: &str) -> Option<Settings> {
    let mut words = text.split(' ');
    let mut settings = Settings {
        format: words.next()?.parse().ok()?,
        ..Settings::new(String::new())
    };
    for word in words {
        match word.split_once('=') {
            Some(("rounds", rounds)) => settings.rounds = rounds.parse().ok()?,
            Some((kind @ ("games" | "best-of"), games)) => {
                (settings.matches.games, settings.matches.best_of) =
                    (games.parse().ok()?, kind == "best-of")
            }
            Some(("points", values)) => {
                let [win, draw, loss, bye, absent] = values
                    .split('/')
                    .filter_map(|value| value.parse().ok())
                    .collect_array()?;
                settings.scoring = Scoring {
                    win,
                    draw,
                    loss,
                    bye,
                    absent,
                };
            }
            Some(("third", choice)) => settings.third_place = choice.parse().ok()?,
            Some(("tiebreaks", codes)) => {
                settings.tiebreaks = codes
                    .split('+')
                    .filter_map(|code| code.parse().ok())
                    .collect()
            }
            _ if word == "by-match" => settings.matches.scored = MatchScoring::ByMatch,
            _ => settings.drawn_match = word.parse().ok()?,
        }
    }
    Some(settings)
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
    let mut settings = Settings::new(String::new());
    settings.rounds = event
        .boards
        .last()
        .map_or(1, |board| board.round)
        .clamp(1, MOST_ROUNDS);
    settings.format = format(event);
    let lengths = event.boards.iter().map(|board| board.games.len()).counts();
    let usual_length = lengths
        .into_iter()
        .max_by_key(|(length, count)| (*count, *length))
        .map_or(1, |(length, _)| length);
    settings.matches.games = usual_length.min(MOST_GAMES_IN_A_MATCH.into()) as u8;
    settings.scoring = scoring(games).unwrap_or_else(|| {
        findings.remark(message!("import-note-scores-as-results"));
        Scoring::default()
    });
    let worth = |kind| {
        byes.iter()
            .filter(|(bye, _)| bye.kind == kind)
            .filter_map(|(_, points)| *points)
            .min()
    };
    let for_a_game = |points: Points| {
        Points::from_hundredths(points.hundredths() / i32::from(settings.matches.games))
    };
    settings.scoring.bye = worth(ByeKind::Allocated)
        .map_or(settings.scoring.win, for_a_game)
        .min(settings.scoring.win);
    if settings.scoring != Scoring::default() {
        let Scoring {
            win,
            draw,
            loss,
            bye,
            ..
        } = settings.scoring;
        findings.remark(message!(
            "import-note-scoring",
            win = win,
            draw = draw,
            loss = loss,
            bye = bye
        ));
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
        GameResult::Forfeit(_) => None,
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
fn format(event: &FileEvent) -> Format {
    let pairs = event.people.len() * event.people.len().saturating_sub(1) / 2;
    if event.people.len() < 3 || ![pairs, 2 * pairs].contains(&event.boards.len()) {
        return Format::Swiss;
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
        _ if meetings.len() < pairs || has_rounds && event.people.len() < 4 => Format::Swiss,
        Ok(1) => Format::RoundRobin,
        Ok(2) => Format::DoubleRoundRobin,
        _ => Format::Swiss,
    }
}
