//! An organiser's next step, as a button.

use crate::domain::event::{Event, NextStep};
use crate::domain::message::Message;
use crate::message;
use crate::web::view::urls::{self, Url};

pub struct Step {
    pub label: Message,
    pub url: Url,
    /// The round that pressing the button pairs at once.
    pub pairs: Option<u16>,
}

impl Step {
    pub fn next_in(event: &Event) -> Option<Self> {
        let step = event.next_step()?;
        let urls = urls::event(event.slug());
        let (label, url) = match step {
            NextStep::AddEntrants => (message!("step-enter"), urls.entries()),
            NextStep::Pair { round } => (message!("step-pair", round = round), urls.pairing()),
            NextStep::Publish { round } => {
                (message!("step-publish", round = round), urls.pairing())
            }
            NextStep::EnterResults { round, open } => {
                (message!("step-results", count = open), urls.desk(round))
            }
            NextStep::Finish => (message!("step-finish"), urls.finish()),
        };
        let pairs = match step {
            NextStep::Pair { round } if event.ready_to_pair().is_ok() => Some(round),
            _ => None,
        };
        Some(Self { label, url, pairs })
    }
}
