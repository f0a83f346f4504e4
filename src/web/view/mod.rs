//! What screens share.

pub mod chart;
mod confirmation;
mod download;
pub mod edits;
pub mod failure;
pub mod i18n;
mod links;
pub mod page;
pub mod paging;
pub mod qr;
pub mod roster;
pub mod step;
pub mod urls;
pub mod verdict;
pub mod words;
