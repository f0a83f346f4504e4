//! Pages, the JSON API, translations and live updates. A module per feature holds its routes, forms and views.

mod api;
pub mod event;
mod http;
mod site;
pub mod view;

pub use http::address::Origin;
pub use http::options::Options;
pub use http::routes::Routes;
pub use http::server::serve;

/// Every route. They are tried in this order, so the busiest come first, and fixed paths before patterns.
pub fn routes() -> Routes {
    let features = [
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
    features.iter().for_each(|add| add(&mut routes));
    routes
}
