//! The cookie that keeps a browser signed in.

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};

use crate::app::access::device::Channel;
use crate::app::access::sign_in::Pass;
use crate::web::http::headers::SIGN_IN_COOKIE;
use crate::web::http::reply::Reply;
use crate::web::view::page::Page;

impl Page {
    pub(super) fn signed_in(&self, reply: Reply, pass: &Pass) -> Reply {
        let lasts = Duration::seconds(pass.lasts.num_seconds());
        reply.with_cookie(&self.cookie(&pass.secret, lasts))
    }

    pub(super) fn signed_out(&self, reply: Reply) -> Reply {
        reply.with_cookie(&self.cookie("", Duration::ZERO))
    }

    fn cookie<'a>(&self, secret: &'a str, lasts: Duration) -> Cookie<'a> {
        // Not always `Secure`: on a hall's plain HTTP a browser would drop it.
        let origin = self.header("origin").unwrap_or_default();
        let is_https = self.device.channel == Channel::Tls || origin.starts_with("https://");
        Cookie::build(SIGN_IN_COOKIE, secret)
            .path("/")
            .http_only(true)
            .secure(is_https)
            .same_site(SameSite::Lax)
            .max_age(lasts)
            .finish()
    }
}
