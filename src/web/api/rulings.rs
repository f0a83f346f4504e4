//! An arbiter's rulings: on an entrant, on a tie, and on who moved first.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::document::Failures;
use super::shapes::{GameState, Rulings};
use super::{body, confirming};
use crate::app::event::results;
use crate::app::event::rulings::{self, Settlement};
use crate::app::site::events;
use crate::app::{Error, Result};
use crate::domain::edit::Edit;
use crate::domain::id::EntrantId;
use crate::domain::role::Role;
use crate::message;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRulings {
    rulings: Rulings,
    /// The rulings that the caller last saw.
    previous: Rulings,
    /// For the event's history.
    reason: String,
    /// Save it even if medals change hands or a draft must go.
    #[serde(default)]
    confirm: bool,
}

/// Rule on an entrant
///
/// Needs an organiser's token. Only what differs between `previous` and `rulings` changes. If someone else has changed
/// that meanwhile, the answer is 409.
#[utoipa::path(put, path = "/api/v1/events/{slug}/entrants/{entrant}/rulings", security(("token" = [])),
    params(("slug" = String, Path), ("entrant" = i32, Path)), request_body = NewRulings,
    responses((status = OK, body = Rulings, description = "The rulings as they are now saved"), Failures))]
pub fn rule_on(page: &Page) -> Result<Reply> {
    let id = EntrantId(page.parameter("entrant")?);
    if page.event_as(Role::Organiser)?.entrant(id).is_none() {
        return Err(Error::NotFound);
    }
    let sent: NewRulings = body(page)?;
    let edit = Edit::new(&sent.previous.checked()?, &sent.rulings.checked()?);
    let caller = confirming(page, sent.confirm);
    rulings::rule_on(&caller, page.slug(), id, &edit, &sent.reason)?;

    let event = events::view(&caller, page.slug())?.event;
    let entrant = event.entrant(id).ok_or(Error::NotFound)?;
    Reply::json(&Rulings::from(&entrant.rulings))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSettlement {
    #[schema(inline)]
    by: Method,
    /// All who are level, and nobody else. After a play-off, the winner comes first.
    entrants: Vec<i32>,
    /// Each one's place in the play-off, if some stay level.
    places: Option<Vec<u16>>,
    /// For the event's history.
    reason: String,
    /// Save it even if medals change hands.
    #[serde(default)]
    confirm: bool,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum Method {
    PlayOff,
    Lot,
    Sharing,
}

impl NewSettlement {
    fn settlement(&self) -> Result<Settlement> {
        let tied = self.entrants.iter().copied().map(EntrantId).collect_vec();
        match (self.by, &self.places) {
            (Method::Lot, None) => Ok(Settlement::Lot(tied)),
            (Method::Sharing, None) => Ok(Settlement::Shared(tied)),
            (Method::PlayOff, None) => {
                let order = tied.into_iter().zip(1..=u16::MAX);
                Ok(Settlement::PlayOff(order.collect()))
            }
            (Method::PlayOff, Some(places)) if places.len() == tied.len() => {
                let order = tied.into_iter().zip(places.iter().copied());
                Ok(Settlement::PlayOff(order.collect()))
            }
            (_, Some(_)) => Err(message!("api-play-off-places").into()),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct Place {
    rank: u32,
    entrant: i32,
}

/// Settle a shared place, or share it again
///
/// Needs an organiser's token. A lot drawn twice gives the same order.
#[utoipa::path(post, path = "/api/v1/events/{slug}/ties", security(("token" = [])),
    params(("slug" = String, Path)), request_body = NewSettlement,
    responses((status = OK, body = Vec<Place>, description = "Their places now, from the top"), Failures))]
pub fn settle_tie(page: &Page) -> Result<Reply> {
    page.event_as(Role::Organiser)?;
    let sent: NewSettlement = body(page)?;
    let caller = confirming(page, sent.confirm);
    rulings::settle_tie(&caller, page.slug(), &sent.settlement()?, &sent.reason)?;

    let event = events::view(&caller, page.slug())?.event;
    let mut places = Vec::new();
    for line in event.standings().lines {
        let EntrantId(entrant) = event.entrants()[line.player].id;
        if sent.entrants.contains(&entrant) {
            let rank = line.rank;
            places.push(Place { rank, entrant });
        }
    }
    Reply::json(&places)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSides {
    /// The entrant who really moved first.
    first: i32,
    second: i32,
    /// Save it even if a draft made by hand must go.
    #[serde(default)]
    confirm: bool,
}

/// Say who really moved first
///
/// The winner and the seeds stay with the people. If these two are not at the board, the answer is 409.
#[utoipa::path(put, path = "/api/v1/events/{slug}/rounds/{round}/boards/{board}/games/{game}/sides", security(("token" = [])),
    params(("slug" = String, Path), ("round" = u16, Path), ("board" = u32, Path), ("game" = u16, Path)), request_body = NewSides,
    responses((status = OK, body = GameState, description = "The game as it is now saved"), Failures))]
pub fn set_sides(page: &Page) -> Result<Reply> {
    let address = page.game_address()?;
    if page.event_as(Role::Helper)?.game(address).is_none() {
        return Err(Error::NotFound);
    }
    let sent: NewSides = body(page)?;
    let caller = confirming(page, sent.confirm);
    let the_wrong_way_round = [sent.second, sent.first].map(EntrantId);
    results::swap_sides(&caller, page.slug(), address, the_wrong_way_round)?;

    let event = events::view(&caller, page.slug())?.event;
    let (_, board, game) = event.game(address).ok_or(Error::NotFound)?;
    Reply::json(&GameState::new(board.seats_in(game), game))
}
