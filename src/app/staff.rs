//! Who works on an event.

use super::write::{Reach, Write};
use super::{Caller, Error, Result};
use crate::domain::event::{Change, Topic};
use crate::domain::id::{AccountId, EventId};
use crate::domain::role::Role;
use crate::store::accounts::{self, Account};

pub fn list(caller: &Caller, slug: &str) -> Result<Vec<(Account, Role)>> {
    caller.read(|db| {
        let event = caller
            .permitted_event(db, slug, Some(Role::Organiser), None)?
            .event;
        Ok(accounts::staff_of(db, event.id)?)
    })
}

/// Changes the role of someone on the staff, or with `None` takes it away. Newcomers need an invitation.
pub fn set_role(caller: &Caller, slug: &str, id: AccountId, role: Option<Role>) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        let event = write.event(slug, Role::Organiser)?.event;
        match accounts::staff_of(write.db, event.id)?
            .into_iter()
            .find(|(account, _)| account.id == id)
        {
            Some((_, held)) if Some(held) == role => Ok(()),
            Some((account, _)) => give(write, &account, event.id, role),
            None if role.is_none() => Ok(()),
            None => Err(Error::NotFound),
        }
    })
}

pub(super) fn give(
    write: &mut Write<'_>,
    account: &Account,
    event: EventId,
    role: Option<Role>,
) -> Result<()> {
    write.log(
        Some(event),
        Change::new(Topic::Staff).of(
            role.map_or("none", Into::into),
            String::new(),
            account.name.clone(),
        ),
    );
    Ok(accounts::set_role(write.db, account.id, event, role)?)
}
