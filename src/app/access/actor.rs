//! Who is asking, and what they may do.

use std::collections::HashMap;

use crate::app::{Error, Result};
use crate::domain::event::Event;
use crate::domain::id::{AccountId, EventId};
use crate::domain::role::Role;
use crate::store::Db;
use crate::store::accounts::{self, Account};
use crate::store::tokens::Token;

#[derive(Clone, Debug, Default)]
pub enum Actor {
    #[default]
    Visitor,
    Account {
        account: Account,
        roles: HashMap<EventId, Role>,
    },
    Token(Token),
    /// Whoever can run a command on the database can do anything to it.
    Console,
}

impl Actor {
    /// A disabled account is a visitor.
    pub(in crate::app) fn of_account(db: &mut Db, id: AccountId) -> Result<Self> {
        match accounts::find(db, id)? {
            Some(account) if !account.disabled => {
                let roles = accounts::roles(db, id)?;
                Ok(Self::Account { account, roles })
            }
            _ => Ok(Self::Visitor),
        }
    }

    /// As the change log names them.
    pub fn name(&self) -> String {
        match self {
            Self::Visitor => String::new(),
            Self::Account { account, .. } => account.name.clone(),
            Self::Token(token) => format!("{} (API)", token.name),
            Self::Console => "mancala-arbiter".to_owned(),
        }
    }

    pub fn account(&self) -> Option<&Account> {
        match self {
            Self::Account { account, .. } => Some(account),
            _ => None,
        }
    }

    pub fn is_administrator(&self) -> bool {
        matches!(self, Self::Console) || self.account().is_some_and(|account| account.administrator)
    }

    /// Whether they may create events and look people up in the register.
    pub fn is_organiser(&self) -> bool {
        self.role_everywhere() == Some(Role::Organiser)
            || matches!(self, Self::Account { roles, .. } if roles.values().any(|role| *role == Role::Organiser))
    }

    pub fn role_in(&self, event: EventId) -> Option<Role> {
        self.role_everywhere().or(match self {
            Self::Account { roles, .. } => roles.get(&event).copied(),
            Self::Token(token) if token.event == Some(event) => Some(token.role),
            _ => None,
        })
    }

    /// The unpublished events they may see. `None` for all of them.
    pub fn own_events(&self) -> Option<Vec<EventId>> {
        self.role_everywhere().is_none().then(|| match self {
            Self::Account { roles, .. } => roles.keys().copied().collect(),
            Self::Token(token) => token.event.into_iter().collect(),
            Self::Visitor | Self::Console => Vec::new(),
        })
    }

    pub fn may_see(&self, event: &Event) -> bool {
        match self.role_in(event.id()) {
            Some(Role::Organiser) => true,
            Some(Role::Helper) => !event.is_removed(),
            None => event.settings().public && !event.is_removed(),
        }
    }

    pub fn require(&self, allowed: bool) -> Result<()> {
        match self {
            _ if allowed => Ok(()),
            Self::Visitor => Err(Error::SignInNeeded),
            _ => Err(Error::Forbidden),
        }
    }

    pub fn require_account(&self) -> Result<&Account> {
        self.account().ok_or(Error::SignInNeeded)
    }

    pub fn require_administrator(&self) -> Result<()> {
        self.require(self.is_administrator())
    }

    pub fn require_organiser(&self) -> Result<()> {
        self.require(self.is_organiser())
    }

    fn role_everywhere(&self) -> Option<Role> {
        match self {
            Self::Token(token) if token.event.is_none() => Some(token.role),
            _ => self.is_administrator().then_some(Role::Organiser),
        }
    }
}
