//! What Elo and Glicko-2 share: a month's games are all rated from the ratings with which the month opened.

use super::estimate::Estimate;
use super::forecaster::Forecaster;
use super::history::Recorder;
use super::input::Start;
use super::timeline::{Fixture, Month, Seat, Timeline, by_player};
use crate::domain::outcome::Fate;

/// One player's rating in a system that works period by period.
pub(super) trait Periodic: Copy {
    fn new(start: Option<Start>) -> Self;

    fn after_idling(self, months: i32) -> Self;

    fn after_playing(self, games: &[RatedGame<Self>]) -> Self;

    fn expected_score(self, opponent: Self) -> f64;

    fn estimate(self) -> Estimate;
}

/// A game as one of its players had it.
pub(super) struct RatedGame<R> {
    /// As the month opened.
    pub opponent: R,
    pub fate: Fate,
    pub as_junior: bool,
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

/// Everybody's rating, by their number in the timeline.
pub(super) struct Pool<R>(Vec<Member<R>>);

#[derive(Clone, Copy)]
struct Member<R> {
    rating: R,
    /// The first month that the rating does not account for. `None` before the first game.
    idle_since: Option<i32>,
}

impl<R: Periodic> Pool<R> {
    pub fn new(timeline: &Timeline) -> Self {
        let member = |&start| Member {
            rating: R::new(start),
            idle_since: None,
        };
        Self(timeline.starts.iter().map(member).collect())
    }

    fn opening(&self, player: usize, month: i32) -> R {
        let Member { rating, idle_since } = self.0[player];
        match idle_since {
            Some(since) if since < month => rating.after_idling(month - since),
            _ => rating,
        }
    }

    fn play(&mut self, month: &Month<'_>, mut recorder: Option<&mut Recorder>) {
        let seats = month.seats();
        for (player, _) in by_player(&seats) {
            self.0[player].rating = self.opening(player, month.number);
        }
        let mut closing = Vec::new();
        let mut games = Vec::new();
        for (player, seats) in by_player(&seats) {
            let opening = self.0[player].rating;
            let mut rating = opening;
            games.clear();
            if let Some(recorder) = recorder.as_deref_mut() {
                let before = opening.estimate().rating;
                for (day, seats) in month.sittings(seats) {
                    games.extend(seats.iter().map(|&seat| self.game_at(month, seat)));
                    rating = opening.after_playing(&games);
                    recorder.record(player, day, seats.len(), before, rating.estimate());
                }
            } else {
                games.extend(seats.iter().map(|&seat| self.game_at(month, seat)));
                rating = opening.after_playing(&games);
            }
            closing.push((player, rating));
        }
        for (player, rating) in closing {
            self.0[player] = Member {
                rating,
                idle_since: Some(month.number + 1),
            };
        }
    }

    fn game_at(&self, month: &Month<'_>, seat: Seat) -> RatedGame<R> {
        let game = &month.games[seat.game()];
        RatedGame {
            opponent: self.0[game.player_on(seat.side.other())].rating,
            fate: game.outcome.fate_of(seat.side),
            as_junior: game.has_junior_on(seat.side),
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
