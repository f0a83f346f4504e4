//! The real program on a real database, through its pages, its API and its commands.

#[path = "../support/client.rs"]
mod client;
#[path = "../support/random_event.rs"]
mod random_event;
#[path = "../support/site.rs"]
mod site;
#[path = "../support/spreadsheets.rs"]
mod spreadsheets;
#[path = "../support/waiting.rs"]
mod waiting;

mod access;
mod accounts;
mod api;
mod attendance;
mod clock;
mod commands;
// These connect from 127.0.0.2 and up, which macOS does not have.
#[cfg(not(target_os = "macos"))]
mod devices;
mod durability;
mod erasure;
mod faulty_site;
mod files;
mod hall;
mod honours;
mod http;
mod knock_outs;
mod lanes;
mod limits;
mod links;
mod merges;
mod minors;
mod model;
mod names;
mod one_file;
mod outages;
mod pages;
mod pairing;
mod players;
mod postgres;
mod proxies;
mod published_lists;
mod ratings;
mod records;
mod results;
mod rulings;
mod rulings_exchange;
mod settings;
mod stored;
mod submissions;
mod workbooks;
