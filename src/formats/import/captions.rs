//! The lines around a table: its title, its date, the round that follows, and footers.

use super::headings::{is_among, key, words};
use super::values;
use crate::domain::name;
use crate::domain::rules::{Ruleset, variant};
use crate::formats::dates::{self, Written};
use crate::formats::table::Row;

/// Lines that start so are about the file or the officials, not the event.
const SMALL_PRINT: &str = "from the tournament|last update|you find all|details on this|program|chess tournament results|generated|exported|export|printed|created|updated|source|note|notes|annotation|tie break|arbiter|chief arbiter|deputy|organiser|organizer|tournament director|secretary|signed|venue|location|time control|page|total|totals|grand total|sum|average|sep|из турнирной базы|последнее обновление|все подробности|сервер|программа|главный судья|гл судья|судья|главный секретарь|секретарь|организатор|примечание|примечания|место проведения|итого|всего";
/// A line of these words alone says what kind of list follows.
const KINDS_OF_LIST: &str = "final|ranking|rank|crosstable|cross|table|standings|after|round|rounds|starting|start|list|of|the|players|entrants|entries|entry|participants|pairings|results|result|games|and|by|alphabetical|rating|ratings|sheet|стартовый|список|участников|участники|игроков|итоговая|итоговое|итоговый|таблица|положение|после|тура|туров|результаты|пары|жеребьевка|протокол|турнирная|рейтинг|лист|и";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Titles {
    pub name: Option<String>,
    pub date: Option<Written>,
    pub round: Option<(u16, Option<Written>)>,
    pub game: Option<Ruleset>,
    pub is_rating_list: bool,
}

impl Titles {
    pub fn read(rows: &[Row<'_>]) -> Self {
        let (mut titles, mut labelled) = (Self::default(), None);
        for line in rows
            .iter()
            .map(|row| line(*row))
            .filter(|line| !is_small_print(line))
        {
            let (label, value) = line
                .split_once([':', ','])
                .map_or((String::new(), ""), |(label, value)| {
                    (key(label), value.trim_start_matches([',', ' ']))
                });
            if let Some(round) = round(&line) {
                titles.round = Some((round, dates::find(&line)));
                continue;
            }
            titles.date = titles.date.or_else(|| dates::find(&line));
            titles.game = titles.game.or_else(|| game(&line));
            titles.is_rating_list |= ["ratinglist", "рейтинглист", "startingratings"]
                .iter()
                .any(|words| key(&line).contains(words));
            if is_among(
                &label,
                "event|tournament|name|title|турнир|название|соревнование",
            ) && !value.is_empty()
            {
                labelled = Some(value.to_owned());
            } else if titles.name.is_none()
                && !is_among(&label, "date|game|дата|игра")
                && is_a_name(&line)
            {
                titles.name = Some(line);
            }
        }
        titles.name = labelled
            .or(titles.name)
            .map(|title| title.chars().take(name::LONGEST).collect());
        titles
    }
}

/// A title with a comma in it is split over cells.
pub fn line(row: Row<'_>) -> String {
    row.filled().take(8).collect::<Vec<_>>().join(", ")
}

pub fn is_small_print(line: &str) -> bool {
    let words = words(line).join(" ") + " ";
    let starts_so = SMALL_PRINT.split('|').any(|start| {
        words
            .strip_prefix(start)
            .is_some_and(|rest| rest.starts_with(' '))
    });
    starts_so || words.trim().is_empty() || line.starts_with("# ") || line.contains("://")
}

/// `Round 3 on 2025/03/02`, `3rd round`, `Тур 3`, `R3` or `3-й тур`.
pub fn round(line: &str) -> Option<u16> {
    let words = words(line);
    let mut words = words.iter().filter(|word| {
        !is_among(
            word,
            "st|nd|th|й|ый|ой|ий|№|#|no|pairings|results|for|of|пары|результаты",
        )
    });
    let (first, second) = (words.next()?, words.next()?);
    let is_round = |word: &str| is_among(word, "round|rd|r|rnd|runde|тур|тура|раунд");
    let number = [(first, second), (second, first)]
        .into_iter()
        .find(|(word, _)| is_round(word))?
        .1;
    values::rank(number).and_then(|number| u16::try_from(number).ok())
}

fn is_a_name(line: &str) -> bool {
    let says_something = |word: &String| {
        word.contains(char::is_alphabetic)
            && dates::month(word).is_none()
            && !is_among(word, "г|года|th|st|nd|rd|to")
            && !is_among(word, KINDS_OF_LIST)
    };
    words(line).iter().any(says_something)
}

/// The one game that a title names, allowing for a Russian case ending.
pub fn game(line: &str) -> Option<Ruleset> {
    let words = words(line);
    let phrases = (1..=3)
        .rev()
        .flat_map(|length| words.windows(length))
        .map(<[String]>::concat);
    let stem = |phrase: &str| {
        variant(
            phrase
                .strip_suffix(['у', 'е', 'а'])
                .filter(|stem| stem.chars().count() > 4)?,
        )
        .or_else(|| variant(&format!("{}а", phrase.strip_suffix('е')?)))
    };
    let mut games = phrases.filter_map(|phrase| variant(&phrase).or_else(|| stem(&phrase)));
    let first = games.next()?;
    games
        .all(|other| other == first || first.id.contains(other.id))
        .then(|| Ruleset::standard(first))
}
