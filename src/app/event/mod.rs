//! What is done to one event.

pub mod entries;
pub mod history;
pub mod lifecycle;
pub mod records;
pub mod results;
pub mod rounds;
pub mod rulings;
pub mod submissions;
