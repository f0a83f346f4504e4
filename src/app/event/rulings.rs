//! An arbiter's rulings on people and on ties. Each needs a reason.

use super::rounds;
use crate::app::{Caller, Result};
use crate::domain::edit::Edit;
use crate::domain::event::{Event, Refusal};
use crate::domain::id::EntrantId;
use crate::domain::role::Role;

/// What is to become of a shared place. Each case names all who share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Settlement {
    /// Each with their place in the play-off.
    PlayOff(Vec<(EntrantId, u16)>),
    Lot(Vec<EntrantId>),
    Shared(Vec<EntrantId>),
}

/// `edit` is one of the entrant's [`Rulings`](crate::domain::event::Rulings).
pub fn rule_on(
    caller: &Caller,
    slug: &str,
    entrant: EntrantId,
    edit: &Edit,
    reason: &str,
) -> Result<()> {
    rule(caller, slug, reason, |event| event.rule_on(entrant, edit))?;
    rounds::refresh_draft(caller, slug)
}

pub fn settle_tie(
    caller: &Caller,
    slug: &str,
    settlement: &Settlement,
    reason: &str,
) -> Result<()> {
    rule(caller, slug, reason, |event| match settlement {
        Settlement::PlayOff(order) => event.settle_by_play_off(order),
        Settlement::Lot(tied) => event.settle_by_lot(tied),
        Settlement::Shared(tied) => event.unsettle(tied),
    })
}

fn rule(
    caller: &Caller,
    slug: &str,
    reason: &str,
    decide: impl FnOnce(&mut Event) -> Result<(), Refusal>,
) -> Result<()> {
    caller.change_event(slug, Role::Organiser, |event, write| {
        write.require_reason(reason)?;
        Ok(decide(event)?)
    })
}
