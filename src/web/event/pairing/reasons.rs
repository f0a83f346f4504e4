//! Why the latest round is paired as it is, in words.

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
    /// In the order of the round's boards.
    pub boards: Vec<Vec<Message>>,
    pub bye: Vec<Message>,
    /// Each rule that is broken, with the board that breaks it.
    pub breaches: Vec<(Option<u32>, Message)>,
}

impl Reasons {
    pub fn new(event: &Event, roster: &Roster<'_>) -> Self {
        let Some((round, explained)) = event.rounds().last().zip(event.explain_latest_round()) else {
            return Self::default();
        };
        let words = Words(roster);
        let on_boards = round.boards.iter().zip(&explained.boards);
        let on_boards = on_boards.flat_map(|(board, why)| {
            why.breaches
                .iter()
                .map(|breach| (Some(board.number), words.breach(why, *breach)))
        });
        let of_byes = explained
            .byes
            .iter()
            .filter_map(|bye| Some((None, words.bye_bar(bye.player, Some(bye.breach?)))));
        Self {
            breaches: on_boards.chain(of_byes).collect(),
            boards: explained
                .boards
                .iter()
                .map(|why| words.board(why))
                .collect(),
            bye: explained
                .byes
                .iter()
                .flat_map(|why| words.bye(why))
                .collect(),
        }
    }

    pub fn is_breached(&self, board: &u32) -> bool {
        self.breaches.iter().any(|(at, _)| *at == Some(*board))
    }
}

struct Words<'a>(&'a Roster<'a>);

impl Words<'_> {
    fn name(&self, player: usize) -> String {
        self.0
            .people
            .get(player)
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
