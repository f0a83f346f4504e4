//! Single cells: numbers, ranks, medals and the like.

use super::headings::{is_among, key, words};
use crate::domain::event::{Category, Medal};
use crate::domain::outcome::{ByeKind, Side};

/// Nothing, or one of the ways of writing nothing.
pub fn is_blank(cell: &str) -> bool {
    const WORDS: [&str; 14] = [
        "", "-", "–", "—", "--", "?", "n/a", "#n/a", "na", "nan", "null", "none", "нет", "н/д",
    ];
    WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// `3`, `3.`, `3.0` or `3,00`.
pub fn whole(cell: &str) -> Option<u32> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    if fraction.len() > 2 || fraction.bytes().any(|digit| digit != b'0') {
        return None;
    }
    whole.parse().ok()
}

/// `Some(None)` for an unrated player. Reads `1987`, `1 987`, `1,987`, `1987.4` and a provisional `1500?`.
pub fn rating(cell: &str) -> Option<Option<u16>> {
    let digits = cell.trim_matches(['(', ')', '*', '?', 'P', 'p', ' ']);
    let number = match digits.split_once(['.', ',', ' ', '\'']) {
        Some((thousands, rest))
            if thousands.len() == 1
                && rest
                    .split(['.', ','])
                    .next()
                    .is_some_and(|group| group.len() == 3) =>
        {
            format!("{thousands}{rest}")
        }
        _ => digits.to_owned(),
    };
    match number.replace(',', ".").parse::<f64>() {
        Ok(rating) if (0.0..9999.5).contains(&rating) => {
            Some(Some(rating.round() as u16).filter(|rating| *rating > 0))
        }
        _ => (is_blank(cell) || is_among(&key(cell), "unrated|unr|ur|nr|new|бр|безрейтинга"))
            .then_some(None),
    }
}

/// `3`, `3rd`, `3=`, `T3`, `3-4`, `III` or `3 место`.
pub fn rank(cell: &str) -> Option<u32> {
    let words = words(cell);
    let is_ornament =
        |word: &&String| is_among(word, "t|st|nd|rd|th|place|joint|equal|eq|tied|е|место|м|#");
    let mut plain = words.iter().filter(|word| !is_ornament(word));
    let first = plain.next()?;
    let roman = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]
        .iter()
        .zip(1..)
        .find(|(numeral, _)| *numeral == first);
    let rank = first.parse().ok().or(roman.map(|(_, rank)| rank));
    rank.filter(|rank| {
        (1..10_000).contains(rank)
            && plain.clone().count() < 2
            && plain.all(|word| word.parse::<u32>().is_ok())
    })
}

pub fn medal(cell: &str) -> Option<Medal> {
    let lists = [
        (Medal::Gold, "🥇|gold|g|1|золото|золотая|з"),
        (Medal::Silver, "🥈|silver|s|2|серебро|серебряная|с"),
        (Medal::Bronze, "🥉|bronze|b|3|бронза|бронзовая|б"),
    ];
    let word = words(cell)
        .into_iter()
        .find(|word| !is_among(word, "joint|shared"))
        .unwrap_or_else(|| cell.to_owned());
    lists
        .into_iter()
        .find(|(_, list)| is_among(&word, list))
        .map(|(medal, _)| medal)
}

pub fn flag(cell: &str) -> Option<bool> {
    match cell.to_lowercase().as_str() {
        "true" | "yes" | "y" | "1" | "да" | "истина" => Some(true),
        "false" | "no" | "n" | "0" | "нет" | "ложь" => Some(false),
        _ => None,
    }
}

pub fn side(cell: &str) -> Option<Side> {
    match key(cell).as_str() {
        "w" | "white" | "first" | "south" | "б" | "белые" | "первый" => {
            Some(Side::First)
        }
        "b" | "s" | "black" | "second" | "north" | "ч" | "черные" | "второй" => {
            Some(Side::Second)
        }
        _ => None,
    }
}

pub fn is_female(cell: &str) -> bool {
    is_among(&key(cell), "f|w|female|woman|women|girl|ж|жен|женский")
}

/// Age groups and the names that exports use. Any other label is an organiser's own.
pub fn category(label: &str) -> Option<Category> {
    let words = words(label);
    Some(
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => return None,
            ["u" | "under" | "до", age, ..] if age.parse::<u8>().is_ok() => Category::Junior,
            ["s", age] if age.parse::<u8>().is_ok() => Category::Senior,
            ["junior" | "juniors" | "jnr" | "юниор" | "юниоры"] => Category::Junior,
            ["senior" | "seniors" | "ветеран" | "ветераны"] => Category::Senior,
            ["women" | "woman" | "женщины"] => Category::Women,
            _ => Category::Named(label.trim().to_owned()),
        },
    )
}

/// What stands in place of an opponent's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nobody {
    Bye(ByeKind),
    /// Left out of the pairing, for whatever the result column says.
    NotPaired,
}

pub fn nobody(cell: &str) -> Option<Nobody> {
    if cell.len() > 32 {
        return None;
    }
    let letters: String = cell
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect();
    Some(match letters.as_str() {
        "bye" | "free" | "spielfrei" | "pab" | "noopponent" | "свободен" | "свободна"
        | "свободный" | "своб" | "бай" | "выходной" | "безпары" | "отдых" | "отдыхает" => {
            Nobody::Bye(ByeKind::Allocated)
        }
        "fullbye" | "fullpointbye" => Nobody::Bye(ByeKind::Full),
        "halfbye" | "halfpointbye" | "½bye" | "hpb" => Nobody::Bye(ByeKind::Half),
        "absent" | "withdrawn" | "zeropointbye" | "отсутствует" | "выбыл" | "выбыла" => {
            Nobody::Bye(ByeKind::Absent)
        }
        "notpaired"
        | "unpaired"
        | "nichtausgelost"
        | "пропуск"
        | "пропусктура"
        | "неиграл"
        | "неиграла"
        | "невжеребьевке" => Nobody::NotPaired,
        _ => return None,
    })
}

/// The year in what is no whole date: `2014`, `2014 г.р.`, `05.2014`, or Swiss-Manager's `2014/00/00`.
pub fn birth_year(cell: &str) -> Option<i32> {
    let numbers = cell.split(|letter: char| !letter.is_ascii_digit());
    let mut numbers = numbers.filter_map(|number| number.parse().ok());
    numbers.find(|number| crate::domain::date::YEARS.contains(number))
}
