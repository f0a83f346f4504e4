//! Withdrawals, returns and requested byes.

use crate::app::Result;
use crate::app::event::entries;
use crate::domain::event::{Attendance, Event};
use crate::domain::id::EntrantId;
use crate::domain::outcome::ByeKind;
use crate::domain::role::Role;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};

/// Someone who will miss a round still to come.
pub struct Absentee<'a> {
    pub person: &'a Person<'a>,
    /// `None` if they have withdrawn.
    pub bye: Option<(u16, ByeKind)>,
    pub may_return: bool,
}

pub fn away<'a>(event: &Event, roster: &'a Roster<'a>) -> Vec<Absentee<'a>> {
    let mut away = Vec::new();
    let outside_the_draw = event.missed_the_draw();
    for person in roster.by_name() {
        let entrant = person.entrant;
        if entrant.withdrawn {
            let may_return = !entrant.rulings.expelled && !outside_the_draw.contains(&entrant.id);
            away.push(Absentee {
                person,
                bye: None,
                may_return,
            });
        }
        let booked = entrant
            .byes
            .range(event.next_round()..)
            .filter(|(_, kind)| **kind != ByeKind::Allocated);
        away.extend(booked.map(|(round, kind)| Absentee {
            person,
            bye: Some((*round, *kind)),
            may_return: false,
        }));
    }
    away
}

pub fn change(page: &Page) -> Result<()> {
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
    let entrant = EntrantId(page.form.required("entrant")?);
    entries::set_attendance(&page.caller, page.slug(), entrant, attendance)
}
