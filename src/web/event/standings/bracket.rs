//! A knock-out's bracket.

use askama::Template;

use crate::app::{Error, Result};
use crate::domain::event::{Bracket, Event, Tie};
use crate::domain::points::{Points, Scoring};
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

#[derive(Template)]
#[template(path = "event/bracket.html")]
struct BracketPage<'a> {
    page: &'a Page,
    event: &'a Event,
    roster: &'a Roster<'a>,
    bracket: Bracket<'a>,
}

struct Slot<'a> {
    person: Option<&'a Person<'a>>,
    score: Option<Points>,
    through: bool,
}

impl BracketPage<'_> {
    fn stage(&self, ties: &[Tie<'_>]) -> String {
        self.page.say(message!(
            "bracket-stage",
            players = ties.len() * 2,
            ties = ties.len()
        ))
    }

    fn slots(&self, tie: &Tie<'_>) -> [Slot<'_>; 2] {
        let played = tie.board.filter(|board| board.score().is_some());
        tie.sides.map(|side| Slot {
            person: side.and_then(|id| self.roster.get(id)),
            score: played.zip(side).and_then(|(board, id)| {
                Some(board.game_points(&Scoring::default())[board.side_of(id)?.index()])
            }),
            through: side.is_some() && side == tie.winner(),
        })
    }
}

pub fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let bracket = event.bracket().ok_or(Error::NotFound)?;
    page.html(&BracketPage {
        page,
        event,
        roster: &Roster::new(event),
        bracket,
    })
}
