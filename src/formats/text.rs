//! Bytes as text, in whichever encoding they were saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// The largest file that any import or command reads.
pub const LARGEST_FILE_MB: usize = 50;
pub const LARGEST_FILE: usize = LARGEST_FILE_MB << 20;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let label = csv_nose::detect_encoding(bytes).name;
    Encoding::for_label(label.as_bytes())
        .unwrap_or(UTF_8)
        .decode(bytes)
        .0
}
