//! The rules of games and tournaments. Nothing here knows of the web, the database, files or the clock.

pub mod archive;
pub mod country;
pub mod date;
pub mod edit;
pub mod event;
pub mod festival;
pub mod id;
pub mod medals;
pub mod message;
pub mod minor;
pub mod name;
pub mod outcome;
pub mod pairing;
pub mod player;
pub mod points;
pub mod rating;
pub mod record;
pub mod redaction;
pub mod role;
pub mod rules;
pub mod setting;
pub mod sheet;
pub mod standings;
