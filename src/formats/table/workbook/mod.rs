//! Workbooks: xlsx, xls and ods.
//!
//! A few hundred bytes of any of these can stand for gigabytes of cells, and the libraries that read them allocate
//! whatever a file describes. So libraries only open the containers and split the XML, and every cell goes through
//! [`sheets::Sheets`], which refuses before it keeps too much.

mod biff;
mod metered;
mod numbers;
mod ods;
mod package;
mod sheets;
mod xls;
mod xlsx;

use super::Grid;
use super::grid::damaged;
use crate::domain::message::Message;
use crate::message;
use package::Package;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// Hidden sheets are left out.
pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    // A slip in a container's library must not take the request with it.
    std::panic::catch_unwind(|| read_by_kind(bytes))
        .unwrap_or_else(|_| Err(damaged("unreadable container")))
}

fn read_by_kind(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    if bytes.starts_with(COMPOUND_FILE) {
        return xls::read(bytes);
    }
    let mut package = Package::open(bytes)?;
    if package.has(ods::CONTENT) {
        ods::read(&mut package)
    } else if package.has(xlsx::RELATIONSHIPS) {
        xlsx::read(&mut package)
    } else {
        Err(message!("table-other-kind"))
    }
}
