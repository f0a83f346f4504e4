//! Outside formats: bytes to plain values and a list of problems, and back.

pub mod dated_games;
pub mod dates;
pub mod export;
pub mod import;
pub mod name_list;
pub mod records;
pub mod rulings;
pub mod table;
pub mod text;
pub mod trf;
