//! A page's table as a file.

use super::page::Page;
use crate::app::Result;
use crate::formats::table::Table;
use crate::web::http::reply::Reply;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

impl Page {
    /// CSV unless xlsx is asked for. `name` follows the slug in the address, if there is one.
    pub fn file(&self, name: &str, table: &Table) -> Result<Reply> {
        let stem = format!("{}-{name}", self.slug());
        let stem = stem.trim_start_matches('-');
        Ok(match self.query.raw("format") {
            "xlsx" => Reply::download(&format!("{stem}.xlsx"), XLSX, table.to_xlsx()?),
            _ => Reply::download(
                &format!("{stem}.csv"),
                "text/csv; charset=utf-8",
                table.to_csv(),
            ),
        })
    }
}
