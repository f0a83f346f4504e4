//! Pages, the JSON API, translations and live updates. A module per feature holds its routes, forms and views.

mod address;

mod assets;

mod cache;

mod entries;

mod event;

mod fields;

mod guard;

mod home;

pub mod i18n;

mod live;

mod page;

mod paging;

mod reply;

mod roster;

mod routes;

mod server;

mod settings;

pub use address::Origin;
pub use routes::Routes;
pub use server::{Options, serve};

/// Every route. They are tried in this order, so the busiest come first, and fixed paths before patterns.
pub fn routes() -> Routes {
    let features = [home::routes, settings::routes, event::routes, entries::routes, assets::routes, live::routes];
    let mut routes = Routes::default();
    features.iter().for_each(|add| add(&mut routes));
    routes
}
