//! Withdrawals, returns and requested byes.

use crate::app::Result;
use crate::app::event::entries;
use crate::domain::event::{Attendance, Event};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;
use crate::domain::role::Role;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};

/// Someone who will miss a round still to come.
pub struct Away<'a> {
    pub person: &'a Person<'a>,
    /// `None` if they have withdrawn.
    pub bye: Option<(u16, ByeKind)>,
}

pub fn away<'a>(event: &Event, roster: &'a Roster<'a>) -> Vec<Away<'a>> {
    let absences = roster.by_name().into_iter().flat_map(|person| {
        let booked = person
            .entrant
            .byes
            .range(event.next_round()..)
            .filter(|(_, kind)| **kind != ByeKind::Allocated);
        let byes = booked.map(|(round, kind)| Some((*round, *kind)));
        person
            .entrant
            .withdrawn
            .then_some(None)
            .into_iter()
            .chain(byes)
            .map(move |bye| Away { person, bye })
    });
    absences.collect()
}

pub fn change(page: &Page) -> Result<Reply> {
    let change = || {
        let next = page.event_as(Role::Organiser)?.next_round();
        let round = page.form.optional("bye-round")?.unwrap_or(next);
        let attendance = match page.form.raw("attendance") {
            "withdraw" => Attendance::Withdraw,
            "return" => Attendance::Return,
            "no-bye" => Attendance::Bye { round, kind: None },
            _ => Attendance::Bye {
                round,
                kind: Some(page.form.required("attendance")?),
            },
        };
        entries::set_attendance(
            &page.caller,
            page.slug(),
            EntrantId(page.form.required("entrant")?),
            attendance,
        )
    };
    page.answer(
        change(),
        page.back_or(page.to_event("/pairing?done=saved")),
        super::show,
    )
}
