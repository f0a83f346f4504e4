//! The screens that are not about one event.

pub mod accounts;
pub mod festivals;
pub mod games;
pub mod home;
pub mod import;
pub mod medals;
pub mod players;
pub mod ratings;
