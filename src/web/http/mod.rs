//! The server, its routing and what every request passes through. It knows no screen.

pub mod address;
pub mod assets;
pub mod cache;
pub mod delivery;
pub mod device;
pub mod fields;
pub mod guard;
pub mod lanes;
pub mod live;
pub mod options;
pub mod reply;
pub mod routes;
pub mod server;
