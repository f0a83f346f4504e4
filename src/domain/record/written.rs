//! One ply as it stands on the page, and the checks on each of its marks.

use crate::domain::message::Message;
use crate::domain::outcome::{Outcome, Side};
use crate::domain::rules::{Effect, Game, Move, Place, Refusal};
use crate::message;

/// A longer record is refused.
pub const MOST_PLIES: usize = 10_000;

/// How much of a word that is no move is kept, to show.
const LONGEST_GARBLED: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub word: Word,
    pub marks: Marks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Move(Move),
    Garbled(Box<str>),
}

/// What is written beside the choice itself. Each mark is checked if it is there, and none is required.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub side: Option<Side>,
    /// Joined to the ply before it, as an extra move.
    pub same_turn: bool,
    /// The number of the pit where the last seed fell.
    pub landing: Option<u8>,
    pub landing_side: Option<Side>,
    pub tuzdyk: Option<char>,
    /// The mover's store after the move.
    pub total: Option<u16>,
    pub gain: Option<u16>,
    pub takasa: bool,
    pub takasia: bool,
    pub wins: bool,
}

/// The marks that a writer makes, so that a new move can be written like the rest.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub sides: bool,
    pub landings: bool,
    pub tuzdyk: char,
    pub totals: bool,
    pub gains: bool,
    pub takasia: bool,
}

impl Style {
    pub const FULL: Self = Self {
        sides: true,
        landings: true,
        tuzdyk: 'x',
        totals: false,
        gains: true,
        takasia: true,
    };

    pub fn of(moves: &[Written]) -> Self {
        if moves.iter().all(|written| written.chosen().is_none()) {
            return Self::FULL;
        }
        let count =
            |has: fn(&Marks) -> bool| moves.iter().filter(|written| has(&written.marks)).count();
        let totals = count(|marks| marks.total.is_some()) > 0;
        Self {
            sides: 2 * count(|marks| marks.side.is_some()) >= moves.len(),
            landings: 2 * count(|marks| marks.landing.is_some()) >= moves.len(),
            // PlayOK, which prints totals, prints a capital.
            tuzdyk: moves
                .iter()
                .find_map(|written| written.marks.tuzdyk)
                .unwrap_or(if totals { 'X' } else { 'x' }),
            totals,
            gains: count(|marks| marks.gain.is_some()) > 0,
            takasia: count(|marks| marks.takasia) > 0,
        }
    }

    /// The marks on a move's captures.
    pub fn captures(self, effect: &Effect) -> Marks {
        let mut marks = Marks::default();
        if self.landings && effect.tuzdyk {
            marks.tuzdyk = Some(self.tuzdyk);
        }
        if self.totals && effect.captured && !effect.tuzdyk {
            marks.total = Some(effect.total);
        }
        let gain = effect.gain + effect.swept;
        if self.gains && gain > 0 {
            marks.gain = Some(gain);
        }
        marks
    }
}

/// Why a written move does not hold. Each carries what the board shows instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Garbled,
    Refused(Refusal),
    Turn(Side),
    NoExtraMove,
    Landing(Place),
    NoTuzdyk,
    Total(u16),
    Gain(u16),
    NotTakasa,
    NotTakasia,
    NotWinning,
    TooMuchWork,
}

impl Written {
    pub const fn new(chosen: Move, marks: Marks) -> Self {
        Self {
            word: Word::Move(chosen),
            marks,
        }
    }

    pub fn garbled(word: &str) -> Self {
        let shown = word
            .chars()
            .take(LONGEST_GARBLED)
            .take_while(|letter| !letter.is_whitespace());
        let shown: String = shown
            .map(|letter| {
                if letter.is_control() {
                    '\u{fffd}'
                } else {
                    letter
                }
            })
            .collect();
        Self {
            word: Word::Garbled(shown.into()),
            marks: Marks::default(),
        }
    }

    pub const fn chosen(&self) -> Option<&Move> {
        match &self.word {
            Word::Move(chosen) => Some(chosen),
            Word::Garbled(_) => None,
        }
    }
}

impl Marks {
    #[inline]
    pub fn objection(&self, effect: &Effect, game: &Game, is_last: bool) -> Option<Objection> {
        let position = game.position();
        let lands_on = |number| match effect.landing {
            Place::Pit(side, pit) => {
                pit == number && self.landing_side.is_none_or(|written| written == side)
            }
            Place::Store(_) => false,
        };
        // Writers differ on whether the last move's figure includes the seeds that its player then sweeps up.
        let counts = |written: u16, real: u16| {
            written == real
                || written == real + effect.swept
                || (is_last
                    && game.may_sweep_own_rows()
                    && written == real + position.seeds_in_row(effect.mover))
        };
        if self.landing.is_some_and(|number| !lands_on(number)) {
            Some(Objection::Landing(effect.landing))
        } else if self.tuzdyk.is_some() && !effect.tuzdyk {
            Some(Objection::NoTuzdyk)
        } else if self.total.is_some_and(|total| !counts(total, effect.total)) {
            Some(Objection::Total(effect.total))
        } else if self.gain.is_some_and(|gain| !counts(gain, effect.gain)) {
            Some(Objection::Gain(effect.gain))
        } else if self.takasa && effect.captured {
            Some(Objection::NotTakasa)
        } else if self.takasia && !game.is_blocked() {
            Some(Objection::NotTakasia)
        } else if self.wins
            && position
                .end()
                .is_none_or(|end| end.outcome != Outcome::won_by(effect.mover))
        {
            Some(Objection::NotWinning)
        } else {
            None
        }
    }
}

impl Objection {
    pub fn message(self) -> Message {
        match self {
            Self::Garbled => message!("record-garbled"),
            Self::Refused(refusal) => refusal.message(),
            Self::Turn(side) => message!("record-wrong-turn", side = side.to_string()),
            Self::NoExtraMove => message!("record-no-extra-move"),
            Self::Landing(Place::Pit(side, pit)) => {
                message!("record-wrong-landing", side = side.to_string(), pit = pit)
            }
            Self::Landing(Place::Store(_)) => message!("record-lands-in-store"),
            Self::NoTuzdyk => message!("record-no-tuzdyk"),
            Self::Total(seeds) => message!("record-wrong-total", seeds = seeds),
            Self::Gain(seeds) => message!("record-wrong-gain", seeds = seeds),
            Self::NotTakasa => message!("record-not-takasa"),
            Self::NotTakasia => message!("record-not-takasia"),
            Self::NotWinning => message!("record-not-winning"),
            Self::TooMuchWork => message!("record-too-much-work"),
        }
    }
}
