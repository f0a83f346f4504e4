//! What Elo and Glicko-2 share: a month's games are all rated from the ratings with which the month opened.

use super::evaluate::Forecaster;
use super::history::Recorder;
use super::timeline::{Fixture, Month, Timeline, by_player};
use super::{Estimate, Start};
use crate::domain::outcome::Fate;

/// One player's rating in a system that works period by period.
pub(super) trait Periodic: Copy {
    fn new(start: Option<Start>) -> Self;

    fn after_idling(self, months: i32) -> Self;

    fn after_playing(self, games: &[(Self, Fate)]) -> Self;

    fn expected_score(self, opponent: Self) -> f64;

    fn estimate(self) -> Estimate;
}

pub(super) fn rate<R: Periodic>(
    timeline: &Timeline,
    recorder: &mut Recorder,
    progress: &mut dyn FnMut(f64),
) {
    let mut pool = Pool::<R>::new(timeline);
    for month in timeline.months() {
        progress(timeline.share_before(&month));
        pool.play(&month, Some(recorder));
    }
}

/// Everybody's rating, with the first month that it does not yet account for.
pub(super) struct Pool<R>(Vec<(R, Option<i32>)>);

impl<R: Periodic> Pool<R> {
    pub fn new(timeline: &Timeline) -> Self {
        Self(
            timeline
                .starts
                .iter()
                .map(|&start| (R::new(start), None))
                .collect(),
        )
    }

    fn opening(&self, player: usize, month: i32) -> R {
        match self.0[player] {
            (rating, Some(since)) if since < month => rating.after_idling(month - since),
            (rating, _) => rating,
        }
    }

    fn play(&mut self, month: &Month<'_>, mut recorder: Option<&mut Recorder>) {
        let seats = month.seats();
        for (player, _) in by_player(&seats) {
            self.0[player] = (self.opening(player, month.number), Some(month.number));
        }
        let mut closing = Vec::new();
        let mut games = Vec::new();
        for (player, seats) in by_player(&seats) {
            let opening = self.0[player].0;
            let mut latest = None;
            games.clear();
            for (day, seats) in month.sittings(seats) {
                games.extend(seats.iter().map(|seat| {
                    let game = &month.games[seat.game()];
                    (
                        self.0[game.players()[seat.side.other().index()]].0,
                        game.outcome.fate_of(seat.side),
                    )
                }));
                if let Some(recorder) = recorder.as_deref_mut() {
                    let so_far = *latest.insert(opening.after_playing(&games));
                    recorder.record(
                        player,
                        day,
                        seats.len(),
                        opening.estimate().rating,
                        so_far.estimate(),
                    );
                }
            }
            closing.push((
                player,
                latest.unwrap_or_else(|| opening.after_playing(&games)),
            ));
        }
        for (player, rating) in closing {
            self.0[player] = (rating, Some(month.number + 1));
        }
    }
}

impl<R: Periodic> Forecaster for Pool<R> {
    fn learn(&mut self, month: &Month<'_>) {
        self.play(month, None);
    }

    fn predict(&self, game: &Fixture, month: i32) -> f64 {
        let [first, second] = game.players().map(|player| self.opening(player, month));
        first.expected_score(second)
    }
}
