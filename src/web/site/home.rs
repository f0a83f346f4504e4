//! The home page and the list of events.

use askama::Template;

use crate::app::site::events::{self, Filter, Progress, Summary};
use crate::app::{Result, Window};
use crate::cells;
use crate::formats::table::Table;
use crate::web::http::reply::Reply;
use crate::web::view::page::{Page, Routes};
use crate::web::view::paging::Paged;
use crate::web::view::urls;

pub fn routes(routes: &mut Routes) {
    routes.get("/", home);
    routes.get("/events", all_events);
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    page: &'a Page,
    playing: Vec<Summary>,
    coming: Vec<Summary>,
    finished: Vec<Summary>,
}

fn home(page: &Page) -> Result<Reply> {
    let latest = |progress: Progress, count: i64| {
        events::list(
            &page.caller,
            Filter {
                progress: Some(progress),
                ..Filter::default()
            },
            Window::first(count),
        )
    };
    page.html(&Home {
        page,
        playing: latest(Progress::Playing, 12)?,
        coming: latest(Progress::Coming, 8)?,
        finished: latest(Progress::Finished, 6)?,
    })
}

#[derive(Template)]
#[template(path = "events.html")]
struct Events<'a> {
    page: &'a Page,
    list: Paged<Summary>,
}

fn all_events(page: &Page) -> Result<Reply> {
    let filter = Filter {
        search: page.query.raw("q").to_owned(),
        removed: page.query.flag("removed"),
        ..Filter::default()
    };
    if page.wants_file() {
        let mut table = Table::new([
            "slug", "name", "date", "game", "format", "entrants", "finished",
        ]);
        for event in events::list(&page.caller, filter, Window::first(i64::MAX))? {
            let games = page.games(&event.games);
            let format = event.format.to_string();
            table.push(cells![
                event.slug,
                event.name,
                event.date,
                games,
                format,
                event.entrants,
                event.finished
            ]);
        }
        return page.file("events", &table);
    }
    page.html(&Events {
        page,
        list: page.paged(50, |window| events::list(&page.caller, filter, window))?,
    })
}
