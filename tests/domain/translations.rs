use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use mancala_arbiter::domain::event::Topic;
use mancala_arbiter::domain::rules::{self, Kind};
use mancala_arbiter::formats::import::Field;
use strum::VariantArray;

use crate::architecture::files;

/// Each key, with the arguments that its text uses.
fn texts(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut texts: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut key = String::new();
    for path in files(&Path::new("templates/locales").join(language)) {
        for line in fs::read_to_string(path).unwrap().lines() {
            if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
                line.split(' ').next().unwrap().clone_into(&mut key);
                assert!(
                    texts.insert(key.clone(), BTreeSet::new()).is_none(),
                    "{key} is given twice"
                );
            }
            let arguments = line
                .split('$')
                .skip(1)
                .map(|rest| rest.split(' ').next().unwrap().to_owned());
            let included = line
                .split("{ ")
                .filter_map(|rest| texts.get(rest.split_once(" }")?.0))
                .flatten()
                .cloned();
            let arguments: Vec<String> = arguments.chain(included).collect();
            texts.entry(key.clone()).or_default().extend(arguments);
        }
    }
    texts
}

#[test]
fn english_and_russian_have_the_same_texts_with_the_same_arguments() {
    let (english, russian) = (texts("en"), texts("ru"));
    for key in english.keys().chain(russian.keys()) {
        assert_eq!(english.get(key), russian.get(key), "{key}");
    }
}

#[test]
fn every_key_that_the_code_names_has_a_text() {
    let sources = [files(Path::new("src")), files(Path::new("templates"))]
        .concat()
        .into_iter()
        .map(|path| fs::read_to_string(path).unwrap());
    let mut keys = Vec::new();
    for text in sources {
        let uses = ["message!(\"", ".t(\""]
            .into_iter()
            .flat_map(|opening| text.split(opening).skip(1));
        keys.extend(uses.map(|rest| rest.split('"').next().unwrap().to_owned()));
    }
    keys.extend(Topic::VARIANTS.iter().map(|topic| format!("topic-{topic}")));
    keys.extend(
        Field::VARIANTS
            .iter()
            .map(|field| format!("import-field-{field}")),
    );
    keys.extend(
        rules::variants()
            .iter()
            .map(|game| format!("about-{}", game.id)),
    );
    keys.extend(
        rules::variants()
            .iter()
            .filter(|game| game.kind != Kind::ResultsOnly)
            .map(|game| format!("play-{}", game.id)),
    );
    let english = texts("en");
    assert!(keys.len() > 500);
    assert_eq!(
        keys.into_iter().find(|key| !english.contains_key(key)),
        None
    );
}
