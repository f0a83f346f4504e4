//! The register of players, and a player's page.

mod edit;
mod indexing;
mod progress;

use crate::app::site::events::Summary;
use crate::app::site::{archive, merges, minors, players};
use crate::app::{Result, Window};
use crate::cells;
use crate::domain::archive::{Archive, Career, Encounter, Honour, List, Tally};
use crate::domain::country::Country;
use crate::domain::event::Digest;
use crate::domain::id::PlayerId;
use crate::domain::medals::{Count, Title};
use crate::domain::outcome::{Fate, Side};
use crate::domain::player::Player;
use crate::domain::rating::{EventChange, History, ListId, Status};
use crate::formats::table::Table;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::urls;
use actix_web::http::StatusCode;
use askama::Template;
use itertools::Itertools;
use progress::Progress;

const EVENTS_SHOWN: usize = 100;
const OPPONENTS_SHOWN: usize = 20;

pub fn routes(routes: &mut Routes) {
    routes.get("/players", register);
    routes.get("/players/{player}", show);
    edit::routes(routes);
}

#[derive(Template)]
#[template(path = "players/register.html")]
struct Register<'a> {
    page: &'a Page,
    list: Paged<Player>,
}

fn register(page: &Page) -> Result<Reply> {
    let search = |window: Window| players::search(&page.caller, page.query.raw("q"), window);
    if page.wants_file() {
        let mut table = Table::new(["id", "name", "country", "club"]);
        for Player { id, details } in search(Window::first(i64::MAX))? {
            table.push(cells![
                id.0,
                &details.name,
                details.country.as_ref().map(Country::typed),
                details.club.as_ref()
            ]);
        }
        return page.file("players", &table);
    }
    page.html(&Register {
        page,
        list: page.paged(100, search)?,
    })
}

#[derive(Template)]
#[template(path = "players/player.html")]
struct PlayerPage<'a> {
    page: &'a Page,
    player: Player,
    is_minor: bool,
    archive: &'a Archive,
    career: &'a Career<'a>,
    /// Each list that the player is in.
    ratings: Vec<(&'a List, Status)>,
    /// The one that is charted.
    charted: Option<(&'a ListId, &'a History)>,
    titles: Vec<(&'a str, Title)>,
    playing: Vec<Summary>,
    games: Paged<Encounter<'a>>,
}

impl PlayerPage<'_> {
    fn medals(&self) -> Count {
        self.career
            .places
            .iter()
            .filter_map(|(_, place)| place.medal())
            .collect()
    }

    fn progress(&self) -> Option<Progress> {
        Progress::new(self.charted?.1)
    }

    fn change_in(&self, event: &Digest) -> Option<EventChange> {
        self.charted?.1.in_event(event.id)
    }

    fn tallies(&self) -> [(&'static str, Tally); 3] {
        [
            ("column-games", None),
            ("column-first", Some(Side::First)),
            ("column-second", Some(Side::Second)),
        ]
        .map(|(label, side)| (label, self.career.tally(side)))
    }
}

/// Sends a request for a record that was merged away on to the same address of the one that stayed.
pub fn redirect_if_merged(page: &Page, id: PlayerId) -> Result<Option<Reply>> {
    let Some(kept) = merges::successor(&page.caller, id)? else {
        return Ok(None);
    };
    let root = if page.is_api() { "/api/v1" } else { "" };
    let profile = urls::player(kept).profile().with_all(&page.query);
    let address = format!("{root}{profile}");
    Ok(Some(
        Reply::redirect(address).with_status(StatusCode::MOVED_PERMANENTLY),
    ))
}

fn show(page: &Page) -> Result<Reply> {
    let id = PlayerId(page.parameter("player")?);
    if let Some(redirect) = redirect_if_merged(page, id)? {
        return Ok(redirect);
    }
    let player = players::view(&page.caller, id)?;
    let is_minor = minors::includes(&page.caller, player.id)?;
    Ok(career_page(page, player, is_minor)?.unindexed_if(is_minor))
}

fn career_page(page: &Page, player: Player, is_minor: bool) -> Result<Reply> {
    let archive = &*archive::view(&page.caller)?;
    let profile = archive.profile(player.id);
    let career = &profile
        .map(|profile| archive.career(profile))
        .unwrap_or_default();
    if page.wants_file() {
        return page.file(
            &format!("player-{}", player.id),
            &games_table(page, career, archive),
        );
    }
    let histories = archive
        .lists()
        .filter_map(|list| Some((list, list.histories().get(&player.id)?)))
        .collect_vec();
    let wanted: Option<ListId> = page.query.optional("list")?;
    let charted = histories
        .iter()
        .find(|(list, _)| Some(&list.id) == wanted.as_ref())
        .or(histories.first());

    page.html(&PlayerPage {
        page,
        archive,
        career,
        ratings: histories
            .iter()
            .filter_map(|(list, history)| Some((*list, history.on(archive.today)?)))
            .collect(),
        charted: charted.map(|(list, history)| (&list.id, *history)),
        titles: profile
            .map(|profile| archive.titles(profile))
            .unwrap_or_default(),
        playing: players::events(&page.caller, player.id)?
            .into_iter()
            .filter(|event| !event.finished || !event.public)
            .take(EVENTS_SHOWN)
            .collect(),
        games: page.page_of(30, career.games.clone())?,
        player,
        is_minor,
    })
}

fn points(fate: &Fate) -> crate::domain::points::Points {
    crate::domain::points::Scoring::default().played(*fate)
}

fn games_table(page: &Page, career: &Career<'_>, archive: &Archive) -> Table {
    let mut table = Table::new([
        "date", "event", "round", "game", "opponent", "side", "score",
    ]);
    for Encounter {
        event,
        played,
        opponent,
        side,
        fate,
    } in &career.games
    {
        table.push(cells![
            event.date,
            &event.name,
            Some(played.address.round).filter(|round| *round > 0),
            event.game_of(played).map(|game| page.say(game.title())),
            archive.profile(*opponent).map(|profile| &profile.name),
            side.map(|side| side.to_string()),
            points(fate),
        ]);
    }
    table
}
