//! Rating lists, the comparison of systems, and what an event did to its entrants' ratings.

use std::collections::HashMap;

use askama::Template;
use chrono::NaiveDate;
use itertools::Itertools;
use strum::VariantArray;

use crate::app::site::archive;
use crate::app::site::editions::{self, Edition};
use crate::app::site::ratings::{self, Query, Reading, Source};
use crate::app::{Error, Result, today};
use crate::domain::archive::{Archive, List, Listed};
use crate::domain::country::Country;
use crate::domain::event::{Category, Digest, Event};
use crate::domain::id::{EditionId, PlayerId};
use crate::domain::outcome::{Fate, Side};
use crate::domain::rating::{self, EventChange, ListId, System};
use crate::formats::export;
use crate::formats::table::Table;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::roster::{Person, Roster};
use crate::web::view::urls::{self, Url};
use crate::{cells, message};

pub fn routes(routes: &mut Routes) {
    routes.get("/ratings", show).costly();
    routes.get("/ratings/systems", compare).costly();
    routes.post("/ratings/systems", choose_system);
    routes.post("/ratings/publish", publish);
    routes.post("/ratings/withdraw", withdraw);
    routes.post("/ratings/restore", restore);
    routes.get("/events/{slug}/ratings", of_event).costly();
}

fn edition_url(edition: &Edition) -> Url {
    let list = urls::rating_list(&edition.list);
    if edition.withdrawn {
        list.with("edition", edition.id)
    } else {
        list.with("date", edition.date).with("published", "on")
    }
}

/// Whether an event is finished and rated, but dated too late to count yet.
pub fn awaits_its_date(event: &Event) -> bool {
    event.is_finished() && event.settings().rated && event.settings().date > Some(today())
}

/// The list and the lines that the address asks for.
pub fn requested(page: &Page) -> Result<(ListId, Query)> {
    let source = match page.fields().optional("edition")? {
        Some(id) => Source::Edition(EditionId(id)),
        None if page.query.flag("published") => Source::Published,
        None => Source::Games,
    };
    let query = Query {
        date: page.query.optional("date")?,
        source,
        country: Country::parse(page.query.raw("country")),
        category: page.query.optional("category")?,
        only_active: page.query.flag("active"),
        search: page.query.raw("q").to_owned(),
    };
    Ok((
        page.fields().optional("list")?.unwrap_or(ListId::Overall),
        query,
    ))
}

#[derive(Template)]
#[template(path = "ratings/list.html")]
struct ListPage<'a> {
    page: &'a Page,
    id: ListId,
    archive: &'a Archive,
    system: System,
    date: NaiveDate,
    lines: Paged<Listed>,
    /// The one on view.
    edition: Option<Edition>,
    editions: Vec<Edition>,
}

impl ListPage<'_> {
    fn categories(&self) -> Vec<(String, String)> {
        self.page.choices(
            "category",
            &[Category::Junior, Category::Women, Category::Senior],
        )
    }

    fn shows(&self, edition: &Edition) -> bool {
        self.edition.as_ref() == Some(edition)
    }

    fn label(&self, edition: &Edition) -> String {
        let date = self.page.date(&edition.date);
        if edition.withdrawn {
            self.page
                .say(message!("ratings-withdrawn-edition", date = date))
        } else {
            date
        }
    }

    /// What was typed, if it was refused.
    fn date_to_publish(&self) -> String {
        let typed = self.page.form.text("date");
        typed.unwrap_or_else(|| self.date.min(self.archive.today).to_string())
    }

    fn is_filtered(&self) -> bool {
        ["date", "country", "category", "active"]
            .iter()
            .any(|name| self.page.query.flag(name))
    }
}

fn show(page: &Page) -> Result<Reply> {
    let (id, query) = requested(page)?;
    let Reading {
        archive,
        system,
        date,
        edition,
        lines,
    } = ratings::read(&page.caller, &id, &query)?;
    if page.wants_file() {
        return page.file("ratings", &export::ratings(&lines, &archive));
    }
    let editions = editions::of_list(&page.caller, &id)?;
    page.html(&ListPage {
        page,
        id,
        archive: &archive,
        system,
        date,
        lines: page.page_of(100, lines)?,
        edition,
        editions,
    })
}

#[derive(Template)]
#[template(path = "ratings/systems.html")]
struct Systems<'a> {
    page: &'a Page,
    list: &'a List,
}

impl Systems<'_> {
    fn score(&self, system: &System) -> Option<(rating::Evaluation, bool)> {
        let all = self.list.comparison();
        let (_, own) = all.iter().find(|(other, _)| other == system)?;
        Some((
            *own,
            all.iter().all(|(_, other)| own.log_loss <= other.log_loss),
        ))
    }
}

fn compare(page: &Page) -> Result<Reply> {
    let archive = archive::view(&page.caller)?;
    let (id, _) = requested(page)?;
    let list = archive.list(&id).ok_or(Error::NotFound)?;
    if page.wants_file() {
        let mut table = Table::new(["system", "games", "log_loss", "accuracy"]);
        for (system, score) in list.comparison() {
            table.push(cells![
                system.to_string(),
                score.games,
                score.log_loss,
                score.accuracy
            ]);
        }
        return page.file("systems", &table);
    }
    page.html(&Systems { page, list })
}

fn choose_system(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let (list, _) = requested(page)?;
    let choose = || ratings::choose_system(&page.caller, &list, page.form.required("system")?);
    page.answer(
        choose(),
        Reply::redirect(urls::rating_list(&list).done("saved")),
        compare,
    )
}

fn publish(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let (list, _) = requested(page)?;
    let publish = || editions::publish(&page.caller, &list, page.form.required("date")?);
    page.answer(
        publish(),
        Reply::redirect(urls::rating_list(&list).done("list-published")),
        show,
    )
}

fn withdraw(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let (list, _) = requested(page)?;
    let edition = EditionId(page.form.required("edition")?);
    page.answer(
        editions::withdraw(&page.caller, edition, page.form.raw("reason")),
        Reply::redirect(urls::rating_list(&list).done("list-withdrawn")),
        show,
    )
}

fn restore(page: &Page) -> Result<Reply> {
    page.caller.actor.require_administrator()?;
    let (list, _) = requested(page)?;
    let edition = EditionId(page.form.required("edition")?);
    page.answer(
        editions::restore(&page.caller, edition),
        Reply::redirect(urls::rating_list(&list).done("list-published")),
        show,
    )
}

#[derive(Template)]
#[template(path = "ratings/event.html")]
struct OfEvent<'a> {
    page: &'a Page,
    event: &'a Event,
    /// The lists that the event counts for.
    lists: Vec<ListId>,
    id: ListId,
    rows: Vec<RatingChange<'a>>,
    /// The day of its last rated game, if that is still to come.
    counts_from: Option<NaiveDate>,
}

struct RatingChange<'a> {
    person: &'a Person<'a>,
    games: usize,
    performance: Option<i64>,
    change: EventChange,
}

fn of_event(page: &Page) -> Result<Reply> {
    let event = &*page.event()?;
    let archive = archive::view(&page.caller)?;
    let roster = Roster::new(event);
    let digest = archive.event(event.id());
    let id = page
        .query
        .optional("list")?
        .unwrap_or_else(|| ListId::for_event(&event.settings().games));
    let histories = archive.list(&id).map(List::histories);
    let change = |person: &Person<'_>| {
        Some((
            person.entrant.player,
            histories?
                .get(&person.entrant.player)?
                .in_event(event.id())?,
        ))
    };
    let changes: HashMap<_, _> = roster.people.iter().filter_map(change).collect();
    let faced = digest
        .map(|digest| opposition(digest, &id, archive.today, &changes))
        .unwrap_or_default();
    let moved = roster.people.iter().filter_map(|person| {
        let change = *changes.get(&person.entrant.player)?;
        let games = faced.get(&person.entrant.player)?;
        Some(RatingChange {
            person,
            games: games.len(),
            performance: rating::performance_rating(games),
            change,
        })
    });
    let mut rows = moved
        .sorted_by(|one, other| other.change.after.total_cmp(&one.change.after))
        .collect_vec();
    page.arrange(&mut rows, |row| row.person);
    if page.wants_file() {
        let mut table = Table::new(["name", "games", "performance", "before", "change", "after"]);
        for RatingChange {
            person,
            games,
            performance,
            change,
        } in &rows
        {
            table.push(cells![
                &person.entrant.name,
                *games,
                *performance,
                change.before.round(),
                change.change.round(),
                change.after.round()
            ]);
        }
        return page.file("ratings", &table);
    }
    let lists = digest
        .iter()
        .flat_map(|digest| digest.lists())
        .chain([ListId::Overall])
        .unique()
        .collect();
    let games = digest.iter().flat_map(|digest| digest.rated_games(&id));
    let last_day = games.map(|game| game.date).max();
    page.html(&OfEvent {
        page,
        event,
        lists,
        id,
        rows,
        counts_from: last_day.filter(|day| *day > archive.today),
    })
}

/// Each player's games so far, as the opponent's rating before the event and the result.
fn opposition(
    event: &Digest,
    list: &ListId,
    today: NaiveDate,
    changes: &HashMap<PlayerId, EventChange>,
) -> HashMap<PlayerId, Vec<(i64, Fate)>> {
    let mut faced: HashMap<PlayerId, Vec<_>> = HashMap::new();
    for game in event.rated_games(list).filter(|game| game.date <= today) {
        for side in Side::BOTH {
            if let Some(opponent) = changes.get(&game.players[side.other().index()]) {
                let games = faced.entry(game.players[side.index()]).or_default();
                games.push((opponent.before.round() as i64, game.outcome.fate_of(side)));
            }
        }
    }
    faced
}

/// With its sign, and never as `-0`.
pub fn signed(change: &f64) -> String {
    match change.round() as i64 {
        0 => "0".to_owned(),
        points => format!("{points:+}").replace('-', "−"),
    }
}
