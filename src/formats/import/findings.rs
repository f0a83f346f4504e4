//! What has to be said about a file: problems, questions and notes.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::domain::message::Message;
use crate::formats::table::column_letters;
use crate::message;

const MOST_PROBLEMS: usize = 100;
const MOST_QUESTIONS: usize = 200;
/// Beside the last, which is "none of these", and the one chosen.
const MOST_CHOICES: usize = 20;
const MOST_NOTES_OF_A_KIND: usize = 10;
const LONGEST_EXCERPT: usize = 80;

/// The choice made for each question, by its id. An answer to `who` stands for `who-1`, `who-2` and so on.
pub type Answers = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Only where a workbook has several.
    pub sheet: Option<Arc<str>>,
    /// From 1; 0 where the file has no rows to speak of.
    pub row: u32,
    /// From 0.
    pub column: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub id: String,
    pub text: Message,
    /// Each answer's code, and what it means.
    pub choices: Vec<(String, Message)>,
    pub answer: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    answers: Answers,
    /// Each must be put right in the file.
    pub problems: Vec<Message>,
    pub questions: Vec<Question>,
    /// What was inferred or left out.
    pub notes: Vec<Message>,
    /// Problems and open questions beyond those listed.
    pub unlisted: usize,
    open: usize,
    given_up: bool,
    noted: HashMap<&'static str, usize>,
}

impl Place {
    pub fn locate(&self, text: Message) -> Message {
        let row = self.row.to_string();
        let text = match self.column {
            _ if self.row == 0 => text,
            Some(column) => message!(
                "import-at-cell",
                row = row,
                column = column_letters(column.into()),
                text = text
            ),
            None => message!("import-at-row", row = row, text = text),
        };
        match &self.sheet {
            Some(sheet) => message!("import-at-sheet", sheet = &**sheet, text = text),
            None => text,
        }
    }

    /// The id of a question about this place, such as `result-E5`.
    pub fn id(&self, topic: &str) -> String {
        let sheet = self
            .sheet
            .as_deref()
            .map(|sheet| crate::domain::name::slug(sheet) + "-")
            .unwrap_or_default();
        format!(
            "{topic}-{sheet}{}{}",
            self.column
                .map(|column| column_letters(column.into()))
                .unwrap_or_default(),
            self.row
        )
    }
}

impl Findings {
    pub fn new(answers: Answers) -> Self {
        Self {
            answers,
            ..Self::default()
        }
    }

    /// No problems, and every question answered.
    pub fn is_clear(&self) -> bool {
        self.problems.is_empty() && self.open == 0
    }

    /// There is no point in reading on.
    pub fn is_hopeless(&self) -> bool {
        self.given_up || self.problems.len() >= MOST_PROBLEMS
    }

    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        self.questions
            .iter()
            .filter(|question| question.answer.is_none())
    }

    /// Every problem and open question, for those who cannot be shown a form. `how` says how to give an answer.
    pub fn obstacles(
        &self,
        how: impl Fn(&str, &str) -> String,
        say: impl Fn(&Message) -> String,
    ) -> Vec<Message> {
        let questions = self.open_questions().map(
            |Question {
                 id, text, choices, ..
             }| {
                let choices: String = choices
                    .iter()
                    .map(|(code, label)| format!("{}  ({})", how(id, code), say(label)))
                    .collect();
                message!(
                    "import-question",
                    question = text.clone(),
                    choices = choices
                )
            },
        );
        let unlisted =
            (self.unlisted > 0).then(|| message!("import-unlisted", count = self.unlisted));
        self.problems
            .iter()
            .cloned()
            .chain(questions)
            .chain(unlisted)
            .collect()
    }

    /// The notes, and how each question was settled.
    pub fn remarks(&self) -> Vec<Message> {
        let answered = self.questions.iter().filter_map(|question| {
            let (_, answer) = question
                .choices
                .iter()
                .find(|(code, _)| Some(code) == question.answer.as_ref())?;
            Some(message!(
                "import-answered",
                question = question.text.clone(),
                answer = answer.clone(),
                id = &question.id
            ))
        });
        self.notes.iter().cloned().chain(answered).collect()
    }

    /// A problem with the file as a whole.
    pub fn refuse(&mut self, problem: Message) {
        if self.given_up {
            return;
        }
        if self.is_hopeless() {
            self.unlisted += 1;
        } else if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    /// A problem after which the rest is not read, so that what is missing from it is no problem.
    pub fn give_up(&mut self, problem: Message) {
        self.refuse(problem);
        self.given_up = true;
    }

    pub fn problem(&mut self, place: &Place, problem: Message) {
        self.refuse(place.locate(problem));
    }

    pub fn note(&mut self, place: &Place, note: Message) {
        let count = self.noted.entry(note.key).or_default();
        let (key, note) = (note.key, place.locate(note));
        if *count <= MOST_NOTES_OF_A_KIND && !self.notes.contains(&note) {
            *count += 1;
            let more = || message!("import-note-more", kind = key);
            self.notes.push(if *count > MOST_NOTES_OF_A_KIND {
                more()
            } else {
                note
            });
        }
    }

    /// A note on the file as a whole.
    pub fn remark(&mut self, note: Message) {
        self.note(&Place::default(), note);
    }

    /// Gives a question an answer that stands unless the user has given another.
    pub fn assume(&mut self, id: &str, answer: &str) {
        if !self.answers.contains_key(topic(id)) {
            self.answers
                .entry(id.to_owned())
                .or_insert_with(|| answer.to_owned());
        }
    }

    /// The value of the choice made, or `None` while the question is open.
    pub fn ask<T>(
        &mut self,
        id: &str,
        text: Message,
        choices: impl IntoIterator<Item = (String, Message, T)>,
    ) -> Option<T> {
        let (choices, values): (Vec<_>, Vec<_>) = choices
            .into_iter()
            .map(|(code, label, value)| ((code, label), value))
            .unzip();
        let given = [id, topic(id)]
            .into_iter()
            .filter_map(|id| self.answers.get(id));
        let chosen = given
            .filter_map(|answer| choices.iter().position(|(code, _)| code == answer))
            .next();
        let is_listed = self.questions.iter().any(|question| question.id == id);
        // Answered questions must leave room for open ones.
        let room = if chosen.is_some() {
            self.questions.len() < MOST_QUESTIONS
        } else {
            self.open < MOST_QUESTIONS
        };
        if !is_listed && room {
            let answer = chosen.map(|chosen| choices[chosen].0.clone());
            self.open += usize::from(answer.is_none());
            self.questions.push(Question {
                id: id.to_owned(),
                text,
                choices: shortlist(choices, chosen),
                answer,
            });
        } else if !is_listed && chosen.is_none() {
            self.unlisted += 1;
        }
        values.into_iter().nth(chosen?)
    }
}

fn shortlist<T>(choices: Vec<T>, chosen: Option<usize>) -> Vec<T> {
    let count = choices.len();
    let is_shown =
        |index: usize| index < MOST_CHOICES || index + 1 == count || Some(index) == chosen;
    let shown = choices
        .into_iter()
        .enumerate()
        .filter(|(index, _)| is_shown(*index));
    shown.map(|(_, choice)| choice).collect()
}

fn topic(id: &str) -> &str {
    id.split('-').next().unwrap_or(id)
}

/// Enough of a cell to recognise it by.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
