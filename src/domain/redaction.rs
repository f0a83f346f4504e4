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

/// Takes the person out of the texts of one event, and leaves its other entrants in.
pub struct Redaction<'a> {
    person: &'a Person,
    /// In an event of theirs, one word of their name is enough. Elsewhere "Ama" alone means someone else.
    took_part: bool,
    /// The words of each name that has one like the person's.
    others: Vec<Vec<String>>,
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
            let keys = keys(name);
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

    /// `others` are the names of the event's other entrants.
    pub fn redaction<'a>(
        &self,
        took_part: bool,
        others: impl IntoIterator<Item = &'a str>,
    ) -> Redaction<'_> {
        let others = others.into_iter().map(keys);
        let is_alike = |other: &Vec<String>| {
            other
                .iter()
                .any(|key| self.words.iter().any(|own| own.get(..2) == key.get(..2)))
        };
        Redaction {
            person: self,
            took_part,
            others: others.filter(is_alike).collect(),
        }
    }

    fn has_word(&self, key: &str) -> bool {
        self.words.iter().any(|word| is_form_of(key, word))
    }
}

impl Redaction<'_> {
    /// The text without the person, or `None` if they are not in it.
    pub fn apply(&self, text: &str) -> Option<String> {
        let mut found = words(text);
        found.retain(|word| self.person.has_word(&word.key));
        let mut redacted = String::new();
        let mut copied = 0;
        for phrase in found
            .chunk_by(|word, next| is_gap_within_a_name(&text[word.place.end..next.place.start]))
        {
            if !self.means_person(phrase) {
                continue;
            }
            for word in phrase {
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

    /// `phrase` is a run of words, each of which could be one of the person's.
    fn means_person(&self, phrase: &[Word]) -> bool {
        let is_whole_name = phrase.len() > 1
            || phrase
                .iter()
                .any(|word| self.person.single_names.contains(&word.key));
        if !self.took_part && !is_whole_name {
            return false;
        }
        let is_spelt_as_theirs = phrase
            .iter()
            .all(|word| self.person.words.contains(&word.key));
        !self.others.iter().any(|other| {
            let could_be_other = phrase
                .iter()
                .all(|word| other.iter().any(|key| is_form_of(&word.key, key)));
            let is_spelt_as_other = phrase.iter().all(|word| other.contains(&word.key));
            // With a namesake in the same event there is no telling, and the erasure comes first.
            let is_namesake = self.took_part && is_spelt_as_other && phrase.len() == other.len();
            let is_surely_person =
                is_whole_name && is_spelt_as_theirs && (!is_spelt_as_other || is_namesake);
            could_be_other && !is_surely_person
        })
    }
}

fn is_gap_within_a_name(between: &str) -> bool {
    between.chars().all(|letter| " ,.-'’_".contains(letter))
}

fn keys(name: &str) -> Vec<String> {
    words(name).into_iter().map(|word| word.key).collect()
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

/// Leaves out whatever has fewer than two letters: initials, numbers and moves. Leaves out the names of fields too.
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
        let has_two_letters = written.matches(char::is_alphabetic).count() >= 2;
        if is_word && has_two_letters && !is_field_name(text, &place) {
            words.push(Word {
                key: name::search_key(written),
                place,
            });
        }
    }
    words
}

/// The name of a PGN tag, as in `[White "`, or a JSON key, as in `"white":`. Neither means Sam White.
fn is_field_name(text: &str, place: &Range<usize>) -> bool {
    let (before, after) = (&text[..place.start], &text[place.end..]);
    let is_tag = before.ends_with('[') && after.trim_start().starts_with('"');
    let is_key = before.ends_with('"') && after.starts_with("\":");
    is_tag || is_key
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
        let redaction = person.redaction(true, ["Kofi Example"]);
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
        let redaction = person.redaction(true, ["Kofi Example"]);
        let redacted = redaction.apply("Example Kofi complained of Ama Example");
        assert_eq!(redacted.as_deref(), Some("Example Kofi complained of … …"));
    }

    #[test]
    fn other_entrants_with_like_names_are_left_alone() {
        let person = invented(&["Александр Примеров"]);
        for took_part in [true, false] {
            let redaction = person.redaction(took_part, ["Александра Примерова"]);
            assert_eq!(redaction.apply("Апелляция: Александра Примерова"), None);
            assert_eq!(
                redaction.apply("Примеров Александр").as_deref(),
                Some("… …")
            );
        }
        let namesakes_event = person.redaction(false, ["Александр Примеров"]);
        assert_eq!(namesakes_event.apply("Александр Примеров"), None);
    }

    #[test]
    fn words_that_could_be_another_entrants_stay() {
        for (erased, others, text) in [
            (
                "Ivan Petrov",
                ["Oleg Petrov", "Ivan Sidorov"],
                r#"[White "Oleg Petrov"] [Black "Ivan Sidorov"]"#,
            ),
            (
                "Anna Maria Lopez",
                ["Anna Maria Schmidt", "Kofi"],
                "Appeal by Anna Maria Schmidt",
            ),
            (
                "Мария Иванова",
                ["Пётр Иванов", "Марина Тестова"],
                "жалоба на Петра Иванова; ответ Марины",
            ),
        ] {
            assert_eq!(
                invented(&[erased]).redaction(true, others).apply(text),
                None
            );
        }
    }

    #[test]
    fn the_name_of_a_field_is_nobodys_name() {
        let person = invented(&["Sam White"]);
        let redaction = person.redaction(true, []);
        assert_eq!(redaction.apply(r#"[White "Ama"] {"white": "Ama"}"#), None);
        assert_eq!(
            redaction.apply(r#"[White "White"]"#).as_deref(),
            Some(r#"[White "…"]"#)
        );
    }

    #[test]
    fn elsewhere_only_a_whole_name_goes() {
        let person = invented(&["Ama Example", "seedstorm99"]);
        let redaction = person.redaction(false, []);
        let redacted = redaction.apply("Ama sat in for Example, Ama (seedstorm99)");
        assert_eq!(redacted.as_deref(), Some("Ama sat in for …, … (…)"));
    }
}
