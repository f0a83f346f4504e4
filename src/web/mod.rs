//! Pages, the JSON API, translations and live updates. A module per feature holds its routes, forms and views.

mod accounts;
mod address;
mod api;
mod assets;
mod cache;
mod chart;
mod delivery;
mod desk;
mod device;
mod downloads;
mod entries;
mod event;
mod festivals;
mod fields;
mod games;
mod guard;
mod hall;
mod history;
mod home;
pub mod i18n;
mod import;
mod lanes;
mod live;
mod medals;
mod options;
mod page;
mod paging;
mod pairing;
mod paper;
mod players;
pub mod publish;
mod qr;
mod ratings;
mod reply;
mod roster;
mod rounds;
mod routes;
mod server;
mod settings;
mod standings;
mod submissions;

pub use address::Origin;
pub use options::Options;
pub use routes::Routes;
pub use server::serve;

/// Every route. They are tried in this order, so the busiest come first, and fixed paths before patterns.
pub fn routes() -> Routes {
    let features = [
        desk::routes,
        rounds::routes,
        standings::routes,
        hall::routes,
        api::routes,
        games::routes,
        submissions::routes,
        home::routes,
        settings::routes,
        event::routes,
        entries::routes,
        pairing::routes,
        paper::routes,
        history::routes,
        downloads::routes,
        import::routes,
        ratings::routes,
        medals::routes,
        festivals::routes,
        players::routes,
        accounts::routes,
        assets::routes,
        live::routes,
    ];
    let mut routes = Routes::default();
    features.iter().for_each(|add| add(&mut routes));
    routes
}
