//! A game's result as a form's fields, and in words.

use crate::app::Result;
use crate::domain::event::{GameResult, Report};
use crate::domain::message::Message;
use crate::message;
use crate::web::http::fields::Fields;
use crate::web::view::roster::Person;

/// Such as "Ama wins": a slip keyed the wrong way round is easier to spot in words.
pub fn in_words(result: GameResult, seats: [&Person<'_>; 2]) -> Message {
    match (
        result,
        result.winner().map(|side| seats[side.index()].label()),
    ) {
        (GameResult::Played(_), Some(name)) => message!("desk-wins", name = name),
        (GameResult::Played(_), None) => message!("desk-drawn"),
        (GameResult::Forfeit(_), Some(name)) => message!("desk-wins-by-forfeit", name = name),
        (GameResult::Forfeit(_), None) => message!("desk-both-forfeit"),
        (GameResult::Penalised(_), Some(name)) => message!("desk-penalty-half", name = name),
        (GameResult::Penalised(_), None) => message!("desk-penalty-both"),
    }
}

pub fn to_fields(report: &Report) -> Fields {
    let mut form = Fields::default();
    form.push_some("result", report.result.map(GameResult::code));
    form.push_some("first-seeds", report.seeds[0]);
    form.push_some("second-seeds", report.seeds[1]);
    form.push_some("ending", report.ending);
    form.push_flag("provisional", report.provisional);
    form
}

pub fn from_fields(form: &Fields) -> Result<Report> {
    Ok(Report {
        result: form.optional("result")?,
        seeds: [
            form.optional("first-seeds")?,
            form.optional("second-seeds")?,
        ],
        ending: form.optional("ending")?,
        provisional: form.flag("provisional"),
    })
}
