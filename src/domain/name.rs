//! People's names: kept as typed, compared loosely, sorted as a reader expects.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::sync::LazyLock;

use icu_collator::{Collator, CollatorBorrowed};
use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, JoinControl, NoncharacterCodePoint,
    VariationSelector,
};
use itertools::Itertools;

use super::id::PlayerId;

/// The most characters in a name, a club or a title.
pub const LONGEST: usize = 200;

const BRAILLE_BLANK: char = '\u{2800}';
const MONGOLIAN_VOWEL_SEPARATOR: char = '\u{180e}';

/// Trims, makes runs of spaces and control characters one space, and drops what cannot be seen, except where it
/// shapes the letter before it. A text with nothing to see becomes empty.
///
/// ```
/// # use mancala_arbiter::domain::name::tidy;
/// assert_eq!(tidy(" A\u{200b}ma\u{200d}\t\u{202e}Example\u{ffff}"), "Ama Example");
/// assert_eq!(tidy("\u{200b}\u{200d} \u{3164}\u{2800}"), "");
/// assert_eq!(tidy("علی\u{200c}رضا"), "علی\u{200c}رضا");
/// ```
pub fn tidy(text: &str) -> String {
    tidied(text).into_owned()
}

/// As [`tidy`], with no copy of a single plain word.
pub fn tidied(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let mut tidy = String::with_capacity(text.len());
    for letter in text.chars() {
        let last = tidy.chars().next_back().unwrap_or(' ');
        if letter.is_whitespace() || letter.is_control() || letter == BRAILLE_BLANK {
            if last != ' ' {
                tidy.push(' ');
            }
        } else if is_visible(letter) || is_shaping(letter) && !last.is_ascii() {
            tidy.push(letter);
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy.into()
}

fn is_visible(letter: char) -> bool {
    if letter.is_ascii() {
        return true;
    }
    let is_placeholder = ('\u{fff9}'..='\u{fffc}').contains(&letter);
    !is_placeholder
        && !DefaultIgnorableCodePoint::for_char(letter)
        && !NoncharacterCodePoint::for_char(letter)
}

/// Persian, Indian, Mongolian and Japanese names are misspelt without these.
fn is_shaping(letter: char) -> bool {
    JoinControl::for_char(letter)
        || VariationSelector::for_char(letter)
        || letter == MONGOLIAN_VOWEL_SEPARATOR
}

/// Whether a text holds more than spaces, and yet nothing that can be seen.
pub fn is_invisible(text: &str) -> bool {
    !text.trim().is_empty() && tidied(text).is_empty()
}

/// A name as it was stored, made fit to show. With nothing to see, it is the player's number.
pub fn legible(stored: &str, player: PlayerId) -> String {
    let name = tidy(stored);
    if name.is_empty() {
        format!("#{player}")
    } else {
        name
    }
}

/// Drops U+FFFF and its kind, which XML cannot hold.
pub fn without_noncharacters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        text.replace(NoncharacterCodePoint::for_char, "").into()
    }
}

/// The same for one name however it is capitalised, punctuated or encoded.
pub fn spelling(name: &str) -> String {
    let plain = name.to_lowercase();
    let plain = if plain.contains(',') {
        plain.replace(", ", " ").replace(',', " ")
    } else {
        plain
    };
    if plain.is_ascii() {
        plain
    } else {
        ComposingNormalizer::new_nfc()
            .normalize(&plain)
            .replace('’', "'")
            .replace('ё', "е")
    }
}

/// Lower-case Latin words, so that a search ignores accents, case and script.
///
/// ```
/// # use mancala_arbiter::domain::name::search_key;
/// assert_eq!(search_key("Нога, Павел"), "noga pavel");
/// assert_eq!(search_key("Қайрат O'Dwyré"), search_key("Кайрат ODwyre"));
/// ```
pub fn search_key(text: &str) -> String {
    let folded: String = text.to_lowercase().chars().map(fold_kazakh).collect();
    let latin = any_ascii::any_ascii(&folded)
        .to_lowercase()
        .replace('\'', "");
    latin
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .join(" ")
}

/// Kazakh letters are often typed as their Russian look-alikes, which transliterate differently.
fn fold_kazakh(letter: char) -> char {
    match letter {
        'ә' => 'а',
        'ғ' => 'г',
        'қ' => 'к',
        'ң' => 'н',
        'ө' => 'о',
        'ұ' | 'ү' => 'у',
        'һ' => 'х',
        'і' => 'и',
        'ё' => 'е',
        other => other,
    }
}

/// Whether every word typed appears in a [`search_key`].
pub fn matches(key: &str, query_key: &str) -> bool {
    query_key.split(' ').all(|word| key.contains(word))
}

/// Alphabetical order in any script.
pub fn order(left: &str, right: &str) -> Ordering {
    static COLLATOR: LazyLock<Option<CollatorBorrowed<'static>>> =
        LazyLock::new(|| Collator::try_new(Default::default(), Default::default()).ok());
    COLLATOR
        .as_ref()
        .map_or_else(|| left.cmp(right), |collator| collator.compare(left, right))
}

/// The part of an address that stands for a title.
pub fn slug(title: &str) -> String {
    let words: String = search_key(title).chars().take(60).collect();
    words.trim_end().replace(' ', "-")
}
