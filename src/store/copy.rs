//! Copying every row from one database to another, of either kind.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::sql_types::{BigInt, Binary, Bool, Date, Integer, Nullable, SqlType, Text, Timestamp};

/// The type that holds a column's values unchanged.
pub trait Held {
    type As;
}

macro_rules! held {
    ($($column:ty => $value:ty),*) => {$(impl Held for $column { type As = $value; })*};
}

held!(Integer => i32, BigInt => i64, Text => String, Bool => bool, Date => NaiveDate, Timestamp => NaiveDateTime, Binary => Vec<u8>);

impl<T: Held + SqlType> Held for Nullable<T> {
    type As = Option<T::As>;
}

/// Declares the tables to diesel and, from the same list, `replace_all`, so that a backup can miss none.
macro_rules! tables {
    ($($table:ident ($($key:ident),+) { $($column:ident -> $kind:ident $(<$inner:ident>)?,)+ })+) => {
        $(diesel::table! { $table ($($key),+) { $($column -> $kind $(<$inner>)?,)+ } })+



        /// Empties `to` and fills it with the rows of `from`. Call it in a transaction on each.
        pub fn replace_all(from: &mut super::Db, to: &mut super::Db) -> super::Result<()> {
            use diesel::connection::{DefaultLoadingMode, SimpleConnection};
            use diesel::prelude::*;
            use diesel::sql_types::*;
            use itertools::Itertools;

            use super::connection::{CHUNK, insert_all};

            for table in [$(stringify!($table)),+].iter().rev() {
                to.batch_execute(&format!("DELETE FROM {table}"))?;
            }
            $({
                #[derive(Queryable, Insertable)]
                #[diesel(table_name = $table, treat_none_as_default_value = false)]
                struct CopiedRow {
                    $($column: <$kind $(<$inner>)? as super::copy::Held>::As,)+
                }
                for rows in &$table::table.load_iter::<CopiedRow, DefaultLoadingMode>(from)?.chunks(CHUNK) {
                    let rows: Vec<CopiedRow> = rows.try_collect()?;
                    insert_all!(to, $table::table, rows)?;
                }
            })+
            Ok(())
        }
    };
}
pub(super) use tables;
