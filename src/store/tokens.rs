//! API tokens.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::convert::parse;
use super::schema::tokens;
use super::{Db, Result, site};
use crate::domain::id::{EventId, TokenId};
use crate::domain::role::Role;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub name: String,
    pub role: Role,
    /// `None` for every event.
    pub event: Option<EventId>,
    pub created: NaiveDateTime,
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = tokens, treat_none_as_default_value = false)]
struct TokenRow {
    id: i32,
    name: String,
    secret_hash: String,
    role: String,
    event_id: Option<i32>,
    created: NaiveDateTime,
}

pub fn create(db: &mut Db, secret_hash: String, token: Token) -> Result<()> {
    let id = site::next_id(db, "tokens")?;
    let event_id = token.event.map(|event| event.0);
    let row = TokenRow {
        id,
        name: token.name,
        secret_hash,
        role: token.role.to_string(),
        event_id,
        created: token.created,
    };
    diesel::insert_into(tokens::table).values(row).execute(db)?;
    Ok(())
}

pub fn find(db: &mut Db, secret_hash: &str) -> Result<Option<Token>> {
    tokens::table
        .filter(tokens::secret_hash.eq(secret_hash))
        .first::<TokenRow>(db)
        .optional()?
        .map(TokenRow::into_token)
        .transpose()
}

pub fn all(db: &mut Db) -> Result<Vec<(TokenId, Token)>> {
    let rows: Vec<TokenRow> = tokens::table.order(tokens::id).load(db)?;
    rows.into_iter()
        .map(|row| Ok((TokenId(row.id), row.into_token()?)))
        .collect()
}

/// Returns the token's name, if there was such a token.
pub fn revoke(db: &mut Db, id: TokenId) -> Result<Option<String>> {
    Ok(diesel::delete(tokens::table.find(id.0))
        .returning(tokens::name)
        .get_result(db)
        .optional()?)
}

impl TokenRow {
    fn into_token(self) -> Result<Token> {
        Ok(Token {
            name: self.name,
            role: parse(&self.role)?,
            event: self.event_id.map(EventId),
            created: self.created,
        })
    }
}
