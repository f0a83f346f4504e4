//! What screens share.

pub mod chart;
pub mod i18n;
pub mod page;
pub mod paging;
pub mod qr;
pub mod roster;
pub mod step;
pub mod urls;
