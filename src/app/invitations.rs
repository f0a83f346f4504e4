//! One-time links: the only way to get an account, a role in an event, or a forgotten password back.

use chrono::TimeDelta;

use super::write::{Reach, Write};
use super::{Actor, Caller, Error, Result, now, secret, sign_in, staff};
use crate::domain::event::{Change, Topic};
use crate::domain::id::AccountId;
use crate::domain::name;
use crate::domain::role::Role;
use crate::message;
use crate::store::accounts::{self, Account};
pub use crate::store::invitations::Purpose;
use crate::store::invitations::{self, Invitation};
use crate::store::{Db, events, sign_ins};

const LASTS: TimeDelta = TimeDelta::days(7);
const LONGEST_NAME: usize = 60;

/// What a link offers, with the name of the event or account it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub purpose: Purpose,
    pub subject: String,
}

/// The secret of a link that creates the first account, while there is none.
pub fn first_account(caller: &Caller) -> Result<Option<String>> {
    let needed = caller.read(|db| Ok(accounts::all(db)?.is_empty()))?;
    needed
        .then(|| issue(caller, Purpose::FirstAccount))
        .transpose()
}

pub fn invite_administrator(caller: &Caller) -> Result<String> {
    issue(caller, Purpose::Administrator)
}

pub fn invite_staff(caller: &Caller, slug: &str, role: Role) -> Result<String> {
    let event = super::events::view_as(caller, slug, Role::Organiser)?.event;
    issue(caller, Purpose::Staff(event.id, role))
}

pub fn recover(caller: &Caller, name: &str) -> Result<String> {
    caller.actor.require_administrator()?;
    let (account, _) = caller.read(|db| match accounts::named(db, &name::tidy(name))? {
        Some(found) => Ok(found),
        None => {
            let known: Vec<String> = accounts::all(db)?
                .into_iter()
                .map(|account| account.name)
                .collect();
            Err(message!("account-unknown", name = name, known = known.join(", ")).into())
        }
    })?;
    issue(caller, Purpose::Recovery(account.id))
}

pub fn offer(caller: &Caller, link: &str) -> Result<Offer> {
    caller.read(|db| {
        let purpose = valid_purpose(db, link)?;
        let subject = match purpose {
            Purpose::FirstAccount | Purpose::Administrator => None,
            Purpose::Staff(event, _) => events::names(db, std::iter::once(event))?.remove(&event),
            Purpose::Recovery(account) => accounts::find(db, account)?.map(|account| account.name),
        };
        Ok(Offer {
            purpose,
            subject: subject.unwrap_or_default(),
        })
    })
}

/// Creates the account, or sets its new password, and returns a cookie that signs it in.
pub fn accept(caller: &Caller, link: &str, name: &str, password: &str) -> Result<String> {
    // Checked first, so that a stranger cannot keep the server hashing.
    offer(caller, link)?;
    let (name, hash) = (name::tidy(name), secret::hash_password(password)?);
    caller.write(Reach::Narrow, |write| {
        let purpose = use_up(write.db, link)?;
        let id = match purpose {
            Purpose::Recovery(id) => id,
            _ if !(1..=LONGEST_NAME).contains(&name.chars().count()) => {
                return Err(message!("refused-name", limit = LONGEST_NAME).into());
            }
            _ if accounts::named(write.db, &name)?.is_some() => {
                return Err(message!("account-name-taken", name = &name).into());
            }
            _ => accounts::create(write.db, &name, &hash, false)?,
        };
        if purpose == Purpose::Recovery(id) {
            accounts::set_password(write.db, id, &hash)?;
            sign_ins::revoke_all(write.db, id)?;
        }
        grant(write, id, purpose)?;
        sign_in::begin(write.db, id)
    })
}

/// Gives the role to the account that is signed in.
pub fn accept_signed_in(caller: &Caller, link: &str) -> Result<()> {
    let account = caller.actor.require_account()?;
    caller.write(Reach::Narrow, |write| match use_up(write.db, link)? {
        Purpose::Recovery(_) => Err(Error::Forbidden),
        purpose => grant(write, account.id, purpose),
    })
}

fn grant(write: &mut Write<'_>, id: AccountId, purpose: Purpose) -> Result<()> {
    let account = accounts::find(write.db, id)?.ok_or(Error::NotFound)?;
    let (what, administrator) = match purpose {
        Purpose::FirstAccount | Purpose::Administrator => ("administrator", true),
        Purpose::Recovery(_) => ("password", account.administrator),
        Purpose::Staff(event, role) => {
            let held = accounts::roles(write.db, id)?.get(&event).copied();
            return staff::give(write, &account, event, held.max(Some(role)));
        }
    };
    write.log(
        None,
        Change::new(Topic::Account).of(what, String::new(), account.name.clone()),
    );
    Ok(accounts::update(
        write.db,
        &Account {
            administrator,
            disabled: false,
            ..account
        },
    )?)
}

fn issue(caller: &Caller, purpose: Purpose) -> Result<String> {
    caller.actor.require(may_invite(&caller.actor, purpose))?;
    let link = secret::generate()?;
    let invitation = Invitation {
        purpose,
        inviter: caller.actor.account().map(|account| account.id),
    };
    caller.write(Reach::Narrow, |write| {
        Ok(invitations::create(
            write.db,
            secret::hash(&link),
            invitation,
            now(),
            now() + LASTS,
        )?)
    })?;
    Ok(link)
}

fn may_invite(actor: &Actor, purpose: Purpose) -> bool {
    match (actor, purpose) {
        (Actor::Token(_), _) => false,
        (_, Purpose::Staff(event, _)) => actor.role_in(event) == Some(Role::Organiser),
        _ => actor.is_administrator(),
    }
}

fn valid_purpose(db: &mut Db, link: &str) -> Result<Purpose> {
    let spent = || Error::from(message!("account-link-spent"));
    let Invitation { purpose, inviter } =
        invitations::find(db, &secret::hash(link), now())?.ok_or_else(spent)?;
    let inviter = inviter.map_or(Ok(Actor::Console), |id| Actor::of_account(db, id))?;
    let overtaken = purpose == Purpose::FirstAccount && !accounts::all(db)?.is_empty();
    if overtaken || !may_invite(&inviter, purpose) {
        Err(spent())
    } else {
        Ok(purpose)
    }
}

fn use_up(db: &mut Db, link: &str) -> Result<Purpose> {
    let purpose = valid_purpose(db, link)?;
    invitations::use_up(db, &secret::hash(link))?;
    Ok(purpose)
}
