//! Who works on an event.

use super::links::{self, Purpose};
use crate::app::storage::write::{Reach, Write};
use crate::app::{Caller, Error, Result};
use crate::domain::event::{Change, Topic};
use crate::domain::id::{AccountId, EventId};
use crate::domain::role::Role;
use crate::store::accounts::{self, Account};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub account: Account,
    pub role: Role,
    /// Whether the caller may make a sign-in link for them.
    pub can_be_signed_in: bool,
}

pub fn list(caller: &Caller, slug: &str) -> Result<Vec<Member>> {
    caller.read(|db| {
        let event = caller
            .permitted_event(db, slug, Some(Role::Organiser), None)?
            .event;
        let mut members = Vec::new();
        for (account, role) in accounts::staff_of(db, event.id())? {
            let allowed = links::may_make(db, &caller.actor, Purpose::SignIn(account.id))?;
            members.push(Member {
                can_be_signed_in: allowed && !account.disabled,
                account,
                role,
            });
        }
        Ok(members)
    })
}

/// Changes the role of someone on the staff, or with `None` takes it away. Newcomers need an invitation.
pub fn set_role(caller: &Caller, slug: &str, id: AccountId, role: Option<Role>) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        let event = write.event(slug, Role::Organiser)?.event;
        match accounts::staff_of(write.db, event.id())?
            .into_iter()
            .find(|(account, _)| account.id == id)
        {
            Some((_, held)) if Some(held) == role => Ok(()),
            Some((account, _)) => give(write, &account, event.id(), role),
            None if role.is_none() => Ok(()),
            None => Err(Error::NotFound),
        }
    })
}

pub(in crate::app) fn give(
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
    accounts::set_role(write.db, account.id, event, role)?;
    links::delete_dead(write.db)
}
