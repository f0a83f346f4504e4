//! How likely a person is to choose a move, for telling apart corrections that all fit the record.
//!
//! People take seeds, avoid leaving seeds to be taken, and in a slow ending play the same few moves again and again.
//! The weights are round numbers fitted to real togyzkumalak scoresheets.

use super::Record;
use super::written::Written;
use crate::domain::rules::{Effect, Game, Move, Place};

/// How far back a move counts as a habit, in plies.
const RECENT: usize = 12;
const TUZDYK_IN_SEEDS: f64 = 8.0;
/// What a seed left to be taken weighs against one in hand.
const THREAT: f64 = 0.5;
/// Taken off each move's surprise, so that games of different lengths can be compared.
const USUAL_BITS: f64 = 2.3;

impl Record {
    /// How surprising the moves from `from` on are, in bits. `game` stands before that move.
    /// `None` once it has done `most_work`.
    pub(super) fn surprise(&self, game: &mut Game, from: usize, most_work: u64) -> Option<f64> {
        let mut bits = 0.0;
        for (ply, written) in self.moves.iter().enumerate().skip(from) {
            let recent = &self.moves[ply.saturating_sub(RECENT)..ply];
            let played = self.notation.resolve(game, written.chosen()?).into_owned();
            let mut all = 0.0;
            for chosen in game.legal_moves() {
                all += appeal(game, &chosen, recent)?;
                if game.work() > most_work {
                    return None;
                }
            }
            bits += (all / appeal(game, &played, recent)?).log2() - USUAL_BITS;
            game.play(&played).ok()?;
        }
        Some(bits)
    }
}

/// In proportion to the chance that the move is chosen.
fn appeal(game: &mut Game, chosen: &Move, recent: &[Written]) -> Option<f64> {
    let before = game.bookmark();
    let effect = game.play(chosen).ok()?;
    let threat = if game.position().to_move() == effect.mover {
        0.0
    } else {
        best_haul(game)
    };
    game.rewind(&before);

    let lands_alike = |number| matches!(effect.landing, Place::Pit(_, pit) if pit == number);
    let repeats = recent.iter().filter(|earlier| {
        earlier.chosen() == Some(chosen) && earlier.marks.landing.is_none_or(lands_alike)
    });
    let profit = haul(&effect) - THREAT * threat;
    Some(profit.abs().sqrt().copysign(profit).exp2() * (1 + repeats.count()) as f64)
}

fn best_haul(game: &mut Game) -> f64 {
    let here = game.bookmark();
    let mut best: f64 = 0.0;
    for chosen in game.legal_moves() {
        game.rewind(&here);
        if let Ok(effect) = game.play(&chosen) {
            best = best.max(haul(&effect));
        }
    }
    best
}

fn haul(effect: &Effect) -> f64 {
    f64::from(effect.gain) + if effect.tuzdyk { TUZDYK_IN_SEEDS } else { 0.0 }
}
