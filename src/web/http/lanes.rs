//! Bounds what visitors can make the server do, so that the desk always finds a thread, a connection and memory.
//!
//! A lane runs a few requests at a time and lets a limited number wait, without a thread. The rest get a 503.
//! Every visitor's request takes some lane, so a costly route that nobody declared can slow visitors, but not the desk.

use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use actix_web::web;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::{sleep, timeout};

use super::request::{Presenter, Request};
use crate::app::{Actor, Error, Result};

/// Each worker's, for the staff and for compressing answers. The lanes have threads of their own.
pub const BLOCKING_THREADS: usize = 24;

/// Longer than the archive of a million games takes to build.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Otherwise clients that ask again at once keep every core busy with refusals.
const PAUSE_BEFORE_REFUSING: Duration = Duration::from_millis(250);

/// A waiting request holds what it sent in memory, and takes one more place for each this many bytes.
const BYTES_A_PLACE: usize = 128 << 10;
/// As much as a visitor can send. What staff send beyond it must not make a request too large for an empty lane.
const MOST_PLACES_FOR_BYTES: usize = 8;

/// What a route's work costs. A page's table as a file (`?format=`) is costly whatever its route says.
pub enum Cost<P> {
    Light,
    /// It searches, writes a file, or may wait for the archive.
    Costly,
    /// The question itself must be light.
    CostlyIf(fn(&P) -> Result<bool>),
}

// Deriving these would ask them of `P` too.
impl<P> Copy for Cost<P> {}

impl<P> Clone for Cost<P> {
    fn clone(&self) -> Self {
        *self
    }
}

pub struct Lanes {
    /// Visitors' costly work.
    costly: Lane,
    /// The staff's, apart, so that visitors cannot keep them from their downloads.
    staff_costly: Lane,
    /// Visitors' pages that are not in the cache.
    pages: Lane,
    /// Signing in and sending a slip. Apart from the pages, as a write may wait for a locked database.
    forms: Lane,
}

struct Lane {
    /// For those running and those waiting.
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
    /// The allocator keeps memory for each thread that has needed much, so the same few do all of a lane's work.
    threads: ThreadPool,
}

/// The right to run. The next in the lane starts when it is dropped.
pub struct Turn {
    _place: OwnedSemaphorePermit,
    _turn: OwnedSemaphorePermit,
}

impl Lanes {
    pub fn new() -> io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Self {
            // It never has every core, so that the desk finds one free.
            costly: Lane::new((cores / 2).clamp(1, 4), 48)?,
            staff_costly: Lane::new(2, 48)?,
            // A whole hall may ask at the same moment.
            pages: Lane::new(cores.clamp(2, 6), 10_000)?,
            forms: Lane::new(2, 256)?,
        })
    }

    /// Runs the work of a request that sent so many bytes. Gives its turn back too, if it needed one.
    pub async fn run<P: Presenter, T: Send + 'static>(
        &self,
        request: &Request,
        bytes_sent: usize,
        cost: Cost<P>,
        work: fn(&P) -> Result<T>,
    ) -> Result<(T, Option<Turn>)> {
        let is_visitor = matches!(request.caller.actor, Actor::Visitor);
        let (light_lane, costly_lane) = match (is_visitor, request.is_answer()) {
            (true, false) => (Some(&self.pages), &self.costly),
            (true, true) => (Some(&self.forms), &self.costly),
            (false, _) => (None, &self.staff_costly),
        };
        let is_costly = match cost {
            _ if request.wants_file() => true,
            Cost::Light => false,
            Cost::Costly => true,
            Cost::CostlyIf(is_costly) => {
                run_in(light_lane, request, bytes_sent, is_costly).await?.0
            }
        };
        let lane = if is_costly {
            Some(costly_lane)
        } else {
            light_lane
        };
        run_in(lane, request, bytes_sent, work).await
    }
}

async fn run_in<P: Presenter, T: Send + 'static>(
    lane: Option<&Lane>,
    request: &Request,
    bytes_sent: usize,
    work: fn(&P) -> Result<T>,
) -> Result<(T, Option<Turn>)> {
    let request = request.clone();
    let Some(lane) = lane else {
        return Ok((blocking(move || work(&P::from(request))).await??, None));
    };
    let turn = lane.wait_for_turn(bytes_sent).await?;
    let (outcome, turn) = lane.spend(turn, move || work(&P::from(request))).await?;
    Ok((outcome?, Some(turn)))
}

/// Runs work on a thread that may block, outside any lane.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    web::block(work)
        .await
        .map_err(|error| Error::Fault(error.to_string()))
}

impl Lane {
    fn new(at_once: usize, places: usize) -> io::Result<Self> {
        // A panic drops the sender of its answer, which is how the request learns of it.
        let threads = ThreadPoolBuilder::new()
            .num_threads(at_once)
            .panic_handler(drop)
            .build();
        Ok(Self {
            places: Arc::new(Semaphore::new(places)),
            turns: Arc::new(Semaphore::new(at_once)),
            threads: threads.map_err(io::Error::other)?,
        })
    }

    async fn wait_for_turn(&self, bytes_sent: usize) -> Result<Turn> {
        let places = 1 + (bytes_sent / BYTES_A_PLACE).min(MOST_PLACES_FOR_BYTES);
        let Ok(place) = Arc::clone(&self.places).try_acquire_many_owned(places as u32) else {
            sleep(PAUSE_BEFORE_REFUSING).await;
            return Err(Error::Busy);
        };
        let Ok(Ok(turn)) = timeout(LONGEST_WAIT, Arc::clone(&self.turns).acquire_owned()).await
        else {
            return Err(Error::Busy);
        };
        Ok(Turn {
            _place: place,
            _turn: turn,
        })
    }

    /// The thread owns the turn while it works: a client that hangs up drops this future, but cannot stop the thread.
    async fn spend<T: Send + 'static>(
        &self,
        turn: Turn,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(T, Turn)> {
        let (sender, answer) = oneshot::channel();
        self.threads
            .spawn(move || drop(sender.send((work(), turn))));
        answer
            .await
            .map_err(|error| Error::Fault(error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[actix_web::test]
    async fn an_abandoned_request_keeps_its_place_until_its_work_ends() {
        let lane = Lane::new(1, 1).unwrap();
        let (finish, finished) = mpsc::channel::<()>();
        let turn = lane.wait_for_turn(0).await.unwrap();
        let abandoned = lane.spend(turn, move || finished.recv()).now_or_never();
        assert!(abandoned.is_none());
        assert!(matches!(lane.wait_for_turn(0).await, Err(Error::Busy)));

        finish.send(()).unwrap();
        drop(lane.places.acquire().await.unwrap());
        assert!(lane.wait_for_turn(0).await.is_ok());
    }

    #[actix_web::test]
    async fn a_large_request_takes_more_places() {
        let lane = Lane::new(10, 10).unwrap();
        let _huge = lane.wait_for_turn(50 << 20).await.unwrap();
        let large = lane.wait_for_turn(BYTES_A_PLACE).await;
        assert!(matches!(large, Err(Error::Busy)));
        assert!(lane.wait_for_turn(100).await.is_ok());
    }
}
