//! A record being worked on: typed, clicked in or corrected. All of its state is the form's `moves` field.

use crate::app::event::records::Reading;
use crate::domain::event::Game;
use crate::domain::message::Message;
use crate::domain::record::Record;
use crate::domain::rules::Ruleset;
use crate::formats::records::plain;
use crate::web::http::fields::Fields;

pub struct Bench {
    /// What the form's `moves` field now holds.
    pub text: String,
    pub reading: Result<Reading, Message>,
}

impl Bench {
    /// Reads `text`, or begins a game if it is blank, and then does what the form's button asks.
    pub fn new(form: &Fields, text: &str, ruleset: &Ruleset, entered: &Game) -> Self {
        let read = |text: &str| match text.trim() {
            "" => Record::usual_start(ruleset).map(|record| Reading::of(record, entered)),
            text => Reading::new(text, ruleset, entered),
        };
        let reading = read(text);
        match reading
            .as_ref()
            .ok()
            .and_then(|reading| edited(form, reading))
        {
            Some(text) => Self {
                reading: read(&text),
                text,
            },
            None => Self {
                text: text.to_owned(),
                reading,
            },
        }
    }
}

fn edited(form: &Fields, reading: &Reading) -> Option<String> {
    let moves_alone = |plies: usize| {
        let record = reading.as_written.truncated(plies);
        plain(&record, &record)
    };
    let number = |name: &str| form.optional::<usize>(name).ok().flatten();
    match (form.text("add"), number("keep"), number("fix")) {
        (Some(token), ..) => {
            let text = format!("{} {token}", moves_alone(usize::MAX));
            // Reading it back puts the new move under its number.
            let longer = Reading::new(&text, reading.record.ruleset(), &Game::default());
            Some(longer.map_or(text, |longer| plain(&longer.as_written, &longer.as_written)))
        }
        (_, Some(plies), _) => Some(moves_alone(plies)),
        (_, _, Some(index)) => reading
            .corrections()
            .into_iter()
            .nth(index)
            .map(|(_, text)| text),
        _ => None,
    }
}
