//! Ratings from dated games, by one of three systems. A period is a calendar month.
//!
//! Everything is computed from all the games at once, in an order of our own, so neither the order in which results
//! were typed nor a later correction leaves a trace.

mod elo;
mod estimate;
mod evaluate;
#[cfg(test)]
mod examples;
mod forecaster;
mod glicko;
mod history;
mod input;
mod list_id;
mod periodic;
mod system;
mod timeline;
mod whole_history;

use std::collections::BTreeMap;

pub use elo::is_junior_by_age;
pub use estimate::FIRST_RATING;
pub use evaluate::{Contender, Evaluation, evaluate};
pub use history::{Entry, EventChange, History, INACTIVE_AFTER_MONTHS, PROVISIONAL_GAMES, Status};
pub use input::{Background, Game, Start};
pub use list_id::ListId;
pub use system::System;

use self::history::Recorder;
use self::timeline::Timeline;
use super::id::PlayerId;
pub use super::standings::performance_rating;

/// The history of everybody who has a game or a starting rating. `progress` is told the share done, from 0 to 1.
pub fn rate(
    system: System,
    games: &[Game],
    background: &Background,
    progress: &mut dyn FnMut(f64),
) -> BTreeMap<PlayerId, History> {
    let timeline = Timeline::in_fixed_order(games, background);
    let mut recorder = Recorder::new(&timeline);
    match system {
        System::Elo => periodic::rate::<elo::Elo>(&timeline, &mut recorder, progress),
        System::Glicko2 => periodic::rate::<glicko::Glicko>(&timeline, &mut recorder, progress),
        System::WholeHistory => whole_history::rate(&timeline, &mut recorder, progress),
    }
    progress(1.0);
    timeline
        .players
        .iter()
        .copied()
        .zip(recorder.finish())
        .collect()
}
