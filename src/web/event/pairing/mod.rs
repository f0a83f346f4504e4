//! Pairing a round: the draft and its explanation, attendance, and what to do when no pairing is legal.

mod attendance;
mod by_hand;
mod reasons;

use askama::Template;
use attendance::Absentee;
use reasons::Reasons;
use strum::VariantArray;

use super::rounds::Lineup;
use crate::app::Result;
use crate::app::event::rounds::{self, Blocked, ByeCorrection};
use crate::app::site::events;
use crate::domain::event::{Entrant, Event, MOST_ROUNDS, Meeting, Round};
use crate::domain::id::EntrantId;
use crate::domain::message::Message;
use crate::domain::outcome::ByeKind;
use crate::domain::pairing::dutch::{Relax, Remedy};
use crate::domain::role::Role;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::roster::{Person, Roster};
use crate::web::view::step::Step;
use crate::web::view::urls::{self, Url};

pub fn routes(routes: &mut Routes) {
    routes.get("/events/{slug}/pairing", show);
    routes.post("/events/{slug}/pairing", pair);
    routes.post("/events/{slug}/pairing/publish", publish);
    routes.post("/events/{slug}/pairing/discard", discard);
    routes.post("/events/{slug}/pairing/swap", swap);
    routes.post("/events/{slug}/pairing/by-hand", pair_by_hand);
    routes.post("/events/{slug}/pairing/take-back", take_back);
    routes.post("/events/{slug}/pairing/seat", add_table);
    routes.post("/events/{slug}/pairing/unseat", remove_table);
    routes.post("/events/{slug}/pairing/bye", correct_bye);
    routes.post("/events/{slug}/pairing/clock", set_clock);
    routes.post("/events/{slug}/attendance", change_attendance);
}

type Choices = Vec<(String, String)>;

#[derive(Template)]
#[template(path = "event/pairing.html")]
struct Pairing<'a> {
    page: &'a Page,
    event: &'a Event,
    /// The state of the event that this page shows.
    revision: i64,
    roster: &'a Roster<'a>,
    draft: Option<Lineup<'a>>,
    reasons: Reasons,
    obstacle: Option<Message>,
    blocked: Option<Blocked>,
    away: Vec<Absentee<'a>>,
    /// The round whose byes are open for correcting.
    bye_round: Option<&'a Round>,
}

impl Pairing<'_> {
    fn is_by_hand_allowed(&self) -> bool {
        !self.event.format().has_fixed_draw()
    }

    fn who_blocks(&self, blocked: &Blocked) -> Message {
        let person = |player: usize| self.roster.people.get(*blocked.players.get(player)?);
        blocked
            .why
            .message(|player| person(player).map(Person::label).unwrap_or_default())
    }

    /// The rules that a remedy bends, as [`pair`] reads them.
    fn bent(&self, remedy: &Remedy) -> Vec<&'static str> {
        let Relax {
            first_move,
            rematch,
            second_bye,
            kept_apart,
        } = remedy.relax;
        let rules = [
            ("first-move", first_move),
            ("rematch", rematch),
            ("second-bye", second_bye),
            ("kept-apart", kept_apart),
        ];
        rules
            .into_iter()
            .filter(|(_, is_bent)| *is_bent)
            .map(|(rule, _)| rule)
            .collect()
    }

    fn in_words(&self, meeting: &Meeting) -> String {
        let people = meeting
            .entrants()
            .iter()
            .filter_map(|id| self.roster.get(*id));
        let names = people.map(Person::label).collect::<Vec<_>>().join(" – ");
        match meeting {
            Meeting::Board(_) => names,
            Meeting::Bye(_) => format!("{names}: {}", self.page.word("bye", ByeKind::Allocated)),
        }
    }

    fn rounds_to_come(&self) -> Choices {
        let rounds = self.event.next_round()..=self.event.planned_rounds().min(MOST_ROUNDS);
        rounds
            .map(|round| (round.to_string(), round.to_string()))
            .collect()
    }

    /// Withdrawing, and each bye that can still be booked.
    fn absences(&self) -> Choices {
        let mut choices = self.page.choices("absence", &["withdraw"]);
        if !self.rounds_to_come().is_empty() {
            choices.extend(
                self.page
                    .choices("absence", self.event.format().bookable_byes()),
            );
        }
        choices
    }

    fn still_in(&self) -> Choices {
        self.roster.choices(|entrant| !entrant.has_left())
    }

    fn available(&self) -> Choices {
        let next = self.event.next_round();
        self.roster.choices(|entrant| entrant.is_available(next))
    }

    fn without_board(&self, round: &Round) -> Vec<&Person<'_>> {
        let free = self.event.without_board(round).into_iter();
        free.filter_map(|entrant: &Entrant| self.roster.get(entrant.id))
            .collect()
    }

    fn choices_of(&self, people: &[&Person<'_>]) -> Choices {
        people
            .iter()
            .map(|person| (person.entrant.id.to_string(), person.label()))
            .collect()
    }

    /// The tables that have no result yet, as [`remove_table`] reads them.
    fn removable_tables(&self, round: &Round) -> Choices {
        let open = round.boards.iter().filter(|board| !board.has_a_result());
        let choice = |board: &crate::domain::event::Board| {
            let [first, second] = board.seats;
            (
                format!("{first}-{second}"),
                format!(
                    "{}: {}",
                    board.number,
                    self.in_words(&Meeting::Board(board.seats))
                ),
            )
        };
        open.map(choice).collect()
    }

    fn numbering(&self) -> String {
        by_hand::numbering(self.event)
    }

    fn bye_of(&self, person: &Person<'_>, round: &Round) -> String {
        person
            .entrant
            .byes
            .get(&round.number)
            .map(ByeKind::to_string)
            .unwrap_or_default()
    }
}

fn show(page: &Page) -> Result<Reply> {
    show_with(page, None)
}

fn show_with(page: &Page, blocked: Option<Blocked>) -> Result<Reply> {
    let loaded = events::view_as(&page.caller, page.slug(), Role::Organiser)?;
    let event = &*loaded.event;
    let roster = &Roster::new(event);
    let asked_for = page
        .query
        .optional("byes")?
        .and_then(|number: u16| event.rounds().iter().find(|round| round.number == number));
    page.html(&Pairing {
        page,
        event,
        revision: loaded.revision,
        roster,
        draft: event.draft().map(|draft| Lineup::new(event, draft, roster)),
        reasons: Reasons::new(event, roster),
        obstacle: event.ready_to_pair().err().map(Message::from),
        blocked,
        away: attendance::away(event, roster),
        bye_round: asked_for.or(event.rounds().last()),
    })
}

/// Carries out a form about the round that it names, and comes back to this page.
fn act(page: &Page, then: Url, action: impl FnOnce(u16) -> Result<()>) -> Result<Reply> {
    page.answer(
        page.form.required("round").and_then(action),
        page.back_or(Reply::redirect(then)),
        show,
    )
}

fn pair(page: &Page) -> Result<Reply> {
    let bent = |rule: &str| page.form.holds("bend", rule);
    let relax = Relax {
        first_move: bent("first-move"),
        rematch: bent("rematch"),
        second_bye: bent("second-bye"),
        kept_apart: bent("kept-apart"),
    };
    match page
        .form
        .required("round")
        .and_then(|round| rounds::pair(&page.caller, page.slug(), round, relax))
    {
        Ok(None) => Ok(Reply::redirect(page.event_urls().pairing())),
        Ok(blocked) => show_with(page, blocked),
        Err(error) => show(&page.refused(error)?),
    }
}

fn pair_by_hand(page: &Page) -> Result<Reply> {
    act(page, page.event_urls().pairing(), |round| {
        let event = page.event_as(Role::Organiser)?;
        let meetings = by_hand::read(&page.form, &event)?;
        rounds::pair_by_hand(&page.caller, page.slug(), round, &meetings)
    })
}

fn change_attendance(page: &Page) -> Result<Reply> {
    page.answer(
        attendance::change(page),
        page.back_or(Reply::redirect(page.event_urls().pairing().done("saved"))),
        show,
    )
}

fn publish(page: &Page) -> Result<Reply> {
    let round = page
        .form
        .optional::<u16>("round")
        .ok()
        .flatten()
        .unwrap_or(1);
    act(
        page,
        page.event_urls().desk(round).done("published"),
        |round| {
            rounds::publish(
                &page.caller,
                page.slug(),
                round,
                page.form.required("seen")?,
            )
        },
    )
}

fn discard(page: &Page) -> Result<Reply> {
    act(page, page.event_urls().pairing(), |round| {
        rounds::discard(&page.caller, page.slug(), round)
    })
}

fn take_back(page: &Page) -> Result<Reply> {
    act(
        page,
        page.event_urls().pairing().done("taken-back"),
        |round| rounds::take_back(&page.caller, page.slug(), round),
    )
}

fn set_clock(page: &Page) -> Result<Reply> {
    act(page, page.event_urls().pairing(), |round| {
        rounds::set_clock(&page.caller, page.slug(), round, page.form.flag("running"))
    })
}

fn swap(page: &Page) -> Result<Reply> {
    act(page, page.event_urls().pairing().done("swapped"), |_| {
        let [one, other] = two_entrants(&page.form, ["swap-one", "swap-other"])?;
        rounds::swap(
            &page.caller,
            page.slug(),
            page.form.required("seen")?,
            one,
            other,
        )
    })
}

fn add_table(page: &Page) -> Result<Reply> {
    act(page, page.event_urls().pairing().done("seated"), |round| {
        let seats = two_entrants(&page.form, ["seat-first", "seat-second"])?;
        rounds::add_table(&page.caller, page.slug(), round, seats)
    })
}

fn remove_table(page: &Page) -> Result<Reply> {
    act(page, page.event_urls().pairing().done("saved"), |round| {
        let table: String = page.form.required("unseat")?;
        let seats = table
            .split_once('-')
            .and_then(|(first, second)| Some([first.parse().ok()?, second.parse().ok()?]));
        let seats = seats.ok_or(crate::web::http::fields::invalid("unseat", &table))?;
        rounds::remove_table(&page.caller, page.slug(), round, seats.map(EntrantId))
    })
}

fn correct_bye(page: &Page) -> Result<Reply> {
    let round = page
        .form
        .optional::<u16>("round")
        .ok()
        .flatten()
        .unwrap_or(1);
    act(
        page,
        page.event_urls()
            .pairing()
            .with("byes", round)
            .done("saved"),
        |round| {
            let correction = ByeCorrection {
                round,
                entrant: EntrantId(page.form.required("entrant")?),
                seen: page.form.optional("bye-was")?,
                wanted: page.form.optional("bye")?,
            };
            rounds::correct_bye(&page.caller, page.slug(), &correction)
        },
    )
}

fn two_entrants(form: &Fields, [one, other]: [&str; 2]) -> Result<[EntrantId; 2]> {
    Ok([
        EntrantId(form.required(one)?),
        EntrantId(form.required(other)?),
    ])
}
