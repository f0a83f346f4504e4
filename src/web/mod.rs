//! Pages, the JSON API, translations and live updates. A module per feature holds its routes, forms and views.

mod api;
pub mod event;
mod http;
mod site;
pub mod view;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use crate::app::App;
use crate::app::storage::revisions::Watcher;

pub use http::options::Options;
pub use http::origin::Origin;
pub use view::page::Routes;

/// Serves until the process is told to stop, then finishes the requests in hand.
pub fn serve(
    app: Arc<App>,
    watcher: Watcher,
    listener: TcpListener,
    options: Options,
) -> io::Result<()> {
    http::server::serve(routes, app, watcher, listener, options)
}

/// Every route. They are tried in this order, so the busiest come first, and fixed paths before patterns.
pub fn routes() -> Routes {
    let features: &[fn(&mut Routes)] = &[
        event::desk::routes,
        event::rounds::routes,
        event::standings::routes,
        event::hall::routes,
        api::routes,
        site::games::routes,
        event::submissions::routes,
        site::home::routes,
        event::settings::routes,
        event::overview::routes,
        event::finish::routes,
        event::rulings::routes,
        event::entries::routes,
        event::pairing::routes,
        event::paper::routes,
        event::history::routes,
        event::downloads::routes,
        site::import::routes,
        site::ratings::routes,
        site::medals::routes,
        site::festivals::routes,
        site::players::routes,
        site::accounts::routes,
        http::assets::routes,
        http::live::routes,
    ];
    let mut routes = Routes::default();
    for add in features {
        add(&mut routes);
    }
    routes
}
