//! A game's result in one cell: `1-0`, `½ : ½`, `+ - -`, `25:23`, `1-0 (25:20)`, `draw`.

use super::headings::{is_among, key, words};
use crate::domain::event::GameResult;
use crate::domain::outcome::{Outcome, Side};
use crate::domain::points::{Points, Scoring};
use crate::formats::dates;

/// A larger score for one game is a count of seeds.
pub const MOST_POINTS: Points = Points::from_hundredths(500);
const FORFEIT_WORDS: [&str; 10] = [
    "forfeit",
    "walkover",
    "default",
    "w/o",
    "неявка",
    "тех",
    "ff",
    "wo",
    "f",
    "k",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// `None` while the game is unfinished.
    pub result: Option<GameResult>,
    /// As written, if both were.
    pub points: Option<[Points; 2]>,
    pub seeds: [Option<u16>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    LooksLikeDate,
    Unknown,
}

impl Score {
    pub fn of(result: GameResult) -> Self {
        Self {
            result: Some(result),
            ..Self::default()
        }
    }

    /// `0-0`, `½-0` and `0-½` are penalties. Otherwise whoever has more points won.
    pub fn by_points(points: [Points; 2]) -> Self {
        let result = match points {
            [Points::ZERO, Points::ZERO] => GameResult::Penalised(None),
            [Points::HALF, Points::ZERO] => GameResult::Penalised(Some(Side::First)),
            [Points::ZERO, Points::HALF] => GameResult::Penalised(Some(Side::Second)),
            [first, second] => GameResult::Played(Outcome::by_score(first, second)),
        };
        Self {
            points: Some(points),
            ..Self::of(result)
        }
    }

    /// The played game that gives these points, if there is one. With three points for a win, 1-0 is a penalty.
    #[must_use]
    pub fn scored_by(self, scoring: &Scoring) -> Self {
        let gives_the_points = |result: &GameResult| {
            Some(Side::BOTH.map(|side| result.points(side, scoring))) == self.points
        };
        let result = GameResult::ALL
            .into_iter()
            .filter(|result| !matches!(result, GameResult::Forfeit(_)))
            .find(gives_the_points);
        Self {
            result: result.or(self.result),
            ..self
        }
    }

    #[must_use]
    pub fn forfeited(self) -> Self {
        Self::of(GameResult::Forfeit(
            self.result.and_then(GameResult::winner),
        ))
    }

    /// The same game with the players named the other way round.
    #[must_use]
    pub fn flipped(self) -> Self {
        let result = self.result.map(GameResult::flipped);
        Self {
            result,
            points: self.points.map(|[first, second]| [second, first]),
            seeds: [self.seeds[1], self.seeds[0]],
        }
    }
}

pub fn read(cell: &str) -> Result<Score, Unread> {
    if let Some(result) = GameResult::from_code(cell) {
        return Ok(Score::of(result));
    } else if looks_like_date(cell) {
        return Err(Unread::LooksLikeDate);
    }
    let text = compact(cell);
    let (main, remark) = text
        .trim_end_matches(')')
        .split_once('(')
        .unwrap_or((&text, ""));
    let bare = FORFEIT_WORDS
        .iter()
        .fold(main.to_owned(), |text, word| text.replace(word, ""));
    let with_forfeit_mark = || pair(bare.trim_matches('.')).map(Score::forfeited);
    let score = signs(main)
        .or_else(|| pair(main))
        .or_else(|| alone(main))
        .or_else(with_forfeit_mark)
        .ok_or(Unread::Unknown)?;
    match pair(remark) {
        _ if remark.is_empty() => Ok(score),
        _ if FORFEIT_WORDS.iter().any(|word| remark.starts_with(word)) => Ok(score.forfeited()),
        Some(Score {
            seeds: seeds @ [Some(_), Some(_)],
            ..
        }) => Ok(Score { seeds, ..score }),
        _ => Ok(score),
    }
}

/// Two scores or signs, which no other kind of column holds.
pub fn is_plainly_a_result(cell: &str) -> bool {
    let text = compact(cell);
    !looks_like_date(cell)
        && !cell.ends_with(":00")
        && signs(&text).or_else(|| pair(&text)).is_some()
}

/// Lower case, with no spaces and one kind of dash. Windows-1251 has no `½`, and saves it as `?`.
pub fn compact(cell: &str) -> String {
    let plain = |letter| match letter {
        '–' | '—' | '−' | '‑' => '-',
        '?' if cell.len() > 1 => '½',
        other => other,
    };
    cell.chars()
        .take(60)
        .filter(|letter| *letter != ' ')
        .flat_map(char::to_lowercase)
        .map(plain)
        .collect()
}

/// What a spreadsheet makes of `2-1`, `1/2` or `1:0`.
pub fn looks_like_date(cell: &str) -> bool {
    let parts = words(cell);
    let is_number = |part: &String| part.bytes().all(|byte| byte.is_ascii_digit());
    let has_month =
        parts.iter().any(is_number) && parts.iter().any(|part| dates::month(part).is_some());
    let is_padded = parts.iter().all(is_number)
        && parts.len() == 2
        && parts.iter().all(|part| part.len() == 2)
        && parts[0].starts_with('0');
    let is_time = cell.matches(':').count() == 2 && parts.iter().take(3).all(is_number);
    let is_half_or_nothing = |score: &str| matches!(score.parse(), Ok(Points::HALF | Points::ZERO));
    let is_penalty = !is_padded
        && compact(cell)
            .split_once(['-', ':'])
            .is_some_and(|(first, second)| is_half_or_nothing(first) && is_half_or_nothing(second));
    let is_halves = cell.matches("1/2").count() == 2 || cell.matches(".5").count() == 2;
    !is_halves && !is_penalty && (has_month || is_padded || is_time || dates::read(cell).is_some())
}

fn signs(text: &str) -> Option<Score> {
    Some(Score::of(match text {
        "+-" | "+--" | "+:-" | "+/-" | "+" => GameResult::Forfeit(Some(Side::First)),
        "-+" | "--+" | "-:+" | "-/+" => GameResult::Forfeit(Some(Side::Second)),
        "--" | "---" | "-:-" | "-/-" => GameResult::Forfeit(None),
        "=-=" | "=:=" | "==" => GameResult::Played(Outcome::Draw),
        _ => return None,
    }))
}

fn pair(text: &str) -> Option<Score> {
    if text == "1/2" {
        return None;
    }
    let (first, second) = text
        .split_once(['-', ':'])
        .or_else(|| text.split_once('/'))?;
    let points: [Points; 2] = [first.parse().ok()?, second.parse().ok()?];
    if points.iter().all(|points| *points <= MOST_POINTS) {
        return Some(Score::by_points(points));
    }
    let [first, second]: [u16; 2] = [first.parse().ok()?, second.parse().ok()?];
    Some(Score {
        seeds: [Some(first), Some(second)],
        ..Score::of(GameResult::Played(Outcome::by_score(first, second)))
    })
}

/// The first player's score, or a word for it.
fn alone(text: &str) -> Option<Score> {
    let outcome = match (text.parse(), key(text).as_str()) {
        (Ok(Points::ONE), _) => Outcome::FirstWins,
        (Ok(Points::HALF), _) => Outcome::Draw,
        (Ok(Points::ZERO), _) => Outcome::SecondWins,
        _ if text == "=" => Outcome::Draw,
        _ if matches!(text, "" | "*" | "-" | ":" | "?" | "_") => return Some(Score::default()),
        (_, word)
            if is_among(
                word,
                "pending|unfinished|adjourned|playing|tbd|v|vs|отложена|идет|несыграна",
            ) =>
        {
            return Some(Score::default());
        }
        (_, word) if is_among(word, "doubleforfeit|обоюднаянеявка") => {
            return Some(Score::of(GameResult::Forfeit(None)));
        }
        (_, word)
            if is_among(
                word,
                "w|win|won|white|whitewins|first|firstwins|south|победа|выигрыш|белые|победабелых",
            ) =>
        {
            Outcome::FirstWins
        }
        (_, word) if is_among(word, "d|draw|drawn|tie|tied|н|ничья") => Outcome::Draw,
        (_, word)
            if is_among(
                word,
                "l|b|loss|lost|lose|black|blackwins|second|secondwins|north|поражение|проигрыш|черные|победачерных",
            ) =>
        {
            Outcome::SecondWins
        }
        _ => return None,
    };
    Some(Score::of(GameResult::Played(outcome)))
}
