//! Performance ratings, by the tables of FIDE's rating regulations (B.02, 8.1).

use super::Value;
use crate::domain::outcome::Fate;

/// The rating difference that a score of 50%, 51%, ... 100% stands for.
#[rustfmt::skip]
const DIFFERENCE: [i64; 51] = [
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
];

/// The largest lead with which a player expects 50%, 51%, ... 99%.
#[rustfmt::skip]
const LARGEST_LEAD: [i64; 50] = [
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
];

const CERTAIN_LEAD: i64 = 800;

/// The opponents' mean rating, plus the difference that the score stands for [10.2]. `None` without games.
///
/// ```
/// # use mancala_arbiter::domain::{outcome::Fate, standings::performance_rating};
/// assert_eq!(performance_rating(&[(1500, Fate::Win), (1700, Fate::Draw)]), Some(1793));
/// ```
pub fn performance_rating(games: &[(i64, Fate)]) -> Option<i64> {
    let count = i64::try_from(games.len()).ok().filter(|&count| count > 0)?;
    let mean = Value::ratio(games.iter().map(|&(rating, _)| rating).sum(), count).rounded(1);
    let above_half = Value::ratio(percent_scored(games), count).rounded(1) - 50;
    Some(mean + above_half.signum() * DIFFERENCE.get(above_half.unsigned_abs() as usize)?)
}

/// The lowest rating that would be expected to make this score [10.3].
pub(super) fn perfect_performance(games: &[(i64, Fate)]) -> Option<i64> {
    let ratings = games.iter().map(|&(rating, _)| rating);
    let (mut low, mut high) = (
        ratings.clone().min()? - CERTAIN_LEAD,
        ratings.clone().max()? + CERTAIN_LEAD,
    );
    let scored = percent_scored(games);
    while low < high {
        let middle = low + (high - low) / 2;
        if ratings
            .clone()
            .map(|rating| percent_expected(middle - rating))
            .sum::<i64>()
            >= scored
        {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(low)
}

fn percent_scored(games: &[(i64, Fate)]) -> i64 {
    let percent = |fate| match fate {
        Fate::Win => 100,
        Fate::Draw => 50,
        Fate::Loss => 0,
    };
    games.iter().map(|&(_, fate)| percent(fate)).sum()
}

fn percent_expected(lead: i64) -> i64 {
    50 + lead.signum() * LARGEST_LEAD.partition_point(|&largest| largest < lead.abs()) as i64
}
