//! The HTTP server.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use actix_web::middleware::{Compress, from_fn};
use actix_web::{HttpServer, web};
use tokio::sync::watch;

use super::cache;
use super::delivery::{self, Outbox};
use super::guard;
use super::lanes::{self, Lanes};
use super::options::Options;
use super::origin::Origin;
use super::request::Presenter;
use super::routes::Routes;
use super::state::State;
use crate::app::App;
use crate::app::storage::revisions::Watcher;

/// Serves until the process is told to stop, then finishes the requests in hand.
pub fn serve<P: Presenter>(
    routes: fn() -> Routes<P>,
    app: Arc<App>,
    watcher: Watcher,
    listener: TcpListener,
    options: Options,
) -> io::Result<()> {
    // Every open page holds a connection, and the usual limit on open files is 256 or 1,024.
    if let Err(error) = rlimit::increase_nofile_limit(65_536) {
        tracing::warn!(%error, "cannot raise the limit on open connections");
    }
    let (stop, stopping) = watch::channel(false);
    let origin = Origin::new(listener.local_addr()?);
    let state = web::Data::new(State {
        app,
        watcher,
        origin,
        options,
        stopping,
    });
    let pages = web::Data::new(cache::Pages::default());
    let lanes = web::Data::new(Lanes::new()?);
    let outbox = web::Data::new(Outbox::default());
    let server = HttpServer::new(move || {
        actix_web::App::new()
            .app_data(state.clone())
            .app_data(pages.clone())
            .app_data(lanes.clone())
            .app_data(outbox.clone())
            .configure(|config| routes().install(config))
            .wrap(Compress::default())
            .wrap(from_fn(delivery::finish_in_turn::<P>))
            .wrap(from_fn(cache::serve_from_cache))
            .wrap(from_fn(delivery::send_in_pieces))
            .wrap(from_fn(guard::protect::<P>))
    });
    actix_web::rt::System::new().block_on(async {
        let signal = stop_signal()?;
        let stopped = async move {
            signal.await;
            tracing::info!("stopping");
            stop.send_replace(true);
        };
        server
            .worker_max_blocking_threads(lanes::BLOCKING_THREADS)
            .tcp_nodelay(true)
            .shutdown_signal(stopped)
            .shutdown_timeout(5)
            .listen(listener)?
            .run()
            .await
    })
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Closing a terminal hangs up. `nohup` takes all three streams off the terminal, and must go on ignoring that.
    let mut hangup = None;
    if io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal() {
        hangup = Some(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let mut interrupt = ctrl_c()?;
    let mut ctrl_break = ctrl_break()?;
    let mut window_closed = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = ctrl_break.recv() => {}
            _ = window_closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
