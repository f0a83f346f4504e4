//! One event's screens.

pub mod desk;
pub mod downloads;
pub mod entries;
pub mod finish;
pub mod hall;
pub mod history;
pub mod overview;
pub mod pairing;
pub mod paper;
pub mod publish;
pub mod rounds;
pub mod rulings;
pub mod settings;
pub mod standings;
pub mod submissions;
