//! The life of a one-time link: who may make it, how long it holds, and listing and cancelling those that do.

use chrono::NaiveDateTime;

use super::secret;
use crate::app::storage::write::{Reach, Write};
use crate::app::{Actor, Caller, Error, Result, now};
use crate::domain::event::{Change, Topic};
use crate::domain::id::AccountId;
use crate::domain::role::Role;
use crate::message;
pub use crate::store::invitations::Purpose;
use crate::store::invitations::{self, Invitation};
use crate::store::{Db, accounts, events};

/// What a link offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub purpose: Purpose,
    /// The name of the event or account that it is about, if any.
    pub subject: String,
}

/// A link that would work if it were opened now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outstanding {
    /// Names the link for [`cancel`], and does not open it.
    pub id: String,
    pub offer: Offer,
    pub made_by: String,
    pub expires: NaiveDateTime,
}

/// Looks at a link without using it up.
pub fn offer(caller: &Caller, link: &str) -> Result<Offer> {
    caller.read(|db| {
        let purpose = find_live(db, link)?.purpose;
        describe(db, purpose)
    })
}

pub fn of_site(caller: &Caller) -> Result<Vec<Outstanding>> {
    caller.actor.require_administrator()?;
    caller.read(|db| outstanding(db, &caller.actor, |_| true))
}

/// The invitations to an event, and the sign-in links of its staff.
pub fn of_event(caller: &Caller, slug: &str) -> Result<Vec<Outstanding>> {
    caller.read(|db| {
        let event = caller
            .permitted_event(db, slug, Some(Role::Organiser), None)?
            .event;
        let staff = accounts::staff_of(db, event.id())?;
        outstanding(db, &caller.actor, |purpose| match purpose {
            Purpose::SignIn(id) => staff.iter().any(|(account, _)| account.id == id),
            _ => purpose.event() == Some(event.id()),
        })
    })
}

/// Whoever could make a link may cancel it.
pub fn cancel(caller: &Caller, id: &str) -> Result<()> {
    caller.write(Reach::Narrow, |write| {
        // Not a quiet success: whoever cancels a link needs to know that it may have been used.
        let link = invitations::find(write.db, id)?.ok_or(message!("link-gone"))?;
        let allowed = may_make(write.db, &caller.actor, link.purpose)?;
        caller.actor.require(allowed)?;
        invitations::delete(write.db, id)?;
        log(write, "link-cancelled", link.purpose)
    })
}

/// Returns the link's secret, which cannot be shown again.
pub(in crate::app) fn make(caller: &Caller, purpose: Purpose) -> Result<String> {
    let link = secret::generate()?;
    caller.write(Reach::Narrow, |write| {
        let allowed = may_make(write.db, &caller.actor, purpose)?;
        caller.actor.require(allowed)?;
        if let Some(id) = purpose.account() {
            let account = accounts::find(write.db, id)?.ok_or(Error::NotFound)?;
            if account.disabled {
                return Err(message!("account-is-disabled", name = account.name).into());
            }
            log(write, "link-made", purpose)?;
        }
        delete_dead(write.db)?;
        invitations::delete_replaced_by(write.db, purpose)?;
        let invitation = Invitation {
            secret_hash: secret::hash(&link),
            purpose,
            inviter: caller.actor.account().map(|account| account.id),
            expires: purpose.lifetime().expiry(now()),
        };
        Ok(invitations::create(write.db, invitation)?)
    })?;
    Ok(link)
}

pub(in crate::app) fn use_up(db: &mut Db, link: &str) -> Result<Purpose> {
    let invitation = find_live(db, link)?;
    invitations::delete(db, &invitation.secret_hash)?;
    Ok(invitation.purpose)
}

/// Call it when someone loses a right, so that their links do not wake up if they get it back.
pub(in crate::app) fn delete_dead(db: &mut Db) -> Result<()> {
    for invitation in invitations::all(db)? {
        if !is_live(db, &invitation)? {
            invitations::delete(db, &invitation.secret_hash)?;
        }
    }
    Ok(())
}

pub(in crate::app) fn may_make(db: &mut Db, actor: &Actor, purpose: Purpose) -> Result<bool> {
    if actor.is_administrator() {
        return Ok(true);
    }
    let Some(maker) = actor.account() else {
        return Ok(false);
    };
    Ok(match purpose {
        Purpose::Staff(event, _) => actor.role_in(event) == Some(Role::Organiser),
        Purpose::SignIn(id) => id == maker.id || is_in_care_of(db, id, actor)?,
        Purpose::FirstAccount | Purpose::Administrator | Purpose::Recovery(_) => false,
    })
}

/// Whether the account has no way in of its own, and no right that the organiser lacks.
fn is_in_care_of(db: &mut Db, id: AccountId, organiser: &Actor) -> Result<bool> {
    let Some(account) = accounts::find(db, id)? else {
        return Ok(false);
    };
    let roles = accounts::roles(db, id)?;
    let works_only_for_them = !roles.is_empty()
        && roles
            .keys()
            .all(|event| organiser.role_in(*event) == Some(Role::Organiser));
    Ok(works_only_for_them && !account.has_password && !account.administrator)
}

fn find_live(db: &mut Db, link: &str) -> Result<Invitation> {
    match invitations::find(db, &secret::hash(link))? {
        Some(invitation) if is_live(db, &invitation)? => Ok(invitation),
        _ => Err(message!("account-link-spent").into()),
    }
}

/// A link holds until its time is up, and only while its maker could make it again.
fn is_live(db: &mut Db, invitation: &Invitation) -> Result<bool> {
    let purpose = invitation.purpose;
    if !purpose.lifetime().is_running(invitation.expires, now()) {
        return Ok(false);
    }
    if purpose == Purpose::FirstAccount {
        return Ok(accounts::all(db)?.is_empty());
    }
    let maker = maker_of(db, invitation)?;
    may_make(db, &maker, purpose)
}

fn maker_of(db: &mut Db, invitation: &Invitation) -> Result<Actor> {
    match invitation.inviter {
        Some(id) => Actor::of_account(db, id),
        None => Ok(Actor::Console),
    }
}

/// Of the wanted links, those that the actor may cancel.
fn outstanding(
    db: &mut Db,
    actor: &Actor,
    is_wanted: impl Fn(Purpose) -> bool,
) -> Result<Vec<Outstanding>> {
    let mut listed = Vec::new();
    for invitation in invitations::all(db)? {
        let purpose = invitation.purpose;
        if is_wanted(purpose) && is_live(db, &invitation)? && may_make(db, actor, purpose)? {
            listed.push(Outstanding {
                offer: describe(db, purpose)?,
                made_by: maker_of(db, &invitation)?.name(),
                expires: invitation.expires,
                id: invitation.secret_hash,
            });
        }
    }
    Ok(listed)
}

fn describe(db: &mut Db, purpose: Purpose) -> Result<Offer> {
    let subject = match purpose {
        Purpose::FirstAccount | Purpose::Administrator => None,
        Purpose::Staff(event, _) => events::names(db, std::iter::once(event))?.remove(&event),
        Purpose::Recovery(id) | Purpose::SignIn(id) => {
            accounts::find(db, id)?.map(|account| account.name)
        }
    };
    Ok(Offer {
        purpose,
        subject: subject.unwrap_or_default(),
    })
}

fn log(write: &mut Write<'_>, what: &str, purpose: Purpose) -> Result<()> {
    let subject = describe(write.db, purpose)?.subject;
    let change = Change::new(Topic::Account).of(what, String::new(), subject);
    write.log(purpose.event(), change);
    Ok(())
}
