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

/// How far a record could be followed.
pub(super) struct Replay {
    /// If the objection is to a mark, that move has been played too.
    pub game: Game,
    /// How many moves hold.
    pub held: usize,
    /// Why the next one does not.
    pub objection: Option<Objection>,
}

impl Record {
    pub(super) fn replay(&self, plies: usize) -> Replay {
        self.replay_watching(plies, |_| {})
    }

    /// Follows up to `plies` moves.
    #[inline]
    fn replay_watching(&self, plies: usize, mut after_each: impl FnMut(&Game)) -> Replay {
        let mut game = self.start.clone();
        let mut held = 0;
        let mut objection = None;
        for written in self.moves.iter().take(plies) {
            let is_last = held + 1 == self.len();
            objection = if game.work() > MOST_WORK {
                Some(Objection::TooMuchWork)
            } else {
                self.notation.follow(written, &mut game, is_last).err()
            };
            if objection.is_some() {
                break;
            }
            held += 1;
            after_each(&game);
        }
        Replay {
            game,
            held,
            objection,
        }
    }

    /// Every written move. Past a fault the players are taken to alternate, unless the record names them.
    pub fn plies(&self) -> Vec<Ply> {
        self.plies_up_to(self.len())
    }

    pub(super) fn plies_up_to(&self, count: usize) -> Vec<Ply> {
        let mut after = Vec::new();
        self.replay_watching(count, |game| {
            after.push((game.position().to_move(), game.score()))
        });
        let mut after = after.into_iter();
        let alone = self.start.shape().is_solitaire();
        let mut due = Some(self.start.position().to_move());
        let mut number = 0;
        let mut plies: Vec<Ply> = Vec::new();
        for written in self.moves.iter().take(count) {
            let previous = plies.last().map(|ply| ply.mover);
            let guessed = match previous {
                Some(previous) if !alone => previous.other(),
                _ => Side::First,
            };
            let mover = due.or(written.marks.side).unwrap_or(guessed);
            let is_back_with_south = previous == Some(Side::Second) && mover == Side::First;
            if alone || previous.is_none() || is_back_with_south {
                number += 1;
            }
            let (next, score) = after.next().unzip();
            due = next;
            plies.push(Ply {
                number,
                mover,
                token: self.token(written),
                score,
            });
        }
        plies
    }

    /// The game after `plies` moves, or after as many as hold.
    pub fn moment(&self, plies: usize) -> Moment {
        let held = self.replay(plies).held;
        let mut game = self.replay(held.saturating_sub(1)).game;
        let place = |game: &Game, written: &Written| {
            Some(Place::Pit(
                written.marks.side.unwrap_or(game.position().to_move()),
                written.chosen()?.pit()?,
            ))
        };
        let written = self.moves[..held].last();
        let origin = written.and_then(|written| place(&game, written));
        let last = match written.and_then(Written::chosen) {
            Some(chosen) => game.play_traced(&self.notation.resolve(&game, chosen)).ok(),
            None => None,
        };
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
        let mut game = self.moment(self.len()).game;
        let here = game.bookmark();
        let style = Style {
            gains: true,
            ..Style::of(&self.moves)
        };
        let mut continuations = Vec::new();
        for chosen in game.legal_moves() {
            game.rewind(&here);
            if let Ok(written) = self.notation.play_and_write(&mut game, style, &chosen) {
                continuations.push((chosen, self.token(&written)));
            }
        }
        continuations
    }
}
