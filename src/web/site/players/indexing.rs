//! Keeps the pages of players under 18 out of search engines.

use actix_web::http::header::HeaderName;

use crate::web::http::reply::Reply;

impl Reply {
    /// A page also says so in its head, as an exported one has no headers.
    #[must_use]
    pub fn unindexed_if(self, is_minor: bool) -> Self {
        if is_minor {
            self.with_header(HeaderName::from_static("x-robots-tag"), "noindex")
        } else {
            self
        }
    }
}
