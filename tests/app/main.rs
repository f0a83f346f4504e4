//! The real program on a real database, through its pages, its API and its commands.

#[path = "../support/client.rs"]
mod client;
#[path = "../support/random_event.rs"]
mod random_event;
#[path = "../support/site.rs"]
mod site;
#[path = "../support/waiting.rs"]
mod waiting;

mod access;
mod accounts;
mod api;
mod commands;
mod durability;
mod erasure;
mod files;
mod hall;
mod honours;
mod one_file;
mod outages;
mod pages;
mod pairing;
mod players;
mod postgres;
mod records;
mod results;
mod stored;
mod submissions;
