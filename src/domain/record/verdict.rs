//! What replaying a record showed. A verdict informs the arbiter and never changes a result.

use strum::{Display, IntoStaticStr, VariantArray};

use super::Record;
use super::replay::Replay;
use super::written::Objection;
use crate::domain::message::Message;
use crate::domain::outcome::Ending;
use crate::domain::rules::{End, Game};
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum VerdictKind {
    /// Every move is legal and the board ends the game, as stated if a result is stated.
    Proved,
    /// Every move is legal, but the record stops early.
    Legal,
    /// Every move is legal, but the board gives another result.
    Contradicted,
    /// A move, or a mark on it, is wrong.
    Illegal,
    Unreadable,
    Empty,
}

impl VerdictKind {
    pub const fn is_failure(self) -> bool {
        matches!(self, Self::Contradicted | Self::Illegal | Self::Unreadable)
    }

    pub const fn is_replayed_whole(self) -> bool {
        !matches!(self, Self::Illegal | Self::Unreadable)
    }

    /// A word or two, for a badge.
    pub fn label(self) -> Message {
        match self {
            Self::Proved => message!("record-verdict-proved"),
            Self::Legal => message!("record-verdict-legal"),
            Self::Contradicted => message!("record-verdict-contradicted"),
            Self::Illegal => message!("record-verdict-illegal"),
            Self::Unreadable => message!("record-verdict-unreadable"),
            Self::Empty => message!("record-verdict-empty"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub kind: VerdictKind,
    /// How many moves hold.
    pub plies: usize,
    /// As [`Game::score`] gives it after those moves.
    pub score: Vec<u16>,
    pub end: Option<End>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// From 1. For a contradicted result, the last ply.
    pub ply: usize,
    pub message: Message,
}

impl Verdict {
    /// For a record that could not be read at all.
    pub fn unreadable(message: Message) -> Self {
        let fault = Some(Fault { ply: 1, message });
        Self {
            kind: VerdictKind::Unreadable,
            plies: 0,
            score: vec![0, 0],
            end: None,
            fault,
        }
    }

    /// A sentence for people: the fault, or else how the game stands.
    pub fn explanation(&self) -> Message {
        match (&self.fault, self.end) {
            (Some(fault), _) => fault.message.clone(),
            _ if self.plies == 0 => message!("record-no-moves"),
            (None, Some(end)) => message!(
                "record-ends",
                plies = self.plies,
                reason = end.reason.message()
            ),
            (None, None) => message!("record-stops-early", plies = self.plies),
        }
    }
}

impl Record {
    pub fn verify(&self) -> Verdict {
        let Replay {
            mut game,
            held: plies,
            objection,
        } = self.replay(self.len());
        let (kind, fault) = match objection {
            Some(objection) => {
                // A move whose mark is wrong has been played.
                game = self.replay(plies).game;
                let kind = match objection {
                    Objection::Garbled | Objection::TooMuchWork => VerdictKind::Unreadable,
                    _ => VerdictKind::Illegal,
                };
                (kind, self.fault(plies, objection))
            }
            None if plies == 0 => (VerdictKind::Empty, None),
            None => match self.conclude(&mut game) {
                Ok(kind) => (kind, None),
                Err(message) => (
                    VerdictKind::Contradicted,
                    Some(Fault {
                        ply: plies,
                        message,
                    }),
                ),
            },
        };
        Verdict {
            kind,
            plies,
            score: game.score(),
            end: game.position().end(),
            fault,
        }
    }

    /// After the last move: applies an agreed cycle, and compares the board with what is stated.
    pub(super) fn conclude(&self, game: &mut Game) -> Result<VerdictKind, Message> {
        if self.ending == Some(Ending::Cycle) {
            game.agree_cycle();
        }
        if let Some(objection) = self
            .claims
            .iter()
            .find_map(|claim| claim.objection(game, self.ending))
        {
            return Err(objection);
        }
        match self
            .claims
            .windows(2)
            .find(|pair| pair[0].outcome != pair[1].outcome)
        {
            Some([one, other]) if self.ending != Some(Ending::Ruling) => Err(message!(
                "record-two-results",
                one = one.to_string(),
                other = other.to_string()
            )),
            _ if game.position().end().is_some() => Ok(VerdictKind::Proved),
            _ => Ok(VerdictKind::Legal),
        }
    }

    fn fault(&self, index: usize, objection: Objection) -> Option<Fault> {
        let ply = self.plies_up_to(index + 1).pop()?;
        let message = message!(
            "record-fault",
            place = ply.place(),
            token = ply.token,
            reason = objection.message()
        );
        Some(Fault {
            ply: index + 1,
            message,
        })
    }
}
