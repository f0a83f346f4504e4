//! People's names: kept as typed, compared loosely, sorted as a reader expects.

use std::cmp::Ordering;
use std::sync::LazyLock;

use icu_collator::{Collator, CollatorBorrowed};
use icu_normalizer::ComposingNormalizer;
use itertools::Itertools;

/// The most characters in a name, a club or a title.
pub const LONGEST: usize = 200;

/// Trims, makes runs of spaces single and drops control characters, which no database or page can hold.
pub fn tidy(text: &str) -> String {
    text.split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
        .join(" ")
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
