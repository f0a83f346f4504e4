//! Why the latest round is paired as it is, in words.

use std::collections::HashMap;

use crate::domain::event::Event;
use crate::domain::message::{Argument, Message};
use crate::domain::outcome::Side;
use crate::domain::pairing::dutch::{
    BoardExplanation, Breach, ByeBar, ByeExplanation, Float, Seat, Strength,
};
use crate::message;
use crate::web::view::roster::{Person, Roster};

/// How many of those below the bye are named.
const MOST_PASSED_OVER: usize = 6;

#[derive(Default)]
pub struct Reasons {
    /// By table.
    pub boards: HashMap<u32, Vec<Message>>,
    pub bye: Vec<Message>,
    /// Each rule that is broken, with the board that breaks it.
    pub breaches: Vec<(Option<u32>, Message)>,
}

impl Reasons {
    pub fn new(event: &Event, roster: &Roster<'_>) -> Self {
        let mut reasons = Self::default();
        for explained in event.explain_latest_round() {
            let words = Words {
                roster,
                players: &explained.players,
            };
            for (table, why) in &explained.boards {
                reasons.boards.insert(*table, words.board(why));
                reasons.breaches.extend(
                    why.breaches
                        .iter()
                        .map(|breach| (Some(*table), words.breach(why, *breach))),
                );
            }
            for bye in &explained.byes {
                reasons.bye.extend(words.bye(bye));
                if bye.breach.is_some() {
                    reasons
                        .breaches
                        .push((None, words.bye_bar(bye.player, bye.breach)));
                }
            }
        }
        reasons
    }

    pub fn is_breached(&self, board: &u32) -> bool {
        self.breaches.iter().any(|(at, _)| *at == Some(*board))
    }
}

struct Words<'a> {
    roster: &'a Roster<'a>,
    /// The entrant's index for each player of the explanation.
    players: &'a [usize],
}

impl Words<'_> {
    fn name(&self, player: usize) -> String {
        self.players
            .get(player)
            .and_then(|index| self.roster.people.get(*index))
            .map(Person::label)
            .unwrap_or_default()
    }

    fn board(&self, why: &BoardExplanation) -> Vec<Message> {
        let [first, second] = why.seats;
        let group =
            (first.score == second.score).then(|| message!("why-score-group", score = first.score));
        let seats = why
            .seats
            .iter()
            .flat_map(|seat| [self.float(seat), self.unmet(seat)]);
        group.into_iter().chain(seats.flatten()).collect()
    }

    fn float(&self, seat: &Seat) -> Option<Message> {
        let message = match seat.float? {
            Float::Down => message!("why-floats-down"),
            Float::Up => message!("why-floats-up"),
        };
        Some(
            message
                .with("name", self.name(seat.player))
                .with("score", seat.score)
                .with("again", u8::from(seat.floats_again)),
        )
    }

    fn unmet(&self, seat: &Seat) -> Option<Message> {
        let preference = seat.unmet?;
        let message = match preference.strength {
            Strength::Mild => message!("why-unmet-mild"),
            Strength::Strong => message!("why-unmet-strong"),
            Strength::Absolute => message!("why-unmet-absolute"),
        };
        Some(
            message
                .with("name", self.name(seat.player))
                .with("side", due(preference.side)),
        )
    }

    fn breach(&self, why: &BoardExplanation, breach: Breach) -> Message {
        let message = match breach {
            Breach::Rematch { round } => message!("why-rematch", round = round.unwrap_or(0)),
            Breach::FirstMoveClash(side) => message!("why-clash", side = due(side)),
            Breach::WrongSide { player } => message!("why-wrong-side", name = self.name(player)),
            Breach::KeptApart { .. } => message!("why-kept-apart"),
        };
        message
            .with("first", self.name(why.seats[0].player))
            .with("second", self.name(why.seats[1].player))
    }

    fn bye(&self, why: &ByeExplanation) -> Vec<Message> {
        let lead = match why.lowest_possible.filter(|lowest| *lowest < why.score) {
            Some(lowest) => message!("why-bye-not-lowest", lowest = lowest),
            None => message!("why-bye"),
        };
        let passed_over = why
            .passed_over
            .iter()
            .take(MOST_PASSED_OVER)
            .map(|(player, bar)| self.bye_bar(*player, *bar));
        std::iter::once(
            lead.with("name", self.name(why.player))
                .with("score", why.score),
        )
        .chain(passed_over)
        .collect()
    }

    fn bye_bar(&self, player: usize, bar: Option<ByeBar>) -> Message {
        let message = match bar {
            Some(ByeBar::HadBye { round }) => message!("why-had-bye", round = round),
            Some(ByeBar::WonUnplayed { round }) => message!("why-won-unplayed", round = round),
            None => message!("why-needed"),
        };
        message.with("name", self.name(player))
    }
}

fn due(side: Side) -> Argument {
    Argument::Key(format!("due-{side}"))
}
