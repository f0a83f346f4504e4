//! The ways of writing a move. A word is read without a board, and resolved against one when it is played.

mod bao;
mod pits;
mod two_rows;

use std::borrow::Cow;

use super::movetext::{Piece, pieces};
use super::written::{MOST_PLIES, Marks, Objection, Style, Word, Written};
use crate::domain::outcome::Side;
use crate::domain::rules::{Effect, Game, Move, Place, Refusal, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `3` or `S3`, with the extra choices of some games: `S12+`, `S5fr`, `S3/N5/S1`, `swap`.
    Pits,
    /// `36 2`: a digit a ply, a turn's plies joined.
    Turns,
    /// `21 98`: the pit played and the pit of the last seed.
    Scoresheet,
    /// `BeDc`: South's pits in capitals and North's in lower case, as in OGN.
    Letters,
    /// `B K D I`: round the board from A.
    LettersRound,
    /// `2 11 4 9`: round the board from 1.
    RoundFromOne,
    /// `1 10 3 8`: round the board from 0, as programs count.
    RoundFromZero,
    /// `b1f1`: PlayStrategy's squares.
    Squares,
    /// `A7L*`, with `>` for a safari.
    Donkers,
    /// `A7<*`, with `+` for a safari.
    Kiba,
}

impl Notation {
    /// Every notation that a game is read in. Where two fit a record equally well, the earlier is meant.
    pub fn all_for(ruleset: &Ruleset, width: u8) -> &'static [Self] {
        use Notation::*;
        match ruleset.game_id() {
            "oware" | "ouril" => &[
                Letters,
                Scoresheet,
                Squares,
                Pits,
                RoundFromOne,
                RoundFromZero,
                LettersRound,
            ],
            "togyzkumalak" | "bestemshe" => &[Scoresheet, Squares, Pits],
            "bao" => &[Donkers, Kiba],
            "bao_kujifunza" => &[Pits, Donkers, Kiba],
            // No other notation can write a simultaneous opening.
            _ if ruleset.opens_together() => &[Pits],
            _ if width == 6 => &[Pits, Turns, Letters],
            _ if width <= 9 => &[Pits, Turns],
            _ => &[Pits],
        }
    }

    pub(super) fn usual(ruleset: &Ruleset) -> Self {
        Self::all_for(ruleset, u8::MAX)
            .first()
            .copied()
            .unwrap_or(Self::Pits)
    }

    /// Adds the plies of one word. `None` if it is not a word of this notation, whatever was added.
    #[inline]
    fn parse(self, word: &str, width: u8, moves: &mut Vec<Written>) -> Option<()> {
        let signs = word.bytes().take(MOST_PLIES + 1);
        match self {
            _ if word.eq_ignore_ascii_case(pits::SWAP) => {
                moves.push(Written::new(Move::Swap, Marks::default()))
            }
            Self::Turns => {
                for (index, sign) in signs.enumerate() {
                    moves.push(two_rows::parse_digit(sign, index > 0)?);
                }
            }
            Self::Letters => {
                for sign in signs {
                    moves.push(two_rows::parse_letter(sign)?);
                }
            }
            Self::LettersRound => {
                for sign in signs {
                    moves.push(two_rows::parse_letter_round(sign, width)?);
                }
            }
            Self::Pits => moves.push(pits::parse(word)?),
            Self::Scoresheet => moves.push(two_rows::parse_scoresheet(word)?),
            Self::RoundFromOne => moves.push(two_rows::round_the_board(
                word.parse::<u8>().ok()?.checked_sub(1)?,
                width,
            )),
            Self::RoundFromZero => moves.push(two_rows::round_the_board(word.parse().ok()?, width)),
            Self::Squares => moves.push(two_rows::parse_squares(word, width)?),
            Self::Donkers => moves.push(bao::DONKERS.parse(word)?),
            Self::Kiba => moves.push(bao::KIBA.parse(word)?),
        }
        Some(())
    }

    pub(super) fn write(self, written: &Written, width: u8) -> String {
        let marks = &written.marks;
        let mut token = match (&written.word, self) {
            (Word::Garbled(word), _) => word.to_string(),
            (Word::Move(chosen), Self::Donkers) => bao::DONKERS.write(chosen, marks),
            (Word::Move(chosen), Self::Kiba) => bao::KIBA.write(chosen, marks),
            (&Word::Move(Move::Pit(pit)), _) if self != Self::Pits => {
                self.write_pit(pit, marks, width)
            }
            (Word::Move(chosen), _) => pits::write(chosen, marks),
        };
        token.extend(marks.tuzdyk);
        if let Some(gain) = marks.gain {
            token += &format!("+{gain}");
        }
        if let Some(total) = marks.total {
            token += &format!("({total})");
        }
        token
    }

    /// A move that is only a pit, in the notations of two-row games.
    fn write_pit(self, pit: u8, marks: &Marks, width: u8) -> String {
        let side = marks.side.unwrap_or(Side::First);
        let round_the_board = u16::from(pit) + u16::from(width) * side.index() as u16;
        match (self, marks.landing) {
            (Self::Scoresheet, Some(landing)) => format!("{pit}{landing}"),
            (Self::Squares, Some(landing)) => {
                let landing_side = marks.landing_side.unwrap_or(side);
                two_rows::square(side, pit, width) + &two_rows::square(landing_side, landing, width)
            }
            (Self::Letters, _) if side == Side::Second => two_rows::letter(b'a', pit.into()).into(),
            (Self::Letters, _) => two_rows::letter(b'A', pit.into()).into(),
            (Self::LettersRound, _) => two_rows::letter(b'A', round_the_board).into(),
            (Self::RoundFromOne, _) => round_the_board.to_string(),
            (Self::RoundFromZero, _) => round_the_board.saturating_sub(1).to_string(),
            _ => pit.to_string(),
        }
    }

    /// What to write beside a pit on a drawn board.
    pub(super) fn label(self, side: Side, pit: u8, width: u8) -> String {
        if matches!(self, Self::Pits | Self::Squares) {
            return pit.to_string();
        }
        let marks = Marks {
            side: Some(side),
            ..Marks::default()
        };
        self.write(&Written::new(Move::Pit(pit), marks), width)
    }

    /// Turns a written move into the one that it means, or back.
    #[inline]
    pub(super) fn resolve<'a>(self, game: &Game, chosen: &'a Move) -> Cow<'a, Move> {
        match *chosen {
            // On a capture with a seed from the hand, the sign names the end at which the seeds enter.
            Move::Directed { pit, way, safari }
                if self != Self::Pits && game.enters_capturing(pit) =>
            {
                Cow::Owned(Move::Directed {
                    pit,
                    way: way.map(|way| way.reversed()),
                    safari,
                })
            }
            _ => Cow::Borrowed(chosen),
        }
    }

    /// Plays a move and writes it down.
    pub(super) fn play_and_write(
        self,
        game: &mut Game,
        style: Style,
        chosen: &Move,
    ) -> Result<Written, Refusal> {
        let as_written = self.resolve(game, chosen).into_owned();
        let effect = game.play(chosen)?;
        let marks = self.marks(style, chosen, &effect, game);
        Ok(Written::new(as_written, marks))
    }

    /// Plays a written move and checks its marks. If a mark is wrong, the move stays played.
    #[inline]
    pub(super) fn follow(
        self,
        written: &Written,
        game: &mut Game,
        is_last: bool,
    ) -> Result<Effect, Objection> {
        let chosen = written.chosen().ok_or(Objection::Garbled)?;
        let marks = &written.marks;
        let mover = game.position().to_move();
        let goes_on = game.position().end().is_none();
        if goes_on && marks.side.is_some_and(|side| side != mover) {
            return Err(Objection::Turn(mover));
        }
        if goes_on && marks.same_turn && game.last_mover() != Some(mover) {
            return Err(Objection::NoExtraMove);
        }
        let effect = game
            .play(&self.resolve(game, chosen))
            .map_err(Objection::Refused)?;
        match marks.objection(&effect, game, is_last) {
            Some(objection) => Err(objection),
            None => Ok(effect),
        }
    }

    /// The marks that this notation puts on a move just played.
    fn marks(self, style: Style, chosen: &Move, effect: &Effect, game: &Game) -> Marks {
        let style = Style {
            gains: style.gains && self == Self::Letters,
            ..style
        };
        let mut marks = match self {
            Self::Scoresheet => style.captures(effect),
            Self::Donkers | Self::Kiba => Marks {
                takasa: !effect.captured,
                takasia: style.takasia && game.is_blocked(),
                ..Marks::default()
            },
            _ => Marks {
                tuzdyk: None,
                ..style.captures(effect)
            },
        };
        if self.names_mover(style, chosen, game) {
            marks.side = Some(effect.mover);
        }
        if let Place::Pit(side, pit) = effect.landing {
            if self == Self::Squares {
                marks.landing = Some(pit);
                marks.landing_side = Some(side);
            } else if self == Self::Scoresheet && style.landings {
                marks.landing = Some(pit);
            }
        }
        marks
    }

    fn names_mover(self, style: Style, chosen: &Move, game: &Game) -> bool {
        if matches!(chosen, Move::Together(_) | Move::Swap) {
            return false;
        }
        match self {
            Self::Turns | Self::Scoresheet => false,
            Self::Pits => style.sides && !game.shape().is_solitaire(),
            Self::Donkers | Self::Kiba => style.sides || chosen.pit().is_some_and(bao::is_back_row),
            Self::Letters
            | Self::LettersRound
            | Self::RoundFromOne
            | Self::RoundFromZero
            | Self::Squares => true,
        }
    }

    /// Every ply of a text, or `None` if there are too many.
    fn parse_all(self, text: &str, width: u8) -> Option<Vec<Written>> {
        let mut moves: Vec<Written> = Vec::with_capacity((text.len() / 4).min(MOST_PLIES));
        for piece in pieces(text) {
            let before = moves.len();
            let last = moves.last_mut().map(|written| &mut written.marks);
            match (piece, last) {
                (Piece::Word(word), _) => {
                    if self.parse(word, width, &mut moves).is_none() {
                        moves.truncate(before);
                        moves.push(Written::garbled(word));
                    }
                }
                (Piece::Tuzdyk(sign), Some(last)) if last.tuzdyk.is_none() => {
                    last.tuzdyk = Some(sign)
                }
                (Piece::Total(seeds), Some(last)) if last.total.is_none() => {
                    last.total = Some(seeds)
                }
                (Piece::Gain(seeds), Some(last)) if last.gain.is_none() => last.gain = Some(seeds),
                // A mark with no move before it, or a second of its kind.
                (Piece::Tuzdyk(sign), _) => moves.push(Written::garbled(&sign.to_string())),
                (Piece::Total(seeds), _) => moves.push(Written::garbled(&format!("({seeds})"))),
                (Piece::Gain(seeds), _) => moves.push(Written::garbled(&format!("+{seeds}"))),
            }
            if moves.len() > MOST_PLIES {
                return None;
            }
        }
        // A whole game as one run of digits says nothing of turns.
        if moves.iter().skip(1).all(|written| written.marks.same_turn) {
            for written in &mut moves {
                written.marks.same_turn = false;
            }
        }
        Some(moves)
    }

    /// How many plies could not be moves, whatever the position.
    fn misfits(self, moves: &[Written], width: u8) -> usize {
        let on_board = |pit: Option<u8>| pit.is_none_or(|pit| (1..=width).contains(&pit));
        let off_board = |written: &&Written| {
            !written
                .chosen()
                .is_some_and(|chosen| on_board(chosen.pit()))
                || !on_board(written.marks.landing)
        };
        let unlikely = match self {
            // `>` is a direction in one of these and a safari in the other.
            Self::Donkers | Self::Kiba => moves
                .iter()
                .filter(|written| bao::lacks_direction(written))
                .count(),
            // Only the alternation of the sides tells these from each other.
            Self::RoundFromOne | Self::RoundFromZero => moves
                .windows(2)
                .filter(|pair| pair[0].marks.side == pair[1].marks.side)
                .count(),
            _ => 0,
        };
        moves.iter().filter(off_board).count() + unlikely
    }
}

/// How badly a text fits a notation. The better fit sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Badness {
    misfits: usize,
    /// A move that is wrong tells more than a word that cannot be read.
    garbled: usize,
}

/// Reads a text in the notation that fits it best. `None` if it has too many plies.
pub fn read(ruleset: &Ruleset, width: u8, text: &str) -> Option<(Notation, Vec<Written>)> {
    let mut best: Option<(Badness, Notation, Vec<Written>)> = None;
    for &notation in Notation::all_for(ruleset, width) {
        let moves = notation.parse_all(text, width)?;
        let misfits = notation.misfits(&moves, width);
        if misfits == 0 {
            return Some((notation, moves));
        }
        let garbled = moves
            .iter()
            .filter(|written| written.chosen().is_none())
            .count();
        let badness = Badness { misfits, garbled };
        if best.as_ref().is_none_or(|(least, ..)| badness < *least) {
            best = Some((badness, notation, moves));
        }
    }
    best.map(|(_, notation, moves)| (notation, moves))
}

/// The game that a text must be a record of, where its notation leaves no real doubt.
pub fn guess_game(text: &str) -> Option<Ruleset> {
    let text = super::claim::split_off(text).0;
    let fits = |notation: Notation, width, is_telling: fn(&Written) -> bool| {
        notation.parse_all(text, width).is_some_and(|moves| {
            let telling = moves.iter().filter(|written| is_telling(written)).count();
            10 * notation.misfits(&moves, width) < moves.len() && 4 * telling >= moves.len()
        })
    };
    let beyond_six = |written: &Written| {
        let pit = written.chosen().and_then(Move::pit);
        written
            .marks
            .landing
            .is_some_and(|landing| landing > 6 || pit.is_some_and(|pit| pit > 6))
    };
    let directed =
        |written: &Written| matches!(written.chosen(), Some(Move::Directed { way: Some(_), .. }));
    let game = if fits(Notation::Scoresheet, 9, beyond_six) {
        "togyzkumalak"
    } else if fits(Notation::Letters, 6, |_| true) {
        "oware"
    } else if fits(Notation::Donkers, 16, directed) || fits(Notation::Kiba, 16, directed) {
        "bao"
    } else {
        return None;
    };
    Some(Ruleset::named(game))
}
