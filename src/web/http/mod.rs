//! The server, its routing and what every request passes through. It knows no screen.

pub mod assets;
mod body;
pub mod cache;
pub mod delivery;
pub mod device;
pub mod fields;
pub mod guard;
pub mod headers;
mod identity;
pub mod lanes;
mod language;
pub mod live;
pub mod options;
pub mod origin;
pub mod reply;
pub mod request;
pub mod routes;
pub mod server;
mod state;
