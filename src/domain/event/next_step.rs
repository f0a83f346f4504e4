//! What an organiser most likely wants to do now.

use super::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    AddEntrants,
    Pair { round: u16 },
    Publish { round: u16 },
    EnterResults { round: u16, open: usize },
    Finish,
}

impl Event {
    pub fn next_step(&self) -> Option<NextStep> {
        if self.finished || self.removed {
            return None;
        }
        if let Some(draft) = self.draft() {
            return Some(NextStep::Publish {
                round: draft.number,
            });
        }
        for round in self.issued_rounds() {
            let open = round.open_boards().count();
            if open > 0 {
                return Some(NextStep::EnterResults {
                    round: round.number,
                    open,
                });
            }
        }
        let has_nothing_to_pair = !self.has_games() || self.ready_to_pair().is_err();
        Some(if self.ready_to_finish().is_ok() && has_nothing_to_pair {
            NextStep::Finish
        } else if self.entrants.len() < 2 {
            NextStep::AddEntrants
        } else if self.has_games() && self.next_round() > self.planned_rounds() {
            NextStep::Finish
        } else {
            NextStep::Pair {
                round: self.next_round(),
            }
        })
    }
}
