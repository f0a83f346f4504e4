//! Runs mancala tournaments. `docs/architecture.md` is the map.

pub mod app;
pub mod cli;
pub mod domain;
pub mod formats;
pub mod store;
pub mod web;
