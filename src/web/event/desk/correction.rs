//! One game's result in full: its details, its history, and what correcting it would affect.

use askama::Template;
use strum::VariantArray;

use super::report::{self, in_words};
use super::shown::ShownGame;
use crate::app::event::history::{self, Line};
use crate::app::event::results;
use crate::app::{Error, Result};
use crate::domain::event::{Board, Event, Game, GameAddress, GameResult, Report};
use crate::domain::outcome::Ending;
use crate::domain::role::Role;
use crate::web::http::fields::Fields;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls;

#[derive(Template)]
#[template(path = "desk/correction.html")]
struct Correction<'a> {
    page: &'a Page,
    event: &'a Event,
    roster: &'a Roster<'a>,
    address: GameAddress,
    seats: [&'a Person<'a>; 2],
    shown: ShownGame,
    values: Fields,
    is_correction: bool,
    paired_on: Vec<(u16, &'a Board)>,
    lines: Vec<Line>,
}

impl Correction<'_> {
    fn results(&self, forfeits: bool) -> Vec<(String, String)> {
        let results = GameResult::ALL
            .into_iter()
            .filter(|result| forfeits || matches!(result, GameResult::Played(_)));
        results
            .map(|result| {
                (
                    result.code().to_owned(),
                    format!(
                        "{} · {}",
                        result.symbol(),
                        self.page.say(in_words(result, self.seats))
                    ),
                )
            })
            .collect()
    }
}

pub fn show(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let address = page.game_address()?;
    page.round(event)?;
    let (_, board, game) = event.game(address).ok_or(Error::NotFound)?;
    let roster = &Roster::new(event);
    page.html(&Correction {
        page,
        event,
        roster,
        address,
        seats: roster.pair(board.seats_in(game)).ok_or(Error::NotFound)?,
        shown: ShownGame::of(board, game),
        values: if page.form.flag("result") {
            page.form.clone()
        } else {
            fields(game)
        },
        is_correction: event.is_correction(address),
        paired_on: event.boards_paired_on(address),
        lines: history::of_game(&page.caller, page.slug(), address)?,
    })
}

fn fields(game: &Game) -> Fields {
    let mut form = report::to_fields(&Report::of(game));
    form.push_some("rated-as", game.rated_as);
    form
}

pub fn for_ratings(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Organiser)?;
    let address = page.game_address()?;
    let correct = || {
        results::correct_for_ratings(
            &page.caller,
            page.slug(),
            address,
            page.form.optional("rated-as")?,
            page.form.raw("reason"),
        )
    };
    page.answer(
        correct(),
        Reply::redirect(
            urls::event(event.slug())
                .game(&address)
                .result()
                .done("saved"),
        ),
        show,
    )
}

pub fn swap_sides(page: &Page) -> Result<Reply> {
    let event = &*page.event_as(Role::Helper)?;
    let address = page.game_address()?;
    let swap = || {
        let seen: ShownGame = page.form.required("seen")?;
        results::swap_sides(&page.caller, page.slug(), address, seen.seats)
    };
    page.answer(
        swap(),
        Reply::redirect(
            urls::event(event.slug())
                .game(&address)
                .result()
                .done("saved"),
        ),
        show,
    )
}
