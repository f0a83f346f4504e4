//! An organiser's next step, as a button.

use crate::domain::event::{Event, NextStep};
use crate::domain::message::Message;
use crate::message;

pub struct Step {
    pub label: Message,
    /// Under the event's address.
    pub path: String,
    /// The round that pressing the button pairs at once.
    pub pairs: Option<u16>,
}

impl Step {
    pub fn next_in(event: &Event) -> Option<Self> {
        let step = event.next_step()?;
        let (label, path) = match step {
            NextStep::AddEntrants => (message!("step-enter"), "entries".to_owned()),
            NextStep::Pair { round } => {
                (message!("step-pair", round = round), "pairing".to_owned())
            }
            NextStep::Publish { round } => (
                message!("step-publish", round = round),
                "pairing".to_owned(),
            ),
            NextStep::EnterResults { round, open } => (
                message!("step-results", count = open),
                format!("rounds/{round}/desk"),
            ),
            NextStep::Finish => (message!("step-finish"), "finish".to_owned()),
        };
        let pairs = match step {
            NextStep::Pair { round } if event.ready_to_pair().is_ok() => Some(round),
            _ => None,
        };
        Some(Self { label, path, pairs })
    }
}
