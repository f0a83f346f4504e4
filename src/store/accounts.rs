//! Accounts, and their roles in events.

use std::collections::HashMap;

use diesel::prelude::*;

use super::convert::parse;
use super::schema::{accounts, staff};
use super::{Db, Result, site};
use crate::domain::id::{AccountId, EventId};
use crate::domain::role::Role;

/// Stored in place of the hash for an account that signs in only by link.
const NO_PASSWORD: &str = "";

#[derive(Clone, Debug, PartialEq, Eq, Queryable, Selectable)]
#[diesel(table_name = accounts)]
pub struct Account {
    #[diesel(deserialize_as = i32)]
    pub id: AccountId,
    pub name: String,
    pub administrator: bool,
    pub disabled: bool,
    #[diesel(select_expression = accounts::password_hash.ne(NO_PASSWORD))]
    #[diesel(select_expression_type = diesel::dsl::NotEq<accounts::password_hash, &'static str>)]
    pub has_password: bool,
}

pub fn create(db: &mut Db, name: &str, password_hash: Option<&str>) -> Result<AccountId> {
    let id = site::next_id(db, "accounts")?;
    let values = (
        accounts::id.eq(id),
        accounts::name.eq(name),
        accounts::login.eq(name.to_lowercase()),
        accounts::password_hash.eq(password_hash.unwrap_or(NO_PASSWORD)),
        accounts::administrator.eq(false),
        accounts::disabled.eq(false),
    );
    diesel::insert_into(accounts::table)
        .values(values)
        .execute(db)?;
    Ok(AccountId(id))
}

pub fn all(db: &mut Db) -> Result<Vec<Account>> {
    Ok(accounts::table
        .select(Account::as_select())
        .order(accounts::id)
        .load(db)?)
}

pub fn find(db: &mut Db, id: AccountId) -> Result<Option<Account>> {
    Ok(accounts::table
        .find(id.0)
        .select(Account::as_select())
        .first(db)
        .optional()?)
}

/// The account of this name, in any letter case, and its password's hash.
pub fn named(db: &mut Db, name: &str) -> Result<Option<(Account, Option<String>)>> {
    let found: Option<(Account, String)> = accounts::table
        .filter(accounts::login.eq(name.to_lowercase()))
        .select((Account::as_select(), accounts::password_hash))
        .first(db)
        .optional()?;
    Ok(match found {
        Some((account, hash)) if account.has_password => Some((account, Some(hash))),
        Some((account, _)) => Some((account, None)),
        None => None,
    })
}

pub fn update(db: &mut Db, account: &Account) -> Result<()> {
    let values = (
        accounts::administrator.eq(account.administrator),
        accounts::disabled.eq(account.disabled),
    );
    diesel::update(accounts::table.find(account.id.0))
        .set(values)
        .execute(db)?;
    Ok(())
}

pub fn set_password(db: &mut Db, id: AccountId, password_hash: &str) -> Result<()> {
    diesel::update(accounts::table.find(id.0))
        .set(accounts::password_hash.eq(password_hash))
        .execute(db)?;
    Ok(())
}

pub fn roles(db: &mut Db, id: AccountId) -> Result<HashMap<EventId, Role>> {
    let rows: Vec<(i32, String)> = staff::table
        .filter(staff::account_id.eq(id.0))
        .select((staff::event_id, staff::role))
        .load(db)?;
    rows.into_iter()
        .map(|(event, role)| Ok((EventId(event), parse(&role)?)))
        .collect()
}

pub fn staff_of(db: &mut Db, event: EventId) -> Result<Vec<(Account, Role)>> {
    let rows: Vec<(Account, String)> = (staff::table
        .inner_join(accounts::table.on(accounts::id.eq(staff::account_id))))
    .filter(staff::event_id.eq(event.0))
    .select((Account::as_select(), staff::role))
    .order(accounts::id)
    .load(db)?;
    rows.into_iter()
        .map(|(account, role)| Ok((account, parse(&role)?)))
        .collect()
}

pub fn set_role(db: &mut Db, id: AccountId, event: EventId, role: Option<Role>) -> Result<()> {
    diesel::delete(staff::table.find((id.0, event.0))).execute(db)?;
    if let Some(role) = role {
        let values = (
            staff::account_id.eq(id.0),
            staff::event_id.eq(event.0),
            staff::role.eq(role.to_string()),
        );
        diesel::insert_into(staff::table)
            .values(values)
            .execute(db)?;
    }
    Ok(())
}
