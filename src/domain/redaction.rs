//! Taking one person's name out of what other people have written.

use std::collections::HashSet;
use std::ops::Range;

use chrono::NaiveDate;
use itertools::Itertools;

use super::name;

/// Stands where something was taken out. It names nobody, so it cannot name the wrong person.
const GAP: &str = "…";

/// A longer word is also found with another ending, as Russian and Kazakh give one to names.
const LONGEST_EXACT_WORD: usize = 4;
const LONGEST_ENDING: usize = 3;

/// All the ways in which someone may have been written about.
pub struct Person {
    /// The words of their names, as search keys.
    words: HashSet<String>,
    /// Those that are a whole name.
    single_names: HashSet<String>,
    /// Found wherever they stand: the date of birth, and names in scripts that set no spaces.
    literals: Vec<String>,
}

/// How readily a word is taken to mean the person.
pub struct Redaction<'a> {
    person: &'a Person,
    one_word_is_enough: bool,
    /// Neighbouring words in other people's names, in either order.
    others: HashSet<(String, String)>,
}

struct Word {
    place: Range<usize>,
    key: String,
}

impl Person {
    pub fn new(names: &[String], birth_date: Option<NaiveDate>) -> Self {
        let mut person = Self {
            words: HashSet::new(),
            single_names: HashSet::new(),
            literals: Vec::new(),
        };
        for name in names {
            let keys: Vec<String> = words(name).into_iter().map(|word| word.key).collect();
            if let [key] = keys.as_slice() {
                person.single_names.insert(key.clone());
            }
            person.words.extend(keys);
            let has_letter_case = name.to_lowercase() != name.to_uppercase();
            if !has_letter_case && name.contains(char::is_alphabetic) {
                person.literals.push(name.clone());
            }
        }
        if let Some(date) = birth_date {
            let spellings = [
                "%Y-%m-%d",
                "%Y.%m.%d",
                "%d.%m.%Y",
                "%d/%m/%Y",
                "%-d.%-m.%Y",
                "%-d/%-m/%Y",
            ];
            person
                .literals
                .extend(spellings.map(|spelling| date.format(spelling).to_string()));
        }
        person
    }

    /// For an event that they had no part in, where "Ama" alone means someone else.
    pub fn among_strangers(&self) -> Redaction<'_> {
        Redaction {
            person: self,
            one_word_is_enough: false,
            others: HashSet::new(),
        }
    }

    /// For an event of theirs. Any word of their name goes, unless it stands in the name of one of the `others`.
    pub fn among_acquaintances<'a>(&self, others: impl Iterator<Item = &'a str>) -> Redaction<'_> {
        let mut pairs = HashSet::new();
        for name in others {
            for [one, other] in words(name).iter().array_combinations() {
                pairs.insert((one.key.clone(), other.key.clone()));
                pairs.insert((other.key.clone(), one.key.clone()));
            }
        }
        Redaction {
            person: self,
            one_word_is_enough: true,
            others: pairs,
        }
    }

    fn has_word(&self, key: &str) -> bool {
        self.words.iter().any(|word| is_form_of(key, word))
    }
}

impl Redaction<'_> {
    /// The text without the person, or `None` if they are not in it.
    pub fn apply(&self, text: &str) -> Option<String> {
        let words = words(text);
        let mut redacted = String::new();
        let mut copied = 0;
        for (index, word) in words.iter().enumerate() {
            let neighbours = [index.checked_sub(1), Some(index + 1)]
                .into_iter()
                .flatten();
            let neighbours: Vec<&Word> = neighbours.filter_map(|index| words.get(index)).collect();
            if self.means_person(word, &neighbours) {
                redacted.push_str(&text[copied..word.place.start]);
                redacted.push_str(GAP);
                copied = word.place.end;
            }
        }
        redacted.push_str(&text[copied..]);
        for literal in &self.person.literals {
            redacted = redacted.replace(literal, GAP);
        }
        (redacted != text).then_some(redacted)
    }

    fn means_person(&self, word: &Word, neighbours: &[&Word]) -> bool {
        if !self.person.has_word(&word.key) {
            return false;
        }
        if neighbours
            .iter()
            .any(|next| self.person.has_word(&next.key))
        {
            return true;
        }
        let completes_another =
            |next: &&Word| self.others.contains(&(word.key.clone(), next.key.clone()));
        if neighbours.iter().any(completes_another) {
            return false;
        }
        self.one_word_is_enough || self.person.single_names.contains(&word.key)
    }
}

fn is_form_of(key: &str, word: &str) -> bool {
    if word.len() <= LONGEST_EXACT_WORD {
        return key == word;
    }
    let stem = word
        .strip_suffix(['a', 'e', 'i', 'o', 'u', 'y'])
        .unwrap_or(word);
    key.strip_prefix(stem)
        .is_some_and(|ending| ending.len() <= LONGEST_ENDING)
}

/// Leaves out whatever has fewer than two letters: initials, numbers and moves.
fn words(text: &str) -> Vec<Word> {
    let is_accent = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    let runs = text
        .char_indices()
        .chunk_by(|(_, letter)| letter.is_alphanumeric() || is_accent(*letter));
    let mut words = Vec::new();
    for (is_word, mut letters) in &runs {
        let Some(first) = letters.next() else {
            continue;
        };
        let (last_start, last_letter) = letters.last().unwrap_or(first);
        let place = first.0..last_start + last_letter.len_utf8();
        let written = &text[place.clone()];
        if is_word && written.matches(char::is_alphabetic).count() >= 2 {
            words.push(Word {
                key: name::search_key(written),
                place,
            });
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invented(names: &[&str]) -> Person {
        let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
        Person::new(&names, NaiveDate::from_ymd_opt(2011, 3, 9))
    }

    #[test]
    fn in_their_own_event_every_form_of_the_name_goes() {
        let person = invented(&["Zoë Primerova", "李伟"]);
        let redaction = person.among_acquaintances(["Kofi Example"].into_iter());
        for (written, expected) in [
            ("ZOE's phone rang", "…'s phone rang"),
            ("Zoe\u{308} again", "… again"),
            ("Primerova, Z. beat Kofi", "…, Z. beat Kofi"),
            ("замечание Примеровой", "замечание …"),
            ("李伟迟到了", "…迟到了"),
            ("born 09.03.2011", "born …"),
        ] {
            assert_eq!(redaction.apply(written).as_deref(), Some(expected));
        }
        assert_eq!(redaction.apply("1. B e 2. Zoetrope prime"), None);
    }

    #[test]
    fn a_relative_keeps_the_surname() {
        let person = invented(&["Ama Example"]);
        let redaction = person.among_acquaintances(["Kofi Example"].into_iter());
        let redacted = redaction.apply("Example Kofi complained of Ama Example");
        assert_eq!(redacted.as_deref(), Some("Example Kofi complained of … …"));
    }

    #[test]
    fn elsewhere_only_a_whole_name_goes() {
        let person = invented(&["Ama Example", "seedstorm99"]);
        let redaction = person.among_strangers();
        let redacted = redaction.apply("Ama sat in for Example, Ama (seedstorm99)");
        assert_eq!(redacted.as_deref(), Some("Ama sat in for …, … (…)"));
    }
}
