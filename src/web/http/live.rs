//! Server-sent events. A stream carries nothing but a revision: a page that sees a new one fetches itself again.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::{Method, StatusCode, header};
use actix_web::web::{self, Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::identity::identify;
use super::lanes::{Cost, Lanes};
use super::request::{Presenter, Request};
use super::routes::Routes;
use super::state::State;
use crate::app::Result;
use crate::app::site::events;

/// Often enough for a proxy to keep the connection, and for a dead one to be noticed.
const HEARTBEAT: Duration = Duration::from_secs(20);

/// Results come in bursts. Phones hear of a burst once, rather than of each result.
const QUIET: Duration = Duration::from_millis(250);

pub fn routes<P: Presenter>(routes: &mut Routes<P>) {
    routes.native(Method::GET, "/live", web::to(open::<P>));
    routes.native(Method::GET, "/events/{slug}/live", web::to(open::<P>));
    routes.native(Method::GET, "/health", web::to(health));
}

async fn health(state: Data<State>) -> HttpResponse {
    let status = if state.watcher.catch_up().await {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    HttpResponse::build(status)
        .content_type("text/plain")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .body(status.to_string())
}

async fn open<P: Presenter>(
    http: HttpRequest,
    state: Data<State>,
    lanes: Data<Lanes>,
) -> HttpResponse {
    let mut request = Request::new(&http, &state);
    let slug = match permitted_slug::<P>(&mut request, &lanes).await {
        Ok(slug) => slug,
        Err(error) => return P::from(request).error_reply(error).into_response(true),
    };
    let listener = Listener {
        slug,
        sent: None,
        changes: state.watcher.changes(),
        stopping: state.stopping.clone(),
        state,
    };
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .insert_header(header::ContentEncoding::Identity)
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(stream::unfold(listener, Listener::next))
}

async fn permitted_slug<P: Presenter>(
    request: &mut Request,
    lanes: &Lanes,
) -> Result<Option<String>> {
    if request.slug().is_empty() {
        return Ok(None);
    }
    identify(request).await?;
    let slug_of = |request: &P| {
        let event = events::view(&request.caller, request.slug())?.event;
        Ok(event.slug().to_owned())
    };
    let (slug, _) = lanes.run(request, 0, Cost::Light, slug_of).await?;
    Ok(Some(slug))
}

struct Listener {
    state: Data<State>,
    slug: Option<String>,
    sent: Option<(i64, Instant)>,
    changes: watch::Receiver<()>,
    stopping: watch::Receiver<bool>,
}

impl Listener {
    async fn next(mut self) -> Option<(Result<Bytes, Infallible>, Self)> {
        if let Some((sent, at)) = self.sent {
            sleep_until(at + QUIET).await;
            while self.revision() == sent && Instant::now() < at + HEARTBEAT {
                tokio::select! {
                    changed = self.changes.changed() => changed.ok()?,
                    _ = self.stopping.wait_for(|stopping| *stopping) => return None,
                    () = sleep_until(at + HEARTBEAT) => {}
                }
            }
        }
        let revision = self.revision();
        self.sent = Some((revision, Instant::now()));
        // The id is the server's time, by which a page corrects its own clock.
        let event = format!(
            "retry: 1000\nid: {}\ndata: {revision}\n\n",
            chrono::Utc::now().timestamp_millis()
        );
        Some((Ok(event.into()), self))
    }

    fn revision(&self) -> i64 {
        self.state.watcher.revision(self.slug.as_deref())
    }
}
