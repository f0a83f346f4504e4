//! One function for each address. Handlers and templates spell no path themselves.
//!
//! Numbers and ids are taken as `impl Borrow`, as a template passes some by value and some by reference.

mod event;
mod site;
mod url;

pub use event::{EventUrls, GameUrls, event};
pub use site::*;
pub use url::Url;
