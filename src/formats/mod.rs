//! Outside formats: bytes to plain values and a list of problems, and back.

pub mod dated_games;
pub mod records;
pub mod dates;
pub mod import;
pub mod table;
pub mod text;
pub mod trf;
pub mod name_list;
