//! Playing a record through, to its end or to any moment of it.

use super::Record;
use super::written::{Objection, Style, Written};
use crate::domain::message::Message;
use crate::domain::outcome::{Ending, Side};
use crate::domain::rules::{Effect, Game, Move, Place, Trace};
use crate::message;

/// A replay stops here, after some tens of milliseconds. A real game of long relays needs a thousandth of it.
const MOST_WORK: u64 = 20_000_000;

/// One line of a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// As on a scoresheet: a number covers a turn of each player.
    pub number: usize,
    pub mover: Side,
    pub token: String,
    /// The score after it. `None` from the faulty move on.
    pub score: Option<Vec<u16>>,
}

impl Ply {
    /// "Move 9, North"
    pub fn place(&self) -> Message {
        message!(
            "record-place",
            number = self.number,
            side = self.mover.to_string()
        )
    }
}

/// A game after some of its moves.
#[derive(Clone, Debug)]
pub struct Moment {
    pub game: Game,
    /// The move that led here, unless this is the start.
    pub last: Option<(Effect, Trace)>,
    /// The pit that the last move was played from.
    pub origin: Option<Place>,
    /// The pit that the next written move names.
    pub next: Option<Place>,
}

impl Record {
    /// Follows up to `plies` moves, and tells how many held and why the next did not.
    #[inline]
    pub(super) fn replay(
        &self,
        plies: usize,
        mut after_each: impl FnMut(&Game),
    ) -> (Game, usize, Option<Objection>) {
        let mut game = self.start.clone();
        for (index, written) in self.moves.iter().take(plies).enumerate() {
            if game.work() > MOST_WORK {
                return (game, index, Some(Objection::TooMuchWork));
            }
            if let Err(objection) =
                self.notation
                    .follow(written, &mut game, index + 1 == self.len())
            {
                return (game, index, Some(objection));
            }
            after_each(&game);
        }
        (game, plies.min(self.len()), None)
    }

    /// Every written move. Past a fault the players are taken to alternate, unless the record names them.
    pub fn plies(&self) -> Vec<Ply> {
        self.plies_up_to(self.len())
    }

    pub(super) fn plies_up_to(&self, count: usize) -> Vec<Ply> {
        let mut after = Vec::new();
        self.replay(count, |game| {
            after.push((game.position().to_move(), game.score()))
        });
        let mut after = after.into_iter();
        let alone = self.start.shape().is_solitaire();
        let (mut due, mut previous, mut number) =
            (Some(self.start.position().to_move()), None::<Side>, 0);
        let describe = |written: &Written| {
            let guessed = previous.filter(|_| !alone).map_or(Side::First, Side::other);
            let mover = due.or(written.marks.side).unwrap_or(guessed);
            if alone
                || previous.is_none_or(|previous| (previous, mover) == (Side::Second, Side::First))
            {
                number += 1;
            }
            let (next, score) = after.next().unzip();
            (due, previous) = (next, Some(mover));
            Ply {
                number,
                mover,
                token: self.token(written),
                score,
            }
        };
        self.moves.iter().take(count).map(describe).collect()
    }

    /// The game after `plies` moves, or after as many as hold.
    pub fn moment(&self, plies: usize) -> Moment {
        let held = self.replay(plies, |_| {}).1;
        let mut game = self.replay(held.saturating_sub(1), |_| {}).0;
        let place = |game: &Game, written: &Written| {
            Some(Place::Pit(
                written.marks.side.unwrap_or(game.position().to_move()),
                written.chosen()?.pit()?,
            ))
        };
        let written = self.moves[..held].last();
        let origin = written.and_then(|written| place(&game, written));
        let last = written.and_then(|written| {
            game.play_traced(&self.notation.resolve(&game, written.chosen()?))
                .ok()
        });
        if held == self.len() && held > 0 && self.ending == Some(Ending::Cycle) {
            game.agree_cycle();
        }
        let next = self
            .moves
            .get(held)
            .and_then(|written| place(&game, written));
        Moment {
            game,
            last,
            origin,
            next,
        }
    }

    /// Each move that could follow the moves that hold, with the token that this record would write it as.
    pub fn continuations(&self) -> Vec<(Move, String)> {
        let mut game = self.replay(self.replay(self.len(), |_| {}).1, |_| {}).0;
        let (here, style) = (
            game.bookmark(),
            Style {
                gains: true,
                ..Style::of(&self.moves)
            },
        );
        let write = |chosen: Move| {
            game.rewind(&here);
            let written = self
                .notation
                .play_and_write(&mut game, style, &chosen)
                .ok()?;
            Some((chosen, self.token(&written)))
        };
        self.moment(self.len())
            .game
            .legal_moves()
            .into_iter()
            .filter_map(write)
            .collect()
    }
}
